"""The list of games, and the set-up of a new one."""

import itertools
import secrets
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.collectible import contest
from game.collectible.rules import NO_DECK, Brought, CollectibleRules
from game.engine import chance
from game.engine.bundled import LEVELS
from game.engine.errors import DataError
from game.engine.files import Data, blaming
from game.engine.judge import Judge
from game.engine.language import N_, _
from game.engine.rules import Rules, one_of
from game.engine.setup import HUMAN, Seat, Setup
from game.magic.judge import JUDGE as MAGIC_JUDGE
from game.magic.rules import RULES as MAGIC
from game.maps.arenas import read_arena
from game.pokemon.judge import JUDGE as POKEMON_JUDGE
from game.pokemon.rules import RULES as POKEMON
from game.tashkalar.arena import ROLES
from game.tashkalar.forms import FIRST_GAME
from game.tashkalar.judge import JUDGE as TASH_KALAR_JUDGE
from game.tashkalar.rules import RULES as TASH_KALAR


def _no_arena(level: Path | None) -> None:
    if level is not None:
        raise DataError(_("this game is not played on a map, so it takes no level"))


class Entry(NamedTuple):
    rules: Rules
    judge: Judge
    arena: Callable[[Path | None], Data | None] = _no_arena
    """Reads a level, or the game's own for `None`."""
    levels: Mapping[str, tuple[Path, ...]] = {}
    """The shipped levels that suit each mode. The first is the mode's own."""
    first_decks: tuple[str, ...] = ()
    """What set-up proposes to a newcomer, by seat, if some decks are gentler than others."""

    def arena_for(self, mode: str, level: Path | None) -> Data | None:
        """A level that the mode can be played on, or the mode's own for `None`."""
        path = level or next(iter(self.levels.get(mode, ())), None)
        data = self.arena(path)
        if path is not None and data is not None:
            with blaming(path):
                self.rules.check_arena(mode, data)
        return data


_ARENAS = LEVELS / "arenas"
_OUR_ARENAS = (_ARENAS / "four-wells.tmx", _ARENAS / "twin-courts.tmx")
_HIGH_FORM = (_ARENAS / "high-form.tmx", *_OUR_ARENAS)
_DEATHMATCH = (_ARENAS / "deathmatch.tmx", *_OUR_ARENAS)
ARENA_NAMES = (N_("High Form"), N_("Deathmatch"), N_("Four Wells"), N_("Twin Courts"))
"""What the shipped maps call themselves. Only these names are translated."""


def _tash_kalar_arena(level: Path | None) -> Data:
    return read_arena(level or _HIGH_FORM[0], ROLES)


GAMES: dict[str, Entry] = {
    TASH_KALAR.id: Entry(
        TASH_KALAR,
        TASH_KALAR_JUDGE,
        _tash_kalar_arena,
        {"high-form": _HIGH_FORM, "first-game": _HIGH_FORM}
        | {"duel": _DEATHMATCH, "melee": _DEATHMATCH},
        FIRST_GAME.decks,
    ),
    POKEMON.id: Entry(POKEMON, POKEMON_JUDGE),
    MAGIC.id: Entry(MAGIC, MAGIC_JUDGE),
}

PLAYERS = {
    HUMAN: N_("Player"),
    "random": N_("Random AI"),
    "easy": N_("Easy AI"),
    "normal": N_("Normal AI"),
    "hard": N_("Hard AI"),
}
"""Who can take a seat, and what they are called until they are given a name."""

# Each use of a seed takes its own branch, so that the picks are unrelated to the deal.
_DECKS, _FIRST, _SERIES = range(3)


def entry_named(game: str) -> Entry:
    return GAMES[one_of(game, list(GAMES), _("unknown game"))]


def rules_named(game: str) -> Rules:
    return entry_named(game).rules


def collectibles() -> dict[str, CollectibleRules]:
    """The games whose players bring decks."""
    every = (entry.rules for entry in GAMES.values())
    return {rules.id: rules for rules in every if isinstance(rules, CollectibleRules)}


def check_players(players: Sequence[str]) -> None:
    for player in players:
        one_of(player, list(PLAYERS), _("unknown player"))


