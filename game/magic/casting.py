"""Putting a spell or ability on the stack, choice by choice (601.2, 602.2, 603.3)."""

from functools import partial

from msgspec.structs import replace

from game.collectible.hidden import EVERYONE, viewer_bit
from game.engine.decision import Decision
from game.engine.state import Frame
from game.magic import affording, knowledge, plays
from game.magic.aiming import Announcing, Modes, aim, announce, current, revise
from game.magic.events import Failed, Failure, Moved, Stacking, Who, Why
from game.magic.frames import Attempt, ask_number, ask_one, ask_some, give_up, later, within
from game.magic.meaning import passes
from game.magic.model.amounts import Event
from game.magic.model.cards import Activated, Buyback, Entwine, Kicker, Splice, abilities_of
from game.magic.model.costs import Cost
from game.magic.model.joining import Modal
from game.magic.model.terms import Wording, Zone
from game.magic.objects import BLANK, Gone, Happening, Ids, Object, Part, Play, Waiting
from game.magic.options import NO, YES, Activate, Ask, Plain, Route
from game.magic.paying import counts_uses, settling
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.targets import can_aim
from game.magic.triggers import notice


def cast(state: Game, seat: int, thing: int, route: Route) -> None:
    old, play = state.objects[thing], plays.spell_play(state, seat, thing, route)
    assert play is not None
    item, place = state.tick(), state.remove(old)
    play = affording.with_scope(play, this=item, item=item)
    spell = Object(
        item, old.index, old.card, Zone.STACK, old.owner, seat, EVERYONE, old.label, item
    )
    state.add(replace(spell, cast_from=old.zone, play=play))
    state.gone[thing] = Gone(replace(old, knowers=EVERYONE), old.card, item)
    knew = viewer_bit(old.owner) if old.zone is Zone.HAND else old.knowers
    state.emit(
        partial(Moved, knew=knew), seat, state.who(item), thing, old.zone, Zone.STACK, Why.CAST
    )
    if old.zone is Zone.HAND:
        knowledge.lose_track(state, old, in_secret=False)
    extras: list[Frame] = [
        _Kicks(each.cost) if isinstance(each, Kicker) and each.multi else _Extra(each)
        for each in old.card.abilities
        if isinstance(each, Kicker | Buyback | Entwine)
    ]
    splicing = [_Splicing()] if old.card.spell is not None and old.card.subtypes else []
    attempt = Attempt(later(_finish_casting), later(_take_back, old, place))
    state.push(*within(play.scope, *extras, *_modes(play), *splicing, *_CLOSING, attempt))


def activate(state: Game, seat: int, option: Activate) -> None:
    play = _stack_ability(state, plays.ability_play(state, seat, option))
    if state.objects[option.source].zone is Zone.HAND:
        knowledge.learn(state, [option.source], EVERYONE)  # 602.2a
    attempt = Attempt(later(_finish_activating), later(_withdraw, Failure.UNPAID))
    state.push(*within(play.scope, *_modes(play), *_CLOSING, attempt))


def put_on_the_stack(state: Game, waiting: Waiting) -> None:
    ability = waiting.ability
    parts = (Part(ability.effect, ability.wording),)
    play = _stack_ability(state, Play(waiting.scope, parts, depth=waiting.depth))
    attempt = Attempt(later(announce, Stacking.TRIGGERED), later(_withdraw, Failure.UNTARGETED))
    state.push(*within(play.scope, later(_check_aim), *_modes(play), later(aim), attempt))


def _check_aim(state: Game) -> None:
    if not can_aim(state, state.scope, current(state).parts[0].effect):
        give_up(state)


def _stack_ability(state: Game, play: Play) -> Play:
    item, seat = state.tick(), play.scope.you
    play = affording.with_scope(play, item=item)
    state.add(Object(item, None, BLANK, Zone.STACK, seat, seat, stamp=item, play=play))
    return play


def _modes(play: Play) -> list[Frame]:
    return [Modes()] if play.parts and type(play.parts[0].effect) is Modal else []


def _with_cost(play: Play, cost: Cost) -> Play:
    return replace(play, cost=play.cost.plus(cost), has_x=play.has_x or affording.has_x(cost))


