"""A turn: the draw, the actions, the attack, and what happens before the next one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.decision import Decision
from game.pokemon import damage, figures, refusals, triggers, zones
from game.pokemon.board import Pokemon, Scope
from game.pokemon.cards import ENERGY, Half, Kind, Status, Zone
from game.pokemon.effects.moving import Move
from game.pokemon.effects.placing import Goal, To
from game.pokemon.effects.selectors import THIS, Cards, Source
from game.pokemon.effects.standing import Aspect, amount_of, rules_on
from game.pokemon.effects.striking import launch
from game.pokemon.effects.traits import OfKind
from game.pokemon.events import Attacked, Cause, Failed, Moved, Place, TurnBegan, Used
from game.pokemon.knockouts import SETTLE
from game.pokemon.options import NONE, Option, Reason, Verb

if TYPE_CHECKING:
    from game.pokemon.state import Battle

_BURN_COUNTERS = 2
_CONFUSION_COUNTERS = 3
_PLAYED = Place(Zone.PLAYED)


class Begin(Struct, frozen=True):
    seat: int

    def run(self, state: Battle) -> None:
        state.turn += 1
        state.player = self.seat
        if state.sketch:
            state.seed = state.sketch + state.turn
        state.clear_turn()
        _forget_marks(state)
        other = state.sides[1 - self.seat]
        other.bereaved = False
        for pokemon in other.team:
            pokemon.suffered = 0
        state.emit(TurnBegan, self.seat, state.turn)
        if zones.draw(state, self.seat, 1):
            state.push(ACT)
        else:
            state.finish((1 - self.seat,), "deck")


def _forget_marks(state: Battle) -> None:
    """Lasting effects hold in one turn only, so the rules in force must be gathered again."""
    if any(side.marks or any(each.marks for each in side.team) for side in state.sides):
        state.index = None


class Act(Struct, frozen=True):
    def run(self, state: Battle) -> Decision | None:
        if state.over:
            state.push(BetweenTurns(), SETTLE, Begin(1 - state.player))
            return None
        return Decision(state.player, Reason.ACTION, refusals.actions(state), stop=True)

    def answer(self, state: Battle, option: Option) -> None:
        state.push(SETTLE, self)
        _ACTIONS[option.verb](state, option)


ACT = Act()


def _pokemon(state: Battle, option: Option) -> Pokemon:
    return next(each for each in state.sides[state.player].team if each.id == option.pokemon)


def _bench(state: Battle, option: Option) -> None:
    seat, card = state.player, option.card
    half = state.kit.cards[card].half
    other = None if half is None else refusals.other_half(state, card)
    cards = [card] if other is None else [card, other] if half is Half.TOP else [other, card]
    for each in cards:
        zones.take_from_hand(state, seat, each)
    zones.bench(state, seat, cards[0], zones.HAND, tuple(cards[1:]))


def _evolve(state: Battle, option: Option) -> None:
    zones.take_from_hand(state, state.player, option.card)
    zones.evolve(state, _pokemon(state, option), option.card, zones.HAND)


def _attach(state: Battle, option: Option) -> None:
    zones.take_from_hand(state, state.player, option.card)
    state.attached = state.attached or state.kit.cards[option.card].kind in ENERGY
    zones.attach(state, _pokemon(state, option), option.card, zones.HAND)


def _play(state: Battle, option: Option) -> None:
    seat, card = state.player, option.card
    printed = state.kit.cards[card]
    zones.take_from_hand(state, seat, card)
    if printed.play is None:
        zones.discard_stadium(state)
        state.stadium, state.index = (card, seat), None
        state.built, state.visited = True, False
        state.emit(Moved, seat, (card,), zones.HAND, Place(Zone.STADIUM))
        return
    state.supported = state.supported or printed.kind is Kind.SUPPORTER
    state.played = card
    state.emit(Moved, seat, (card,), zones.HAND, _PLAYED)
    state.push(PutAway(card))
    triggers.carry_out(state, printed.play.steps, Scope(seat, card))


class PutAway(Struct, frozen=True):
    card: int

    def run(self, state: Battle) -> None:
        state.played = None
        zones.put(state, state.player, zones.in_the_open([self.card]), _PLAYED, Zone.DISCARD)


def _use(state: Battle, option: Option) -> None:
    seat, pokemon = state.player, state.find(option.pokemon)
    side, ability = state.sides[seat], state.kit.cards[option.card].abilities[option.index]
    if (use := ability.use) is None:
        return
    if option.zone is Zone.STADIUM:
        state.visited = True
    elif pokemon is None:
        side.used += (state.kit.name(option.card),)
    elif not use.repeatable:
        pokemon.used += (option.index,)
    if use.once_by_name:
        side.used += (ability.name,)
    state.emit(Used, seat, option.card, option.index, pokemon and pokemon.who)
    triggers.carry_out(state, use.steps, Scope(seat, option.card, option.pokemon, zone=use.zone))


def _retreat(state: Battle, option: Option) -> None:
    state.retreated = True
    active = state.sides[state.player].team[0]
    state.push(Retreat(option.pokemon))
    if cost := figures.retreat_cost(state, active):
        energy = Cards(Source.ATTACHED, trait=OfKind(ENERGY), count=cost, on=THIS, by_units=True)
        payment = Move(energy, To(Goal.DISCARD))
        triggers.carry_out(state, (payment,), Scope(state.player, NONE, active.id))


class Retreat(Struct, frozen=True):
    replacement: int

    def run(self, state: Battle) -> None:
        if pokemon := state.find(self.replacement):
            zones.bring_forward(state, pokemon, retreat=True)


def _attack(state: Battle, option: Option) -> None:
    seat, attacker = state.player, state.sides[state.player].team[0]
    state.over = True
    state.emit(Attacked, attacker.who, option.card, option.index)
    for _rule in rules_on(state, Aspect.FLIPS_TO_ATTACK, attacker):
        if not state.toss(seat):
            state.emit(Failed, attacker.who)
            return
    if Status.CONFUSED in attacker.statuses and not state.toss(seat, Status.CONFUSED):
        state.emit(Failed, attacker.who)
        damage.put_counters(state, attacker, _CONFUSION_COUNTERS, Cause.CONFUSION)
        return
    triggers.carry_out(state, (), Scope(seat, option.card, attacker.id))
    launch(state, attacker, option.card, state.kit.cards[option.card].attacks[option.index])


def _end(state: Battle, option: Option) -> None:
    state.over = True


_ACTIONS = {
    Verb.BENCH: _bench,
    Verb.EVOLVE: _evolve,
    Verb.ATTACH: _attach,
    Verb.PLAY: _play,
    Verb.USE: _use,
    Verb.RETREAT: _retreat,
    Verb.ATTACK: _attack,
    Verb.END: _end,
}


class BetweenTurns(Struct, frozen=True):
    """Poisoned, Burned, Asleep and Paralyzed, in that order; then the Abilities."""

    def run(self, state: Battle) -> None:
        turn = state.turn
        _forget_marks(state)
        for side in state.sides:
            side.used = ()
            side.marks = side.marks and tuple(mark for mark in side.marks if mark.turn > turn)
            for pokemon in side.team:
                pokemon.used, pokemon.new = (), False
                if pokemon.marks:
                    pokemon.marks = tuple(mark for mark in pokemon.marks if mark.turn > turn)
        seats = (state.player, 1 - state.player)
        ailing = [each for seat in seats if (each := state.sides[seat].team[0]).statuses]
        for status in _CHECKED if ailing else ():
            for pokemon in ailing:
                if status in pokemon.statuses:
                    _suffer(state, pokemon, status)
        triggers.fire_between_turns(state)


_CHECKED = (Status.POISONED, Status.BURNED, Status.ASLEEP, Status.PARALYZED)


def _suffer(state: Battle, pokemon: Pokemon, status: Status) -> None:
    if status is Status.POISONED:
        damage.put_counters(state, pokemon, pokemon.poison, Cause.POISON)
    elif status is Status.BURNED:
        if not state.toss(pokemon.seat, status):
            changed = [amount_of(state, e) for e in rules_on(state, Aspect.BURN_COUNTERS, pokemon)]
            damage.put_counters(state, pokemon, max(changed, default=_BURN_COUNTERS), Cause.BURN)
    elif status is Status.ASLEEP:
        if state.toss(pokemon.seat, status):
            damage.cure(state, pokemon, [status])
    elif pokemon.seat == state.player and not pokemon.numb:
        damage.cure(state, pokemon, [status])
    else:
        pokemon.numb = False
