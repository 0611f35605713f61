"""The player's preferences, and the language that the system prefers."""

import locale
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.engine.files import blaming, check_version, convert, read_json
from game.engine.language import LANGUAGES, _
from game.engine.rules import one_of
from game.engine.setup import Seat
from game.storage.folders import first_usable, write_atomically
from game.storage.locks import locked

FORMAT_VERSION = 1

_Pixels = Annotated[int, Meta(ge=1, le=32767)]


class Remembered(Struct, frozen=True, forbid_unknown_fields=True):
    """The set-up screen as it was left. An empty deck is random, an empty name the default."""

    mode: str
    seats: tuple[Seat, ...]
    first: int | None = None
    rules: tuple[str, ...] = ()
    level: str | None = None
    """The path of a map, or the name of one that is shipped or in the player's folder."""
    best_of_three: bool = False


class Stops(Struct, frozen=True, forbid_unknown_fields=True):
    """The steps in which Magic's table waits for a player who has something to play."""

    own: tuple[str, ...] = ("main", "blockers")
    """In the player's turn."""
    rival: tuple[str, ...] = ("attackers", "blockers", "end")


class Addresses(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Where downloads come from. Only those that the player has changed are stored."""

    pokemon: str = "https://raw.githubusercontent.com/PokemonTCG/pokemon-tcg-data/master"
    magic: str = "https://mtgjson.com/api/v5"
    pokemon_pictures: str = "https://images.pokemontcg.io"
    magic_pictures: str = "https://cards.scryfall.io"


class Settings(Struct, kw_only=True, forbid_unknown_fields=True):
    version: int = FORMAT_VERSION
    language: str | None = None
    """`None` follows the system."""
    fullscreen: bool = False
    animation_speed: Annotated[float, Meta(ge=0)] = 1.0
    reduced_motion: bool = False
    """Nothing flies, spins or shakes; what happened is still shown, in place."""
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.5
    text_size: Annotated[float, Meta(ge=1, le=1.4)] = 1.0
    """How many times its normal size the text is drawn."""
    pattern_hints: bool = True
    stops: Stops = Stops()
    fast_responses: tuple[bool, bool] = (False, False)
    """By seat. If both agree, hot-seat Magic asks "Respond?" only of a player who can."""
    left_in_hand: dict[str, tuple[int, ...]] = {}
    """By a hot-seat Magic game's seed, the cards that are not to act from the opening hand."""
    real_pictures: bool = False
    addresses: Addresses = Addresses()
    window: tuple[_Pixels, _Pixels] | None = None
    setups: dict[str, Remembered] = {}
    """By game."""


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and what to tell the player if a file of them could not be used."""
    path, settings, news = first_usable("settings", _read)
    notice = None
    if news is not None:
        notice = _(
            "Your settings could not be read ({cause}). That file is left as it is, and "
            "settings are kept in {name} instead."
        ).format(cause=news, name=path.name)
    return settings or Settings(), notice


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """With `since`, only what differs from it: another window may have changed the rest."""
    with locked():
        path, stored, _news = first_usable("settings", _read)
        if since is not None and stored is not None:
            changes = _changes(asdict(since), asdict(settings))
            changes["setups"] = stored.setups | _changes(since.setups, settings.setups)
            settings = replace(stored, **changes)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in after.items() if before.get(key) != value}


def _read(path: Path) -> Settings:
    with blaming(path):
        data = read_json(path)
        check_version(data, FORMAT_VERSION)
        settings = convert(data, Settings)
        if settings.language is not None:
            one_of(settings.language, list(LANGUAGES), _("unknown language"))
        return settings


def system_language() -> str:
    """The first of the user's preferred languages that the game speaks, or English."""
    for tag in _environment_languages() or _desktop_languages():
        language = re.split(r"[-_.@]", tag)[0].lower()
        if language in LANGUAGES:
            return language
    return "en"


def _environment_languages() -> list[str]:
    """In gettext's order. A program started by a double click has these only on Linux."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    return [tag for tag in tags if tag.partition(".")[0] not in ("", "C", "POSIX")]


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        # The language of the menus; Python's own locale is that of dates and numbers.
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        try:
            listing = subprocess.run(command, capture_output=True, text=True, timeout=2).stdout
        except (OSError, subprocess.SubprocessError):
            return []
        return re.findall(r"[\w-]+", listing)
    return []
