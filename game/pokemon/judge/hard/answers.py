"""Answers to the questions that an action asks, by rules of thumb, the best first."""

import itertools
import math
from collections.abc import Iterator, Sequence

from game.collectible.hidden import card_of
from game.engine.decision import Answer, Decision, Kind
from game.pokemon import forecast
from game.pokemon.board import COUNTER, Pokemon
from game.pokemon.cards import Zone
from game.pokemon.effects.base import value
from game.pokemon.effects.control import Offer
from game.pokemon.effects.fighting import Choose, NextCounter, PutCounters, Withdraw
from game.pokemon.effects.moving import Move, Pick
from game.pokemon.effects.placing import Goal, Onto
from game.pokemon.effects.striking import ChooseAttack, Hit
from game.pokemon.judge.hard import book as sorts
from game.pokemon.judge.hard.book import ANY, Book
from game.pokemon.judge.hard.policy import Turn
from game.pokemon.judge.hard.purposes import Purpose
from game.pokemon.judge.instincts import GAINS
from game.pokemon.options import NO, YES, Option, Reason, Verb
from game.pokemon.state import Battle

_OBVIOUS = (Reason.PRIZE, Reason.EXTRA, Reason.SET_UP, Reason.ORDER)
_ACTION, _PRIZE = Reason.ACTION, Reason.PRIZE


def answer(book: Book, state: Battle, decision: Decision) -> Answer:
    reason = decision.reason
    if reason is _ACTION:
        options = decision.options
        return Turn(book, state, decision.seat).action(options) if options[1:] else options[0]
    if reason is _PRIZE or decision.forced:
        return decision.first_answer()
    return next(ranked(book, state, decision))


def ranked(book: Book, state: Battle, decision: Decision) -> Iterator[Answer]:
    """For any decision but an action."""
    if decision.forced or decision.reason is _PRIZE:
        # Face-down Prizes are all alike.
        return iter([decision.first_answer()])
    if decision.kind is Kind.NUMBER:
        return iter(range(decision.most, decision.least - 1, -1))
    if state.setting_up:
        return iter(_starters(book, state, decision))
    if not state.sides[decision.seat].team:
        return decision.answers()
    return Questions(book, state, decision.seat).answers(decision)


def _starters(book: Book, state: Battle, decision: Decision) -> list[Option]:
    def appeal(option: Option) -> float:
        if option.verb is Verb.DONE:
            return -1000 if len(state.sides[decision.seat].starters) < 5 else 1000
        facts = book.facts[option.card]
        card = facts.card
        speeds = (each.power / max(1, len(each.attack.cost)) ** 2 for each in facts.techniques)
        useful = 10 * bool(facts.heirs) + 10 * facts.helps
        return 0.3 * card.hp / card.prizes + max(speeds, default=0) - 6 * card.retreat - useful

    return sorted(decision.options, key=appeal, reverse=True)


def is_obvious(book: Book, state: Battle, decision: Decision) -> bool:
    """Whether the first answer needs no playout. One could only make Energy wander."""
    frame = state.frames[-1]
    if isinstance(frame, Offer):
        purpose = book.purpose_of(frame.steps)
        return bool(purpose.shifts) or purpose.is_free_for(state.sides[decision.seat])
    if isinstance(frame, Pick):
        return frame.move.to.onto is not None and decision.options[0].zone is Zone.ATTACHED
    if isinstance(frame, Onto):
        return any(each.zone is Zone.ATTACHED for each in state.sides[frame.seat].origins)
    return decision.reason in _OBVIOUS


