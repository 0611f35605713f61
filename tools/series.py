"""A long series of games between AIs, kept in a file so that it can be stopped and resumed.

The file's first line holds the settings, and each further line one game, in JSON.
"""

import argparse
import hashlib
import itertools
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

import game as package
from game.ai.budget import SIMULATED, Budget
from game.ai.players import LEVELS
from game.ai.playing import dealt, play
from game.ai.workers import here_or_in_workers
from game.collectible.rules import Brought
from game.engine import chance
from game.engine.cancelling import Stop
from game.engine.decision import Answer, Decision, Kind
from game.engine.errors import DataError, FileError, TreTavoliError
from game.engine.files import blaming
from game.engine.notation import SEAT_LETTERS, pending
from game.engine.odds import weights_path
from game.engine.rules import one_of
from game.engine.setup import Setup
from game.engine.state import State
from game.library.decks import for_seats
from game.registry import GAMES, make_setup, rules_named

Place = int | list[int]
"""An answer, by where it stands among the options."""


class Player(NamedTuple):
    level: str
    budget: Budget

    @classmethod
    def named(cls, text: str) -> "Player":
        """`normal`, `hard`, `hard:250ms` or `hard:60steps`."""
        level, colon, amount = text.strip().lower().partition(":")
        one_of(level, LEVELS, "unknown player")
        if not colon:
            return cls(level, SIMULATED)
        found = re.fullmatch(r"([1-9][0-9]{0,5})(ms|steps)", amount)
        if level != "hard" or not found:
            raise DataError(f"`{text}`: only `hard` has a budget, as in hard:250ms or hard:60steps")
        return cls(level, Budget(**{found[2]: int(found[1])}))

    def __str__(self) -> str:
        return f"hard:{self.budget}" if self.level == "hard" else self.level


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: tuple[str, ...]
    mode: str
    decks: tuple[str, ...]
    seed: int

    @property
    def seatings(self) -> list[tuple[int, ...]]:
        """Which player takes each seat, in each of the games that share a deal."""
        count, found = len(self.players), dict[tuple[str, ...], tuple[int, ...]]()
        for shift in range(count):
            order = tuple((seat - shift) % count for seat in range(count))
            found.setdefault(tuple(self.players[player] for player in order), order)
        return list(found.values())

    def seating(self, number: int) -> tuple[int, ...]:
        return self.seatings[number % len(self.seatings)]

    def seated(self, number: int) -> list[Player]:
        return [Player.named(self.players[player]) for player in self.seating(number)]

    def setup(self, number: int) -> Setup:
        deal, tables, players = number // len(self.seatings), _tables(self), self.seated(number)
        return make_setup(
            self.game,
            [player.level for player in players],
            decks=tables[deal % len(tables)],
            names=[f"{SEAT_LETTERS[seat]} ({player})" for seat, player in enumerate(players)],
            mode=self.mode,
            seed=chance.derive(self.seed, deal),
            first=(deal + deal // len(tables)) % len(players),
        )


@cache
def _tables(settings: Settings) -> list[tuple[str | Brought, ...]]:
    """Every way to hand out the decks, shuffled so that a short series is a fair sample."""
    rules = rules_named(settings.game)
    names = settings.decks or rules.mode_named(settings.mode).decks or rules.decks()
    decks = {name: for_seats(rules, [name])[0][0] if settings.decks else name for name in names}
    tables = filter(rules.can_meet, itertools.product(names, repeat=len(settings.players)))
    order = chance.shuffled(settings.seed, tables)[0]
    if not order:
        raise DataError(f"these decks cannot play each other: {', '.join(names)}")
    return [tuple(decks[name] for name in table) for table in order]


class Pauses(Struct, frozen=True):
    """One seat's decisions in one game, in processor time."""

    count: int
    total_ms: float
    worst_ms: float


class Record(Struct, frozen=True):
    number: int
    code: str
    """Tells apart the versions of the code and the weights that played."""
    decks: tuple[str, ...]
    first: int
    winners: tuple[int, ...] | None
    failure: str | None
    seconds: float
    pauses: tuple[Pauses, ...]
    answers: list[Place]


def add_options(parser: argparse.ArgumentParser, seats: str, games: int) -> None:
    add = parser.add_argument
    add("game", choices=list(GAMES))
    add("--seats", default=seats, help="levels; `hard:250ms` and `hard:60steps` set a budget")
    add("--games", type=int, default=games, help="how many the file should hold in the end")
    add("--mode")
    add("--deck", action="append", default=[], help="rotate these and not the built-in decks")
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=1)
    add("--file", type=Path, help="where the games are kept (default: under build/series)")


