"""The terms that the chance of winning is learnt from, and their weighted sum.

A side is `next` if it is acting or about to, and `waiting` otherwise. A turn with no actions left
is taken to be over: its best task is claimed, its cards are drawn and the end may be triggered.
"""

import math
from collections.abc import Mapping
from functools import cache
from operator import mul
from typing import NamedTuple

from game.tashkalar import flares, scoring, zones
from game.tashkalar.board import COMMON, HEROIC, LEGENDARY, rank_of, side_of
from game.tashkalar.drawing import HAND_SIZE
from game.tashkalar.judge import standing
from game.tashkalar.judge.hard import outlook, stakes
from game.tashkalar.judge.hard.beliefs import Beliefs
from game.tashkalar.judge.hard.folding import Terrain
from game.tashkalar.judge.hard.outlook import Outlook
from game.tashkalar.judge.hard.races import Race
from game.tashkalar.judge.hard.stakes import Stake
from game.tashkalar.squares import STRIDE, beside
from game.tashkalar.state import TashKalar
from game.tashkalar.turns import ACTIONS

_TERMS = {
    "score": ("lead", "early-lead", "tie-break", "lowest-track", "sides"),
    "board": (
        *("common", "heroic", "legendary", "huddle", "abreast", "upgraded-huddle", "coloured"),
        *("upgraded-coloured", "central", "rim", "short-of-tokens", "gateway", "improvised"),
    ),
    "hand": (
        *outlook.TERMS,
        *("flare", "flare-soon", "frozen", "stranded", "actions", "contact", "upgraded-contact"),
        *("legendary", "turn"),
    ),
    "effect": ("any", "bite", "legend"),
    "task": stakes.TERMS,
    "claim": stakes.CLAIM_TERMS,
}

_STRANDING = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5)
"""The chance, at each effort, that a pending being is never summoned."""
_TURNS_TO_GOAL = 18
"""Of two sides together, from a score of nothing."""

_Block = tuple[str, list[float], float]
"""The name of a group of terms, their values, and a factor for them all."""


class _Side(NamedTuple):
    seat: int
    """The one that plays its next turn."""
    outlook: Outlook
    flares: list[int]


