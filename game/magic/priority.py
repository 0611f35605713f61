"""Who may act, and all that happens before they do (116)."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from game.engine.decision import Decision
from game.magic import casting, plays, resolution, state_based, zones
from game.magic.events import Why
from game.magic.frames import Asking, Call, ask_one, ask_order, later
from game.magic.model.amounts import THAT_MUCH, Event
from game.magic.model.references import OTHER, SUBJECT
from game.magic.model.terms import Zone, walk
from game.magic.objects import SEATS, Happening, Waiting
from game.magic.options import (
    FLOAT,
    PASS,
    Activate,
    Ask,
    Cast,
    ManaAbility,
    Numbered,
    Plain,
    PlayLand,
)
from game.magic.paying import activate_mana_ability, by_hand
from game.magic.purse import has_unusual_sources, supply, wallet
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import check_state_triggers, notice

_ONLY_PASSING = [Decision(seat, Ask.PRIORITY, (PASS,), stop=True) for seat in SEATS]
_PRIORITY = Ask.PRIORITY
_CHOICES = [(f"choices of {seat}", f"choices of {seat} at leisure") for seat in SEATS]
_SETTLED = "settled"
"""In the memo while nothing has changed since no state-based action was found."""


class Settle(Struct, frozen=True):
    """State-based actions and triggers, until there are none; then a player has priority (116.5).

    When both have passed with the stack empty, the frames below go on with the turn.
    """

    seat: int
    if_needed: Call | None = None
    """In a cleanup step: nobody has priority unless something happens, and then this follows."""
    rounds: int = 0

    def run(self, state: Game) -> None:
        if _SETTLED in state.memo and not state.waiting and self.if_needed is None:
            _offer(state, self.seat, passed=False)
            return
        if self.rounds >= resolution.LONGEST_CHAIN:
            resolution.draw_by_loop(state)  # A state-based action keeps being replaced.
            return
        frames = state.frames
        place = len(frames)
        frames.append(Settle(self.seat, None, self.rounds + 1))
        if _settle_once(state):
            if self.if_needed is not None and state.outcome is None:
                frames.insert(place, self.if_needed)
            return
        frames.pop()
        if self.if_needed is None:
            _offer(state, self.seat, passed=False)


SETTLE = tuple(Settle(seat) for seat in SEATS)


def _settle_once(state: Game) -> bool:
    if _SETTLED not in state.memo:
        state_based.take_stock(state)
        if state_based.act(state):
            return True
        check_state_triggers(state)
        state.memo[_SETTLED] = True
    if not state.waiting:
        return False
    waiting, state.waiting = state.waiting, ()
    for seat in reversed(state.turn_order):
        if theirs := tuple([each for each in waiting if each.scope.you == seat]):
            state.push(_Ordering(seat, theirs))
    return True


def _likeness(state: Game, waiting: Waiting) -> Hashable:
    """Triggers that are alike in this come to the same in any order."""
    scope, parts = waiting.scope, set(walk(waiting.ability.effect))
    about = ((SUBJECT, scope.subject), (OTHER, scope.other), (THAT_MUCH, scope.amount))
    # "When this enters, it..." speaks of itself, as its namesakes do of themselves.
    details = [each for ref, each in about if ref in parts and each != (scope.this,)]
    return waiting.ability, state.card(scope.this).name, *details


class _Ordering(Asking, frozen=True):
    """603.3b."""

    seat: int
    waiting: tuple[Waiting, ...]

    def run(self, state: Game) -> Decision:
        options = tuple(
            Numbered(number, it.scope.this, state.card(it.scope.this).name, it.ability.wording)
            for number, it in enumerate(self.waiting)
        )
        alike = len(options) == 1 or len({_likeness(state, each) for each in self.waiting}) == 1
        return ask_order(state, self.seat, Ask.TRIGGERS, () if alike else options)

    def answer(self, state: Game, order: Sequence[Numbered]) -> None:
        waiting = [self.waiting[each.number] for each in order] or self.waiting
        state.push(*[later(casting.put_on_the_stack, each) for each in reversed(waiting)])


class Priority(Asking, frozen=True):
    seat: int
    passed: bool = False
    """The other player has just passed."""

    def run(self, state: Game) -> Decision:
        return _choices(state, self.seat)

    def answer(self, state: Game, option: Plain | plays.Option) -> None:
        seat = self.seat
        if option is PASS:
            if self.passed:
                _both_passed(state)
            else:
                _offer(state, 1 - seat, passed=True)
            return
        state.depth = 0
        state.frames.append(SETTLE[seat])
        match option:
            case PlayLand(card):
                play_land(state, seat, card)
            case Cast(card, route):
                casting.cast(state, seat, card, route)
            case Activate():
                casting.activate(state, seat, option)
            case _:
                state.push(Floating(seat))


_PRIORITIES = [(Priority(seat), Priority(seat, passed=True)) for seat in SEATS]


def _offer(state: Game, seat: int, passed: bool) -> None:
    """Give a player priority. Most have nothing to play, and pass at once unless a table waits."""
    if not state.stopping:
        if not passed and _choices(state, seat) is _ONLY_PASSING[seat]:
            seat, passed = 1 - seat, True
        if passed and _choices(state, seat) is _ONLY_PASSING[seat]:
            _both_passed(state)
            return
    state.frames.append(_PRIORITIES[seat][passed])


def _both_passed(state: Game) -> None:
    if state.stack:
        state.frames.append(SETTLE[state.active])
        resolution.resolve(state)


def _choices(state: Game, seat: int) -> Decision:
    if state.hurried:
        return _ONLY_PASSING[seat]
    leisure = seat == state.active and not state.stack and state.step in plays.MAIN_PHASES
    key = _CHOICES[seat][leisure]
    decision: Decision | None = state.memo.get(key)
    if decision is None:
        options = plays.plays(state, seat, leisure)
        floating = (FLOAT,) if _could_use_mana(state, seat, options) else ()
        decision = _ONLY_PASSING[seat]
        if options or floating:
            decision = Decision(seat, _PRIORITY, (PASS, *options, *floating), stop=True)
        state.memo[key] = decision
    return decision


def _could_use_mana(state: Game, seat: int, options: list[plays.Option]) -> bool:
    """Tapping by hand is offered when there may be a point to it, so that a player with nothing
    to do passes by themselves: something to pay for, now or once the stack is empty, or a mana
    ability that does more than tap."""
    for each in options:
        if type(each) is not PlayLand:
            if not state.players[seat].pool and (money := wallet(state, seat)) is not None:
                return bool(money)
            return bool(supply(state, seat).plain or by_hand(state, seat))
    if state.stack and seat == state.active and state.step in plays.MAIN_PHASES:
        top = state.stack[-1]
        if state.controller(top) != seat:
            return bool(by_hand(state, seat))
    if not has_unusual_sources(state, seat):
        return False
    priced = any(each.price for yields in supply(state, seat).others for each in yields)
    return priced and bool(by_hand(state, seat))


class Floating(Asking, frozen=True):
    seat: int

    def run(self, state: Game) -> Decision:
        return ask_one(state, self.seat, Ask.MANA, by_hand(state, self.seat) or (PASS,), stop=True)

    def answer(self, state: Game, option: ManaAbility | Plain) -> None:
        if isinstance(option, ManaAbility):
            activate_mana_ability(state, self.seat, option)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask)


def play_land(state: Game, seat: int, card: int) -> None:
    """A special action (305.1)."""
    permit = plays.land_permit(state, seat)
    assert permit is not None
    state.alter(seat, lands=(*state.players[seat].lands, permit))
    state.push(later(_land_played, seat, card))
    zones.move(state, [card], Zone.BATTLEFIELD, Why.PLAYED, zones.Arrival(seat))


def _land_played(state: Game, seat: int, card: int) -> None:
    gone = state.gone.get(card)
    if gone is not None and gone.successor is not None:
        notice(state, [Happening(Event.PLAYS_LAND, seat, gone.successor)])
