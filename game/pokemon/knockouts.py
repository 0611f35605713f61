"""What follows every action: triggers, Knock Outs, Prizes, the end of the game, promotions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.decision import Decision, Kind
from game.pokemon import damage, figures, triggers, zones
from game.pokemon.board import Pokemon
from game.pokemon.cards import Zone
from game.pokemon.effects.fighting import ask_for_pokemon, picked
from game.pokemon.effects.standing import Aspect, Moment, listed, rules_on, total
from game.pokemon.events import KnockedOut
from game.pokemon.options import NONE, Option, Reason, Verb

if TYPE_CHECKING:
    from game.pokemon.state import Battle


class Settle(Struct, frozen=True):
    """Deals with the first thing that is outstanding, and comes back until nothing is."""

    def run(self, state: Battle) -> None:
        seats = (state.player, 1 - state.player)
        sides = state.sides
        if state.pending:
            pending, state.pending = state.pending, ()
            state.push(*pending, self)
        elif fallen := _fallen(state):
            _knock_out(state, fallen)
        elif sides[0].owed or sides[1].owed:
            state.push(*(TakePrizes(seat) for seat in seats if sides[seat].owed), self)
        elif not all(side.team and side.prizes for side in sides):
            _end(state)
        elif sides[0].vacant or sides[1].vacant:
            # The player whose turn is next promotes first.
            state.push(*(Promote(seat) for seat in reversed(seats) if sides[seat].vacant), self)
        elif listed(state, Aspect.BENCH_SIZE) and (
            crowded := [seat for seat in seats if figures.bench_room(state, seat) < 0]
        ):
            state.push(Crowded(crowded[0]), self)
        else:
            state.felled = ()
            if listed(state, Aspect.IMMUNE):
                _shed_statuses(state)


SETTLE = Settle()


def _shed_statuses(state: Battle) -> None:
    """An immunity that comes into force ends what the Pokémon already has."""
    for side in state.sides:
        for each in rules_on(state, Aspect.IMMUNE, side.team[0]):
            damage.cure(state, side.team[0], each.text.statuses)


def _fallen(state: Battle) -> list[Pokemon]:
    doomed = state.doomed
    return [
        pokemon
        for side in state.sides
        for pokemon in side.team
        if (pokemon.damage and pokemon.damage >= figures.max_hp(state, pokemon))
        or (doomed and pokemon.id in doomed)
    ]


def _knock_out(state: Battle, fallen: list[Pokemon]) -> None:
    """They stay on the table while their triggers run, and then all leave together."""
    state.doomed = tuple(pokemon.id for pokemon in fallen)
    felled = dict(state.felled)
    for pokemon in fallen:
        state.emit(KnockedOut, pokemon.who)
        if pokemon.id in felled and pokemon.seat != state.player:
            state.sides[pokemon.seat].bereaved = True
            triggers.fire(state, Moment.KNOCKED_OUT, pokemon, attacker=felled[pokemon.id])
    pending, state.pending = state.pending, ()
    state.push(*pending, Bury(state.doomed), SETTLE)


class Bury(Struct, frozen=True):
    fallen: tuple[int, ...]

    def run(self, state: Battle) -> None:
        fallen = [pokemon for number in self.fallen if (pokemon := state.find(number))]
        fates = [(pokemon, *_fate(state, pokemon)) for pokemon in fallen]
        for pokemon, prizes, zone, attached_to in fates:
            state.sides[1 - pokemon.seat].owed += prizes
            zones.remove(state, pokemon, zone, attached_to)
        state.doomed = tuple(number for number in state.doomed if number not in self.fallen)


def _fate(state: Battle, pokemon: Pokemon) -> tuple[int, Zone, Zone]:
    """The Prizes that it gives, where it goes, and where its attached cards go."""
    felled = dict(state.felled)
    attacker = state.find(felled.get(pokemon.id, NONE)) if pokemon.seat != state.player else None
    prizes = state.kit.cards[pokemon.card].prizes
    if attacker is not None:
        prizes += total(state, Aspect.TAKES_MORE_PRIZES, attacker)
    if rules_on(state, Aspect.GIVES_NO_PRIZES, pokemon):
        prizes = 0
    if attacker is not None and rules_on(state, Aspect.BANISHES, attacker):
        return prizes, Zone.LOST, Zone.LOST
    if rules_on(state, Aspect.IS_LOST, pokemon):
        return prizes, Zone.LOST, Zone.DISCARD
    rescued = pokemon.id in felled and rules_on(state, Aspect.RETURNS_TO_HAND, pokemon)
    return prizes, Zone.HAND if rescued else Zone.DISCARD, Zone.DISCARD


@cache
def _prize_options(seat: int, count: int) -> tuple[Option, ...]:
    return tuple(Option(Verb.PRIZE, index=at, seat=seat) for at in range(count))


class TakePrizes(Struct, frozen=True):
    seat: int

    def run(self, state: Battle) -> Decision:
        side = state.sides[self.seat]
        options = _prize_options(self.seat, len(side.prizes))
        count = min(side.owed, len(options))
        return Decision(self.seat, Reason.PRIZE, options, None, Kind.SOME, count, count)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        side = state.sides[self.seat]
        places = sorted(option.index for option in answer)
        taken = [side.prizes[at] for at in places]
        side.prizes = tuple(held for at, held in enumerate(side.prizes) if at not in places)
        side.owed, side.taken = 0, side.taken + len(taken)
        zones.put(state, self.seat, taken, zones.PRIZES, Zone.HAND)


class Promote(Struct, frozen=True):
    seat: int

    def run(self, state: Battle) -> Decision:
        return ask_for_pokemon(self.seat, Reason.PROMOTE, state.sides[self.seat].team, NONE)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        zones.bring_forward(state, picked(state, answer)[0])


class Crowded(Struct, frozen=True):
    """The Bench has shrunk, and one Pokémon must go."""

    seat: int

    def run(self, state: Battle) -> Decision:
        return ask_for_pokemon(self.seat, Reason.DISCARD, state.sides[self.seat].bench, NONE)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        zones.remove(state, picked(state, answer)[0], Zone.DISCARD, Zone.DISCARD)


def _end(state: Battle) -> None:
    """Whoever has won in more ways wins. A tie goes to Sudden Death."""
    sides = state.sides
    ways = [(not sides[seat].prizes) + (not sides[1 - seat].team) for seat in (0, 1)]
    if ways[0] == ways[1]:
        state.sudden_death()
    else:
        winner = ways.index(max(ways))
        state.finish((winner,), "bench" if sides[winner].prizes else "prizes")
