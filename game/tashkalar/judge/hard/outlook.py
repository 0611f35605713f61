"""What a side can expect of the beings that it holds, or may hold."""

from collections.abc import Iterable

from game.tashkalar.board import COMMON, LEGENDARY
from game.tashkalar.judge.hard.folding import Figure, Sites, Terrain

TERMS = (
    *("being-0", "being-1", "being-2", "legend-0", "legend-1", "legend-2", "legend-3", "legend-4"),
    *("sites", "legend-sites", "lands-on-enemy", "lands-on-upgraded", "bite"),
    *("one-ready", "two-ready", "one-near"),
)
"""A number is the effort that a pattern still takes. `ready` is none, and `near` 1 at most."""

_LEGENDS, _SITES, _ON_ENEMY, _ON_UPGRADED, _BITE = map(
    TERMS.index, ("legend-0", "sites", "lands-on-enemy", "lands-on-upgraded", "bite")
)
_SUMS = TERMS.index("one-ready")
_COMMON_BEING = 0.75
_ENOUGH_SITES = 5
EFFORTS = 5
"""The effort of a pattern that is out of sight."""


class Outlook:
    """Each being comes with the chance that it is held. `base` holds further ones."""

    __slots__ = ("_base", "_misses", "_none_near", "_ready", "_sums", "beings", "near")

    _sums: list[float]
    _none_near: float
    near: float
    """How many beings lack one common at most."""

    def __init__(
        self,
        terrain: Terrain,
        beings: Iterable[tuple[Figure, float]],
        base: "Outlook | None" = None,
    ) -> None:
        sums: list[float] = base._sums[:] if base else [0.0] * _SUMS
        none, one = base._ready if base else (1.0, 0.0)
        none_near: float = base._none_near if base else 1.0
        near: float = base.near if base else 0.0
        self.beings: list[tuple[Figure, float, Sites]] = []
        for figure, chance in beings:
            sites = terrain.sites(figure)
            if not sites[-1]:
                continue
            self.beings.append((figure, chance, sites))
            # Landing on a piece of one's own that is not asked for is nothing to plan for.
            wanted = -1 if figure.stands_on_own or figure.level == LEGENDARY else terrain.not_own
            for effort, squares in enumerate(sites):  # noqa: B007
                if squares & wanted:
                    break
            else:
                continue
            legend = figure.level == LEGENDARY
            if legend:
                sums[_LEGENDS + effort] += chance
            elif effort < _LEGENDS:
                sums[effort] += chance * _COMMON_BEING if figure.level == COMMON else chance
            if effort > 1:
                continue
            if not effort:
                none, one = none * (1 - chance), one * (1 - chance) + none * chance
            none_near *= 1 - chance
            near += chance
            squares = sites[1] & wanted
            count = squares.bit_count() / figure.symmetry
            sums[_SITES + legend] += chance * min(count / _ENOUGH_SITES, 1.0)
            if squares & terrain.fray:
                sums[_BITE] += chance * figure.bite
                if squares & terrain.enemies:
                    sums[_ON_ENEMY] += chance
                    if squares & terrain.prizes:
                        sums[_ON_UPGRADED] += chance
        self._base, self._sums, self._none_near = base, sums, none_near
        self._ready: tuple[float, float] = none, one
        self.near = near
        self._misses: dict[tuple[int, int], list[float]] = {}

    def terms(self, legends: float) -> list[float]:
        """`legends` is a factor for the terms that count legends."""
        none, one = self._ready
        terms = [*self._sums, 1 - none, 1 - none - one, 1 - self._none_near]
        terms[_LEGENDS:_SITES] = [legends * term for term in terms[_LEGENDS:_SITES]]
        return terms

    @property
    def punch(self) -> float:
        """Roughly how many pieces the near beings could destroy between them."""
        return self._sums[_BITE] + self._sums[_ON_ENEMY]

    def effort_for(self, count: int) -> float:
        """The effort until so many beings can be summoned in a row."""
        none, one = self._ready
        if count == 1:
            return none + self._none_near
        return count - (2 - 2 * none - one) + max(0.0, count - self.near)

    def effort_onto(self, squares: int, rank: int) -> float:
        """The effort until a being of at least this rank can land on one of these, folded."""
        misses = self._missing(squares, rank)
        return sum(misses) if rank == LEGENDARY else sum(misses[:3]) + misses[2] / 2

    def _missing(self, squares: int, rank: int) -> list[float]:
        """For each effort, the chance that it is not enough."""
        misses = self._misses.get((squares, rank))
        if misses is None:
            misses = self._base._missing(squares, rank)[:] if self._base else [1.0] * EFFORTS
            for figure, chance, sites in self.beings:
                if figure.level >= rank and sites[-1] & squares:
                    enough = False
                    for effort in range(EFFORTS):
                        if enough := enough or bool(sites[effort] & squares):
                            misses[effort] *= 1 - chance
            self._misses[squares, rank] = misses
        return misses
