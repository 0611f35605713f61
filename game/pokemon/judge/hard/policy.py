"""The next action of a turn, by rules of thumb. It is fast enough to play games out."""

from collections.abc import Sequence

from game.pokemon import figures
from game.pokemon.board import Pokemon, Scope
from game.pokemon.cards import Zone
from game.pokemon.effects.base import value
from game.pokemon.effects.placing import Goal
from game.pokemon.effects.selectors import Source
from game.pokemon.judge.hard import book as sorts
from game.pokemon.judge.hard.blows import VICTORY
from game.pokemon.judge.hard.book import Technique
from game.pokemon.judge.hard.purposes import AMPLE_DECK, Purpose
from game.pokemon.judge.hard.wants import Wants
from game.pokemon.options import END, Option, Verb

_BENCH, _EVOLVE, _ATTACH, _PLAY = Verb.BENCH, Verb.EVOLVE, Verb.ATTACH, Verb.PLAY
_USE, _RETREAT, _ATTACK = Verb.USE, Verb.RETREAT, Verb.ATTACK
_DRAWN = (0.0, 1.3, 2.5, 3.6, 4.6, 5.5, 6.3, 7.0, 7.6)
"""What so many new cards are worth, in cards."""

_SLIGHT = 3

Playable = tuple[Option, Purpose]


