"""What a Pokémon gains by attacking another, and by standing in front of it. No state is copied."""

from collections.abc import Container

from game.pokemon import damage, figures, forecast, refusals
from game.pokemon.board import COUNTER, IDS_A_SEAT, Pokemon
from game.pokemon.cards import Status
from game.pokemon.effects.selectors import Role
from game.pokemon.effects.standing import Aspect, Index, index_of
from game.pokemon.judge.hard.book import ANY, Book, Energy, Technique
from game.pokemon.judge.hard.purposes import Purpose
from game.pokemon.profiles import HINDRANCE, STATUS_WORTH
from game.pokemon.state import Battle

VICTORY = 1000.0
_POISONED, _ASLEEP = Status.POISONED, Status.ASLEEP
_OF_HP = frozenset({Aspect.HP_IS, Aspect.MORE_HP})
_OF_DAMAGE = frozenset(
    {
        *(Aspect.DOES_MORE, Aspect.TAKES_LESS, Aspect.TAKES_NO_DAMAGE, Aspect.TYPE_IS),
        *(Aspect.NO_WEAKNESS, Aspect.NO_RESISTANCE, Aspect.WEAKNESS_TIMES),
    }
)
_BASE_DAMAGE, _THIS = Aspect.BASE_DAMAGE, Role.THIS

Blow = tuple[float, float]
"""The gain, and the chance of a Knock Out."""
NO_BLOW: Blow = (0.0, 0.0)


def _involved(rules: Index) -> Container[int]:
    """The ids of the Pokémon whose damage, done or taken, some rule may change."""
    found = [each for aspect in _OF_DAMAGE.intersection(rules) for each in rules[aspect]]
    if all(each.text.on.role is _THIS for each in found):
        return [each.scope.this for each in found]
    return range(2 * IDS_A_SEAT)


