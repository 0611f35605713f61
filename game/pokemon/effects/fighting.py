"""Verbs whose object is a Pokémon in play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.decision import Decision, Kind
from game.pokemon import damage, figures, zones
from game.pokemon.board import COUNTER, Pokemon, Scope
from game.pokemon.cards import Status, Zone
from game.pokemon.effects.base import Number, Outlook, Step, any_useful, foresee_all, value
from game.pokemon.effects.selectors import IT, Pokemons, Role
from game.pokemon.effects.standing import is_shielded
from game.pokemon.effects.traits import IsEvolved
from game.pokemon.events import Shielded
from game.pokemon.options import NONE, Option, Reason, Verb, shared_option

if TYPE_CHECKING:
    from game.pokemon.state import Battle


def ask_for_pokemon(
    seat: int, reason: Reason, among: Iterable[Pokemon], card: int, least: int = 1, most: int = 1
) -> Decision:
    options = [shared_option(Verb.POKEMON, NONE, each.id) for each in among]
    least, most = min(least, len(options)), min(most, len(options))
    return Decision(seat, reason, options, None if card == NONE else card, Kind.SOME, least, most)


def picked(state: Battle, answer: Sequence[Option]) -> list[Pokemon]:
    """In the order of the table, so that the order of the clicks cannot matter."""
    numbers = sorted(option.pokemon for option in answer)
    return [pokemon for number in numbers if (pokemon := state.find(number))]


def reached(state: Battle, targets: Iterable[Pokemon]) -> list[Pokemon]:
    """Those that the running text can affect."""
    found = []
    for pokemon in targets:
        if is_shielded(state, state.scope, pokemon):
            state.emit(Shielded, pokemon.who)
        else:
            found.append(pokemon)
    return found


class OnPokemon(Step, frozen=True):
    who: Pokemons

    reason: ClassVar[Reason] = Reason.CHOOSE
    is_effect: ClassVar[bool] = True
    """Rather than damage, which a guard against effects lets through."""

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        """Whether it would do anything to this Pokémon."""
        return True

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        raise NotImplementedError

    def candidates(self, state: Battle, scope: Scope) -> list[Pokemon]:
        return [each for each in self.who.all(state, scope) if self.suits(state, scope, each)]

    def run(self, state: Battle) -> Decision | None:
        scope, who = state.scope, self.who
        among = self.candidates(state, scope)
        if who.choose is None:
            self._finish(state, among)
            return None
        most = value(who.choose, state, scope)
        least = 0 if who.up_to else most
        return ask_for_pokemon(scope.doer, self.reason, among, scope.card, least, most)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        self._finish(state, picked(state, answer))

    def _finish(self, state: Battle, targets: list[Pokemon]) -> None:
        scope = state.scope
        if self.is_effect:
            targets = reached(state, targets)
        if self.who.role is not Role.IT:
            scope.it = tuple(each.id for each in targets)
        scope.done = bool(targets)
        self.act(state, scope, targets)

    def useful(self, state: Battle, scope: Scope) -> bool:
        return bool(self.candidates(state, scope))


class Choose(OnPokemon, frozen=True):
    """The rest of the text is about the chosen Pokémon, so it decides which are worth offering."""

    steps: tuple[Step, ...] = ()

    is_effect = False

    def candidates(self, state: Battle, scope: Scope) -> list[Pokemon]:
        return super().candidates(state, scope) or self.who.all(state, scope)

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        trial = replace(scope)
        trial.it = (pokemon.id,)
        return any_useful(self.steps, state, trial)

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        state.push(*self.steps)

    def useful(self, state: Battle, scope: Scope) -> bool:
        return any(self.suits(state, scope, each) for each in self.who.all(state, scope))

    def foresee(self, state: Battle, scope: Scope) -> Outlook:
        scope.it = tuple(each.id for each in self.who.all(state, scope))
        return foresee_all(self.steps, state, scope)


class Heal(OnPokemon, frozen=True):
    amount: Number | None = None
    """`None` is all the damage."""

    reason = Reason.HEAL

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return damage.can_heal(state, pokemon)

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            amount = each.damage if self.amount is None else value(self.amount, state, scope)
            damage.take_off(state, each, amount)


class PutCounters(OnPokemon, frozen=True):
    counters: Number

    reason = Reason.DAMAGE

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        counters = value(self.counters, state, scope)
        for each in targets:
            damage.put_counters(state, each, counters)


class LeaveHp(OnPokemon, frozen=True):
    """Put damage counters on it until it has so much HP left."""

    hp: int

    reason = Reason.DAMAGE

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            damage.put_counters(
                state, each, (figures.remaining_hp(state, each) - self.hp) // COUNTER
            )


class MoveCounters(OnPokemon, frozen=True):
    to: Pokemons
    counters: int | None = 1
    """`None` is all that the Pokémon has."""
    freely: bool = False
    """One at a time, from and to any, stopping at will."""

    reason = Reason.HEAL

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return pokemon.damage > 0 and any(each is not pokemon for each in self.to.all(state, scope))

    def run(self, state: Battle) -> Decision | None:
        if not self.freely:
            return super().run(state)
        there = sum(each.damage for each in self.who.all(state, state.scope)) // COUNTER
        state.push(NextCounter(self, there if self.counters is None else self.counters))
        return None

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            counters = self.counters or each.damage // COUNTER
            state.push(CountersOnto(self.to, each.id, counters))


class NextCounter(Struct, frozen=True):
    move: MoveCounters
    left: int

    def run(self, state: Battle) -> Decision:
        scope = state.scope
        among = self.move.candidates(state, scope) if self.left else []
        return ask_for_pokemon(scope.doer, Reason.HEAL, among, scope.card, least=0)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        for each in reached(state, picked(state, answer)):
            state.push(
                CountersOnto(self.move.to, each.id, 1), NextCounter(self.move, self.left - 1)
            )


class CountersOnto(Struct, frozen=True):
    to: Pokemons
    source: int
    counters: int

    def run(self, state: Battle) -> Decision:
        scope = state.scope
        among = [each for each in self.to.all(state, scope) if each.id != self.source]
        return ask_for_pokemon(scope.doer, Reason.DAMAGE, among, scope.card)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        if source := state.find(self.source):
            moved = damage.take_off(state, source, self.counters * COUNTER)
            for each in reached(state, picked(state, answer)):
                damage.put_counters(state, each, moved // COUNTER)


class Afflict(OnPokemon, frozen=True):
    statuses: tuple[Status, ...]

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return any(damage.can_catch(state, pokemon, status) for status in self.statuses)

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            for status in self.statuses:
                if damage.can_catch(state, each, status):
                    damage.afflict(state, each, status)


class Envenom(OnPokemon, frozen=True):
    """Its Poison puts so many counters."""

    counters: int

    is_effect = False

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return Status.POISONED in pokemon.statuses

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            each.poison = self.counters


class Cure(OnPokemon, frozen=True):
    statuses: frozenset[Status] = frozenset(Status)

    reason = Reason.HEAL

    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return not self.statuses.isdisjoint(pokemon.statuses)

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            damage.cure(state, each, self.statuses)


class KnockOut(OnPokemon, frozen=True):
    reason = Reason.DAMAGE

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        state.doomed += tuple(each.id for each in targets)


class Devolve(OnPokemon, frozen=True):
    def suits(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        return IsEvolved().describes(state, scope, pokemon)

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            zones.devolve(state, each)


class Withdraw(OnPokemon, frozen=True):
    """It leaves play with all its cards. A deck that it enters is shuffled."""

    to: Zone

    def act(self, state: Battle, scope: Scope, targets: list[Pokemon]) -> None:
        for each in targets:
            zones.remove(state, each, self.to, self.to)
        if self.to is Zone.DECK:
            for seat in sorted({each.seat for each in targets}):
                zones.shuffle(state, seat)
                scope.searched = tuple(other for other in scope.searched if other != seat)


class Switch(Step, frozen=True):
    """One of the two is Active and the other Benched. The effect is on the first."""

    who: Pokemons
    other: Pokemons = IT

    def _pair(self, state: Battle, scope: Scope) -> tuple[Pokemon | None, list[Pokemon]]:
        named = self.who.all(state, scope) + self.other.all(state, scope)
        active = next((each for each in named if state.zone_of(each) is Zone.ACTIVE), None)
        benched = [each for each in named if state.zone_of(each) is Zone.BENCH]
        return active, [each for each in benched if active and each.seat == active.seat]

    def run(self, state: Battle) -> Decision:
        scope = state.scope
        active, benched = self._pair(state, scope)
        if active and self.who.includes(state, scope, active) and is_shielded(state, scope, active):
            benched = []
        return ask_for_pokemon(scope.doer, Reason.SWITCH, benched, scope.card)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        scope = state.scope
        incoming = picked(state, answer)
        if incoming and self.who.includes(state, scope, incoming[0]):
            incoming = reached(state, incoming)
        scope.it, scope.done = tuple(each.id for each in incoming), bool(incoming)
        for each in incoming:
            zones.bring_forward(state, each)

    def useful(self, state: Battle, scope: Scope) -> bool:
        return bool(self._pair(state, scope)[1])

    def foresee(self, state: Battle, scope: Scope) -> Outlook:
        scope.it = tuple(each.id for each in self._pair(state, scope)[1])
        return [(1.0, scope)]


class PromoteNow(Step, frozen=True):
    """The player fills their empty Active Spot before the opponent does."""

    def run(self, state: Battle) -> Decision:
        side, seat = state.sides[state.scope.doer], state.scope.doer
        return ask_for_pokemon(seat, Reason.PROMOTE, side.team if side.vacant else (), NONE)

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        for each in picked(state, answer):
            zones.bring_forward(state, each)

    def useful(self, state: Battle, scope: Scope) -> bool:
        return False
