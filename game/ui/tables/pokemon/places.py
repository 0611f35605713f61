"""Where things lie on the mat. The rectangles come from `levels/tables/pokemon.tmx`."""

from pygame import FRect, Vector2

from game.pokemon.board import BENCH_SIZE
from game.pokemon.cards import Zone
from game.pokemon.events import Place
from game.pokemon.view import View
from game.ui.canvas import centred, columns
from game.ui.tables.collectible.piles import card_in
from game.ui.tables.pokemon.faces import TILE

_EACH_SIDE = ("seat", "prizes", "bench", "active", "deck", "discard", "lost")
PARTS = (
    *(f"{side}-{part}" for side in ("near", "far") for part in _EACH_SIDE),
    *("far-hand", "stadium", "played", "attacks", "turn", "field"),
)

BAR = 20
"""The height of the bar of HP under a Pokémon."""


class Places:
    def __init__(self, named: dict[str, FRect], hand: FRect, near: int) -> None:
        self.named, self.near = named | {"near-hand": hand}, near

    def of(self, seat: int, part: str) -> FRect:
        return self.named[f"{'near' if seat == self.near else 'far'}-{part}"]

    def active(self, seat: int) -> FRect:
        area = self.of(seat, "active")
        return card_in(area.inflate(0, -BAR).move(0, -BAR / 2))

    def bench(self, seat: int, count: int = 0) -> list[FRect]:
        area = self.of(seat, "bench")
        cells = columns(area.inflate(0, -BAR).move(0, -BAR / 2), max(BENCH_SIZE, count), 10)
        zoom = min(cells[0].width / TILE[0], cells[0].height / TILE[1])
        return [centred(cell.center, TILE[0] * zoom, TILE[1] * zoom) for cell in cells]

    def pokemon(self, view: View, pokemon: int) -> FRect | None:
        for seat, side in enumerate(view.sides):
            if side.active is not None and side.active.id == pokemon:
                return self.active(seat)
            for each, rect in zip(side.bench, self.bench(seat, len(side.bench)), strict=False):
                if each.id == pokemon:
                    return rect
        return None

    def point(self, view: View, seat: int, place: Place) -> Vector2:
        """Where a card that flies from or to a place does so."""
        zone, who = place
        rect = self.pokemon(view, who.id) if who else None
        if rect is None and zone is Zone.BENCH:
            side = view.sides[seat]
            count = max(len(side.bench), len(side.starters) - 1)
            rect = self.bench(seat, count + 1)[count]
        elif rect is None and zone in (Zone.ACTIVE, Zone.ATTACHED):
            rect = self.active(seat)
        elif rect is None and zone in (Zone.STADIUM, Zone.PLAYED, Zone.HELD):
            rect = self.named["stadium" if zone is Zone.STADIUM else "played"]
        return Vector2((rect or self.of(seat, zone.value)).center)
