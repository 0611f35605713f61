"""What the player has achieved: lessons, puzzles, and games against the AI."""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.engine.errors import FileError
from game.engine.files import blaming, check_version, convert, read_json
from game.engine.language import _
from game.engine.match import Match
from game.engine.setup import HUMAN, Setup
from game.registry import PLAYERS
from game.storage.folders import first_usable, home, write_atomically
from game.storage.locks import locked

FORMAT_VERSION = 1

Result = Literal["won", "lost", "drawn"]


class Finished(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    deck: str
    level: str
    result: Result


class Tally(NamedTuple):
    won: int
    played: int


class Progress(Struct, kw_only=True, forbid_unknown_fields=True):
    version: int = FORMAT_VERSION
    done: list[str] = []
    """Lessons and puzzles, by their marks."""
    games: dict[str, Finished] = {}
    """By deal, so that none is counted twice."""

    def tally(self, game: str, deck: str | None = None, level: str | None = None) -> Tally:
        results = [
            each.result
            for each in self._against_the_ai(game)
            if deck in (None, each.deck) and level in (None, each.level)
        ]
        return Tally(results.count("won"), len(results))

    def decks(self, game: str) -> list[str]:
        """The most played first."""
        counts = Counter(each.deck for each in self._against_the_ai(game))
        return [deck for deck, _count in counts.most_common()]

    def between_people(self, game: str) -> int:
        """They are nobody's wins: the file is shared by all who play at this computer."""
        return sum(each.game == game and each.level == HUMAN for each in self.games.values())

    def _against_the_ai(self, game: str) -> list[Finished]:
        return [each for each in self.games.values() if each.game == game and each.level != HUMAN]


class Loaded(NamedTuple):
    progress: Progress
    path: Path
    """Where it is to be written."""
    notice: str | None


def load() -> Loaded:
    """A file that cannot be read is left alone, and its spare copy stands in for it."""
    path, progress, news = first_usable("progress", _read)
    if progress is None and news is not None:
        with suppress(FileError):
            progress = _read(_spare())
    notice = None
    if news is not None:
        text = _("Your progress could not be read ({cause}), so it starts afresh in {name}.")
        if progress is not None:
            text = _("Your progress could not be read ({cause}). A spare copy goes on in {name}.")
        notice = text.format(cause=news, name=path.name)
    return Loaded(progress or Progress(), path, notice)


def mark_done(mark: str) -> None:
    def add(progress: Progress) -> None:
        progress.done = sorted({*progress.done, mark})

    _change(add)


def count_game(match: Match) -> None:
    """Count a finished game in which a person played. Its first result stands."""
    state, seats = match.state, match.setup.seats
    people = match.setup.humans
    sides = set(map(state.side_of, people))
    rivals = [seat.player for n, seat in enumerate(seats) if state.side_of(n) not in sides]
    if state.outcome is None or not people:
        return
    winners = state.outcome.winners
    result: Result = "won" if people[0] in winners else "lost" if winners else "drawn"
    strongest = max(rivals, key=list(PLAYERS).index) if rivals and len(sides) == 1 else HUMAN
    played = Finished(match.setup.game, seats[people[0]].deck, strongest, result)
    _change(lambda progress: progress.games.setdefault(_deal_of(match.setup), played))


def _deal_of(setup: Setup) -> str:
    """The same for a game that is undone, saved under a name, or resumed from its checkpoint."""
    seats = [(seat.player, seat.deck) for seat in setup.seats]
    facts = (setup.game, setup.mode, str(setup.seed), setup.first, seats)
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:16]


def _change(edit: Callable[[Progress], object]) -> None:
    with locked():
        progress, path, _notice = load()
        before = msgspec.json.encode(progress)
        edit(progress)
        content = msgspec.json.encode(progress)
        if content != before:
            write_atomically(path, content + b"\n")
            with suppress(FileError):
                if not _is_newer(_spare()):
                    write_atomically(_spare(), content + b"\n")


def _is_newer(path: Path) -> bool:
    try:
        version = read_json(path).get("version")
    except FileError:
        return False
    return isinstance(version, int) and version > FORMAT_VERSION


def _spare() -> Path:
    return home() / "progress-spare.json"


def _read(path: Path) -> Progress:
    with blaming(path):
        data = read_json(path)
        check_version(data, FORMAT_VERSION)
        return convert(data, Progress)
