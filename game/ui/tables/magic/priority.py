"""When the table waits for a player, and when it passes priority for them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.decision import Answer, Decision
from game.engine.setup import HUMAN, Setup
from game.magic.model.terms import Step
from game.magic.options import FLOAT, PASS, Ask
from game.magic.plays import MAIN_PHASES
from game.magic.sight import View
from game.storage.settings import Settings

NO_PRIORITY = (Step.UNTAP, Step.CLEANUP)

_PUBLIC = (Ask.BLOCK, Ask.ORDER, Ask.ASSIGN, Ask.REDIRECT, Ask.DEFENDER, Ask.SACRIFICE)


def can_act(decision: Decision) -> bool:
    return any(option not in (PASS, FLOAT) for option in decision.options)


def is_own_main(view: View, seat: int) -> bool:
    return view.active == seat and view.step in MAIN_PHASES and not view.stack


class Pace:
    def __init__(self, setup: Setup, settings: Settings) -> None:
        self._settings = settings
        self.hot_seat = all(seat.player == HUMAN for seat in setup.seats)
        self.full_control = [False, False]
        self.keeping = False
        """The player at the mouse is to be asked the next time that they have priority."""
        self._skipped: dict[int, int] = {}
        """By seat, a turn whose remaining stops they have waved away."""
        self._peaceful = 0
        """A turn that its player has ended without attacking."""
        self._yielded: dict[int, frozenset[int]] = {}
        """By seat, the things on the stack that they let resolve."""

    # What a player asks for

    def stops(self, own: bool) -> Sequence[str]:
        return self._settings.stops.own if own else self._settings.stops.rival

    def flip_stop(self, own: bool, step: Step) -> None:
        marked = set(self.stops(own)) ^ {step.value}
        steps = tuple(each.value for each in Step if each in marked)
        self._settings.stops = replace(self._settings.stops, **{"own" if own else "rival": steps})

    def flip_fast(self, seat: int) -> None:
        first, second = self._settings.fast_responses
        self._settings.fast_responses = (first ^ (seat == 0), second ^ (seat == 1))

    def flip_full_control(self, seat: int) -> None:
        self.forget()
        self.full_control[seat] ^= True

    def skip_turn(self, view: View, seat: int, peaceful: bool = False) -> None:
        self._skipped[seat] = view.turn
        self._peaceful = view.turn if peaceful else self._peaceful

    def yield_to_stack(self, view: View, seat: int) -> None:
        self._yielded[seat] = frozenset(item.id for item in view.stack)

    def forget(self) -> None:
        self.keeping, self._skipped, self._peaceful, self._yielded = False, {}, 0, {}

    def asked(self, view: View, seat: int) -> None:
        """A player who is stopped in their own turn may think again about ending it."""
        self.keeping = False
        if view.active == seat:
            self._skipped.pop(seat, None)
            self._peaceful = 0

    # What follows from it

    def unasked(self, decision: Decision, view: View, viewer: int | None) -> Sequence[Answer]:
        if decision.reason == Ask.PRIORITY:
            return () if self._waits(decision, view, viewer) else (PASS,)
        if decision.reason == Ask.ATTACK and self._peaceful == view.turn and decision.allows(()):
            return ((),)
        return ()

    def _waits(self, decision: Decision, view: View, viewer: int | None) -> bool:
        seat = decision.seat
        top = view.stack[-1] if view.stack else None
        if top is None and self._skipped.get(seat) == view.turn:
            return False
        if top is not None and top.id in self._yielded.get(seat, ()):
            return False
        if self.keeping or self.full_control[seat]:
            return True
        # If only a player with an answer were asked, the question would give their hand away.
        bluffing = self.hot_seat and seat != viewer and not all(self._settings.fast_responses)
        able = bluffing or can_act(decision)
        if top is not None:
            return able and top.controller != seat
        if view.active == seat and view.step is Step.SECOND_MAIN:
            return True
        if view.step is Step.ATTACKERS and all(t.attacking is None for t in view.battlefield):
            return False
        floating = bool(view.sides[seat].pool) and can_act(decision)
        return floating or (able and view.step in self.stops(view.active == seat))


def in_the_open(decision: Decision, view: View) -> Decision | None:
    """With hands covered, priority offers only to pass: its other options name cards."""
    if decision.reason == Ask.PRIORITY and not is_own_main(view, decision.seat):
        return decision._replace(options=(PASS,))
    return decision if decision.reason in _PUBLIC else None
