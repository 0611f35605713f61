"""Where `hard` looks first: the squares that finish a pattern, above all onto something."""

from collections.abc import Iterator

from game.tashkalar import zones
from game.tashkalar.board import COMMON, LEGENDARY
from game.tashkalar.judge import goals
from game.tashkalar.judge.hard.beliefs import Beliefs
from game.tashkalar.judge.hard.folding import Terrain
from game.tashkalar.judge.hard.outlook import EFFORTS
from game.tashkalar.squares import beside
from game.tashkalar.state import TashKalar

_BEING = (0.3, 1.0, 0.55)
_LEGEND = (1.0, 3.0, 1.8, 0.9, 0.5)
"""What a piece of a pattern is worth, by the effort that the pattern still takes."""
_TASK = (0.0, 1.5, 1.2, 1.0, 0.6, 0.45, 0.3, 0.2)
"""What a step towards a task is worth for each of its points, by its distance."""
_WITHIN_REACH = 4.0


class Scout:
    """A `Guide`, in common pieces. It only orders options: the appraisal judges them."""

    ranks = (0.0, 1.0, 2.2, 6.0)
    improvisation = 1.2

    def __init__(self, world: TashKalar, seat: int, beliefs: Beliefs) -> None:
        self.seat, self.side, self._beliefs = seat, world.side_of(seat), beliefs
        self.tasks = world.zones[zones.TASKS] + world.zones[zones.NEXT_TASK]
        self._landings = 0
        for card in self.tasks:
            self._landings |= goals.route(world, self.side, world.kit.task(card), 0).landings

    def wishes(self, state: TashKalar) -> Iterator[tuple[int, float]]:
        yield from self._for_patterns(state)
        for card in self.tasks:
            task, current = state.kit.task(card), card in state.zones[zones.TASKS]
            stake = task.points * (1.0 if current else 0.5)
            own = goals.route(state, self.side, task, 0)
            near = current and own.distance <= state.actions + (state.scope is not None)
            yield own.squares, stake * (_WITHIN_REACH if near else _step(own.distance))
            other = goals.route(state, 1 - self.side, task, 0)
            yield other.squares, stake * _step(other.distance) * (1 if other.distance < 4 else 0.5)
        arena = state.kit.arena
        yield beside(state.board.sides[self.side]), 0.15
        yield arena.red | arena.green | arena.central, 0.1

    def _for_patterns(self, state: TashKalar) -> Iterator[tuple[int, float]]:
        beliefs, folding = self._beliefs, self._beliefs.folding
        terrain, landings = Terrain(folding, state, self.side), folding.fold(self._landings)
        # With another action to come, the pattern can be used before the rival spoils it.
        urgency = 1.0 if state.actions > (state.scope is None) else 0.4
        for card in {*state.held(self.seat), *state.held(state.kit.form.partner(self.seat))}:
            if not (beliefs.known >> card & 1 and state.kit.is_being(card)):
                continue
            figure = beliefs.figure(card)
            sites = terrain.sites(figure)
            wanted = -1 if figure.stands_on_own else terrain.not_own
            worths = _LEGEND if figure.level == LEGENDARY else _BEING
            for squares, worth in zip(sites, worths, strict=False):
                if squares & wanted:
                    yield folding.pattern_squares(figure, squares & wanted), worth
                    break
            if len(sites) == 1:
                continue
            short = sites[1] ^ sites[0]
            prizes = [
                (terrain.enemies, 0.8),
                (terrain.prizes, 1.2),
                (terrain.fray, figure.bite / 4),
            ]
            if figure.level > COMMON:
                prizes.append((landings & terrain.not_own | landings & ~terrain.upgraded, 2.0))
                if not sites[1] & landings and sites[2] & landings:
                    yield folding.pattern_squares(figure, sites[2] & landings), 0.5
            for squares, worth in prizes:
                if worth and short & squares:
                    yield folding.pattern_squares(figure, short & squares), worth * urgency

    def landing_bonus(self, square: int) -> float:
        return 1.75 * (self._landings >> square & 1)

    def effort(self, state: TashKalar, card: int) -> int:
        terrain = Terrain(self._beliefs.folding, state, self.side)
        sites = terrain.sites(self._beliefs.figure(card))
        return next((effort for effort, squares in enumerate(sites) if squares), EFFORTS)

    def is_stale(self, state: TashKalar, card: int) -> bool:
        if not state.kit.is_being(card):
            return False
        legend = state.kit.being(card).level == LEGENDARY
        return self.effort(state, card) >= (4 if legend else 2)


def _step(distance: float) -> float:
    return _TASK[min(int(distance), len(_TASK) - 1)]
