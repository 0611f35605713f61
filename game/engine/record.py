"""The record of a match, which is both its save and its replay. `docs/files.md` has the format.

A record is replayed choice by choice. If today's rules no longer allow its history, play
resumes from its checkpoint, a position from the start of the last turn.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine import effort
from game.engine.errors import DataError, TreTavoliError
from game.engine.files import Data, check_version
from game.engine.flaws import explained
from game.engine.language import _
from game.engine.match import Match
from game.engine.notation import SEAT_LETTERS
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import Words
from game.version import VERSION

FORMAT = "tretavoli-save"
FORMAT_VERSION = 1

_LAST_TURN = 0.2
"""The share of a whole game's work that is left for it when the rest does not replay."""


class Checkpoint(Struct, frozen=True, forbid_unknown_fields=True):
    after: int
    """How many choices came before it."""
    position: Data


class Summary(Struct, frozen=True, forbid_unknown_fields=True):
    """Enough to list a save without replaying it."""

    turn: int
    finished: bool
    winners: tuple[int, ...]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: str
    version: int
    release: str
    summary: Summary
    choices: tuple[Words, ...]
    chance: dict[int, tuple[Words, ...]]
    """The results of shuffles and flips, by the number of the choice; 0 is the deal."""
    take_backs: tuple[int, ...]
    automatic: tuple[int, ...] = ()
    """The numbers of the choices that the table made for a person."""
    checkpoint: Checkpoint | None
    setup: Setup

    @property
    def is_over(self) -> bool:
        """A finished game is not, while the next of its best of three is still to start."""
        return self.summary.finished and not self.setup.goes_on(self.summary.winners)


class Restored(NamedTuple):
    match: Match
    notice: str | None
    """What the player must be told, if the history could not be replayed whole."""


def record_of(match: Match) -> Record:
    return _record(match, next(_checkpoints(match), None))


def salvaged_record_of(match: Match) -> Record:
    """For when the rules have failed: the choices are kept even if no position can be written."""
    try:
        return record_of(match)
    except Exception:
        return _record(match, None)


def _record(match: Match, checkpoint: Checkpoint | None) -> Record:
    state = match.state
    return Record(
        format=FORMAT,
        version=FORMAT_VERSION,
        release=VERSION,
        summary=Summary(
            state.turn, state.outcome is not None, state.outcome.winners if state.outcome else ()
        ),
        choices=tuple(
            (SEAT_LETTERS[step.seat], *step.words) for step in match.steps if step.seat is not None
        ),
        chance={index: step.chance for index, step in enumerate(match.steps) if step.chance},
        take_backs=tuple(match.take_backs),
        automatic=tuple(index for index, step in enumerate(match.steps) if step.automatic),
        checkpoint=checkpoint,
        setup=match.setup,
    )


def encode(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def decode(data: Data) -> Record:
    if data.get("format") != FORMAT:
        raise DataError(_("this is not a Tre Tavoli save"))
    check_version(data, FORMAT_VERSION)
    try:
        return msgspec.convert(data, Record, str_keys=True)
    except msgspec.ValidationError as error:
        raise DataError(_("the file is damaged: {cause}").format(cause=explained(error))) from error


def restore(record: Record, rules_named: Callable[[str], Rules]) -> Restored:
    rules = rules_named(record.setup.game)
    checkpoint = record.checkpoint
    if checkpoint is None:
        return Restored(_replay(rules, record, len(record.choices)), None)
    if not 0 <= checkpoint.after <= len(record.choices):
        raise DataError(_("the checkpoint lies outside the game"))
    try:
        with effort.opening():
            resumed = Match(rules, replace(record.setup, position=checkpoint.position))
    except TreTavoliError:
        # The checkpoint is only a spare: choices that still replay need none.
        with suppress(TreTavoliError):
            return Restored(_replay(rules, record, len(record.choices)), None)
        raise
    try:
        match, notices = _whole(rules, record, checkpoint.after, resumed)
    except TreTavoliError as error:
        lost = _(
            "The saved choices no longer replay ({cause}), so the game resumes from its "
            "checkpoint at the start of turn {turn}."
        )
        match, notices = resumed, [lost.format(cause=error, turn=resumed.state.turn)]
    if match is resumed:
        with effort.history(_LAST_TURN):
            notices += _last_turn(match, record, checkpoint.after)
    skipped = checkpoint.after if match is resumed else 0
    last = len(match.steps) - 1
    match.take_backs = [max(0, min(mark - skipped, last)) for mark in record.take_backs]
    return Restored(match, " ".join(notices) or None)


def _whole(rules: Rules, record: Record, after: int, resumed: Match) -> tuple[Match, list[str]]:
    allowance = effort.history()
    with allowance:
        match = _replay(rules, record, after)
        if match.state.position() != resumed.state.position():
            raise DataError(_("they lead to another position than the saved one"))
        notices = _last_turn(match, record, after)
    if notices and after and allowance.is_outgrown:
        # The earlier turns took the room that the last one needs, and it matters more than they do.
        raise effort.OverworkError
    return match, notices


def _last_turn(match: Match, record: Record, after: int) -> list[str]:
    """Plays as much of it as can be, and gives the notice if that is not all."""
    try:
        _play_on(match, record, after, len(record.choices))
    except DataError as error:
        notice = _("The last turn replays only in part ({cause}); play goes on from there.")
        return [notice.format(cause=error)]
    return []


def _replay(rules: Rules, record: Record, count: int) -> Match:
    with effort.history():
        match = Match(rules, record.setup, record.chance.get(0, ()))
        _play_on(match, record, 0, count)
    match.take_backs = list(record.take_backs)
    return match


def _play_on(match: Match, record: Record, start: int, end: int) -> None:
    automatic = set(record.automatic)
    effort.foresee(end - start)
    for number, choice in enumerate(record.choices[start:end], start + 1):
        try:
            match.play_words(choice, record.chance.get(number, ()))
        except TreTavoliError as error:
            raise DataError(_("choice {n}: {cause}").format(n=number, cause=error)) from error
        if number in automatic:
            match.mark_automatic()


def _checkpoints(match: Match) -> Iterator[Checkpoint]:
    """The first position at rest of each turn, latest turn first."""
    turns: dict[int, list[int]] = {}
    for index, step in enumerate(match.steps):
        turns.setdefault(step.state.turn, []).append(index)
    for indices in reversed(turns.values()):
        for index in indices:
            position = match.steps[index].state.position()
            if position is not None:
                yield Checkpoint(index, position)
                break
