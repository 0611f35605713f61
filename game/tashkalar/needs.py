"""The conditions that tasks are made of. Each says how near the active turn has come to it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from game.engine.language import _
from game.tashkalar.arena import Arena
from game.tashkalar.board import (
    COMMON,
    HEROIC,
    LEGENDARY,
    LEGENDARY_TOKENS,
    TWO_SIDED_TOKENS,
    rank_of,
)
from game.tashkalar.effects.steps import Count
from game.tashkalar.squares import beside, flood, members, waves, within

if TYPE_CHECKING:
    from game.tashkalar.state import TashKalar

Grade = Literal["any", "heroic", "upgraded", "legendary"]
Region = Literal["any", "red", "green", "coloured", "central", "each-diagonal"]

_RANKS: dict[Grade, tuple[int, ...]] = {
    "any": (COMMON, HEROIC, LEGENDARY),
    "heroic": (HEROIC,),
    "upgraded": (HEROIC, LEGENDARY),
    "legendary": (LEGENDARY,),
}


class Progress(NamedTuple):
    have: int
    """Never more than `need`."""
    need: int


def _progress(have: int, need: int) -> Progress:
    return Progress(max(0, min(have, need)), need)


def _graded(state: TashKalar, grade: Grade) -> int:
    return sum(state.board.ranks[rank] for rank in _RANKS[grade])


def regions(arena: Arena, region: Region) -> tuple[int, ...]:
    if region == "each-diagonal":
        return arena.diagonals
    if region == "coloured":
        return (arena.red | arena.green,)
    return (arena.squares if region == "any" else getattr(arena, region),)


def _grade_label(grade: Grade, plain: str) -> str:
    labels = {"heroic": _("heroic"), "upgraded": _("upgraded"), "legendary": _("legendary")}
    return labels.get(grade, plain)


def _region_label(region: Region, plain: str) -> str:
    labels = {"red": _("on red"), "green": _("on green"), "coloured": _("on colour")}
    return labels.get(region, plain)


class Need(Struct, frozen=True, kw_only=True, tag_field="need", forbid_unknown_fields=True):
    def progress(self, state: TashKalar, side: int) -> Progress:
        raise NotImplementedError

    def met(self, state: TashKalar, side: int) -> bool:
        have, need = self.progress(state, side)
        return have == need

    def possible(self, arena: Arena) -> bool:
        return True

    @property
    def takes_a_legend(self) -> bool:
        return getattr(self, "of", None) == "legendary"

    @property
    def label(self) -> str:
        """What its progress counts, in a word or two."""
        return _("pieces")


class Kills(Need, frozen=True, tag="kills"):
    count: Count
    of: Grade = "any"

    def progress(self, state: TashKalar, side: int) -> Progress:
        kills = state.kills if side == state.side else ()
        return _progress(sum(rank_of(piece) in _RANKS[self.of] for piece in kills), self.count)

    @property
    def label(self) -> str:
        return _grade_label(self.of, _("destroyed"))


class Summonings(Need, frozen=True, tag="summonings"):
    count: Count
    of: Grade = "any"
    on: Literal["any", "red", "green", "coloured", "central"] = "any"

    def progress(self, state: TashKalar, side: int) -> Progress:
        region = regions(state.kit.arena, self.on)[0]
        summoned = state.summoned if side == state.side else ()
        have = sum(region >> square & 1 for square, rank in summoned if rank in _RANKS[self.of])
        return _progress(have, self.count)

    def possible(self, arena: Arena) -> bool:
        return all(regions(arena, self.on))

    @property
    def label(self) -> str:
        return _grade_label(self.of, _region_label(self.on, _("summoned")))


class Hold(Need, frozen=True, tag="hold"):
    count: Count
    on: Region
    of: Grade = "any"

    def progress(self, state: TashKalar, side: int) -> Progress:
        held = state.board.sides[side] & _graded(state, self.of)
        parts = regions(state.kit.arena, self.on)
        have = sum(min((held & region).bit_count(), self.count) for region in parts)
        return Progress(have, self.count * len(parts))

    def possible(self, arena: Arena) -> bool:
        return all(region.bit_count() >= self.count for region in regions(arena, self.on))

    @property
    def label(self) -> str:
        return _grade_label(self.of, _("pieces"))


class Lead(Need, frozen=True, tag="lead"):
    """More pieces in a region than the rival has."""

    on: Literal["red", "green", "coloured", "central"]
    of: Grade = "any"

    def progress(self, state: TashKalar, side: int) -> Progress:
        counted = regions(state.kit.arena, self.on)[0] & _graded(state, self.of)
        own, enemy = state.board.sides[side], state.board.enemies(side)
        return _progress((own & counted).bit_count(), (enemy & counted).bit_count() + 1)

    def possible(self, arena: Arena) -> bool:
        return all(regions(arena, self.on))

    @property
    def label(self) -> str:
        return _region_label(self.on, _("pieces"))


class Line(Need, frozen=True, tag="line"):
    """A lead in one row or column that crosses the centre."""

    lead: Count

    def progress(self, state: TashKalar, side: int) -> Progress:
        own, enemy = state.board.sides[side], state.board.enemies(side)
        leads = [
            (own & line).bit_count() - (enemy & line).bit_count() for line in state.kit.arena.lines
        ]
        return _progress(max(leads, default=0), self.lead)

    def possible(self, arena: Arena) -> bool:
        return any(line.bit_count() >= self.lead for line in arena.lines)

    @property
    def label(self) -> str:
        return _("lead")


class Cross(Need, frozen=True, tag="cross"):
    def progress(self, state: TashKalar, side: int) -> Progress:
        held = [(state.board.sides[side] & cross).bit_count() for cross in state.kit.arena.crosses]
        return Progress(max(held, default=0), 5)

    def possible(self, arena: Arena) -> bool:
        return bool(arena.crosses)


class Chain(Need, frozen=True, tag="chain"):
    between: Literal["sides", "corners"]

    def progress(self, state: TashKalar, side: int) -> Progress:
        arena, board = state.kit.arena, state.board
        length = self._gap(arena, 0, arena.squares) or 1
        gap = self._gap(arena, board.sides[side], arena.squares & ~board.occupied)
        return _progress(0 if gap is None else length - gap, length)

    def met(self, state: TashKalar, side: int) -> bool:
        own = state.board.sides[side]
        return any(flood(own & start, own) & end for start, end in self.ends(state.kit.arena))

    def possible(self, arena: Arena) -> bool:
        length = self._gap(arena, 0, arena.squares)
        return length is not None and length <= TWO_SIDED_TOKENS + LEGENDARY_TOKENS

    def ends(self, arena: Arena) -> tuple[tuple[int, int], ...]:
        return arena.sides if self.between == "sides" else arena.corners

    def _gap(self, arena: Arena, own: int, vacant: int) -> int | None:
        gaps = (_gap_between(start, end, own, vacant) for start, end in self.ends(arena))
        return min((gap for gap in gaps if gap is not None), default=None)

    @property
    def label(self) -> str:
        return _("links")


@lru_cache(maxsize=256)
def _gap_between(start: int, end: int, own: int, vacant: int) -> int | None:
    """The fewest vacant squares to fill so that own pieces link two regions, if any would do."""
    found = waves(start, end, own, vacant)
    return None if found is None else len(found)


class Surround(Need, frozen=True, tag="surround"):
    count: Count

    def progress(self, state: TashKalar, side: int) -> Progress:
        own = state.board.sides[side]
        touching = members(state.board.enemies(side) & beside(own))
        rings = [(beside(1 << square) & own).bit_count() for square in touching]
        return _progress(max(rings, default=0), self.count)

    def possible(self, arena: Arena) -> bool:
        rings = (beside(1 << square) & arena.squares for square in arena.listed)
        return any(ring.bit_count() >= self.count for ring in rings)


class Isolate(Need, frozen=True, tag="isolate"):
    """An enemy piece whose nearest fellow is 2 away, yet out of its reach in so many steps."""

    steps: Count

    def progress(self, state: TashKalar, side: int) -> Progress:
        enemies = state.board.enemies(side)
        vacant = state.kit.arena.squares & ~state.board.occupied
        for square in members(enemies & ~beside(enemies)):
            reach = 1 << square
            others = enemies ^ reach
            if within(reach, 2) & others:
                for _step in range(self.steps):
                    reach |= beside(reach) & vacant
                if not beside(reach) & others:
                    return Progress(1, 1)
        return Progress(0, 1)

    def possible(self, arena: Arena) -> bool:
        spots = (1 << square for square in arena.listed)
        return any(within(spot, 2) & ~within(spot, 1) & arena.squares for spot in spots)

    @property
    def label(self) -> str:
        return _("isolated")


AnyNeed = Kills | Summonings | Hold | Lead | Line | Cross | Chain | Surround | Isolate