class Turn(Wants):
    """What brings cards comes before what is done once, and what spends the hand after."""

    __slots__ = ()

    def action(self, options: Sequence[Option]) -> Option:
        groups: dict[Verb, list[Option]] = {}
        for option in options:
            groups.setdefault(option.verb, []).append(option)
        attacks: Sequence[Option] = groups.get(_ATTACK, ())
        if attacks and self.is_last(self.foe):
            gain, attack = self.best_attack(attacks)
            if gain > 0.9 * VICTORY:
                return attack
        if found := self._grow(groups.get(_BENCH, ()), groups.get(_EVOLVE, ())):
            return found
        early: list[Playable] = []
        late: list[Playable] = []
        supporters: list[Playable] = []
        last: list[Playable] = []
        for option in groups.get(_USE, []) + groups.get(_PLAY, []):
            purpose = self.purpose(option)
            if purpose is None:
                if self._builds():
                    return option
            elif self.facts[option.card].sort == sorts.SUPPORTER:
                supporters.append((option, purpose))
            elif self.shifts_freely(option):
                last.append((option, purpose))
            else:
                (late if _is_late(purpose) else early).append((option, purpose))
        if early and (best := self._best(early)):
            return best[0]
        supporter = self._best(supporters) if supporters else None
        if supporter and not supporter[1].spends_hand:
            return supporter[0]
        if _ATTACH in groups and (found := self._attachment(groups[_ATTACH])):
            return found
        if late and (best := self._best(late)):
            return best[0]
        if supporter:
            return supporter[0]
        if _RETREAT in groups and (found := self._retreat(groups[_RETREAT])):
            return found
        if last and (best := self._best(last)):
            return best[0]
        gain, attack = self.best_attack(attacks) if attacks else (0.0, END)
        for option, purpose in late:
            if purpose.ends_turn and self.worth(option, purpose) > max(gain, 0):
                return option
        return attack if gain >= 0 else END

    def purpose(self, option: Option) -> Purpose | None:
        facts = self.facts[option.card]
        return facts.play if option.verb is _PLAY else facts.uses[option.index]

    def _builds(self) -> bool:
        stadium = self.state.stadium
        return stadium is None or stadium[1] != self.seat

    # Pokémon

    def _grow(self, benchings: Sequence[Option], evolutions: Sequence[Option]) -> Option | None:
        if evolutions:
            return max(evolutions, key=self.evolving) if len(evolutions) > 1 else evolutions[0]
        if not benchings:
            return None
        best = max(benchings, key=lambda option: self.facts[option.card].ceiling)
        facts = self.facts[best.card]
        useful = facts.ceiling >= 60 or facts.helps
        return best if useful or len(self.side.team) < self.habits.bench else None

    def evolving(self, option: Option) -> float:
        pokemon = self.own(option.pokemon)
        worth = self.book.promise(option.card, pokemon.energy, self.foe.card).worth
        front = 10 + 10 * len(pokemon.statuses) if pokemon is self.side.team[0] else 0
        return worth + front - 0.3 * pokemon.damage

    def own(self, number: int) -> Pokemon:
        for pokemon in self.side.team:
            if pokemon.id == number:
                return pokemon
        return self.side.team[0]

    # Trainers and Abilities

    def _best(self, playables: list[Playable]) -> Playable | None:
        best, most = None, 0.0
        for playable in playables:
            option, purpose = playable
            if not purpose.ends_turn:
                worth = self.worth(option, purpose)
                if worth > most:
                    best, most = playable, worth
        return best

    def worth(self, option: Option, purpose: Purpose) -> float:
        """What a Trainer or an Ability gains now, beyond the worth of keeping it."""
        habits, active = self.habits, self.side.team[0]
        if purpose.wins:
            return VICTORY
        if option.verb is _USE and self.is_endless(option) and not purpose.charges:
            return self._shifting(purpose) - _SLIGHT if purpose.shifts else 0
        worth = purpose.extra + habits.charge * purpose.charges
        if purpose.draws or purpose.fetches or purpose.price:
            worth += self._cards(option, purpose)
        if purpose.heals:
            worth += self._healing(purpose) - habits.energy * min(purpose.burns, len(active.energy))
        if purpose.cures and active.statuses:
            worth += 20
        if purpose.afflictions:
            worth += self.afflicting(purpose, self.foe)
        if purpose.snipes:
            worth += self.sniping(purpose, 1 - self.seat)
        if purpose.gusts:
            worth += purpose.gusts * (self.gusting()[0] - habits.gust)
        if purpose.boost:
            worth += self.boosting(purpose.boost)
        if purpose.switches:
            worth += max(-50, self.relief(self.side.team[1:], self.energy_in_hand())[0])
            worth -= habits.inertia
        if purpose.shifts:
            gain = self._shifting(purpose)
            # A card drawn is no excuse for moving an Energy to no end.
            worth = worth + gain if gain > _SLIGHT else min(worth, gain)
        if purpose.scoops:
            worth += max(map(self.scooping, self.side.team)) if len(self.side.team) > 2 else -100
        if purpose.recycles:
            worth += purpose.recycles * (4 if len(self.side.deck) < 25 else 0)
        return worth if option.verb is _USE else worth - habits.item

    def is_futile(self, option: Option) -> bool:
        """Whether an action is so plainly idle that no playout should get to say otherwise."""
        if option.verb is _RETREAT:
            active, relief = self.side.team[0], self.own(option.pokemon)
            strikes = self.strike(relief, relief.energy, self.foe)[0] > 0
            threatened = self.danger(active, self.foe)[0] > self.danger(relief, self.foe)[0]
            return not (strikes or threatened or active.statuses)
        purpose = self.purpose(option) if option.verb in (_PLAY, _USE) else None
        if purpose is None:
            return False
        if purpose.shifts:
            return self.shifts_freely(option) or not self.would_shift(purpose)
        if purpose.gusts or purpose.switches or purpose.draws or purpose.scoops:
            return False
        if purpose.boost:
            return not self.strike(self.side.team[0], self.side.team[0].energy, self.foe)[0]
        if purpose.fetches:
            return not any(self.findable(each.cards) for each in purpose.fetches)
        return False

    def has_drawback(self, attack: Option) -> bool:
        """Whether ending the turn could be better than this attack."""
        purpose = self.technique(attack).purpose
        costly = purpose.recoil or purpose.burns or purpose.switches or purpose.gusts
        draws = (purpose.draws or purpose.fetches) and len(self.side.deck) < AMPLE_DECK
        return bool(costly or draws or purpose.extra < 0 or purpose.hand_to)

    def is_endless(self, option: Option) -> bool:
        use = self.facts[option.card].card.abilities[option.index].use
        return use is not None and use.repeatable and option.zone is not Zone.STADIUM

    def shifts_freely(self, option: Option) -> bool:
        """Whether it is an Ability that moves Energy as often as the player likes."""
        purpose = self.purpose(option) if option.verb is _USE else None
        return bool(purpose and purpose.shifts) and self.is_endless(option)

    def _cards(self, option: Option, purpose: Purpose) -> float:
        habits, side, hand = self.habits, self.side, self.hand[:]
        if option.verb is _PLAY:
            hand.remove(option.card)
        worth, deck, size = 0.0, float(len(side.deck)), len(hand) - purpose.price
        if purpose.hand_to is not None:
            lost = sum(self.worths(self._after_playing(hand)))
            returned = purpose.hand_to is Goal.DECK
            # A new hand brings its own Energy and Supporter, so its cards are worth more.
            worth -= 0.6 * lost * (habits.keep if returned else 1)
            deck, size = deck + returned * len(hand), 0
        elif purpose.price:
            worth -= sum(sorted(self.worths(hand))[: purpose.price])
        for cards, count, chance in purpose.fetches:
            found = sorted([self.want(card, hand) for card in self.findable(cards)], reverse=True)
            worth += chance * sum(found[:count]) if found else -habits.card
            deck -= count * (cards.source is Source.DECK)
        for chance, draw in purpose.draws:
            count = value(draw.count, self.state, Scope(self.seat, option.card))
            count = max(0, count - size) if draw.until else count
            worth += chance * habits.card * _DRAWN[min(8, count)]
            deck -= count
        short = habits.margin * len(side.prizes) + 2 - deck
        if short > 0 or len(side.deck) < 6:
            worth -= (len(side.deck) - deck) * (8 + 2 * max(0, short))
        return worth

    def _after_playing(self, hand: list[int]) -> list[int]:
        """The hand without the Energy that will be attached first."""
        for card in self.energy_in_hand()[:1]:
            hand = hand[:]
            hand.remove(card)
        return hand

    def _healing(self, purpose: Purpose) -> float:
        team = self.side.team
        if purpose.heals_active:
            return self.habits.heal * min(purpose.heals, team[0].damage)
        healed = [min(purpose.heals, each.damage) for each in team]
        return self.habits.heal * (max(healed) if purpose.healed.choose else sum(healed))

    def boosting(self, boost: float) -> float:
        active, foe = self.side.team[0], self.foe
        plain, boosted = (self.strike(active, active.energy, foe, each) for each in (0, boost))
        return boosted[0] - plain[0] if boosted[1] > plain[1] else 0

    def gusting(self) -> tuple[float, Pokemon]:
        """The gain from facing the best of the opponent's Benched Pokémon instead, and which."""
        active, energies = self.side.team[0], self.energy_in_hand()
        team = self.state.sides[1 - self.seat].team
        stances = [self.readiness(active, each, energies) for each in team]
        best = max(stances[1:], default=stances[0])
        return best - stances[0], team[stances.index(best, len(team) > 1)]

    def scooping(self, pokemon: Pokemon) -> float:
        facts = self.facts[pokemon.card]
        lost = 20.0 * (len(pokemon.energy) + facts.stage)
        if pokemon is self.side.team[0]:
            lost += 0.5 * self.strike(pokemon, pokemon.energy, self.foe)[0]
        return 0.5 * pokemon.damage * facts.card.prizes - lost

    def would_shift(self, purpose: Purpose) -> bool:
        return self._shifting(purpose) > _SLIGHT

    def _shifting(self, purpose: Purpose) -> float:
        movable = purpose.shifts.movable if purpose.shifts else None
        if movable is None:
            return 0
        found = movable(self.state, scope=Scope(self.seat, sorts.ANY, self.side.team[0].id))
        moves = {(each.holder.id, each.card) for each in found if each.holder}
        return max([self.shift(self.own(holder), card) for holder, card in moves], default=0)

    def shift(self, holder: Pokemon, card: int) -> float:
        """The gain from moving an Energy to where it does most. Across the Bench it can wait."""
        team = self.side.team
        if card not in holder.energy or len(team) < 2:
            return 0
        others = [self.feeding(each, card) for each in team if each is not holder]
        gain = max(others) - self.starving(holder, card)
        return gain if holder is team[0] or others[0] == max(others) else min(0, gain)

    # Energy and Tools

    def _attachment(self, options: list[Option]) -> Option | None:
        worths = self.attaching(options)
        best = max(worths)
        return options[worths.index(best)] if best > -5 else None

    def attaching(self, options: Sequence[Option]) -> list[float]:
        state, team, foe = self.state, self.side.team, self.foe
        active, worths = team[0], []
        free = len(team) > 1 and self.may_retreat(active)
        cost = figures.retreat_cost(state, active) if free else 0
        short = cost - len(self.book.units(active.energy))
        relief = self.relief(team[1:], ())[0] - self._fare(cost) if free else 0
        standing = self.stance(active, active.energy, foe) if free and short <= 0 else 0
        held = {each.id: self.holding(each, each.energy) for each in team}
        for option in options:
            pokemon, facts = self.own(option.pokemon), self.facts[option.card]
            if facts.sort == sorts.TOOL:
                worths.append(1000 + held[pokemon.id])
                continue
            energy = (*pokemon.energy, option.card)
            worth = self.holding(pokemon, energy) - held[pokemon.id] - 0.1 * len(facts.units[0])
            if facts.card.abilities and pokemon.damage + 10 >= self.hp(pokemon):
                worth -= 200 * any(each.triggers for each in facts.card.abilities)
            if pokemon is active:
                if short > 0 and relief > 0:
                    worth = max(worth, relief * 0.5 ** max(0, short - len(facts.units)))
                elif relief > 0:
                    worth -= relief
            elif free and short <= 0 and self.book.payable(pokemon.card, energy):
                swap = self.stance(pokemon, energy, foe) - standing
                worth += max(0, swap - self._fare(cost) - max(0, relief))
            worths.append(worth)
        return worths

    # The Active Pokémon

    def _fare(self, cost: int) -> float:
        return self.habits.inertia + self.habits.fare * cost

    def relief(self, bench: Sequence[Pokemon], energies: Sequence[int]) -> tuple[float, int]:
        """The gain from bringing the best of these forward, and its place among them."""
        if not bench:
            return 0.0, 0
        active = self.side.team[0]
        foe, best, place = self.foe, -VICTORY, 0
        standing = self.readiness(active, foe, energies) - 10 * len(active.statuses)
        endangered = self.danger(active, foe)[1] > 0
        for at, pokemon in enumerate(bench):
            if endangered or energies or self.book.payable(pokemon.card, pokemon.energy):
                stance = self.readiness(pokemon, foe, energies)
                if stance > best:
                    best, place = stance, at
        return best - standing, place

    def _retreat(self, options: list[Option]) -> Option | None:
        team = self.side.team
        gain, at = self.relief(team[1:], ())
        return options[at] if gain > self._fare(figures.retreat_cost(self.state, team[0])) else None

    def best_attack(self, options: Sequence[Option]) -> tuple[float, Option]:
        active = self.side.team[0]
        gains = [self.gain(active, self.technique(each), self.foe)[0] for each in options]
        best = max(gains)
        return best, options[gains.index(best)]

    def technique(self, option: Option) -> Technique:
        return self.facts[option.card].techniques[option.index]


def _is_late(purpose: Purpose) -> bool:
    """Whether it is best judged once the turn's Energy is attached."""
    return bool(
        purpose.spends_hand
        or purpose.boost
        or purpose.switches
        or purpose.shifts
        or purpose.gusts
        or purpose.ends_turn
    )
