"""What a spell or ability would gain, guessed from its gist. It looks at public things only."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from game.magic import blocking
from game.magic.characteristics import size_of_counter
from game.magic.judge import worth
from game.magic.judge.hard.gist import gist_of, on_its_host
from game.magic.judge.skirmish import Fighter, duel, fighter
from game.magic.meaning import amount, present
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.cards import Card, Prevent
from game.magic.model.costs import Cost, Loyalty, PayLife, Spend, SpendCounters, Way
from game.magic.model.references import THIS, Every, Target
from game.magic.model.terms import MINUS, POISON, Amount, Effect, Keyword, Step, Type, Zone
from game.magic.objects import SEATS, Scope
from game.magic.restrictions import can_target, is_sick
from game.magic.state import Game

_RECKLESS = 10.0
"""The worth of a point of damage to a player whom one is set on finishing now."""
_POWER, _TOUGHNESS = 1.05, 0.55
_CURBS = {c.Act.ATTACK: 0.55, c.Act.BLOCK: 0.3, c.Act.UNTAP: 0.7}
"""The share of a creature's worth that each ban takes."""
_BEFORE_COMBAT = (Step.MAIN, Step.BEGIN_COMBAT)

_Fight = tuple[Fighter, tuple[Fighter, ...]]


class Guess:
    """Each verb's method says what it does for the controller of the thing that it acts on."""

    def __init__(self, state: Game, seat: int, reckless: bool = False) -> None:
        self.state, self.seat, self.reckless = state, seat, reckless
        self._worths: dict[int, float] = {}

    def effect(self, scope: Scope, effect: Effect) -> float:
        """For the seat, with the best modes and targets."""
        if type(effect) is j.Modal:
            gains = sorted([self.effect(scope, mode.effect) for mode in effect.modes], reverse=True)
            return sum(gains[: effect.most])
        state, gist, total = self.state, gist_of(effect, scope.kicks > 0), 0.0
        for verb, subject in gist.unaimed:
            for thing in present(state, scope, subject):
                total += self.on(scope, (verb,), thing)
        for target, verbs in gist.aimed.items():
            total += self._at_best(scope, verbs, target)
        return total

    def _at_best(self, scope: Scope, verbs: Sequence[Effect], target: Target) -> float:
        things = present(self.state, scope, target.among)
        for gain, thing in sorted([(self.on(scope, verbs, it), it) for it in things], reverse=True):
            if can_target(self.state, scope, thing):
                return gain if target.least else max(0.0, gain)
        return 0.0

    def on(self, scope: Scope, verbs: Sequence[Effect], thing: int) -> float:
        """For the seat, if the verbs act on this."""
        gain = 0.0
        for verb in verbs:
            gain += _VERBS[type(verb)](self, scope, verb, thing)
        return gain if self.state.controller(thing) == self.seat else -gain

    def price(self, scope: Scope, cost: Cost) -> float:
        """Of what a cost asks besides mana and tapping."""
        total = 0.0
        for payment in cost.payments:
            match payment:
                case Loyalty(change):
                    total -= 0.8 * self._number(scope, change)
                case PayLife(much):
                    total -= self._harm(self.seat, self._number(scope, much))
                case SpendCounters(count=count):
                    total += 0.4 * self._number(scope, count)
                case Spend(way, among, count) if way not in (Way.TAP, Way.UNTAP, Way.REVEAL):
                    things = present(self.state, scope, among)
                    mine = [it for it in things if self.state.controller(it) == self.seat]
                    cheapest = sorted(map(self._given_up, mine))
                    total += sum(cheapest[: None if count is None else self._number(scope, count)])
        return total

    def _given_up(self, thing: int) -> float:
        return -self._lost(thing) if self._is_creature(thing) else self._worth(thing)

    def _number(self, scope: Scope, number: Amount) -> int:
        return number if type(number) is int else amount(self.state, scope, number)

    def _worth(self, thing: int) -> float:
        found, state = self._worths.get(thing), self.state
        if found is None:
            if state.is_permanent(thing):
                found = worth.permanent(state, thing) + 1.6 * worth.makes_mana(state, thing)
            else:
                found = 0.6 if Type.LAND in state.card(thing).types else worth.A_CARD
            self._worths[thing] = found
        return found

    def _is_creature(self, thing: int) -> bool:
        return Type.CREATURE in self.state.card(thing).types and self.state.is_permanent(thing)

    def _harm(self, seat: int, life: int, poison: int = 0) -> float:
        if self.reckless and seat != self.seat:
            return -_RECKLESS * (life + poison)
        player = self.state.players[seat]
        had = player.count(POISON)
        return worth.health(player.life - life, had + poison) - worth.health(player.life, had)

    def _lost(self, thing: int) -> float:
        """With what is enchanting it, and the blow that it was about to land."""
        state = self.state
        gone = self._worth(thing)
        if state.objects[thing].attacking is not None and state.step is Step.ATTACKERS:
            gone += 0.3 * state.card(thing).power
        return -gone + min(0.0, self._in_combat(thing, lambda one: one._replace(power=0)))

    # Combat

    @cached_property
    def _fights(self) -> dict[int, _Fight]:
        """Once blocks are declared, each attacker and its blockers, under the ids of them all."""
        state, found = self.state, dict[int, _Fight]()
        for attacker in blocking.attackers(state) if state.step is Step.BLOCKERS else ():
            it = state.objects[attacker]
            foes = [each for each in it.foes if self._is_creature(each)]
            if foes or not it.blocked:
                fight = fighter(state, attacker), tuple([fighter(state, each) for each in foes])
                found |= dict.fromkeys((attacker, *foes), fight)
        return found

    @cached_property
    def _incoming(self) -> list[int]:
        """The damage and the poison that are about to get through."""
        through = [0, 0]
        for thing, (attacker, blockers) in self._fights.items():
            if thing == attacker.id:
                through[Keyword.INFECT in attacker.keywords] += duel(attacker, blockers).through
        return through

    def _in_combat(self, thing: int, changed: Callable[[Fighter], Fighter]) -> float:
        if thing not in self._fights:
            return 0.0
        attacker, blockers = self._fights[thing]
        before = duel(attacker, blockers)
        attacker, *rest = (changed(it) if it.id == thing else it for it in (attacker, *blockers))
        after = duel(attacker, tuple(rest))
        gain = after.gain - before.gain
        if after.through != before.through:
            defender, through = 1 - self.state.active, self._incoming[:]
            through[Keyword.INFECT in attacker.keywords] += after.through - before.through
            gain += self._harm(defender, *self._incoming) - self._harm(defender, *through)
        return gain if thing == attacker.id else -gain

    def _blow(self, thing: int, power: int) -> float:
        """What so much more damage from a creature that is yet to attack would be worth."""
        state = self.state
        if state.step not in _BEFORE_COMBAT or state.controller(thing) != state.active:
            return 0.0
        if state.objects[thing].tapped or is_sick(state, thing):
            return 0.0
        return -0.6 * max(-20.0, self._harm(1 - state.active, power))

    # Verbs

    def _damage(self, scope: Scope, verb: e.Damage | e.Divide, thing: int) -> float:
        much = self._number(scope, verb.amount)
        if isinstance(verb, e.Divide) and verb.counter is not None:
            return self._counters(scope, e.PutCounters(verb.counter, much), thing)
        if thing in SEATS:
            coming = self._incoming[0] if thing != self.state.active else 0
            return self._harm(thing, coming + much) - self._harm(thing, coming)
        card = self.state.card(thing)
        if not self._is_creature(thing) or Keyword.INDESTRUCTIBLE in card.keywords:
            return 0.0
        if much >= card.toughness - self.state.objects[thing].damage:
            return self._lost(thing)
        return self._in_combat(thing, lambda one: one._replace(toughness=one.toughness - much))

    def _destroy(self, scope: Scope, verb: e.Destroy | e.Sacrifice, thing: int) -> float:
        immune = (
            type(verb) is e.Destroy and Keyword.INDESTRUCTIBLE in self.state.card(thing).keywords
        )
        return 0.0 if immune or not self.state.is_permanent(thing) else self._lost(thing)

    def _move(self, scope: Scope, verb: e.Move, thing: int) -> float:
        state = self.state
        if thing in SEATS:
            return 0.0
        found = state.objects[thing]
        if found.zone is Zone.BATTLEFIELD:
            again = verb.to is Zone.HAND and found.index is not None
            return self._lost(thing) + again * max(worth.A_CARD, 0.45 * self._worth(thing))
        if found.zone is not Zone.GRAVEYARD or verb.to not in (Zone.HAND, Zone.BATTLEFIELD):
            return 0.0
        gain = on_arrival(found.card) * (0.5 if verb.to is Zone.HAND else 1.0)
        return gain if found.owner == self.seat or verb.to is Zone.HAND else -gain

    def _counter(self, scope: Scope, verb: e.Counter, thing: int) -> float:
        found = self.state.objects[thing]
        return -(2.2 + 1.1 * (worth.mana_value(found.card) + found.x))

    def _grow(self, thing: int, power: int, toughness: int) -> float:
        if toughness + self.state.card(thing).toughness <= self.state.objects[thing].damage:
            return self._lost(thing)
        return _POWER * power + _TOUGHNESS * toughness + 0.02 * self._worth(thing) * (power or 1)

    def _counters(self, scope: Scope, verb: e.PutCounters, thing: int) -> float:
        count = self._number(scope, verb.count)
        if thing in SEATS:
            return self._harm(thing, 0, count * (verb.kind == POISON))
        power, toughness = size_of_counter(verb.kind)
        if (power or toughness) and self._is_creature(thing):
            return self._grow(thing, power * count, toughness * count)
        return 0.6 * count * (self.state.object(thing).count(verb.kind) < 8)

    def _apply(self, scope: Scope, verb: e.Apply, thing: int) -> float:
        if not self.state.is_permanent(thing):
            return 0.0
        judge = self._passing if verb.duration is e.Until.END_OF_TURN else self._lasting
        return sum([judge(scope, change, thing) for change in verb.changes])

    def _lasting(self, scope: Scope, change: object, thing: int) -> float:
        match change:
            case c.Boost(power, toughness) if self._is_creature(thing):
                return self._grow(thing, self._number(scope, power), self._number(scope, toughness))
            case c.Control():
                return -2 * self._worth(thing) * (self.state.controller(thing) != self.seat)
            case c.Cannot(act) if act in _CURBS:
                return -_CURBS[act] * self._worth(thing) * (thing not in self.state.board.rules)
            case c.Lose(None):
                return -max(0.0, self._worth(thing) - 2.5)
            case c.Grant(keywords):
                return -2.0 if Keyword.DEFENDER in keywords else 0.15 * self._worth(thing)
        return 0.0

    def _passing(self, scope: Scope, change: object, thing: int) -> float:
        state = self.state
        match change:
            case c.Boost(power, toughness) if self._is_creature(thing):
                more, tougher = self._number(scope, power), self._number(scope, toughness)
                if tougher + state.card(thing).toughness <= state.objects[thing].damage:
                    return self._lost(thing)
                return self._blow(thing, more) + self._in_combat(
                    thing,
                    lambda it: it._replace(
                        power=max(0, it.power + more), toughness=it.toughness + tougher
                    ),
                )
            case c.Grant(keywords):
                return self._in_combat(
                    thing, lambda it: it._replace(keywords=it.keywords | keywords)
                )
            case c.Control() if state.step is Step.MAIN and state.controller(thing) != self.seat:
                return self._harm(1 - self.seat, state.card(thing).power + 1)
            case c.SetSize(int(power), _) if not self._is_creature(thing):
                unopposed = len(blocking.untapped_creatures(state, 1 - self.seat)) < 2
                return self._blow(thing, power) * unopposed
            case c.Cannot(c.Act.BE_BLOCKED) if thing not in state.board.rules:
                opposed = bool(blocking.untapped_creatures(state, 1 - state.active))
                return self._blow(thing, state.card(thing).power) * opposed
            case c.Cannot(c.Act.BLOCK):
                return self._tap(scope, None, thing)
        return 0.0

    def _attach(self, scope: Scope, verb: e.Attach, thing: int) -> float:
        if verb.what != THIS or not self.state.is_permanent(thing):
            return 0.0
        gain = sum([_VERBS[type(it)](self, scope, it, thing) for it in self._as_attached(scope)])
        moved = self.state.object(scope.this).host is not None
        return 0.0 if moved else gain + 0.2 * bool(gain > 0 and self._blow(thing, 1))

    def _as_attached(self, scope: Scope) -> Sequence[Effect]:
        return [it for it in on_its_host(self.state.card(scope.this)) if type(it) is not e.Attach]

    def _tap(self, scope: Scope, verb: object, thing: int) -> float:
        state = self.state
        if not self._is_creature(thing) or state.objects[thing].tapped:
            return 0.0
        return -0.15 * self._worth(thing) * (state.step in _BEFORE_COMBAT)

    def _freeze(self, scope: Scope, verb: e.Freeze, thing: int) -> float:
        return -0.25 * self._worth(thing) if self._is_creature(thing) else 0.0

    def _shield(self, scope: Scope, verb: e.Regenerate | e.Establish, thing: int) -> float:
        much = 99
        if isinstance(verb, e.Establish) and isinstance(verb.ability, Prevent):
            much = self._number(scope, verb.ability.amount or much)
        if thing in SEATS:
            if thing == self.state.active or self.state.lasting:
                return 0.0
            left = [max(0, each - much) for each in self._incoming]
            return self._harm(thing, *left) - self._harm(thing, *self._incoming)
        if self.state.objects[thing].shields:
            return 0.0
        return self._in_combat(thing, lambda one: one._replace(toughness=one.toughness + much))

    def _fight(self, scope: Scope, verb: e.Fight, thing: int) -> float:
        state = self.state
        ours = [fighter(state, each) for each in state.board.creatures(self.seat)]
        if not ours or not self._is_creature(thing) or state.controller(thing) == self.seat:
            return 0.0
        return -max([duel(each, (fighter(state, thing),)).gain for each in ours])

    def _life(self, scope: Scope, verb: e.GainLife | e.LoseLife, thing: int) -> float:
        much = self._number(scope, verb.amount) if thing in SEATS else 0
        return much and self._harm(thing, much if type(verb) is e.LoseLife else -much)

    def _draw(self, scope: Scope, verb: e.Draw, thing: int) -> float:
        count = self._number(scope, verb.count) if thing in SEATS else 0
        return count and (
            worth.A_CARD * count if len(self.state.library(thing)) > count + 3 else -20
        )

    def _discard(self, scope: Scope, verb: e.Discard, thing: int) -> float:
        count = 7 if verb.count is None else self._number(scope, verb.count)
        return (
            -0.9 * worth.A_CARD * min(count, len(self.state.hand(thing))) if thing in SEATS else 0
        )

    def _edict(self, scope: Scope, verb: e.SacrificeSome, thing: int) -> float:
        things = present(self.state, scope, Every(verb.filter))
        theirs = sorted([self._worth(it) for it in things if self.state.controller(it) == thing])
        return -sum(theirs[: self._number(scope, verb.count)])

    def _tokens(self, scope: Scope, verb: e.CreateToken, thing: int) -> float:
        each = on_arrival(verb.token) if isinstance(verb.token, Card) else 2.5
        return each * self._number(scope, verb.count)

    def _proliferate(self, scope: Scope, verb: e.Proliferate, thing: int) -> float:
        state, rival = self.state, 1 - self.seat
        withered = [it for it in state.board.creatures(rival) if state.objects[it].count(MINUS)]
        poisoned = state.players[rival].count(POISON) > 0
        return -self._harm(rival, 0, poisoned) - sum([self._grow(it, -1, -1) for it in withered])


