"""Every deck that a player can pick: built in, ready-made, saved, or in a file."""

import os
import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.collectible.rules import Brought, CollectibleRules
from game.engine.errors import DataError, FileError
from game.engine.files import blaming
from game.engine.language import _
from game.engine.rules import Rules
from game.library.catalogue import Catalogue
from game.library.decklists import reading, written
from game.library.decklists.deck import Decklist
from game.library.decklists.verdict import bring
from game.library.decklists.written import Written
from game.library.records import MAGIC, POKEMON, folded, squeezed
from game.storage.decks import Entry, SavedDeck, list_decks, save_deck
from game.storage.locks import locked

_POKEMON_SIGN = re.compile(r"pok.{1,2}mon|\benergia\b|\benergy\b(?! [a-z]{4})", re.IGNORECASE)


class Origin(Enum):
    BUILT_IN = auto()
    READY_MADE = auto()
    SAVED = auto()


class Shelved(NamedTuple):
    name: str
    """No other deck of the game has it, in any letter case."""
    origin: Origin
    written: Written
    set: str = ""
    path: Path | None = None
    problem: str | None = None
    """Why its file cannot be read."""
    saved: SavedDeck | None = None
    """What its file holds."""

    def open(self, catalogue: Catalogue) -> Decklist:
        if self.problem is not None:
            raise FileError(self.path or Path(self.name), self.problem)
        deck = reading.look_up(self.written, catalogue)
        return deck if self.origin is Origin.BUILT_IN else deck._replace(name=self.name)


def shelf(catalogue: Catalogue) -> list[Shelved]:
    """Saved decks are named before ready-made ones, so that a download renames none of them."""
    decks: list[Shelved] = []
    taken: set[str] = set()
    for deck in _decks(catalogue):
        name = deck.name
        if name.casefold() in taken and deck.set:
            name = f"{name} ({deck.set.upper()})"
        decks.append(deck._replace(name=free_name(name, taken)))
        taken.add(decks[-1].name.casefold())
    return sorted(decks, key=lambda deck: deck.origin.value)


def free_name(name: str, taken: set[str]) -> str:
    """`taken` is in lower case."""
    free, number = name, 1
    while free.casefold() in taken:
        number += 1
        free = f"{name[: reading.LONGEST_NAME - 6]} ({number})"
    return free


def keep(
    deck: Decklist, catalogue: Catalogue, path: Path | None = None, seen: SavedDeck | None = None
) -> tuple[str, Path]:
    """Save a deck, over `path` or as a new one. If its name is taken, a number is added.

    A file that no longer holds what was `seen` in it is another window's work, and is kept.
    """
    with locked():
        decks = shelf(catalogue)
        if seen is not None and not any((it.path, it.saved) == (path, seen) for it in decks):
            path = None
        others = [each for each in decks if path is None or each.path != path]
        taken = {name.casefold() for each in others for name in (each.name, each.written.title)}
        name = free_name(deck.name, taken)
        return name, save_deck(deck._replace(name=name).to_save(catalogue.rules.id), path)


def open_deck(wanted: str, catalogue: Catalogue) -> Decklist:
    """By a name from the shelf, or by the path of a decklist."""
    if not os.path.isfile(wanted):  # noqa: PTH113 - it must not raise for a name that is no path
        decks = shelf(catalogue)
        named = [each for each in decks if each.name.casefold() == wanted.casefold()] or [
            each
            for each in decks
            if squeezed(wanted) in (squeezed(each.name), squeezed(each.written.title))
        ]
        if named:
            return named[0].open(catalogue)
        if not os.path.lexists(wanted):
            raise DataError(
                _("unknown deck `{name}`: it is no file, and not in `deck list {game}`").format(
                    name=wanted, game=catalogue.rules.id
                )
            )
    return reading.read_file(Path(wanted), catalogue)


def for_seats(rules: Rules, wanted: Sequence[str]) -> tuple[list[str | Brought], list[str]]:
    """Decks as a set-up takes them, and what to tell the players about them."""
    built_in = {"", *map(str.casefold, rules.decks())}
    decks: list[str | Brought] = []
    notices: list[str] = []
    for name in map(str.strip, wanted):
        # Built-in decks play even if the library is damaged.
        if name.casefold() in built_in or not isinstance(rules, CollectibleRules):
            decks.append(name)
            continue
        catalogue = Catalogue(rules)
        deck = open_deck(name, catalogue)
        with blaming(Path(name)):
            brought, notice = bring(deck, catalogue)
        decks.append(brought)
        notices += [f"{name}: {note}" for note in deck.notes] + ([notice] if notice else [])
    return decks, list(dict.fromkeys(notices))


def guess_game(
    text: str, name: str, games: Sequence[CollectibleRules], at_hand: str | None = None
) -> tuple[str, Decklist]:
    """The game whose cards a list names most; or failing that, the one that it looks like."""
    looks_like = POKEMON if _POKEMON_SIGN.search(text[: written.MOST_BYTES]) else at_hand or MAGIC
    read, refusal = [], None
    for rules in games:
        try:
            deck = reading.read_list(text, Catalogue(rules), name)
        except DataError as error:
            refusal = refusal or error
            continue
        known = sum(bool(slot.key or slot.candidates) for slot in deck.slots)
        is_telling = 4 * known >= len(deck.slots)
        read.append(((known * is_telling, rules.id == looks_like), rules.id, deck))
    if not read:
        raise refusal or DataError(_("no game takes decklists"))
    return max(read, key=lambda each: each[0])[1:]


def _decks(catalogue: Catalogue) -> Iterator[Shelved]:
    rules = catalogue.rules
    for name, deck in rules.built_in_decks().items():
        cards, side = (
            [Entry(count, id=key) for key, count in part.items()]
            for part in (deck.cards, deck.sideboard)
        )
        yield Shelved(name, Origin.BUILT_IN, written.of_entries(deck.blurb.title, cards, side))
    # A deck that is renamed keeps its file.
    stored = sorted(list_decks(rules.id), key=lambda d: folded(d.deck.name) if d.deck else "")
    for path, saved, problem in stored:
        name = reading.tidy_name(saved.name if saved else path.stem) or _("Deck")
        cards, side = ([*saved.cards], [*saved.sideboard]) if saved else ([], [])
        entries = written.of_entries(name, cards, side)
        yield Shelved(name, Origin.SAVED, entries, "", path, problem, saved)
    dates = {each.code: each.released or "" for each in catalogue.sets}
    for ready in sorted(catalogue.library.decks(rules.id), key=lambda d: dates.get(d.set, "")):
        name = reading.tidy_name(ready.name) or _("Deck")
        entries = written.of_entries(name, ready.cards, ready.sideboard)
        if missing := [code for code in ready.sets if code not in dates]:
            note = _("some of its cards are of sets that are not in the library: {codes}")
            entries = entries._replace(notes=[note.format(codes=", ".join(missing))])
        yield Shelved(name, Origin.READY_MADE, entries, ready.set)