def from_options(options: argparse.Namespace) -> tuple[Settings, Path]:
    players = tuple(str(Player.named(each)) for each in options.seats.split(","))
    mode = options.mode or rules_named(options.game).modes[0].id
    settings = Settings(options.game, players, mode, tuple(options.deck), options.seed)
    settings.setup(0)
    words = [options.game, mode, *players, *(Path(deck).stem for deck in options.deck)]
    name = re.sub(r"[^\w-]", "", "-".join([*words, str(options.seed)]))[:200]
    return settings, options.file or Path("build", "series", f"{name}.jsonl")


def read(path: Path) -> tuple[Settings, list[Record]]:
    """A last line that was cut short is left out."""
    with blaming(path):
        lines = path.read_bytes().split(b"\n")[:-1]
    if not any(map(bytes.strip, lines)):
        raise FileError(path, "line 1 should hold a series' settings")
    found: list[Any] = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            found.append(msgspec.json.decode(line, type=Record if found else Settings))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise FileError(path, f"line {number} is not part of a series: {error}") from error
    return found[0], list({record.number: record for record in found[1:]}.values())


def extend(
    path: Path, settings: Settings, games: int, jobs: int, heard: Callable[[list[Record]], None]
) -> list[Record]:
    """The first so many games: those in the file, and the rest, played and added to it."""
    with blaming(path):
        if not path.exists() or not path.stat().st_size:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.encode(settings) + b"\n")
    kept, records = read(path)
    if kept != settings:
        raise FileError(path, f"its games were played with other settings: {kept}")
    records = [record for record in records if record.number < games]
    missing = sorted(set(range(games)) - {record.number for record in records})
    code = _code(settings.game)
    work = [(settings, number, code) for number in missing]
    with path.open("r+b") as file, closing(here_or_in_workers(_play, work, jobs)) as played:
        file.seek(file.truncate(file.read().rindex(b"\n") + 1))
        for record in played:
            file.write(msgspec.json.encode(record) + b"\n")
            file.flush()
            records.append(record)
            heard(records)
    return records


def _code(game: str) -> str:
    root = Path(package.__file__).parent
    own = type(rules_named(game)).__module__.split(".")[1]
    sources = (path for part in ("ai", "engine", own) for path in (root / part).rglob("*.py"))
    content = b"".join(path.read_bytes() for path in [*sorted(sources), weights_path(game)])
    return hashlib.sha256(content).hexdigest()[:8]


def _play(work: tuple[Settings, int, str], stopped: Stop) -> Record:
    settings, number, code = work
    setup, places = settings.setup(number), list[Place]()
    start = time.process_time()
    played = play(
        setup,
        [player.budget for player in settings.seated(number)],
        lambda state, answer: places.append(_place_of(pending(state), answer)),
        stopped,
    )
    pauses = tuple(
        Pauses(len(each), round(sum(each) * 1000, 1), round(max(each, default=0) * 1000, 1))
        for each in played.pauses
    )
    decks, seconds = tuple(seat.deck for seat in setup.seats), round(time.process_time() - start, 3)
    return Record(
        number, code, decks, setup.first, played.winners, played.failure, seconds, pauses, places
    )


def _place_of(decision: Decision, answer: Answer) -> Place:
    if not decision.allows(answer):
        raise DataError(f"{answer} does not answer `{decision.reason}`")
    if decision.kind is Kind.NUMBER:
        return int(answer)
    if decision.kind is Kind.ONE:
        return decision.options.index(answer)
    return [decision.options.index(option) for option in answer]


def _answer_at(decision: Decision, place: Place) -> Answer:
    options = dict(enumerate(decision.options))
    if isinstance(place, list):
        return tuple(map(options.get, place))
    return place if decision.kind is Kind.NUMBER else options.get(place)


def retrace(settings: Settings, record: Record) -> Iterator[tuple[State, Answer]]:
    """Each decision of a game, in one state that moves on, and the answer that it got."""
    stale = DataError(f"game {record.number} no longer replays: the rules have changed since")
    state = dealt(settings.setup(record.number))
    # The last answer of a game that failed may be what broke it.
    for place in record.answers[: -1 if record.failure else None]:
        decision = state.decision
        if decision is None or not decision.allows(answer := _answer_at(decision, place)):
            raise stale
        yield state, answer
        state.apply(answer)
    if (state.outcome.winners if state.outcome else None) != record.winners:
        raise stale


def run(command: Callable[[Sequence[str] | None], int], resumes: bool = True) -> None:
    """Run a tool, with one line for a fault and no traceback."""
    try:
        sys.exit(command(None))
    except TreTavoliError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        print("Stopped." + " The same command goes on from here." * resumes, file=sys.stderr)
        sys.exit(130)
