"""Which of a decision's many options deserve a place in the search, judged at a glance."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from game.engine.decision import Answer, Decision, Kind
from game.tashkalar import zones
from game.tashkalar.board import rank_of, side_of
from game.tashkalar.options import HAND_OVER, SKIP, Option, Verb
from game.tashkalar.squares import NOWHERE, beside, members
from game.tashkalar.state import TashKalar


class Breadth(NamedTuple):
    """How many options of each sort are tried."""

    placings: int
    summonings: int
    """For each being."""
    lifts: int
    others: int
    blur: float = 0.02
    """The most that a glance errs by. A little of it varies the games."""
    hands_over: bool = True
    """Whether it thinks of letting a partner place for it, when it has nothing to summon."""


class Guide(Protocol):
    """What a glance goes by, counted in common pieces."""

    side: int
    improvisation: float

    @property
    def ranks(self) -> Sequence[float]:
        """What a piece of each rank is worth."""

    @property
    def tasks(self) -> Container[int]:
        """Those that the seat has seen."""

    def wishes(self, state: TashKalar) -> Iterable[tuple[int, float]]:
        """Sets of squares where the seat would like to have a piece, each with how much."""

    def landing_bonus(self, square: int) -> float:
        """For a being that arrives there."""

    def is_stale(self, state: TashKalar, card: int) -> bool:
        """Whether it is a being in hand that a fresh card would beat."""


def shortlist(
    state: TashKalar, decision: Decision, guide: Guide, breadth: Breadth, random: Random
) -> list[Answer]:
    if decision.kind is Kind.SOME:
        return _returns(state, decision, guide)
    sorts: defaultdict[tuple[Verb, int], list[Option]] = defaultdict(list)
    for option in decision.options:
        # A task that only the re-deal has turned up cannot be counted on.
        if option.verb is not Verb.CLAIM or option.card in guide.tasks:
            sorts[option.verb, option.card].append(option)
    summonable = any(verb is Verb.SUMMON for verb, _card in sorts)
    if summonable or decision.reason != "action" or not breadth.hands_over:
        sorts.pop((HAND_OVER.verb, HAND_OVER.card), None)
    claims = [options[0] for (verb, _card), options in sorts.items() if verb is Verb.CLAIM]
    if claims:
        return list(claims)
    # First, so that nothing is done for no gain.
    chosen = sorts.pop((SKIP.verb, SKIP.card), [])
    limits = {
        Verb.PLACE: breadth.placings,
        Verb.SUMMON: breadth.summonings,
        Verb.LIFT: breadth.lifts,
    }
    glance = None
    for (verb, _card), options in sorts.items():
        limit = limits.get(verb, breadth.others)
        if len(options) > limit:
            glance = glance or _Glance(state, guide)
            appeal = {each: glance.at(each) + breadth.blur * random.random() for each in options}
            options = sorted(options, key=appeal.__getitem__, reverse=True)[:limit]
        chosen += options
    return list(chosen)


def _returns(state: TashKalar, decision: Decision, guide: Guide) -> list[Answer]:
    """After a discard: send nothing under, or every being that a fresh card would beat."""
    homes = state.kit.homes
    stale = tuple(option for option in decision.options if guide.is_stale(state, option.card))
    legends = tuple(option for option in stale if homes[option.card] == zones.LEGEND_DECK)
    return list(dict.fromkeys([(), legends, stale]))


class _Glance:
    """A guess at what an option gains, without playing it."""

    def __init__(self, state: TashKalar, guide: Guide) -> None:
        self._cells, self._guide = state.board.cells, guide
        self._occupied = state.board.occupied
        self._heat: defaultdict[int, float] = defaultdict(float)
        for squares, wish in guide.wishes(state):
            for square in members(squares & state.kit.arena.squares):
                self._heat[square] += wish

    def at(self, option: Option) -> float:
        verb, square, origin, _card, detail = option
        if square == NOWHERE:
            return 0.0
        heat, side = self._heat[square], self._guide.side
        if verb is Verb.PLACE:
            return self._removal(square) + (heat if side_of(detail) == side else -heat)
        if verb is Verb.SUMMON:
            cost = self._guide.improvisation * (origin != NOWHERE)
            return self._removal(square) + self._guide.landing_bonus(square) - cost
        if verb is Verb.MOVE:
            mine = side_of(self._cells[origin]) == side
            return self._removal(square) + (heat - self._heat[origin]) * (1 if mine else -1)
        if verb is Verb.UPGRADE:
            mine = side_of(self._cells[square]) == side
            return 1 + heat + self._guide.landing_bonus(square) if mine else -heat
        if verb is Verb.SWAP:
            return heat - self._heat[origin]
        if verb is Verb.GATEWAY:
            return sum(side_of(self._cells[each]) != side for each in self._around(square))
        if verb is Verb.PICK and not self._cells[square]:
            return sum(map(self._removal, self._around(square)))
        if verb is Verb.PICK:
            return abs(self._removal(square))
        return self._removal(square)

    def _around(self, square: int) -> list[int]:
        return members(beside(1 << square) & self._occupied)

    def _removal(self, square: int) -> float:
        """The gain from losing whatever stands on a square."""
        piece = self._cells[square]
        if not piece:
            return 0.0
        worth = self._guide.ranks[rank_of(piece)] + self._heat[square]
        return -worth if side_of(piece) == self._guide.side else worth
