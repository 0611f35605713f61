"""A game in progress: its state, its history, undo and the log."""

from collections.abc import Sequence
from copy import copy
from itertools import chain
from typing import NamedTuple

from game.engine import effort, notation
from game.engine.decision import Answer
from game.engine.errors import DataError, IllegalChoiceError
from game.engine.events import Chanced, Event, Line, visible
from game.engine.faults import Choosing, marking
from game.engine.language import _, current_language
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import State, Words


class Step(NamedTuple):
    """One choice and all that followed from it. The first step of a match is the deal."""

    seat: int | None
    words: Words
    events: tuple[Event, ...]
    state: State
    """The snapshot after the step. Nobody changes it."""
    forced: bool = False
    automatic: bool = False
    """The table made it for a person, who was not asked."""

    @property
    def reveals(self) -> bool:
        return any(event.reveals for event in self.events)

    @property
    def chance(self) -> tuple[Words, ...]:
        return tuple(event.result for event in self.events if isinstance(event, Chanced))


class _Told(NamedTuple):
    """A step as one seat saw it."""

    step: Step
    events: list[Event]
    lines: list[Line]


class Match:
    def __init__(self, rules: Rules, setup: Setup, deal: Sequence[Words] | None = None) -> None:
        """Start a game. `deal` gives the recorded results of its opening shuffles and flips."""
        rules.check(setup)
        self.rules = rules
        self.setup = setup
        self.take_backs: list[int] = []
        """For each take-back, the number of choices that it left standing."""
        self.steps: list[Step] = []
        self._told: dict[tuple[int | None, str], list[_Told]] = {}
        with marking(setup):
            state = rules.create(setup)
            state.stopping = True
            self._record(state, None, (), None, deal)

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def choices(self) -> int:
        """How many decisions so far had more than one answer."""
        return sum(not step.forced for step in self.steps)

    def play(self, answer: Answer, chance: Sequence[Words] | None = None) -> Step:
        """Answer the pending decision. If that fails, the match is as it was."""
        decision = notation.pending(self.state)
        if not decision.allows(answer):
            raise IllegalChoiceError(_("that is not one of the options"))
        words = notation.spell(self.state, answer)
        with marking(Choosing((notation.SEAT_LETTERS[decision.seat], *words))):
            # Read back, so that of two alike options the one that a replay would take is taken.
            answer = notation.read(self.state, words)
            return self._record(self.state.clone(), decision.seat, words, answer, chance)

    def play_words(self, choice: Sequence[str], chance: Sequence[Words] | None = None) -> Step:
        """Make a choice written in the notation, seat first."""
        decision = notation.pending(self.state)
        seat = notation.read_seat(choice[0] if choice else "", self.state.seats)
        if tuple(choice[1:]) == (notation.CONCEDE,):
            return self.concede(seat)
        if seat != decision.seat:
            raise IllegalChoiceError(
                _("it is for {right} to decide, not {wrong}").format(
                    right=notation.SEAT_LETTERS[decision.seat], wrong=choice[0]
                )
            )
        return self.play(notation.read(self.state, choice[1:]), chance)

    def concede(self, seat: int) -> Step:
        notation.pending(self.state)
        state = self.state.clone()
        events = state.events = []
        state.concede(seat)
        state.events = None
        self.steps.append(Step(seat, (notation.CONCEDE,), tuple(events), state, forced=True))
        return self.steps[-1]

    def mark_automatic(self, step: int = -1) -> None:
        self.steps[step] = self.steps[step]._replace(automatic=True)

    def is_pass(self, step: Step) -> bool:
        return step.words == self.rules.passing

    def last_choice(self, seat: int) -> int:
        """The latest step that the seat was asked for, or 0 if there is none."""
        for index in range(len(self.steps) - 1, 0, -1):
            if self.steps[index].seat == seat and not self.steps[index].automatic:
                return index
        return 0

    def can_undo(self, seat: int) -> bool:
        """Whether the seat is in charge, and since its last choice nothing new has been shown
        and the others have only passed."""
        chosen, decision = self.last_choice(seat), self.state.decision
        return bool(chosen and decision and decision.seat == seat) and all(
            not step.reveals and (step.seat == seat or self.is_pass(step))
            for step in self.steps[chosen:]
        )

    def undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise IllegalChoiceError(_("there is no choice that can be undone"))
        del self.steps[self.last_choice(seat) :]
        self.take_backs = [min(mark, len(self.steps) - 1) for mark in self.take_backs]

    def can_take_back(self, seat: int) -> bool:
        return self.last_choice(seat) > 0

    def take_back(self, seat: int) -> None:
        """Return to before the seat's last choice, whatever it revealed. The record shows it."""
        if not self.can_take_back(seat):
            raise IllegalChoiceError(_("there is no choice that can be undone"))
        del self.steps[self.last_choice(seat) :]
        standing = len(self.steps) - 1
        self.take_backs = [min(mark, standing) for mark in (*self.take_backs, standing)]

    def branch(self, step: int, setup: Setup) -> "Match":
        """Another match, taken back to this step. `setup` may seat other players."""
        twin = copy(self)
        twin.setup, twin.steps, twin._told = setup, self.steps[: step + 1], {}
        twin.take_backs = [mark for mark in self.take_backs if mark < step]
        twin.take_backs += [step] * (0 < step < len(self.steps) - 1)
        return twin

    def log(self, seat: int | None, steps: int | None = None) -> list[Line]:
        """The first so many steps, or all, as a seat may read them."""
        lines, marks = [], set(self.take_backs)
        for index, told in enumerate(self._as_seen(seat)[:steps]):
            lines += told.lines
            if index in marks:
                lines.append(Line(None, _("Play was taken back to here.")))
        return lines

    def history(self, seat: int | None, steps: int | None = None) -> list[Event]:
        """The events of the first so many steps, or all, as a seat may see them."""
        return list(chain.from_iterable(told.events for told in self._as_seen(seat)[:steps]))

    def _as_seen(self, seat: int | None) -> list[_Told]:
        """Kept from call to call: a table asks at every step, and a game may have thousands."""
        told = self._told.setdefault((seat, current_language()), [])
        del told[len(self.steps) :]
        while told and told[-1].step is not self.steps[len(told) - 1]:
            told.pop()
        for step in self.steps[len(told) :]:
            events = visible(step.events, seat)
            lines = self.rules.narrate(step.state, events, self.setup.names)
            told.append(_Told(step, events, lines))
        return told

    def _record(
        self,
        state: State,
        seat: int | None,
        words: Words,
        answer: Answer,
        chance: Sequence[Words] | None,
    ) -> Step:
        forced = state.decision is None or state.decision.forced
        events = state.events = []
        planned = state.fixed
        if chance is not None:
            state.fixed = tuple(chance)
        if seat is None:
            state.run()
        else:
            state.apply(answer)
        state.events = None
        step = Step(seat, words, tuple(events), state, forced)
        if chance is not None:
            if step.chance != tuple(chance):
                raise DataError(_("the shuffles and flips are not those of the record"))
            state.fixed = planned[len(chance) :]
        if (bound := effort.current()) is not None:
            bound.keep(state.bulk + len(events))
        self.steps.append(step)
        return step
