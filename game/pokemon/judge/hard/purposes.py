"""What a Trainer, an Ability or the text of an attack is for, read once from its steps."""

from collections.abc import Iterable
from typing import NamedTuple

from game.pokemon.board import COUNTER, Side
from game.pokemon.cards import Status, Zone
from game.pokemon.effects import control, fighting, looking, striking
from game.pokemon.effects.base import Step, Whose
from game.pokemon.effects.moving import Demand, Move
from game.pokemon.effects.placing import Goal
from game.pokemon.effects.selectors import Cards, Pokemons, Role, Source
from game.pokemon.effects.standing import Aspect
from game.pokemon.profiles import Tally

AMPLE_DECK = 16
_ALL_DAMAGE = 300
_SELF_DESTRUCTION = -150
_GAINS = (Goal.HAND, Goal.BENCH)


class Fetch(NamedTuple):
    """A search of the deck or the discard pile, for the hand or the Bench."""

    cards: Cards
    most: int
    chance: float


class Purpose(Tally):
    """Figures are averages over coins. `extra` is the worth of all that has no field here."""

    def __init__(self, steps: Iterable[Step], damage: int = 0) -> None:
        super().__init__(damage)
        self.draws: list[tuple[float, looking.Draw]] = []
        self.fetches: list[Fetch] = []
        self.afflictions: list[tuple[float, Status]] = []
        self.hand_to: Goal | None = None
        """Where it puts the whole hand."""
        self.price = 0
        """The cards that it takes from the hand."""
        self.heals = 0.0
        self.healed = Pokemons()
        self.snipes = 0.0
        """How many of the opponent's Pokémon it picks out, for `sniped` damage each."""
        self.sniped = 0.0
        self.charges = 0.0
        """The Energy that it attaches."""
        self.burns = 0.0
        """The player's own Energy that it discards."""
        self.recoil = 0.0
        self.boost = 0.0
        self.recycles = 0.0
        """The cards that it puts back into the deck."""
        self.shifts: Move | None = None
        """It moves Energy among the player's own Pokémon."""
        self.gusts = 0.0
        self.switches = self.cures = self.scoops = self.ends_turn = self.wins = False
        self.add(steps, 1.0)
        self.spends_hand = self.hand_to is not None or any(d.until for _chance, d in self.draws)

    def add(self, steps: Iterable[Step], chance: float) -> None:
        for step in steps:
            if not self._noted(step, chance):
                super().add((step,), chance)

    def _noted(self, step: Step, chance: float) -> bool:
        match step:
            case control.By(Whose.OPPONENTS):
                pass
            case looking.Draw():
                self.draws.append((chance, step))
            case Move():
                return self._noted_move(step, chance)
            case fighting.OnPokemon() if not isinstance(step, fighting.Choose):
                return self._noted_touch(step, chance)
            case fighting.Switch(who, other):
                if self._reach(who) < 0:
                    self.switches = True
                else:
                    self.gusts = chance * (who.choose is not None or other.choose is not None)
                    self.gusts = self.gusts or chance * (who.role is Role.IT)
            case control.Lasting(rule, control.Duration.THIS_TURN) if (
                rule.aspect is Aspect.DOES_MORE
            ):
                self.boost += chance * self._typical(rule.amount)
            case looking.Mimic() | looking.Dig():
                self.extra += 20 * chance
            case control.EndTurn():
                self.ends_turn = True
            case control.Win():
                self.wins = True
            case _:
                return False
        return True

    def _noted_touch(self, step: fighting.OnPokemon, chance: float) -> bool:
        who = step.who
        own = self._reach(who) < 0 or who.whose is Whose.THEIRS
        if who.role is not Role.IT:
            self.last = -1.0 if own else 1.0
        match step:
            case fighting.Heal(_who, amount) if own:
                self.heals += chance * (_ALL_DAMAGE if amount is None else self._typical(amount))
                self.healed = who
            case fighting.Cure() if own:
                self.cures = True
            case fighting.Withdraw() if own:
                self.scoops = True
            case fighting.KnockOut() if own:
                self.extra += chance * _SELF_DESTRUCTION
            case fighting.Afflict(_who, statuses) if not own:
                self.afflictions += [(chance, status) for status in statuses]
            case striking.Hit(_who, amount):
                return self._noted_harm(who, self._typical(amount), chance)
            case fighting.PutCounters(_who, counters):
                return self._noted_harm(who, COUNTER * self._typical(counters), chance)
            case fighting.MoveCounters(_who, to) if own and self._reach(to) > 0:
                self.extra += chance * COUNTER
            case _:
                return False
        return True

    def _noted_harm(self, who: Pokemons, damage: float, chance: float) -> bool:
        if who.role is Role.THIS:
            self.recoil += chance * damage
        elif who.whose is Whose.OPPONENTS and who.choose is not None:
            self.snipes += chance * self._typical(who.choose)
            self.sniped = damage
        else:
            return False
        return True

    def _noted_move(self, move: Move, chance: float) -> bool:
        cards, goal = move.cards, move.to.goal
        source = cards.source
        count = 3 if cards.count is None else round(self._typical(cards.count))
        if cards.on is not None:
            if self._reach(cards.on) > 0:
                return False
            if move.to.onto is not None:
                self.shifts = move
            else:
                self.burns += chance * count
        elif cards.whose is Whose.OPPONENTS:
            self.extra += chance * 3 * count
        elif goal is Goal.ATTACHED:
            self.charges += chance * count
        elif goal is Goal.EVOLVING:
            self.extra += chance * 40
        elif source is Source.HAND and cards.count is None and cards.trait is None:
            self.hand_to = goal
        elif source is Source.HAND and move.demand is Demand.COST:
            self.price += count
        elif source in (Source.DECK, Source.DISCARD) and goal in _GAINS:
            self.fetches.append(Fetch(cards, count, chance))
        elif source is Source.LOOKED_AT and goal in _GAINS:
            self.extra += chance * 10 * count
        elif source is Source.DISCARD:
            self.recycles += chance * count
        else:
            return False
        return True

    def is_free_for(self, side: Side) -> bool:
        """Whether it only brings cards, from a deck that can spare them."""
        if len(side.deck) < AMPLE_DECK:
            return False
        plain = not (self.price or self.spends_hand or self.ends_turn or self.burns or self.recoil)
        return plain and bool(self.draws or self.fetches or self.charges) and not self.gusts

    @property
    def sharpens(self) -> bool:
        """Whether it can help this turn's attack, other than by a lucky draw."""
        moves = self.switches or self.shifts or self.gusts or self.scoops or self.cures
        harms = self.boost or self.snipes or self.afflictions or self.wins
        return bool(moves or harms or self.charges or self.fetches or self.extra)

    @property
    def heals_active(self) -> bool:
        return self.healed.role is Role.THIS or self.healed.zone is Zone.ACTIVE
