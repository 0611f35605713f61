"""How many actions a side is from each task, given the beings that it can expect to summon."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from game.tashkalar import needs
from game.tashkalar.board import COMMON, HEROIC, LEGENDARY
from game.tashkalar.cards import Task
from game.tashkalar.judge import goals
from game.tashkalar.judge.hard.folding import Folding
from game.tashkalar.judge.hard.outlook import Outlook
from game.tashkalar.state import TashKalar

MEANS = ("placing", "summoning", "killing")
PLACING, SUMMONING, KILLING = range(len(MEANS))
KINDS: tuple[type[needs.Need], ...] = get_args(needs.AnyNeed)

_FURTHER_SUMMONING = 2.3
"""The actions for each summoning on a chosen square after the first."""

Distance = tuple[float, int]
"""In actions, 0 only when the task is met; and the least sure of the `MEANS` that it takes."""
_Measure = Callable[[TashKalar, int, Outlook], Distance]


class _Holding(NamedTuple):
    """How many pieces of at least each rank a task wants in one region."""

    region: int
    pieces: int
    upgraded: int
    legendary: int
    beyond_rival: bool = False
    """The upgraded pieces are counted over and above the rival's."""


class Race:
    """One task, with its needs gathered so that one summoning can serve several of them."""

    def __init__(self, task: Task, state: TashKalar, folding: Folding) -> None:
        self.task, self.points, self._fold = task, task.points, folding.fold
        self.kind = KINDS.index(type(task.needs[0]))
        arena = state.kit.arena
        holdings: dict[int, _Holding] = {}
        self._kills: list[needs.Kills] = []
        self._summonings: list[tuple[needs.Summonings, int]] = []
        self._shapes: list[needs.Need] = []
        for need in task.needs:
            if isinstance(need, needs.Kills):
                self._kills.append(need)
            elif isinstance(need, needs.Summonings):
                self._summonings.append((need, needs.regions(arena, need.on)[0]))
            elif isinstance(need, needs.Hold) and need.of != "heroic" and not task.any_one:
                for region in needs.regions(arena, need.on):
                    field = "pieces" if need.of == "any" else need.of
                    before = holdings.get(region, _Holding(region, 0, 0, 0))
                    holdings[region] = before._replace(**{field: need.count})  # type: ignore[arg-type]
            elif isinstance(need, needs.Lead) and need.of == "upgraded" and not task.any_one:
                (region,) = needs.regions(arena, need.on)
                holdings[-region] = _Holding(region, 0, 1, 0, beyond_rival=True)
            else:
                self._shapes.append(need)
        self._holdings = tuple(holdings.values())
        sorts = (
            (self._holdings, self._to_hold),
            (self._kills, self._to_kill),
            (self._summonings, self._to_summon),
            (self._shapes, self._to_shape),
        )
        self._measures: list[_Measure] = [measure for wanted, measure in sorts if wanted]
        self.distance = self._measures[0] if len(self._measures) == 1 else self._to_do_all

    def _to_do_all(self, state: TashKalar, side: int, outlook: Outlook) -> Distance:
        parts = [measure(state, side, outlook) for measure in self._measures]
        if self.task.any_one:
            return min(parts)
        return sum(distance for distance, _means in parts), max(means for _far, means in parts)

    def _to_shape(self, state: TashKalar, side: int, outlook: Outlook) -> Distance:
        parts = [goals.route_to(state, side, need, 0).distance for need in self._shapes]
        return min(parts) if self.task.any_one else sum(parts), PLACING

    def _to_hold(self, state: TashKalar, side: int, outlook: Outlook) -> Distance:
        board = state.board
        own, upgraded = board.sides[side], board.upgraded
        distance, means = 0.0, PLACING
        for region, pieces, high, legends, beyond_rival in self._holdings:
            held = own & region
            pieces -= held.bit_count()
            high -= (held & upgraded).bit_count()
            if beyond_rival:
                high += (region & upgraded & ~own).bit_count()
            if legends:
                legends = max(0, legends - (held & board.ranks[LEGENDARY]).bit_count())
            high = max(high, legends)
            if pieces > high:
                distance += goals.filling(pieces - high, region & ~board.ranks[0])
            if not high:
                continue
            landings = self._fold(region ^ (held if pieces >= high else held & upgraded))
            if legends:
                distance += 1 + outlook.effort_onto(landings, LEGENDARY) + 5 * (legends - 1)
            if high > legends:
                distance += 1 + outlook.effort_onto(landings, HEROIC)
                distance += _FURTHER_SUMMONING * (high - legends - 1)
            means = SUMMONING
        return distance, means

    def _to_summon(self, state: TashKalar, side: int, outlook: Outlook) -> Distance:
        acting = state.side == side and bool(state.summoned)
        missing = [need.count for need, _region in self._summonings]
        if acting:
            now = [need.count - need.progress(state, side).have for need, _ in self._summonings]
            # Summonings do not carry over: the next turn starts from none.
            missing = now if max(now) <= state.actions else missing
        most = max(missing)
        if not (min(missing) if self.task.any_one else most):
            return 0.0, SUMMONING
        distance, least = most + outlook.effort_for(most), outlook.effort_for(1)
        for (need, region), count in zip(self._summonings, missing, strict=True):
            if count and (need.on != "any" or need.of != "any"):
                rank = {"any": COMMON, "legendary": LEGENDARY}.get(need.of, HEROIC)
                detour = outlook.effort_onto(self._fold(region), rank) - least
                distance += max(detour, 0.0) + 1.5 * (count - 1)
        return distance, SUMMONING

    def _to_kill(self, state: TashKalar, side: int, outlook: Outlook) -> Distance:
        board = state.board
        enemies, acting = board.enemies(side), state.side == side and bool(state.kills)
        done, hardships = [], []
        for need in self._kills:
            missing = need.count - need.progress(state, side).have if acting else need.count
            done.append(not missing)
            missing = missing if state.actions else need.count
            victims = enemies & board.at_least(goals.LOWEST[need.of])
            each = 1.0 if need.of == "any" else 2.0 if need.of != "legendary" else 5.0
            hardships.append(each * missing if victims.bit_count() >= missing else goals.FAR)
        if (any if self.task.any_one else all)(done):
            return 0.0, KILLING
        hardship = min(hardships) if self.task.any_one else max(hardships) + len(hardships) / 2
        return max(1.0, 1.5 + hardship - 0.6 * min(outlook.punch, 5.0)), KILLING