class Appraisal:
    """It counts only on the cards and tasks that its beliefs know."""

    def __init__(self, world: TashKalar, beliefs: Beliefs, weights: Mapping[str, float]) -> None:
        kit, self.beliefs, self._weights = world.kit, beliefs, weights
        form = kit.form
        self._family = "melee" if form.melee else "duel" if form.deathmatch else "high-form"
        self._vectors: dict[str, list[float]] = {}
        in_view = world.zones[zones.TASKS] + world.zones[zones.NEXT_TASK]
        self.races = {card: Race(kit.task(card), world, beliefs.folding) for card in in_view}
        arena = kit.arena
        self._coloured, self._rim = arena.red | arena.green, arena.squares & beside(~arena.squares)

    def value(self, state: TashKalar, side: int) -> float:
        """The log-odds that the side wins."""
        total, vectors = 0.0, self._vectors
        for group, values, factor in self._blocks(state, side):
            if group not in vectors:
                names = _names(self._family, group)
                vectors[group] = [self._weights.get(name, 0.0) for name in names]
            total += factor * sum(map(mul, values, vectors[group]))
        return total

    def features(self, state: TashKalar, side: int) -> dict[str, float]:
        features: dict[str, float] = {}
        for group, values, factor in self._blocks(state, side):
            for name, value in zip(_names(self._family, group), values, strict=True):
                if value:
                    features[name] = features.get(name, 0.0) + factor * value
        return features

    def _blocks(self, state: TashKalar, own: int) -> list[_Block]:
        form, seats = state.kit.form, state.seats
        over = not state.actions and state.outcome is None
        first = (state.active + (over and not state.extra_turn)) % seats
        mover, actions = form.side_of(first), state.actions or ACTIONS
        sides = {}
        for step in range(form.sides):
            seat = (first + step) % seats
            sides[form.side_of(seat)] = _Side(seat, *self.beliefs.outlook(state, seat, over))
        points = [standing.points(state, side) for side in range(form.sides)]
        tasks = [] if form.deathmatch else self._tasks(state, sides, points, over)
        left, exact = _turns_left(state, points, over)
        # What is left to chance grows with the root of the turns to come.
        pace = 1 / math.sqrt(max(left * 2 / form.sides, 0.25))
        blocks: list[_Block] = []
        for order, (side, each) in enumerate(sides.items()):
            sign = 1.0 if side == own else -1 / (form.sides - 1)
            blocks.append(("board", self._board(state, side), sign * min(1.0, (left + 0.2) / 5)))
            if state.scope and side == state.side:
                blocks.append(("effect", self._effect(state), sign * pace))
            turns = (left - order + form.sides - 1) // form.sides if exact else left / form.sides
            if turns <= 0:
                points[side] -= scoring.debt(state, side)
                continue
            at_hand = actions if side == mover else ACTIONS
            role = "waiting" if side != mover else "next" if at_hand > 1 else "last-action"
            in_all = ACTIONS * (turns - 1) + at_hand
            hand = self._hand(state, side, each, at_hand, in_all, 2 * math.sqrt(pace))
            blocks.append((f"{role}.hand", hand, sign * math.sqrt(pace)))
            if tasks and side == mover:
                blocks.append(("claim", stakes.claim_terms(tasks, side, actions), sign * pace))
            if tasks:
                now = actions if side == mover else None
                terms = stakes.terms(tasks, side, now, ACTIONS * turns + 2)
                group = "next.task" if side == mover else "waiting.task"
                blocks.append((group, terms, sign * pace))
        blocks.append(("score", _score(state, own, points, pace, left), 1.0))
        return blocks

    def _tasks(
        self, state: TashKalar, sides: dict[int, _Side], points: list[float], over: bool
    ) -> list[Stake]:
        """Those in view. One that the turn's end claims goes to `points` instead."""
        tasks, current = [], state.zones[zones.TASKS]
        first, second = sides[0].outlook, sides[1].outlook
        for card in current + state.zones[zones.NEXT_TASK]:
            if race := self.races.get(card):
                distances = race.distance(state, 0, first), race.distance(state, 1, second)
                tasks.append(Stake(race.points, race.kind, card in current, distances))
        if over:
            points[state.side] += stakes.settle(tasks, state.side)
        return tasks

    def _board(self, state: TashKalar, side: int) -> list[float]:
        board = state.board
        own, ranks = board.sides[side], board.ranks
        upgraded, huddled = own & ~ranks[COMMON], own & beside(own)
        terms: list[float] = [
            (own & ranks[COMMON]).bit_count(),
            (own & ranks[HEROIC]).bit_count(),
            (own & ranks[LEGENDARY]).bit_count(),
            huddled.bit_count(),
            (own & own >> 1).bit_count() + (own & own >> STRIDE).bit_count(),
            (upgraded & beside(upgraded)).bit_count(),
            (own & self._coloured).bit_count(),
            (upgraded & self._coloured).bit_count(),
            (own & state.kit.arena.central).bit_count(),
            (own & self._rim).bit_count(),
            max(0, 2 - board.stock[2 * side]),
            board.gateways & own != 0,
            sum(each == side for each, _rival in state.improvised) if state.improvised else 0,
        ]
        for piece in filter(None, state.stored):
            if side_of(piece) == side:
                terms[rank_of(piece) - 1] += 0.5
        return terms

    def _hand(
        self, state: TashKalar, side: int, each: _Side, actions: int, in_all: float, point: float
    ) -> list[float]:
        """`actions` are those of the side's present or next turn, and `in_all` of the game.

        `point` is a factor for the terms that stand for points, which weigh more near the end.
        """
        board, beliefs = state.board, self.beliefs
        flare = soon = stranded = 0.0
        for rival in range(len(board.sides)) if each.flares else ():
            if rival != side:
                upgraded, pieces = behind = flares.deficits(state, side, rival)
                if upgraded > 0 or pieces > 1:
                    flare = max(flare, beliefs.halves(state, each.flares, behind))
                    soon = max(soon, beliefs.halves(state, each.flares, (upgraded + 1, pieces + 2)))
        for seat in state.kit.form.seats_of(side):
            for card in state.zones[zones.pending(seat)]:
                sites = Terrain(beliefs.folding, state, side).sites(beliefs.figure(card))
                effort = next((n for n, squares in enumerate(sites) if squares), len(sites))
                stranded += 1.0 if effort >= in_all else _STRANDING[effort] * (1 + 4 / in_all)
        own = board.sides[side]
        touched = beside(own) & board.enemies(side)
        return [
            *each.outlook.terms(point),
            flare,
            soon,
            len(state.zones[zones.frozen(each.seat)]),
            point * stranded,
            actions - 1 - state.penalties[side] + (state.extra_turn and side == state.side),
            touched.bit_count(),
            (touched & board.upgraded).bit_count(),
            point * (own & board.ranks[LEGENDARY]).bit_count(),
            1.0,
        ]

    def _effect(self, state: TashKalar) -> list[float]:
        """What is still to come of the effect that is running."""
        card = state.effect.card
        if not state.kit.is_being(card):
            return [1.0, 0.0, 0.0]
        figure = self.beliefs.figure(card)
        return [1.0, max(0.0, figure.bite - len(state.kills)), figure.level == LEGENDARY]


