"""The code behind the names that `game` exports. Only plain values cross this border."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from game.ai.players import LEVELS, choose
from game.engine import chance, notation
from game.engine.errors import DataError, IllegalChoiceError
from game.engine.language import _
from game.engine.match import Match
from game.engine.rules import one_of
from game.engine.setup import HUMAN
from game.library.decks import for_seats
from game.registry import entry_named, make_setup, rules_named
from game.storage.saves import read_save, write_save

_WORD = re.compile(r'"([^"]*)"|(\S+)')


class Game:
    """A game in progress, from `new_game` or `load_game`. Seats count from 0, which is `A`."""

    __slots__ = ("_match", "_notice")

    _match: Match
    _notice: str | None

    def __init__(self) -> None:
        raise TypeError("a Game comes from new_game() or load_game()")

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._match.setup.names

    @property
    def deciding(self) -> int | None:
        """The seat that must choose, or `None` once the game is over."""
        decision = self._match.state.decision
        return decision.seat if decision else None

    @property
    def finished(self) -> bool:
        return self._match.state.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty for a draw, and until the game is over."""
        outcome = self._match.state.outcome
        return outcome.winners if outcome else ()

    @property
    def notice(self) -> str | None:
        """Why a loaded game could not be replayed whole, if it could not."""
        return self._notice

    def options(self) -> Iterator[tuple[str, ...]]:
        """Every choice open now, as words. Lazy, because the orders of a pile can be millions."""
        state = self._match.state
        if state.decision is None:
            return
        seat = notation.SEAT_LETTERS[state.decision.seat]
        seen = set()
        for answer in state.decision.answers():
            words = notation.spell(state, answer)
            key = notation.sense(state, words)
            if key not in seen:
                seen.add(key)
                yield (seat, *words)

    def play(self, choice: str | Sequence[str]) -> None:
        """Make a choice: its words, or one string with double quotes around a name with spaces."""
        if isinstance(choice, str):
            choice = [quoted or bare for quoted, bare in _WORD.findall(choice)]
        self._match.play_words([str(word) for word in choice])

    def suggest(self, level: str = "normal", *, seed: int | None = None) -> tuple[str, ...]:
        """What an AI would choose, knowing only what the deciding seat knows."""
        one_of(level, LEVELS, _("unknown player"))
        match = self._match
        seat = notation.pending(match.state).seat
        judge = entry_named(match.setup.game).judge
        answer = choose(level, judge, match.state, self._seed(seed))
        return (notation.SEAT_LETTERS[seat], *notation.spell(match.state, answer))

    def undo(self) -> None:
        """Return to before the last choice. Where a table would not allow it, the log says so."""
        seat = self._match.steps[-1].seat
        if seat is None:
            raise IllegalChoiceError(_("there is no choice that can be undone"))
        if self._match.can_undo(seat):
            self._match.undo(seat)
        else:
            self._match.take_back(seat)

    def position(self, seat: int | None = None, *, seed: int | None = None) -> dict[str, Any]:
        """The position, in the keys of a scenario file.

        It is the whole truth, hidden cards included. Given a seat, it is one that the seat could
        believe: all that it cannot know is dealt again.
        """
        state = self._match.state
        if seat is not None:
            state = state.redeal(self._checked(seat), self._seed(seed))
        return msgspec.json.decode(msgspec.json.encode(state.facts()), type=dict[str, Any])

    def log(self, seat: int | None = None) -> list[str]:
        """What has happened, as a seat or an onlooker may read it."""
        return [
            line.text for line in self._match.log(None if seat is None else self._checked(seat))
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a save, which the window opens too. A file at `path` is replaced."""
        write_save(self._match, Path(path))

    def __repr__(self) -> str:
        return f"<Game of {self._match.setup.game}, turn {self._match.state.turn}>"

    def _checked(self, seat: int) -> int:
        if seat not in range(len(self.names)):
            raise DataError(
                _("`{word}` is not a seat: use {seats}").format(
                    word=seat, seats=", ".join(map(str, range(len(self.names))))
                )
            )
        return seat

    def _seed(self, seed: int | None) -> int:
        match = self._match
        return chance.derive(match.setup.seed, len(match.steps), 0) if seed is None else seed


def new_game(
    game: str,
    *,
    seats: Sequence[str] = (HUMAN, HUMAN),
    decks: Sequence[str] = (),
    names: Sequence[str] = (),
    mode: str | None = None,
    rules: str | Sequence[str] = (),
    level: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Game:
    """Deal a game. The arguments are the options of `tretavoli play`."""
    setup = make_setup(
        game,
        _several(seats),
        decks=for_seats(rules_named(game), _several(decks))[0],
        names=_several(names),
        mode=mode,
        rules=_several(rules),
        level=None if level is None else Path(level),
        seed=seed,
        first=first,
    )
    return _game(Match(rules_named(game), setup), None)


def load_game(path: str | os.PathLike[str]) -> Game:
    """Open a save or a replay, at its last choice."""
    return _game(*read_save(Path(path)))


def _game(match: Match, notice: str | None) -> Game:
    game = object.__new__(Game)
    game._match, game._notice = match, notice
    return game


def _several(names: str | Sequence[str]) -> Sequence[str]:
    """A lone string is one name, not its letters."""
    return [names] if isinstance(names, str) else names