def make_setup(
    game: str,
    players: Sequence[str],
    *,
    decks: Sequence[str | Brought] = (),
    names: Sequence[str] = (),
    mode: str | None = None,
    rules: Sequence[str] = (),
    level: Path | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Setup:
    """A checked set-up. The seed picks the decks and the starting seat that are left open."""
    entry = entry_named(game)
    check_players(players)
    seed = secrets.randbits(53) if seed is None else seed
    tossed = first is None
    if first is None:
        first = chance.roll(chance.derive(seed, _FIRST), len(players))[0]
    setup = Setup(
        game=entry.rules.id,
        mode=mode or entry.rules.modes[0].id,
        seats=tuple(Seat("", player, "") for player in players),
        seed=seed,
        first=first,
        tossed=tossed,
        rules=entry.rules.switches_named(rules),
        cards={},
    )
    # The number of seats is checked before decks are picked for them.
    Rules.check(entry.rules, setup)
    wanted, brought = _told_apart(entry.rules, decks, len(players))
    picked = _pick_decks(entry.rules, setup.mode, wanted, seed, brought)
    setup = replace(
        setup,
        seats=tuple(map(Seat, seat_names(players, names), players, picked)),
        arena=entry.arena_for(setup.mode, level),
        cards=_printed(entry.rules, picked, brought),
    )
    entry.rules.check(setup)
    return setup


def make_series(model: Setup, games: int, decks: Sequence[str | Brought] = ()) -> list[Setup]:
    """So many games like `model`, taking turns to start, each with its own seed and open decks."""
    rules = rules_named(model.game)
    wanted, brought = _told_apart(rules, decks, len(model.seats))

    @cache
    def printed(picked: tuple[str, ...]) -> Data:
        return _printed(rules, picked, brought)

    series = []
    for number in range(games):
        seed = chance.derive(model.seed, _SERIES, number)
        picked = _pick_decks(rules, model.mode, wanted, seed, brought)
        seats = tuple(
            replace(seat, deck=deck) for seat, deck in zip(model.seats, picked, strict=True)
        )
        game = replace(model, seed=seed, seats=seats, cards=printed(picked))
        series.append(replace(game, first=number % len(seats), tossed=False))
    return series


def rematch(setup: Setup) -> Setup:
    """The same players, decks and table with a fresh deal. The next seat starts."""
    first = (setup.first + 1) % len(setup.seats)
    fresh = replace(setup, seed=secrets.randbits(53), first=first, tossed=False, position=None)
    return contest.again(fresh) if setup.contest else fresh


def seat_names(players: Sequence[str], names: Sequence[str] = ()) -> list[str]:
    """The given names or the defaults. Namesakes are numbered, so the log tells them apart."""
    given = _padded(names, len(players))
    plain = [name or _(PLAYERS[player]) for player, name in zip(players, given, strict=True)]
    taken: list[str] = []
    for name in plain:
        if plain.count(name) > 1:
            numbered = (f"{name} {number}" for number in itertools.count(1))
            name = next(each for each in numbered if each not in taken and each not in plain)
        taken.append(name)
    return taken


def _padded(given: Sequence[str], seats: int) -> list[str]:
    if len(given) > seats:
        raise DataError(
            _("too many for {seats} seats: {given}").format(seats=seats, given=", ".join(given))
        )
    return [each.strip() for each in given] + [""] * (seats - len(given))


def _told_apart(
    rules: Rules, decks: Sequence[str | Brought], seats: int
) -> tuple[list[str], dict[str, Brought]]:
    """The name of each seat's deck, and the brought decks, under names that no other deck has."""
    names, brought = [], dict[str, Brought]()
    reserved = {name.casefold() for name in (*rules.decks(), NO_DECK, "")}
    for deck in decks:
        if isinstance(deck, str):
            names.append(deck)
            continue
        name = base = deck.name.strip()
        for number in itertools.count(2):
            renamed = deck._replace(name=name)
            if name.casefold() not in reserved and brought.setdefault(name, renamed) == renamed:
                break
            name = f"{base} ({number})".strip()
        names.append(name)
    return _padded(names, seats), brought


def _printed(rules: Rules, picked: Sequence[str], brought: Mapping[str, Brought]) -> Data:
    if brought and isinstance(rules, CollectibleRules):
        return rules.printed_with(picked, list(brought.values()))
    return rules.printed(picked, {})


def _pick_decks(
    rules: Rules, mode: str, wanted: Sequence[str], seed: int, brought: Container[str]
) -> tuple[str, ...]:
    known = rules.decks()
    spellings = {deck.casefold(): deck for deck in known}

    def named(deck: str) -> str:
        if deck in brought:
            return deck
        return one_of(spellings.get(deck.casefold(), deck), known, _("unknown deck"))

    usual = rules.mode_named(mode).decks or known
    candidates = [[named(deck)] if deck else usual for deck in wanted]
    tables = [table for table in itertools.product(*candidates) if rules.can_meet(table)]
    if not tables:
        raise DataError(
            _("these decks cannot play each other: {decks}").format(
                decks=", ".join(filter(None, wanted))
            )
        )
    return tables[chance.roll(chance.derive(seed, _DECKS), len(tables))[0]]
