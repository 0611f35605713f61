"""The turn, step by step (500-514)."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.decision import Decision
from game.magic import attacking, blocking, combat_damage, zones
from game.magic.events import StepBegan, TurnBegan, Why
from game.magic.frames import Asking, ask_some, later
from game.magic.meaning.numbers import READS_THE_STEP
from game.magic.model.amounts import Event
from game.magic.model.changes import Act, Liberty, Limit, Skip
from game.magic.model.effects import Until
from game.magic.model.terms import Step, Zone
from game.magic.objects import SEATS, Happening, Ids, Scope
from game.magic.options import Ask
from game.magic.permanents import leave_combat, turn_sideways
from game.magic.priority import SETTLE, Settle
from game.magic.restrictions import allowed, cannot, limits, rules
from game.magic.state import Game
from game.magic.triggers import notice

HAND_SIZE = 7
STEPS = tuple(Step)
COMBAT = STEPS[STEPS.index(Step.BEGIN_COMBAT) : STEPS.index(Step.END_COMBAT) + 1]

_END_COMBAT, _UPKEEP, _STEP_BEGINS = Step.END_COMBAT, Step.UPKEEP, Event.STEP_BEGINS
_BEGIN_COMBAT, _FIRST_STRIKE = Step.BEGIN_COMBAT, Step.FIRST_STRIKE
_WITHOUT_PRIORITY = frozenset({Step.UNTAP, Step.CLEANUP})
_FIGHTING = frozenset({Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE})


def begin_turn(state: Game) -> None:
    extra = bool(state.extra_turns)
    if extra:
        seat, state.extra_turns = state.extra_turns[-1], state.extra_turns[:-1]
    else:
        seat = state.regular = 1 - state.regular if state.turn else state.regular
    if _uses_a_skip(state, seat, None):
        state.push(later(begin_turn))
        return
    state.turn += 1
    state.active, state.agenda = seat, STEPS
    state.history = state.used = ()
    state.depth = 0
    state.touch()
    for each in SEATS:
        if state.players[each].lands:
            state.alter(each, lands=())
    expire(state, Until.YOUR_NEXT_TURN, seat)
    if state.lasting or state.waiting:
        state.set_lasting(
            tuple(
                replace(each, duration=Until.END_OF_TURN)
                if each.duration is Until.END_OF_NEXT_TURN and each.scope.you != seat
                else each
                for each in state.lasting
            )
        )
        _forget(state)
    else:
        state.gone = {}
    if state.board.reads_the_turn:
        state.reshape()
    for thing, controller in state.board.control.items():
        if controller == seat and state.objects[thing].sick:
            state.update(thing, sick=False)
    state.emit(TurnBegan, seat, state.turn, extra)
    state.push(NEXT_STEP)


def _forget(state: Game) -> None:
    """Drop the effects that affect nothing, and the last known information that nothing needs."""
    state.set_lasting(
        tuple(
            each
            for each in state.lasting
            if each.ability is not None
            or not isinstance(each.affected, tuple)
            or any(thing in SEATS or thing in state.objects for thing in each.affected)
        )
    )
    scopes = [each.scope for each in state.lasting] + [each.scope for each in state.waiting]
    needed = [thing for scope in scopes for thing in _mentioned(scope)]
    kept = {}
    while needed:
        thing = needed.pop()
        if thing in state.gone and thing not in kept:
            kept[thing] = gone = state.gone[thing]
            needed += [] if gone.successor is None else [gone.successor]
    state.gone = kept


def _mentioned(scope: Scope) -> Ids:
    named = [things for _name, things in scope.names] + [pick.things for pick in scope.picks]
    return (scope.this, *scope.subject, *scope.other, *(it for things in named for it in things))


def expire(state: Game, duration: Until, whose: int | None = None) -> None:
    if state.lasting:
        state.set_lasting(
            tuple(
                each
                for each in state.lasting
                if each.duration is not duration or whose not in (None, each.scope.you)
            )
        )


def _uses_a_skip(state: Game, seat: int, step: Step | None) -> bool:
    skips = list(state.players[seat].skips)
    if step not in skips:
        return False
    skips.remove(step)
    state.alter(seat, skips=tuple(skips))
    return True


def _is_skipped(state: Game, step: Step) -> bool:
    seat = state.active
    if step in _FIGHTING:
        return not state.attacked or (
            step is _FIRST_STRIKE and not combat_damage.has_first_strikers(state)
        )
    if state.turn == 1 and step is Step.DRAW:
        return True  # 103.7a
    if seat in state.board.rules and any(it.step is step for it, _ in rules(state, seat, Skip)):
        return True
    return bool(state.players[seat].skips) and _uses_a_skip(state, seat, step)


def _next_step(state: Game) -> None:
    for seat, player in enumerate(state.players):
        if player.pool or player.earmarked:
            state.alter(seat, pool="", earmarked=())  # 500.4
    if state.step is _END_COMBAT:
        end_combat(state)
    while state.agenda:
        step, state.agenda = state.agenda[0], state.agenda[1:]
        if not _is_skipped(state, step):
            _begin_step(state, step)
            return
        if step is _BEGIN_COMBAT:
            state.agenda = state.agenda[len(COMBAT) - 1 :]
    begin_turn(state)


NEXT_STEP = later(_next_step)


def _begin_step(state: Game, step: Step) -> None:
    state.step = step
    if READS_THE_STEP in state.memo or state.board.sensitive:
        state.touch()
    if state.events is not None:
        state.emit(StepBegan, state.active, step)
    state.frames.append(NEXT_STEP)
    if step not in _WITHOUT_PRIORITY:
        state.frames.append(SETTLE[state.active])
    if step is _UPKEEP:
        expire(state, Until.YOUR_NEXT_UPKEEP, state.active)
    if _STEP_BEGINS in state.board.listeners or _STEP_BEGINS in state.recalled:
        notice(state, [Happening(Event.STEP_BEGINS, state.active, step=step)])
    action = _TURN_BASED.get(step)
    if action is not None:
        action(state)


def resume_step(state: Game) -> None:
    """Go on from just before the step's turn-based action."""
    state.frames = [NEXT_STEP]
    if state.step not in _WITHOUT_PRIORITY:
        state.push(SETTLE[state.active])
    if state.step in _TURN_BASED:
        _TURN_BASED[state.step](state)


