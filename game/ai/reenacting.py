"""Doing again what the game was doing when a report was written."""

from collections import deque
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.ai.budget import Budget
from game.ai.players import LEVELS, choose
from game.engine import effort, record
from game.engine.errors import DataError, TreTavoliError
from game.engine.faults import Choosing, Thinking
from game.engine.files import blaming
from game.engine.language import _
from game.engine.match import Match
from game.engine.rules import one_of
from game.engine.state import State
from game.registry import entry_named, rules_named
from game.storage import reports, saves
from game.storage.reports import Report

_THOUGHT = Budget(steps=480)
"""About what two cores get through in `hard`'s second at the table."""
_PREVIEWS = 3000
_WIDEST = 300
"""Answers tried in all, and to any one decision."""


class Reenacted(NamedTuple):
    report: Report
    match: Match | None
    """Before the fault. There is none for a fault in a menu, or in opening a game."""
    notice: str | None
    error: Exception | None
    """What happened this time."""

    @property
    def verdict(self) -> list[str]:
        lines = [_("The report is of {error}").format(error=reports.one_line(self.report.error))]
        if self.error is None:
            return [*lines, _("Replaying it meets no error. The file says what was being done.")]
        return [*lines, _("Replaying it meets {error}").format(error=reports.summary(self.error))]


def reenact(path: Path) -> Reenacted:
    report, match, notice = reports.read_report(path), None, None
    with blaming(path):
        saved = None if report.save is None else saves.checked(report.save)
        if isinstance(report.doing, Thinking):
            one_of(report.doing.level, LEVELS, _("unknown player"))
        try:
            if saved is not None:
                match, notice = record.restore(saved, rules_named)
                with effort.check():
                    _try_again(match, report)
            elif report.deal is not None:
                with effort.opening():
                    Match(rules_named(report.deal.game), report.deal)
        except Exception as error:
            if match is None and isinstance(error, TreTavoliError):
                raise DataError(str(error)) from error
            return Reenacted(report, match, notice, error)
    return Reenacted(report, match, notice, None)


def _try_again(match: Match, report: Report) -> None:
    doing, state = report.doing, match.state
    if isinstance(doing, Choosing):
        match.branch(len(match.steps) - 1, match.setup).play_words(doing.words)
    elif isinstance(doing, Thinking):
        asked = match.steps[min(doing.after, len(match.steps) - 1)].state
        choose(doing.level, entry_named(match.rules.id).judge, asked, doing.seed, budget=_THOUGHT)
    elif report.in_rules and state.decision is not None:
        _preview(state.redeal(state.decision.seat, 0))
    # What a table and a save ask of the rules at every step.
    record.record_of(match)
    for seat in (None, *range(state.seats)):
        match.log(seat)
        state.view(seat)
        state.redeal(seat, 0)


def _preview(world: State) -> None:
    """The moves that a table may have been trying out, shortest first."""
    waiting, tried = deque([world]), 0
    while waiting and tried < _PREVIEWS:
        state = waiting.popleft()
        for answer in islice(state.decision.answers() if state.decision else (), _WIDEST):
            twin, tried = state.clone(), tried + 1
            twin.events = []
            twin.apply(answer)
            waiting.append(twin)