def on_arrival(card: Card) -> float:
    """What a permanent will be worth on the battlefield."""
    if Type.CREATURE in card.types:
        printed = sum(worth.body(card.power, card.toughness, card.keywords))
        size = printed if card.toughness else 1.0 + 1.6 * worth.mana_value(card)
        return size + worth.skills_of(card.abilities)
    if Type.PLANESWALKER in card.types:
        return 8.0 + 0.8 * card.loyalty
    if card.spell is not None or Type.LAND in card.types:
        return 0.0 if card.spell is None else 2.0 + worth.mana_value(card)
    return 0.6 if "Aura" in card.subtypes else 0.5 + worth.fixture(card)


def _flat(gain: float) -> Callable[[Guess, Scope, Any, int], float]:
    return lambda guess, scope, verb, thing: gain


_VERBS: dict[type, Callable[[Guess, Scope, Any, int], float]] = {
    e.Damage: Guess._damage,
    e.Divide: Guess._damage,
    e.Destroy: Guess._destroy,
    e.Sacrifice: Guess._destroy,
    e.Move: Guess._move,
    e.Counter: Guess._counter,
    e.PutCounters: Guess._counters,
    e.Apply: Guess._apply,
    e.Attach: Guess._attach,
    e.Tap: Guess._tap,
    e.Freeze: Guess._freeze,
    e.Regenerate: Guess._shield,
    e.Establish: Guess._shield,
    e.Fight: Guess._fight,
    e.GainLife: Guess._life,
    e.LoseLife: Guess._life,
    e.Draw: Guess._draw,
    e.Discard: Guess._discard,
    e.SacrificeSome: Guess._edict,
    e.CreateToken: Guess._tokens,
    e.Proliferate: Guess._proliferate,
    e.Mill: _flat(-0.3),
    e.Scry: _flat(0.3),
    e.Search: _flat(2.4),
    e.Emblem: _flat(9.0),
    e.ExtraTurn: _flat(7.0),
}