class Blows:
    """The attacks of one moment. It is thrown away when the state changes."""

    __slots__ = ("_gains", "_hps", "_involved", "_rules", "book", "facts", "habits", "state")

    def __init__(self, book: Book, state: Battle) -> None:
        self.book, self.state = book, state
        self.facts, self.habits = book.facts, book.habits
        self._rules = rules = index_of(state) if state.index is None else state.index
        self._involved: Container[int] = () if _OF_DAMAGE.isdisjoint(rules) else _involved(rules)
        self._hps: dict[tuple[int, int], int] | None = None if _OF_HP.isdisjoint(rules) else {}
        self._gains: dict[tuple[int, Technique | None, int], Blow] = {}

    def hp(self, pokemon: Pokemon) -> int:
        known = self._hps
        if known is None:
            return self.facts[pokemon.card].card.hp
        key = pokemon.id, pokemon.card
        if key not in known:
            known[key] = figures.max_hp(self.state, pokemon)
        return known[key]

    def bounty(self, pokemon: Pokemon) -> float:
        facts, habits = self.facts[pokemon.card], self.habits
        return (
            habits.prize * facts.card.prizes
            + habits.energy * len(pokemon.energy)
            + habits.stage * (facts.stage + facts.helps)
        )

    def is_last(self, pokemon: Pokemon) -> bool:
        """Whether its Knock Out loses the game."""
        sides = self.state.sides
        prizes = self.facts[pokemon.card].card.prizes
        return len(sides[pokemon.seat].team) == 1 or prizes >= len(sides[1 - pokemon.seat].prizes)

    def harm(self, pokemon: Pokemon, amount: float) -> float:
        """What so much damage to a Pokémon is worth to its opponent."""
        hp, habits = self.hp(pokemon), self.habits
        if amount < hp - pokemon.damage:
            return habits.wound * self.bounty(pokemon) * amount / hp
        if self.is_last(pokemon):
            return VICTORY
        return self.bounty(pokemon) * (1 - habits.wound * pokemon.damage / hp) + habits.finish

    def outcomes(
        self, attacker: Pokemon, technique: Technique, defender: Pokemon
    ) -> list[tuple[float, int]]:
        state, attack, bases = self.state, technique.attack, technique.bases
        if bases is None or _BASE_DAMAGE in self._rules:
            bases = forecast.outcomes(state, attacker, attack, None)
            if technique.steady and _BASE_DAMAGE not in self._rules:
                technique.bases = bases
        involved = self._involved
        if attacker.id in involved or defender.id in involved or attack.ignores:
            return [(p, damage.reckon(state, attacker, attack, defender, n)[0]) for p, n in bases]
        times, plus = self.book.affinity(attacker.card, defender.card)
        if times == 1 and not plus:
            return bases
        return [(p, n and max(0, n * times + plus)) for p, n in bases]

    def gain(
        self, attacker: Pokemon, technique: Technique, defender: Pokemon, boost: float = 0
    ) -> Blow:
        key = (attacker.id, technique, defender.id)
        if not boost and key in self._gains:
            return self._gains[key]
        purpose = technique.purpose
        left = self.hp(defender) - defender.damage
        poison = COUNTER * defender.poison if _POISONED in defender.statuses else 0
        if purpose.afflictions and (1.0, _POISONED) in purpose.afflictions:
            poison = COUNTER
        if boost:
            boost *= self.book.affinity(attacker.card, defender.card)[0]
        gain = kills = 0.0
        for chance, amount in self.outcomes(attacker, technique, defender):
            dealt = amount and max(0, amount + boost)
            if dealt + poison >= left:
                kills += chance
                gain += chance * self.harm(defender, left)
            elif dealt:
                gain += chance * self.harm(defender, dealt)
        if technique.attack.after or technique.attack.before:
            gain += purpose.works * self._side_effects(attacker, purpose, defender, kills)
        if not boost:
            self._gains[key] = gain, kills
        return gain, kills

    def _side_effects(
        self, attacker: Pokemon, purpose: Purpose, defender: Pokemon, kills: float
    ) -> float:
        habits = self.habits
        worth = purpose.extra + habits.charge * purpose.charges - habits.burn * purpose.burns
        if purpose.afflictions:
            worth += (1 - kills) * self.afflicting(purpose, defender)
        if purpose.snipes:
            worth += self.sniping(purpose, defender.seat)
        if purpose.recoil:
            fatal = purpose.recoil >= self.hp(attacker) - attacker.damage
            worth -= (0.8 if fatal else 0.4) * self.harm(attacker, purpose.recoil)
        if purpose.heals:
            worth += habits.heal * min(purpose.heals, attacker.damage)
        if purpose.draws or purpose.fetches:
            side = self.state.sides[attacker.seat]
            if len(side.deck) > habits.margin * len(side.prizes) + 3:
                worth += 8 if len(side.hand) < 5 else 3
                worth += 5 * max(0, 4 - len(side.team)) * bool(purpose.fetches)
        return worth

    def afflicting(self, purpose: Purpose, defender: Pokemon) -> float:
        worth = 0.0
        for chance, status in purpose.afflictions:
            if status not in defender.statuses:
                worth += chance * STATUS_WORTH[status]
        return self.habits.status * worth

    def sniping(self, purpose: Purpose, seat: int) -> float:
        team = self.state.sides[seat].team
        best = max([self.harm(each, purpose.sniped) for each in team[1:] or team])
        return min(1.0, purpose.snipes) * best + max(0.0, purpose.snipes - 1) * purpose.sniped * 0.8

    def strike(self, attacker: Pokemon, energy: Energy, foe: Pokemon, boost: float = 0) -> Blow:
        """Its best attack, if it had this Energy."""
        best = NO_BLOW
        for technique in self.book.payable(attacker.card, energy):
            more = boost
            if technique.growth and energy is not attacker.energy:
                units = self.book.units
                more += technique.growth * (len(units(energy)) - len(units(attacker.energy)))
            blow = self.gain(attacker, technique, foe, more)
            if attacker.statuses or attacker.marks:
                chance = self._freedom(attacker, technique)
                blow = (chance * blow[0], chance * blow[1])
            if blow > best:
                best = blow
        return best

    def _freedom(self, attacker: Pokemon, technique: Technique) -> float:
        """The chance that it can make the attack when its turn comes."""
        state = self.state
        if attacker.marks and refusals.is_barred(state, attacker, technique.attack):
            return 0.0
        chance = 1.0
        for status in attacker.statuses - technique.attack.despite:
            wakes = status is _ASLEEP and attacker.seat != state.player
            chance *= 0.5 if wakes else HINDRANCE.get(status, 1.0)
        return chance

    def danger(self, pokemon: Pokemon, foe: Pokemon) -> Blow:
        """What the foe can do to it next turn, with one more Energy."""
        key = (foe.id, None, pokemon.id)
        blow = self._gains.get(key)
        if blow is None:
            blow = self._gains[key] = self.strike(foe, (*foe.energy, ANY), pokemon)
        return blow

    def stance(self, pokemon: Pokemon, energy: Energy, foe: Pokemon) -> float:
        """The worth of ending the turn with this Pokémon Active: its attack, less the answer."""
        gain, kills = self.strike(pokemon, energy, foe)
        habits = self.habits
        promise = self.book.promise(pokemon.card, energy, foe.card)
        exposed = habits.shelter * max(0.0, promise.worth - promise.ready)
        return gain - habits.threat * (1 - 0.8 * kills) * self.danger(pokemon, foe)[0] - exposed