class _Extra(Announcing, frozen=True):
    ability: Kicker | Buyback | Entwine

    def _paid(self, state: Game) -> Play:
        play = _with_cost(current(state), self.ability.cost)
        if isinstance(self.ability, Kicker):
            return affording.with_scope(play, kicks=play.scope.kicks + 1)
        if isinstance(self.ability, Buyback):
            return replace(play, buyback=True)
        modal = play.parts[0].effect
        assert isinstance(modal, Modal)
        return replace(play, parts=tuple(Part(each.effect, each.wording) for each in modal.modes))

    def run(self, state: Game) -> Decision:
        options = (YES, NO) if affording.can_complete(state, self._paid(state)) else (NO,)
        return ask_one(state, state.scope.you, Ask.EXTRA, options)

    def answer(self, state: Game, option: Plain) -> None:
        if option is YES:
            revise(state, self._paid(state))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        detail, wording = type(self.ability).__name__.lower(), self.ability.wording
        return Prompt(ask, state.scope.item, wording=wording, detail=detail, cost=self.ability.cost)


class _Kicks(Announcing, frozen=True):
    cost: Cost

    def _paid(self, state: Game, times: int) -> Play:
        play = current(state)
        for _time in range(times):
            play = _with_cost(play, self.cost)
        return affording.with_scope(play, kicks=play.scope.kicks + times)

    def run(self, state: Game) -> Decision:
        most = affording.largest(
            lambda times: affording.can_complete(state, self._paid(state, times))
        )
        return ask_number(state, state.scope.you, Ask.KICKS, 0, most)

    def answer(self, state: Game, times: int) -> None:
        revise(state, self._paid(state, times))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, state.scope.item, detail="kicker", cost=self.cost)


class _Splicing(Announcing, frozen=True):
    """One card at a time, which also puts their texts in order (702.45b)."""

    done: Ids = ()

    def _spliced(self, state: Game, thing: int) -> Play | None:
        card, play = state.objects[thing].card, current(state)
        for splice in abilities_of(card, Splice):
            if card.spell is not None and passes(state, state.scope, splice.onto, state.scope.this):
                part = Part(card.spell, Wording(card.name, card.name))
                return replace(_with_cost(play, splice.cost), parts=(*play.parts, part))
        return None

    def run(self, state: Game) -> Decision:
        options = tuple(
            thing
            for thing in state.hand(state.scope.you)
            if thing not in self.done
            and (play := self._spliced(state, thing)) is not None
            and affording.can_complete(state, play)
        )
        return ask_some(state, state.scope.you, Ask.SPLICE, options, 0, 1)

    def answer(self, state: Game, picked: Ids) -> None:
        if picked and (play := self._spliced(state, picked[0])) is not None:
            knowledge.reveal(state, picked)
            revise(state, play)
            state.push(_Splicing(self.done + picked))


def _choose_x(state: Game) -> None:
    if current(state).has_x:
        state.push(_ChoosingX())


class _ChoosingX(Announcing, frozen=True):
    def run(self, state: Game) -> Decision:
        values = affording.values_of_x(state, current(state)) or [0]
        return ask_number(state, state.scope.you, Ask.X, values[0], values[-1])

    def answer(self, state: Game, x: int) -> None:
        revise(state, affording.with_scope(current(state), x=x))


def _pay(state: Game) -> None:
    play = current(state)
    cost = affording.total_cost(state, play)
    state.push(*settling(play.scope.you, cost, play.scope.this))


def _finish_casting(state: Game) -> None:
    announce(state, Stacking.CAST)
    notice(state, [Happening(Event.CASTS, state.scope.you, state.scope.this)])


def _finish_activating(state: Game) -> None:
    scope = state.scope
    assert isinstance(scope.ability, Activated)
    if counts_uses(scope.ability) or plays.is_loyalty(scope.ability):
        state.used += ((scope.this, scope.ability),)
    announce(state, Stacking.ACTIVATED)
    happenings = [Happening(Event.ACTIVATES, scope.you, scope.this)]
    if scope.ability.keyword.endswith("cycling"):
        happenings.append(Happening(Event.CYCLES, scope.you, scope.this))
    notice(state, happenings)


def _withdraw(state: Game, failure: Failure) -> None:
    scope = state.scope
    state.emit(Failed, scope.you, state.who(scope.item), scope.ability is None, failure)
    state.remove(state.objects[scope.item])


def _take_back(state: Game, old: Object, place: int) -> None:
    """716.1. The card has been seen, and mana that was made stays in the pool."""
    item = state.scope.item
    _withdraw(state, Failure.UNPAID)
    del state.gone[old.id]
    state.add(replace(old, knowers=EVERYONE), place)
    back = Who(old.id, old.card)
    state.emit(Moved, old.owner, back, item, Zone.STACK, old.zone, Why.COST)


_CLOSING = (later(_choose_x), later(aim), later(_pay))
