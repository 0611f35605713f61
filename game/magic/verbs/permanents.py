"""What effects do to permanents, and the making of tokens."""

from msgspec.structs import replace

from game.engine.decision import Decision
from game.magic import damage, zones
from game.magic.characteristics import with_exceptions
from game.magic.events import Befell, Fate, Why
from game.magic.frames import PICKED, Asking, Do, Picking, ask_one, ask_some, does, name, report
from game.magic.meaning import amount, named, present, seats
from game.magic.model import effects as e
from game.magic.model.cards import Card
from game.magic.model.references import CANDIDATE, THIS, Every, Those
from game.magic.model.terms import Ref, Zone
from game.magic.objects import SEATS, Ids
from game.magic.options import Ask, Word
from game.magic.permanents import attach, change_counters, in_play, leave_combat, turn_sideways
from game.magic.restrictions import can_attach
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.turns import COMBAT
from game.magic.verbs.life import each_amount


def permanents(state: Game, ref: Ref) -> Ids:
    return in_play(state, present(state, state.scope, ref))


def _bearers(state: Game, ref: Ref) -> Ids:
    """Those that can have counters: players and permanents, and cards in exile."""
    places = (Zone.BATTLEFIELD, Zone.ARRIVING, Zone.EXILE)
    things = present(state, state.scope, ref)
    return tuple(each for each in things if each in SEATS or state.objects[each].zone in places)


@does(e.Destroy)
def _destroy(state: Game, effect: e.Destroy) -> None:
    zones.destroy(state, permanents(state, effect.what), effect.regenerable)


@does(e.Sacrifice)
def _sacrifice(state: Game, effect: e.Sacrifice) -> None:
    things = [each for each in permanents(state, effect.what) if state.is_permanent(each)]
    if effect.what == THIS:
        things = [it for it in things if state.controller(it) == state.scope.you]  # 701.13a
    zones.move(state, things, Zone.GRAVEYARD, Why.SACRIFICED)


@does(e.SacrificeSome)
def _sacrifice_some(state: Game, effect: e.SacrificeSome) -> None:
    among = Every(effect.filter, whose=CANDIDATE)
    counts = each_amount(state, effect.who, effect.count)
    name(state, PICKED, ())
    picking = [Picking(seat, Ask.SACRIFICE, PICKED, among, count, count) for seat, count in counts]
    state.push(*picking, Do(e.Sacrifice(Those(PICKED))))


@does(e.Tap)
def _tap(state: Game, effect: e.Tap) -> None:
    report(state, turn_sideways(state, permanents(state, effect.what), tapped=True))


@does(e.Untap)
def _untap(state: Game, effect: e.Untap) -> None:
    report(state, turn_sideways(state, permanents(state, effect.what), tapped=False))


@does(e.Freeze)
def _freeze(state: Game, effect: e.Freeze) -> None:
    whose = (None,) if effect.whose is None else seats(state, state.scope, effect.whose)
    for thing in permanents(state, effect.what):
        for seat in whose:
            state.update(thing, frozen=True, frozen_for=seat)


@does(e.Regenerate)
def _regenerate(state: Game, effect: e.Regenerate) -> None:
    for thing in permanents(state, effect.what):
        state.update(thing, shields=state.objects[thing].shields + 1)


@does(e.RemoveFromCombat)
def _remove_from_combat(state: Game, effect: e.RemoveFromCombat) -> None:
    for thing in permanents(state, effect.what):
        leave_combat(state, thing)


@does(e.PutCounters)
def _put_counters(state: Game, effect: e.PutCounters) -> None:
    scope, things = state.scope, _bearers(state, effect.on)
    counters = [(it, effect.kind, amount(state, scope, effect.count, it)) for it in things]
    damage.put_counters(state, counters)


@does(e.RemoveCounters)
def _remove_counters(state: Game, effect: e.RemoveCounters) -> None:
    for thing in _bearers(state, effect.on):
        for kind, had in state.counters(thing):
            count = had if effect.count is None else amount(state, state.scope, effect.count, thing)
            if effect.kind in (None, kind) and count > 0:
                report(state, [thing], change_counters(state, thing, kind, -count))


@does(e.Proliferate)
def _proliferate(state: Game, effect: e.Proliferate) -> None:
    state.push(_Proliferating())


class _Proliferating(Asking, frozen=True):
    """One counter of one kind for each (701.23)."""

    def run(self, state: Game) -> Decision:
        options = tuple(each for each in (*state.battlefield, *SEATS) if state.counters(each))
        return ask_some(state, state.scope.you, Ask.PROLIFERATE, options, 0, None)

    def answer(self, state: Game, things: Ids) -> None:
        if things:
            state.push(_Multiplying(things, ()))


class _Multiplying(Asking, frozen=True):
    things: Ids
    counters: tuple[tuple[int, str, int], ...]

    def run(self, state: Game) -> Decision:
        kinds = tuple(Word(kind) for kind, _count in state.counters(self.things[0]))
        return ask_one(state, state.scope.you, Ask.NAME, kinds)

    def answer(self, state: Game, kind: Word) -> None:
        counters = (*self.counters, (self.things[0], kind.word, 1))
        if self.things[1:]:
            state.push(_Multiplying(self.things[1:], counters))
        else:
            damage.put_counters(state, counters)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Asking.prompt(self, state, ask)._replace(subject=self.things[0], detail="counter")


@does(e.Attach)
def _attach(state: Game, effect: e.Attach) -> None:
    hosts = (None,) if effect.to is None else present(state, state.scope, effect.to)[:1]
    for thing in permanents(state, effect.what):
        for host in hosts:
            if host != state.objects[thing].host and (
                host is None or can_attach(state, thing, host)
            ):
                attach(state, thing, host)
                report(state, [thing])


@does(e.CreateToken)
def _create_token(state: Game, effect: e.CreateToken) -> None:
    scope, token = state.scope, effect.token
    if isinstance(token, Card):
        cards = [token]
    else:
        cards = [state.object(each).copiable for each in named(state, scope, token)]
    cards = [with_exceptions(state, scope, card, effect.changes) for card in cards]
    attacking = effect.attacking and state.step in COMBAT
    tokens = [
        (card, zones.Arrival(seat, effect.tapped, attacking))
        for seat, count in each_amount(state, effect.who, effect.count)
        for card in cards
        for _copy in range(min(count, zones.MOST_PERMANENTS))
    ]
    zones.create(state, tokens)


@does(e.BecomeCopy)
def _become_copy(state: Game, effect: e.BecomeCopy) -> None:
    scope = state.scope
    for original in named(state, scope, effect.of)[:1]:
        card = with_exceptions(state, scope, state.object(original).copiable, effect.changes)
        if effect.keeps_ability and scope.ability is not None:
            card = replace(card, abilities=(*card.abilities, scope.ability))
        for thing in permanents(state, effect.what):
            state.emit(Befell, state.who(thing), Fate.COPYING, state.who(original))
            if effect.duration is e.Until.FOREVER:
                state.update(thing, card=card, mask=None)
            else:
                state.update(thing, mask=card)
            state.reshape()
            report(state, [thing])