def _turns_left(state: TashKalar, points: list[float], over: bool) -> tuple[float, bool]:
    """The turns that still have actions to take, and whether that is sure or an estimate."""
    form, seats, piles = state.kit.form, state.seats, state.zones
    if state.outcome is not None:
        return 0, True
    now = (not over) + state.extra_turn
    if state.turns_left is not None:
        return state.turns_left + now, True
    best = max(map(max, state.tracks)) if form.melee else max(points)
    decks = [len(piles[zones.deck(seat)]) - form.sideways for seat in range(seats)]
    if over and 0 < decks[state.active] <= HAND_SIZE[0] + state.bonus[0] + 1:
        backs = [state.kit.homes[card] for card in state.held(state.active)]
        wanted = max(0, HAND_SIZE[0] - backs.count(zones.deck(state.active))) + state.bonus[0]
        if wanted >= decks[state.active]:
            return seats + now, True
    if over and best >= form.goal:
        return seats + now, True
    by_score = _TURNS_TO_GOAL * form.sides / 2 * max(0.0, 1 - best / form.goal)
    by_cards = seats * min((cards for cards in decks if cards > 0), default=_TURNS_TO_GOAL)
    return seats + 1 + min(by_score, by_cards), False


def _score(
    state: TashKalar, own: int, points: list[float], pace: float, left: float
) -> list[float]:
    form, board = state.kit.form, state.board
    if form.melee:
        rival = max(form.rivals(own), key=points.__getitem__)
        lowest = scoring.score(state, own) - max(scoring.score(state, r) for r in form.rivals(own))
    else:
        rival, lowest = 1 - own, 0
    lead, tie_break = points[own] - points[rival], 0.0
    if left <= state.seats + 1:
        mine, other = board.sides[own], board.sides[rival]
        ahead = (mine & board.upgraded).bit_count() - (other & board.upgraded).bit_count()
        tie_break = math.tanh(ahead / 2 + (mine.bit_count() - other.bit_count()) / 10)
    return [lead * pace, lead, tie_break * pace, lowest * pace * pace, form.sides - 2]


@cache
def _names(family: str, group: str) -> tuple[str, ...]:
    return tuple(f"{family}.{group}.{term}" for term in _TERMS[group.rpartition(".")[2]])
