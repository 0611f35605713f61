"""Assigning and dealing combat damage (510)."""

from game.engine.decision import Decision
from game.magic import damage
from game.magic.damage import Hit
from game.magic.frames import Asking, ask_number, ask_one, later
from game.magic.model.changes import Liberty
from game.magic.model.terms import Keyword, Step, Wording
from game.magic.objects import SEATS, Ids
from game.magic.options import NO, YES, Ask, Plain
from game.magic.restrictions import allowed
from game.magic.sight import Prompt
from game.magic.state import Game

STRIKES_EARLY = frozenset({Keyword.FIRST_STRIKE, Keyword.DOUBLE_STRIKE})

_BYPASS = Wording(
    "Assign its combat damage as though it weren't blocked.",
    "Assegna il danno da combattimento come se non fosse bloccata.",
)

Hits = tuple[Hit, ...]


def _fighters(state: Game) -> list[int]:
    """Attackers first (510.1)."""
    objects = state.objects
    attackers = [each for each in state.battlefield if objects[each].attacking is not None]
    return attackers + [each for each in state.battlefield if objects[each].blocking]


def has_first_strikers(state: Game) -> bool:
    return any(not STRIKES_EARLY.isdisjoint(state.card(each).keywords) for each in _fighters(state))


def assign(state: Game) -> None:
    """510.5."""
    if state.step is Step.FIRST_STRIKE:
        strikers = [
            it for it in _fighters(state) if not STRIKES_EARLY.isdisjoint(state.card(it).keywords)
        ]
        for striker in strikers:
            state.update(striker, struck=True)
    else:
        strikers = [
            each
            for each in _fighters(state)
            if not state.objects[each].struck or Keyword.DOUBLE_STRIKE in state.card(each).keywords
        ]
    _assign(state, tuple(strikers), ())


def strength(state: Game, thing: int) -> int:
    card = state.card(thing)
    return card.toughness if allowed(state, thing, Liberty.ASSIGN_BY_TOUGHNESS) else card.power


def _defender(state: Game, attacker: int) -> Ids:
    """Nobody, if the planeswalker has gone or changed sides (510.1b)."""
    attacked = state.objects[attacker].attacking
    there = attacked in SEATS or state.board.control.get(attacked or 0) == 1 - state.active
    return (attacked,) if attacked is not None and there else ()


def _victims(state: Game, striker: int) -> Ids:
    found = state.objects[striker]
    foes = tuple([each for each in found.foes if each in state.objects])
    through = not found.blocked or Keyword.TRAMPLE in state.card(striker).keywords
    return foes + _defender(state, striker) if through else foes


def _assign(state: Game, strikers: Ids, earlier: Hits) -> None:
    hits = list(earlier)
    for number, striker in enumerate(strikers, 1):
        power, victims = strength(state, striker), _victims(state, striker)
        if power <= 0:
            continue
        sly = state.objects[striker].blocked and allowed(
            state, striker, Liberty.ASSIGN_AS_UNBLOCKED
        )
        if sly or len(victims) > 1:
            assigning = _Assigning(striker, victims, power, strikers[number:], tuple(hits))
            state.push(_Bypassing(assigning) if sly else assigning)
            return
        hits += [(striker, victim, power) for victim in victims]
    damage.deal(state, hits, combat=True)


class _Assigning(Asking, frozen=True):
    """Lethal damage to each before any goes to the next (510.1c, 702.18b)."""

    striker: int
    victims: Ids
    left: int
    others: Ids
    hits: Hits

    def _lethal(self, state: Game) -> int:
        victim = self.victims[0]
        assigned = [(source, much) for source, to, much in self.hits if to == victim and much]
        if any(Keyword.DEATHTOUCH in state.card(source).keywords for source, _much in assigned):
            return 0
        marked = state.objects[victim].damage + sum(much for _source, much in assigned)
        lethal = max(0, state.card(victim).toughness - marked)
        return min(lethal, 1) if Keyword.DEATHTOUCH in state.card(self.striker).keywords else lethal

    def run(self, state: Game) -> Decision:
        least = min(self.left, self._lethal(state)) if len(self.victims) > 1 else self.left
        return ask_number(state, state.controller(self.striker), Ask.ASSIGN, least, self.left)

    def answer(self, state: Game, much: int) -> None:
        hits = self.hits + tuple((self.striker, victim, much) for victim in self.victims[:1])
        if much < self.left:
            state.push(
                _Assigning(self.striker, self.victims[1:], self.left - much, self.others, hits)
            )
        else:
            state.push(later(_assign, self.others, hits))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, self.striker, self.victims[0], amount=self.left, bound=self.victims)


class _Bypassing(Asking, frozen=True):
    """It may assign its damage as though it weren't blocked."""

    assigning: _Assigning

    def run(self, state: Game) -> Decision:
        return ask_one(state, state.controller(self.assigning.striker), Ask.MAY, (YES, NO))

    def answer(self, state: Game, option: Plain) -> None:
        normal = self.assigning
        victims = _defender(state, normal.striker) if option is YES else normal.victims
        state.push(_Assigning(normal.striker, victims, normal.left, normal.others, normal.hits))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        striker = self.assigning.striker
        return Prompt(ask, striker, wording=_BYPASS, detail="bypass")
