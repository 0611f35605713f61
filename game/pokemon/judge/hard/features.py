"""What the chance of winning is learnt from.

Each side is described alike, as the one that attacks next (`mover`) or the other (`waiter`). So
the two seats' chances add up to one, and an attack that is still to come counts in mid-turn.
"""

import math

from game.pokemon import figures
from game.pokemon.board import Pokemon
from game.pokemon.cards import Status
from game.pokemon.judge.hard import book as sorts
from game.pokemon.judge.hard.blows import NO_BLOW, Blow
from game.pokemon.judge.hard.book import Book, Energy
from game.pokemon.judge.hard.wants import Wants
from game.pokemon.state import Battle

_BIG_BLOW = 300.0
_ATTACKERS = ("best attacker", "second attacker", "third attacker")
_WEARING = frozenset({Status.POISONED, Status.BURNED})


def features(book: Book, state: Battle, seat: int) -> dict[str, float]:
    if state.setting_up or not all(side.team for side in state.sides):
        return _bare(state, seat)
    mover = 1 - state.player if state.over else state.player
    sign = 1 if seat == mover else -1
    first, second = Prospects(book, state, mover), Prospects(book, state, 1 - mover)
    blow, answer = first.next_blow(), second.next_blow()
    # An attacker that is Knocked Out first makes no answer.
    answer = (answer[0] * (1 - blow[1]), answer[1] * (1 - blow[1]))
    found = {"to move": float(sign)}
    theirs = second.position()
    for name, amount in first.position().items():
        found[name] = sign * (amount - theirs[name])
    for name, amount in first.turn(blow).items():
        found["mover's " + name] = sign * amount
    for name, amount in second.turn(answer).items():
        found["waiter's " + name] = -sign * amount
    return found


def _bare(state: Battle, seat: int) -> dict[str, float]:
    """Before the Pokémon are turned up, or as a side's last one leaves."""
    if state.setting_up:
        return {}
    return {"wiped out": float(bool(state.sides[seat].team) - bool(state.sides[1 - seat].team))}