class Questions(Turn):
    __slots__ = ()

    def answers(self, decision: Decision) -> Iterator[Answer]:
        """Lazily, since a playout wants only the first."""
        options: Sequence[Option] = decision.options
        if decision.kind is Kind.ONE:
            return iter(self._one(options))
        if decision.kind is Kind.ORDER:
            sign = -1 if options[0].seat == self.seat else 1
            return iter([tuple(sorted(options, key=lambda each: sign * self._card(each, [])))])
        if options[0].verb is Verb.POKEMON:
            return self._pokemon(decision)
        return self._picks(decision)

    def _one(self, options: Sequence[Option]) -> Sequence[Option]:
        frame, side = self.state.frames[-1], self.side
        if isinstance(frame, ChooseAttack):
            return sorted(options, key=lambda each: -self.technique(each).power)
        if isinstance(frame, Offer):
            purpose = self.book.purpose_of(frame.steps)
            if purpose.draws and len(side.deck) < self.habits.margin * len(side.prizes) + 3:
                return NO, YES
            if purpose.shifts and not self.would_shift(purpose):
                return NO, YES
        elif YES in options:
            scope = self.state.scope
            return (YES, NO) if scope.heads < scope.tails else (NO, YES)
        return options

    # Pokémon

    def _pokemon(self, decision: Decision) -> Iterator[Answer]:
        find, reason = self.state.find, decision.reason
        appeals = {
            option: self._appeal(reason, pokemon)
            for option in decision.options
            if (pokemon := find(option.pokemon))
        }
        if decision.least == 0 and isinstance(self.state.frames[-1], NextCounter):
            yield ()
        order = sorted(appeals, key=appeals.__getitem__, reverse=True)
        yield from itertools.combinations(order, decision.most)
        if decision.least == 0:
            yield ()

    def _appeal(self, reason: str, pokemon: Pokemon) -> float:
        own, frame = pokemon.seat == self.seat, self.state.frames[-1]
        if reason in (Reason.PROMOTE, Reason.SWITCH):
            return self._fronting(pokemon) if own else self._dragging(pokemon)
        if reason == Reason.DAMAGE:
            harm = self.harm(pokemon, self._aimed(frame, pokemon)) + 0.05 * pokemon.damage
            return -harm - 1000 if own else harm
        if reason == Reason.HEAL:
            front = 20 * (pokemon is self.side.team[0])
            return min(60, pokemon.damage) + front + 0.1 * self.bounty(pokemon) if own else 0
        if not own:
            if isinstance(frame, Choose) and self.book.purpose_of((frame,)).gusts:
                return self._dragging(pokemon)
            return self.harm(pokemon, 30) * (-1 if reason == Reason.ONTO else 1)
        if isinstance(frame, Onto) and frame.to.goal is Goal.ATTACHED:
            card = card_of(self.state.sides[frame.seat].held[0])
            return self.feeding(pokemon, card if self.facts[card].units else ANY)
        if isinstance(frame, Withdraw):
            return self.scooping(pokemon)
        worth = self.future(pokemon, pokemon.energy)
        return -worth if reason == Reason.DISCARD or isinstance(frame, Move) else worth

    def _aimed(self, frame: object, pokemon: Pokemon) -> int:
        state = self.state
        if isinstance(frame, PutCounters):
            return COUNTER * value(frame.counters, state, state.scope)
        if not isinstance(frame, Hit):
            return COUNTER
        amount, attacker = value(frame.amount, state, state.scope), state.find(state.scope.this)
        if attacker is None or pokemon is not self.foe:
            return amount
        times, plus = self.book.affinity(attacker.card, pokemon.card)
        return amount * times + plus

    def _fronting(self, pokemon: Pokemon) -> float:
        """The worth of making it the Active Pokémon."""
        state, foe, habits = self.state, self.foe, self.habits
        retreat = self.facts[pokemon.card].card.retreat
        if state.over and state.player == self.seat:
            # The opponent attacks first.
            loss, kills = self.danger(pokemon, foe)
            gain = self.strike(pokemon, (*pokemon.energy, ANY), foe)[0]
            return 0.5 * (1 - kills) * gain - loss - habits.nimble * retreat
        return self.readiness(pokemon, foe, self.energy_in_hand()) - habits.nimble * retreat

    def _dragging(self, pokemon: Pokemon) -> float:
        active = self.side.team[0]
        if self.state.over:
            return self.facts[pokemon.card].card.retreat - self.danger(active, pokemon)[0]
        return self.readiness(active, pokemon, self.energy_in_hand())

    # Cards

    def _picks(self, decision: Decision) -> Iterator[Answer]:
        frame, first = self.state.frames[-1], decision.options[0]
        goal = frame.move.to.goal if isinstance(frame, Pick) else Goal.HAND
        if first.zone is Zone.ATTACHED and first.seat == self.seat and goal is Goal.ATTACHED:
            yield from self._shifts(decision)
            return
        rescued = first.zone is Zone.DISCARD and goal is not Goal.LOST
        found = first.zone is Zone.DECK and goal in (Goal.HELD, Goal.TOP)
        # The best are picked to be gained, or taken from the opponent; the worst to be given up.
        gained = goal in GAINS and first.zone is not Zone.ATTACHED
        sign = 1 if gained or rescued or found or first.seat != self.seat else -1
        left, chosen = list(decision.options), list[Option]()
        while len(chosen) < decision.most:
            taken = [each.card for each in chosen] if sign > 0 else []
            left.sort(key=lambda each: -sign * self._card(each, taken, decision.most))
            chosen.append(left.pop(0))
        if sign < 0 and decision.least < decision.most:
            sizes = range(decision.most, decision.least - 1, -1)
            enough = self._enough(decision.most)
            yield from (tuple(chosen[:n]) for n in sorted(sizes, key=lambda n: abs(n - enough)))
            return
        yield tuple(chosen)
        for other in left[:4]:
            for at in range(len(chosen) - 1, max(-1, len(chosen) - 3), -1):
                yield (*chosen[:at], other, *chosen[at + 1 :])

    def _enough(self, most: int) -> int:
        """How many cards to give up, where an attack does damage for each."""
        state, foe = self.state, self.foe
        attack, attacker = state.scope.attack, state.find(state.scope.this)
        if attack is None or attacker is None or attacker.seat != self.seat:
            return most
        utmost = max(amount for _chance, amount in forecast.outcomes(state, attacker, attack, foe))
        left = self.hp(foe) - foe.damage
        return math.ceil(most * left / utmost) if utmost > left > 0 else most

    def _shifts(self, decision: Decision) -> Iterator[Answer]:
        gains = {each: self.shift(self.own(each.pokemon), each.card) for each in decision.options}
        order = sorted(gains, key=gains.__getitem__, reverse=True)
        wanted = max(decision.least, min(decision.most, sum(gain > 3 for gain in gains.values())))
        yield tuple(order[:wanted])
        yield from itertools.combinations(order, max(1, wanted))

    def _use_now(self, purpose: Purpose) -> float:
        """What an Item that is not yet in hand would do for this turn's attack."""
        if purpose.gusts:
            return purpose.gusts * self.gusting()[0]
        if purpose.switches:
            return self.relief(self.side.team[1:], self.energy_in_hand())[0]
        return self.boosting(purpose.boost) if purpose.boost else 0

    def _card(self, option: Option, taken: list[int], picks: int = 1) -> float:
        """What a card means to its owner, on top of their hand and of those already picked."""
        card, facts = option.card, self.facts[option.card]
        if holder := self.state.find(option.pokemon):
            if card not in holder.energy:
                return 15
            at, promise = holder.energy.index(card), self.book.promise
            rest = holder.energy[:at] + holder.energy[at + 1 :]
            before, after = (promise(holder.card, e, holder.card) for e in (holder.energy, rest))
            return before.worth - after.worth + 0.1 * len(facts.units[0])
        if option.seat != self.seat:
            return 10 * facts.draws + facts.card.hp / 20
        hand = self.hand + taken
        if option.zone is Zone.HAND:
            for _copy in range(option.index + 1):
                hand.remove(card)
        worth = self.want(card, hand)
        if facts.units:
            futures = self.future
            team = self.side.team
            gains = [futures(p, (*p.energy, card)) - futures(p, p.energy) for p in team]
            return worth + 0.15 * max(gains)
        if facts.play and facts.sort == sorts.ITEM and option.zone is not Zone.HAND:
            return worth + 0.3 * max(0, self._use_now(facts.play))
        both_halves = facts.card.half is not None and picks > 1 + len(taken) and worth > 2
        return max(worth, 2.5 * self.habits.half) if both_halves else worth
