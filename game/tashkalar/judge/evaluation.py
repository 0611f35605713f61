"""What a position is worth to a seat, counted in common pieces."""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from game.tashkalar import flares, scoring, zones
from game.tashkalar.board import COMMON, HEROIC, LEGENDARY, piece_of, rank_of, side_of
from game.tashkalar.drawing import HAND_SIZE, legends_of
from game.tashkalar.forms import Form
from game.tashkalar.judge import goals, standing
from game.tashkalar.judge.prospects import Ground, pattern_squares
from game.tashkalar.squares import beside
from game.tashkalar.state import TashKalar
from game.tashkalar.turns import ACTIONS


class Weights(NamedTuple):
    point: float = 7.0
    heroic: float = 2.2
    legendary: float = 3.0
    """Beside its point."""
    action: float = 1.6
    huddle: float = 0.15
    """A piece next to another of its side."""
    footing: float = 0.1
    """A piece on a coloured or central square."""
    being: float = 1.5
    """A school card whose pattern stands."""
    legend: float = 5.0
    tasks: float = 1.0
    rival_tasks: float = 1.0
    next_task: float = 0.5
    """Against a current one."""
    flare: float = 1.2
    """Each half of a flare that the rival can be expected to fire."""
    ending: float = 3.0
    """Being ahead once the end is triggered."""
    improvisation: float = 1.2
    """Each one that is still to be used."""
    frozen: float = 0.9
    """A frozen effect that waits."""
    gateway: float = 0.25
    """Twice over on a coloured square."""
    handed_action: float = 2.2
    """A common that the partner places, with what it does for a hand that the seat cannot see."""

    def suited_to(self, form: Form) -> "Weights":
        """Deathmatch points come twice as fast, and a rival pays one for a flare."""
        if not form.deathmatch:
            return self
        point = 4.5 if form.melee else 3.5
        return self._replace(point=point, flare=self.flare / 4, footing=self.footing / 2)


_READINESS = (1.0, 0.72, 0.36, 0.17, 0.07, 0.0)
"""The share of a being's weight that it has at each effort."""
_SPARE_SITE = 0.06
"""For each further site, up to three: the rival cannot spoil them all."""
_PRIZE = 0.25
"""For a site that lands on an enemy or serves a task."""
_COMMON_BEING = 0.7
_STRANDING = (0.03, 0.07, 0.14, 0.22, 0.3, 0.4)
"""The chance, at each effort, that a pending being is never summoned. It grows near the end."""

_OWN_CHANCES = (0.7, 0.48, 0.4, 0.27)
_RIVAL_CHANCES = (0.9, 0.8, 0.62, 0.3)
"""The chance of a task at each distance. The rival's is better, because the rival moves next."""
_FADING = 0.74
"""For each action beyond those."""

_MANY = 99
"""Turns or actions, while the end is not in sight."""