def end_combat(state: Game) -> None:
    if state.attacked:
        state.attacked = False
        for thing in state.battlefield:
            if state.objects[thing].attacking is not None or state.objects[thing].blocking:
                leave_combat(state, thing)
        state.history = tuple(
            replace(each, combat=False) if each.event is Event.BLOCKS else each
            for each in state.history
        )
    expire(state, Until.END_OF_COMBAT)


def _thaws(state: Game, thing: int) -> bool:
    """Whether this is the untap step that it has to miss."""
    found = state.objects[thing]
    if not found.frozen:
        return False
    seat = state.controller(thing) if found.frozen_for is None else found.frozen_for
    return seat == state.active


def _would_untap(state: Game) -> list[int]:
    objects, board, active = state.objects, state.board, state.active
    return [
        thing
        for thing, controller in board.control.items()
        if controller == active and objects[thing].tapped
        if not (objects[thing].frozen and _thaws(state, thing))
        if thing not in board.rules or not cannot(state, thing, Act.UNTAP)
    ]


def _may_stay_tapped(state: Game) -> Ids:
    ruled = state.board.rules
    able = [each for each in ruled if allowed(state, each, Liberty.STAY_TAPPED)]
    return tuple([each for each in _would_untap(state) if each in able]) if able else ()


def _untap_step(state: Game) -> None:
    """502.2."""
    if state.board.rules and _may_stay_tapped(state):
        state.push(_Untapping())
    else:
        _untap(state, ())


def _untap(state: Game, staying: Ids) -> None:
    free, objects = [each for each in _would_untap(state) if each not in staying], state.objects
    for thing in state.battlefield:
        if objects[thing].frozen and _thaws(state, thing):
            state.update(thing, frozen=False, frozen_for=None)
    if free:
        turn_sideways(state, free, tapped=False)


class _Untapping(Asking, frozen=True):
    def run(self, state: Game) -> Decision:
        return ask_some(state, state.active, Ask.STAY_TAPPED, _may_stay_tapped(state), 0, None)

    def answer(self, state: Game, staying: Ids) -> None:
        _untap(state, staying)


def _cleanup_step(state: Game) -> None:
    if len(state.hand(state.active)) > HAND_SIZE or state.active in state.board.rules:
        state.push(_Discarding())
    else:
        state.push(*_TIDYING[state.active])


class _Discarding(Asking, frozen=True):
    """514.1."""

    def run(self, state: Game) -> Decision:
        seat = state.active
        over = len(state.hand(seat)) - HAND_SIZE - sum(limits(state, seat, Limit.HAND_SIZE))
        if over <= 0 or allowed(state, seat, Liberty.NO_HAND_LIMIT):
            over = 0
        return ask_some(state, seat, Ask.DISCARD, state.hand(seat), over, over)

    def answer(self, state: Game, cards: Ids) -> None:
        state.push(*_TIDYING[state.active])
        zones.move(state, cards, Zone.GRAVEYARD, Why.DISCARDED)


def _wear_off(state: Game) -> None:
    """514.2."""
    objects = state.objects
    for thing in state.battlefield:
        found = objects[thing]
        if found.damage or found.shields or found.mask is not None:
            state.update(thing, damage=0, shields=0, mask=None)
            if found.mask is not None:
                state.reshape()
    if state.lasting:
        expire(state, Until.END_OF_TURN)
        expire(state, Until.END_OF_COMBAT)


def _clean_up_again(state: Game) -> None:
    """514.3a."""
    state.agenda = (Step.CLEANUP,)


CLEAN_UP_AGAIN = later(_clean_up_again)
_TIDYING = [(later(_wear_off), Settle(seat, CLEAN_UP_AGAIN)) for seat in SEATS]
_TURN_BASED: dict[Step, Callable[[Game], None]] = {
    Step.UNTAP: _untap_step,
    Step.DRAW: lambda state: zones.draw(state, state.active),
    Step.ATTACKERS: attacking.declare,
    Step.BLOCKERS: blocking.declare,
    Step.FIRST_STRIKE: combat_damage.assign,
    Step.DAMAGE: combat_damage.assign,
    Step.CLEANUP: _cleanup_step,
}
