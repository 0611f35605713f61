"""The steps that effects are made of, and the frame that carries one out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta, Struct, structs

from game.engine.decision import Decision
from game.engine.effort import work
from game.engine.language import N_, _
from game.tashkalar import teams
from game.tashkalar.effects.selectors import Selector
from game.tashkalar.options import APPLY, HAND_OVER, SKIP, Option

if TYPE_CHECKING:
    from game.tashkalar.state import TashKalar

Count = Annotated[int, Meta(ge=1, le=20)]
MOST_STEPS = 500
"""That one effect can come to, with every repetition counted."""
_MOST_TRIALS = 10_000
"""In looking ahead along `linked` steps. The options that are left over are all allowed."""


class Effect:
    """Steps in order."""

    __slots__ = ("frames", "length", "steps")

    def __init__(self, *steps: Step) -> None:
        for step in steps:
            step.check()
        self.steps = steps
        self.length: int = sum(
            step.times * (1 + sum(part.length for part in step.parts() if isinstance(part, Effect)))
            for step in steps
        )
        if self.length > MOST_STEPS:
            raise ValueError(_("an effect comes to more than {n} steps").format(n=MOST_STEPS))
        self.frames = tuple(Perform(step, step.times) for step in steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and self.steps == other.steps

    def __hash__(self) -> int:
        return hash(self.steps)

    def walk(self) -> Iterator[Step]:
        """Every step in it, at any depth."""
        for step in self.steps:
            yield step
            for part in step.parts():
                if isinstance(part, Effect):
                    yield from part.walk()

    def words(self) -> Iterator[str]:
        """Every selector word that it uses, at any depth."""
        for step in self.steps:
            yield from step.words()


class Perform(Struct, frozen=True):
    step: Step
    left: int
    """How many more times the step may be done, this one included."""

    def run(self, state: TashKalar) -> Decision | None:
        step = self.step
        options, private = step.choices(state), step.private
        # Whether there is a question must not depend on cards that a re-deal can change.
        if not options and not private:
            return None
        if step.optional or not options:
            options.append(SKIP)
        if len(options) > 1 and not private and teams.may_hand_over(state):
            options.append(HAND_OVER)
        seat = state.active if private else state.actor
        return Decision(seat, step.reason, options, state.effect.card)

    def answer(self, state: TashKalar, option: Option) -> None:
        if option == SKIP:
            return
        if option == HAND_OVER:
            teams.hand_over(state)
            state.push(self)
            return
        if self.left > 1:
            state.push(Perform(self.step, self.left - 1))
        state.push(*self.step.then.frames)
        self.step.perform(state, option)


NOTHING = Effect()


class Step(Struct, frozen=True, kw_only=True, tag_field="do", forbid_unknown_fields=True):
    reason: ClassVar[str] = "apply"
    """What the player is asked for."""
    label: ClassVar[str] = N_("Use the effect")
    """What to call its one option, if it leaves nothing to choose."""

    optional: bool = False
    """The player may stop before each time. Otherwise as much as is possible is done."""
    times: Count = 1
    then: Effect = NOTHING
    """What follows each time that it is done."""
    linked: bool = False
    """It may be done only in ways after which the first step of `then` can be done too."""

    @property
    def private(self) -> bool:
        """Whether it chooses among the active player's own cards, which no partner may do."""
        return False

    def check(self) -> None:
        if self.linked and (not self.then.steps or self.private or self.then.steps[0].private):
            raise ValueError(_("a `linked` step needs a `then`, and neither may choose a card"))

    def parts(self) -> Iterator[Effect | Selector]:
        for field in structs.astuple(self):
            for part in field if isinstance(field, tuple) else (field,):
                if isinstance(part, Effect | Selector):
                    yield part

    def words(self) -> Iterator[str]:
        for part in self.parts():
            yield from part.words()

    def choices(self, state: TashKalar) -> list[Option]:
        options = self.options(state)
        if not self.linked:
            return options
        trials = iter(range(_MOST_TRIALS))
        return [each for each in options if self._leads_on(state, each, trials)]

    def _leads_on(self, state: TashKalar, option: Option, trials: Iterator[int]) -> bool:
        if next(trials, None) is None:
            return True
        work(20)
        trial, step = state.clone(), self.then.steps[0]
        self.perform(trial, option)
        following = step.options(trial)
        return any(not step.linked or step._leads_on(trial, each, trials) for each in following)

    def options(self, state: TashKalar) -> list[Option]:
        return [APPLY]

    def perform(self, state: TashKalar, option: Option) -> None:
        raise NotImplementedError