class Prospects(Wants):
    __slots__ = ()

    @property
    def needed(self) -> int:
        return max(0, len(self.side.prizes) - self.side.owed)

    def _left(self, pokemon: Pokemon) -> int:
        return max(0, self.hp(pokemon) - pokemon.damage)

    def next_blow(self) -> Blow:
        """The best attack that the hand allows: after an Energy, an Evolution or a retreat."""
        side, foe = self.side, self.foe
        active, best = side.team[0], NO_BLOW
        energies: list[Energy] = [(card,) for card in self.energy_in_hand()] or [()]
        cost = 0 if side.vacant else figures.retreat_cost(self.state, active)
        mobile = side.vacant or self.may_retreat(active)
        paid = cost <= len(self.book.units(active.energy))
        for pokemon in side.team if mobile and paid else side.team[:1]:
            fare = 0 if pokemon is active else self.habits.fare * cost
            for form in self.forms(pokemon):
                for energy in energies:
                    gain, kills = self.strike(form, pokemon.energy + energy, foe)
                    best = max(best, (gain - fare, kills))
        return best

    def turn(self, blow: Blow) -> dict[str, float]:
        """What matters more or less for being next."""
        side, active, facts = self.side, self.side.team[0], self.facts
        gain, kills = blow
        hand = [facts[card] for card in self.hand]
        pressing = kills * facts[self.foe.card].card.prizes
        promise = self.book.promise(active.card, active.energy, self.foe.card)
        stuck = facts[active.card].card.retreat - len(active.energy)
        return {
            "blow": min(gain, _BIG_BLOW) / 100,
            "Knock Out": pressing,
            "late Knock Out": pressing / max(1, self.needed),
            "winning blow": kills * self.is_last(self.foe),
            "victim's promise": kills * self._promise(self.foe, active),
            "Active's promise": promise.worth / 100,
            "Active's HP": self._left(active) / 100,
            "stuck": max(0, stuck) * (promise.ready < 30),
            "worn": len(active.statuses & _WEARING),
            "hindered": bool(active.statuses - _WEARING),
            "Supporter": any(each.draws for each in hand),
            "Energy to attach": bool(self.energy_in_hand()),
            "lone": len(side.team) == 1 and not any(each.sort == sorts.BASIC for each in hand),
            "empty deck": not side.deck,
        }

    def _promise(self, pokemon: Pokemon, foe: Pokemon) -> float:
        return self.book.promise(pokemon.card, pokemon.energy, foe.card).worth / 100

    def position(self) -> dict[str, float]:
        side, facts, needed = self.side, self.facts, self.needed
        team, rivals = side.team, self.state.sides[1 - self.seat].team
        futures = sorted([self.future(each, each.energy) / 100 for each in team], reverse=True)
        hand = [facts[card] for card in self.hand]
        wounds = [facts[p.card].card.prizes * min(1, p.damage / self.hp(p)) for p in team]
        work = self._work(rivals)
        # What is built for later counts for as long as the game can last.
        length = min(len(each.prizes) for each in self.state.sides) / 6
        found = {
            "Prizes to take": needed,
            "Prizes to take, log": math.log(needed + 0.5),
            "damage to do, log": math.log(work + 40),
            "Active's wounds": wounds[0],
            "Bench's wounds": sum(wounds[1:]),
            "team": len(team),
            "team of one": len(team) == 1,
            "team of two": len(team) == 2,
            "HP": sum(map(self._left, team)) / 300,
            "two-Prize Pokémon": sum([facts[each.card].card.prizes - 1 for each in team]),
            "Energy": sum([min(4, len(each.energy)) for each in team]) / 3,
            "Stages": sum([facts[each.card].stage for each in team]),
            "Abilities": len({each.card for each in team if facts[each.card].helps}),
            "Tools": sum([each.tool is not None for each in team]),
            "Stadium": self.state.stadium is not None and self.state.stadium[1] == self.seat,
            "lasting effects": sum([mark.card == team[0].card for mark in team[0].marks]),
            "Weakness": self._advantage(rivals),
            "promise, early": length * sum(futures[:3]),
            "promise, log": math.log(0.3 + sum(futures[:2])),
            "staying power": sum([self._promise(p, self.foe) * self._left(p) for p in team]) / 100,
            "ceilings": sum(sorted([facts[each.card].ceiling for each in team])[-3:]) / 100,
            "hand": math.sqrt(len(hand)),
            "hand's worth": sum(self.worths(self.hand)) / 50,
            "hand's worth, early": length * math.sqrt(sum(self.worths(self.hand)) / 50),
            "Energy in hand": min(3, sum([each.sort == sorts.ENERGY for each in hand])),
            "Supporters in hand": min(2, sum([each.draws for each in hand])),
            "Items in hand": min(4, sum([each.sort == sorts.ITEM for each in hand])),
            "gust in hand": any(each.play.gusts for each in hand if each.play),
            "deck too short": max(0, 2 * needed + 2 - len(side.deck)) / 4,
            "deck, log": math.log(1 + min(20, len(side.deck))),
        }
        return found | dict(zip(_ATTACKERS, [*futures, 0.0, 0.0], strict=False))

    def _work(self, rivals: list[Pokemon]) -> float:
        """The damage that would take the remaining Prizes: the Active first, then the weakest."""
        needed, work = self.needed, 0.0
        for pokemon in (rivals[0], *sorted(rivals[1:], key=self._left)):
            if needed <= 0:
                break
            work += self._left(pokemon)
            needed -= self.facts[pokemon.card].card.prizes
        return work + 70 * max(0, needed)

    def _advantage(self, rivals: list[Pokemon]) -> float:
        """The share of the pairings in which it hits a Weakness."""
        affinity, team = self.book.affinity, self.side.team
        hits = [affinity(own.card, rival.card)[0] > 1 for own in team for rival in rivals]
        return sum(hits) / len(hits)