class Evaluation:
    """It counts only on the cards that the seat knew when it was made."""

    def __init__(self, world: TashKalar, seat: int, weights: Weights) -> None:
        kit, piles = world.kit, world.zones
        self.seat, self.side, self.partner = seat, world.side_of(seat), kit.form.partner(seat)
        self.rivals = kit.form.rivals(self.side)
        self.weights = weights = weights.suited_to(kit.form)
        self.improvisation = weights.improvisation
        self._allies = kit.form.seats_of(self.side)
        self._opponents = tuple(each for each in range(world.seats) if each not in self._allies)
        self.ranks = (0.0, 1.0, weights.heroic, weights.legendary)
        # A school card that the seat has seen returns to its hand only from a place that it knows.
        recalled = (card for card in kit.of_deck(zones.deck(seat)) if world.known[seat] >> card & 1)
        passed = (c for c in legends_of(world, self.partner) if world.known[seat] >> c & 1)
        self.beings = frozenset((*filter(kit.is_being, world.hand(seat)), *recalled, *passed))
        self.tasks = frozenset(piles[zones.TASKS] + piles[zones.NEXT_TASK])
        self._footholds = kit.arena.red | kit.arena.green | kit.arena.central
        self._landings = 0
        for card in self.tasks:
            self._landings |= goals.route(world, self.side, kit.task(card), 0).landings
        self._held: dict[tuple[int, ...], tuple[float, int]] = {}
        seen = {*world.held(seat), *world.discards(seat), *piles[zones.RESOLVING]}
        seen.update(piles[zones.frozen(seat)], self.beings.intersection(world.hand(self.partner)))
        seen.update(piles[zones.LEGEND_DISCARDS], piles[zones.FLARE_DISCARDS])

        def unseen(home: int) -> list[int]:
            return [card for card in kit.of_deck(home) if card not in seen]

        self._flares = unseen(zones.FLARE_DECK)
        self._flare_risks: dict[tuple[int, int], float] = {}
        ground = Ground(world, self.side)
        self.fresh = {
            home: fmean([self.holding(ground, card)[0] for card in unseen(home)] or [0.0])
            for home in (zones.deck(seat), zones.LEGEND_DECK)
        }
        """What a card drawn from each deck is worth on average."""

    def value(self, state: TashKalar) -> float:
        side, weights = self.side, self.weights
        rivals = sum(self._assets(state, rival) for rival in self.rivals)
        value = self._assets(state, side) - rivals / len(self.rivals)
        if state.outcome is not None:
            return value - weights.point * scoring.debt(state, side)
        if state.turns_left is not None:
            own = scoring.standing(state, side)
            other = max(scoring.standing(state, rival) for rival in self.rivals)
            value += weights.ending * ((own > other) - (own < other))
        value += self._tempo(state)
        turns = standing.turns_to_come(state, self._allies, _MANY)
        # No line goes into a rival's turn, so all of it is still to come.
        rival_turns = standing.turns_to_come(state, self._opponents, _MANY) + (state.side != side)
        hand, ready = self._hand(state)
        if turns or (state.side == side and state.actions):
            value += hand
        if rival_turns:
            value -= weights.flare * self._flare_risk(state)
        value -= weights.point * self._stranding(state)
        return value + weights.point * self._task_points(state, ready, turns, rival_turns)

    def _assets(self, state: TashKalar, side: int) -> float:
        value = self.weights.point * standing.points(state, side) + self._material(state, side)
        for piece in state.stored:
            if piece and side_of(piece) == side:
                value += self.ranks[rank_of(piece)] / 2
        return value

    def _tempo(self, state: TashKalar) -> float:
        """The seat's actions that are left, and those that the rivals have lost."""
        weights, side = self.weights, self.side
        lost = sum(state.penalties) - state.penalties[side]
        if state.side != side:
            # A penalty is paid as the turn begins.
            return weights.action * (lost + ACTIONS - state.actions) / len(self.rivals)
        value = weights.action * (lost / len(self.rivals) + 2 * state.extra_turn)
        if state.actor != state.active:
            in_stock = min(state.actions, state.board.spare(piece_of(side, COMMON)))
            return value + weights.handed_action * in_stock
        leeway = state.leeway.borrow + state.leeway.vacant if state.actions else 0
        return value + weights.action * (state.actions + leeway / 2)

    def _stranding(self, state: TashKalar) -> float:
        """The points that the seat's pending being can be expected to cost."""
        pending = state.zones[zones.pending(self.seat)]
        if not pending:
            return 0.0
        effort = self.holding(Ground(state, self.side), pending[0])[1]
        actions = ACTIONS * standing.turns_to_come(state, (self.seat,), _MANY)
        actions += state.actions if state.active == state.actor == self.seat else 0
        if effort >= actions:
            return scoring.PENDING_COST
        form = state.kit.form
        best = max(max(scoring.standing(state, side)[:-2]) for side in range(form.sides))
        cards = min(len(state.zones[zones.deck(seat)]) for seat in range(state.seats))
        late = state.turns_left is not None or best >= form.goal - 3 or cards <= form.sideways + 2
        return scoring.PENDING_COST * _STRANDING[effort] * (2 if late else 1)

    def holding(self, ground: Ground, card: int) -> tuple[float, int]:
        """What a being is worth in hand, and the effort that its pattern still takes."""
        state = ground.state
        board = state.board
        key = (card, *board.sides, *board.ranks)
        if key not in self._held:
            being = state.kit.being(card)
            effort, sites = ground.prospect(being)
            framed = 0
            for squares in sites:
                framed |= squares
            share = 1 + _SPARE_SITE * min(framed.bit_count() - 1, 3)
            if framed & (board.enemies(self.side) | self._landings):
                share += _PRIZE
            self._held[key] = self._worth(being.level) * _READINESS[effort] * share, effort
        return self._held[key]

    def wishes(self, state: TashKalar) -> Iterator[tuple[int, float]]:
        side, kit, weights = self.side, state.kit, self.weights
        ground = Ground(state, side)
        for card in self._cards(state):
            if card in self.beings:
                being = kit.being(card)
                prospect = ground.prospect(being)
                gain = _READINESS[max(prospect.effort - 1, 0)] - _READINESS[prospect.effort]
                yield pattern_squares(being, prospect), self._worth(being.level) * max(gain, 0.1)
        for card, weight in self._tasks_in_view(state):
            task = kit.task(card)
            stake = weights.point * weight * task.points
            own = goals.route(state, side, task, 0)
            # A task within this turn's reach is worth all its points.
            near = own.distance <= state.actions + (state.scope is not None)
            gain = 0.5 if near else weights.tasks * _step(_OWN_CHANCES, own.distance)
            yield own.squares, stake * gain
            if weights.rival_tasks:
                other = goals.route(state, 1 - side, task, 0)
                loss = weights.rival_tasks * _step(_RIVAL_CHANCES, other.distance + 1)
                yield other.squares, stake * loss / 2
        yield beside(state.board.sides[side]), weights.huddle
        yield self._footholds, weights.footing

    def is_stale(self, state: TashKalar, card: int) -> bool:
        if card not in self.beings:
            return False
        return self.holding(Ground(state, self.side), card)[0] < self.fresh[state.kit.homes[card]]

    def landing_bonus(self, square: int) -> float:
        return self.weights.point / 4 * (self._landings >> square & 1)

    def _worth(self, rank: int) -> float:
        if rank == LEGENDARY:
            return self.weights.legend
        return self.weights.being * (_COMMON_BEING if rank == COMMON else 1.0)

    def _material(self, state: TashKalar, side: int) -> float:
        own, ranks, weights = state.board.sides[side], state.board.ranks, self.weights
        return (
            (own & ranks[COMMON]).bit_count()
            + weights.heroic * (own & ranks[HEROIC]).bit_count()
            + weights.legendary * (own & ranks[LEGENDARY]).bit_count()
            + weights.huddle * (own & beside(own)).bit_count()
            + weights.footing * (own & self._footholds).bit_count()
            + (self._gateway(state, own) if state.board.gateways else 0.0)
        )

    def _gateway(self, state: TashKalar, own: int) -> float:
        gateway = state.board.gateways & own
        return self.weights.gateway * (bool(gateway) + bool(gateway & ~state.kit.arena.plain))

    def _cards(self, state: TashKalar) -> tuple[int, ...]:
        """The seat's cards, and the team's legends whoever holds them."""
        shared = legends_of(state, self.partner) if self.partner != self.seat else ()
        return state.held(self.seat) + shared

    def _hand(self, state: TashKalar) -> tuple[float, int]:
        """The worth of the beings in hand and to be drawn, and how many could be summoned."""
        seat, homes = self.seat, state.kit.homes
        ground = Ground(state, self.side)
        value, ready = self.weights.frozen * bool(state.zones[zones.frozen(seat)]), 0
        value -= self.weights.improvisation * sum(side == self.side for side, _ in state.improvised)
        school = zones.deck(seat)
        counts = {school: 0, zones.LEGEND_DECK: 0}
        for card in self._cards(state):
            if card in self.beings:
                worth, effort = self.holding(ground, card)
                value += worth
                ready += not effort
            elif homes[card] in counts:
                value += self.fresh[homes[card]]
            else:
                continue
            counts[homes[card]] += 1
        if state.active == seat:
            for home, size, bonus in zip(counts, HAND_SIZE, state.bonus, strict=False):
                for card in state.zones[home][: max(0, size - counts[home]) + bonus]:
                    known = card in self.beings
                    value += self.holding(ground, card)[0] if known else self.fresh[home]
        return value, ready

    def _tasks_in_view(self, state: TashKalar) -> Iterator[tuple[int, float]]:
        for zone, weight in ((zones.TASKS, 1.0), (zones.NEXT_TASK, self.weights.next_task)):
            for card in state.zones[zone]:
                if weight and card in self.tasks:
                    yield card, weight

    def _task_points(self, state: TashKalar, ready: int, turns: int, rival_turns: int) -> float:
        """The points that the seat can expect from the tasks in view, less the rival's."""
        weights = self.weights
        claiming = state.side == self.side
        expected = best_claim = 0.0
        for card, weight in self._tasks_in_view(state):
            task = state.kit.task(card)
            distance = goals.route(state, self.side, task, ready).distance
            actions = ACTIONS * turns + (state.actions if claiming else 0)
            share = weights.tasks * _chance(_OWN_CHANCES, distance, actions)
            if weights.rival_tasks and rival_turns:
                other = goals.route(state, 1 - self.side, task, 0).distance
                share -= weights.rival_tasks * _chance(_RIVAL_CHANCES, other, ACTIONS * rival_turns)
            expected += weight * task.points * share
            if claiming and not distance and card in state.zones[zones.TASKS]:
                best_claim = max(best_claim, task.points * (1 - share))
        return expected + best_claim

    def _flare_risk(self, state: TashKalar) -> float:
        """How many halves the rival's flare fires, on average over the flares that it may be."""
        if not self._flares:
            return 0.0
        risk = 0.0
        for rival in self.rivals:
            leads = flares.deficits(state, rival, self.side)
            if leads not in self._flare_risks:
                gaps = (flares.gaps(state, rival, card, self.side) for card in self._flares)
                halves = sum(upper.met + lower.met for upper, lower in gaps)
                self._flare_risks[leads] = halves / len(self._flares)
            risk += self._flare_risks[leads]
        return risk / len(self.rivals)


def _chance(chances: tuple[float, ...], distance: float, actions: int) -> float:
    """The chance of a task at this distance, with so many actions left in the game."""
    # An effect can do the work of an action or two.
    if not actions or distance > actions + 2:
        return 0.0
    beyond = distance - (len(chances) - 1)
    return chances[-1] * math.pow(_FADING, beyond) if beyond > 0 else chances[math.ceil(distance)]


def _step(chances: tuple[float, ...], distance: float) -> float:
    """What one action gains at this distance."""
    return _chance(chances, max(distance - 1, 0), _MANY) - _chance(chances, distance, _MANY)
