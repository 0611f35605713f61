"""The signs drawn on squares. Each has a shape of its own, as well as a colour."""

from pygame import FRect, Vector2

from game.ui.canvas import Canvas, centred
from game.ui.tables.tashkalar.board import Grid
from game.ui.theme import CAN_PLAY, DANGER, GOLD, INK, WHITE, Colour, darker, faded, lighter

_VOID = (236, 150, 255)
_AMBER = (255, 190, 24)
"""The theme's gold is lost on sand."""


def lit(canvas: Canvas, grid: Grid, square: int, colour: Colour = CAN_PLAY, fill: int = 90) -> None:
    """A square that can be chosen. Without its hue the frame is as light as sand: it is edged."""
    rect = grid.rect(square)
    canvas.box(
        rect.inflate(4, 4), faded(colour, fill), 8, darker(colour, 0.8), grid.cell * 0.07 + 4.5
    )
    canvas.box(rect, None, 6, lighter(colour, 0.2), grid.cell * 0.07)


def faint(canvas: Canvas, grid: Grid, square: int) -> None:
    """Where a pattern is one piece short."""
    canvas.box(grid.rect(square, 0.07), faded(CAN_PLAY, 60), 6, darker(CAN_PLAY, 0.55), 2)


def dot(canvas: Canvas, grid: Grid, square: int) -> None:
    """One of very many squares that can be chosen."""
    canvas.disc(grid.centre(square), grid.cell * 0.11, CAN_PLAY, darker(CAN_PLAY, 0.6), 2)


def plus(canvas: Canvas, grid: Grid, square: int) -> None:
    """The piece that a pattern lacks."""
    centre = grid.centre(square) + Vector2(1, 1) * grid.cell * 0.27
    canvas.disc(centre, grid.cell * 0.14, darker(CAN_PLAY, 0.55))
    for size in (Vector2(0.17, 0.045), Vector2(0.045, 0.17)):
        canvas.box((centre - size * grid.cell / 2, size * grid.cell), WHITE, 1)


def ring(canvas: Canvas, grid: Grid, square: int, colour: Colour) -> None:
    """A piece that takes part, or can be moved."""
    radius = grid.cell * 0.46
    canvas.disc(grid.centre(square), radius + 1.5, None, darker(colour, 0.7), grid.cell * 0.055 + 3)
    canvas.disc(grid.centre(square), radius, None, colour, grid.cell * 0.055)


def marked(canvas: Canvas, grid: Grid, square: int) -> None:
    """A card's marked square, with a dashed edge."""
    rect, thick = grid.rect(square, 0.05), grid.cell * 0.04
    canvas.box(rect, faded(DANGER, 60), 6, DANGER, thick)
    edge, dash = rect.inflate(-thick, -thick), grid.cell * 0.12
    for share in (-0.27, 0, 0.27):
        x, y = edge.centerx + share * edge.width, edge.centery + share * edge.height
        for level, upright in ((edge.top, edge.left), (edge.bottom, edge.right)):
            canvas.box(centred((x, level), dash, thick + 1), INK, 1)
            canvas.box(centred((upright, y), thick + 1, dash), INK, 1)


def sights(canvas: Canvas, grid: Grid, square: int) -> None:
    """A piece that an effect could go on to destroy."""
    centre, unit = grid.centre(square), grid.cell
    for grow, tone in ((unit * 0.04, INK), (0, DANGER)):
        canvas.disc(centre, unit * 0.43 + grow / 2, None, tone, unit * 0.06 + grow)
        for way in map(Vector2, ((1, 0), (-1, 0), (0, 1), (0, -1))):
            width, height = (unit * (0.24 if along else 0.06) + grow for along in way)
            canvas.box(centred(centre + way * unit * 0.36, width, height), tone, 1)


def cross(
    canvas: Canvas, grid: Grid, square: int, size: float = 0.62, colour: Colour = DANGER
) -> None:
    """A piece that would be, or has been, destroyed."""
    for arm, width, tone in ((size + 0.05, 0.15, INK), (size, 0.09, colour)):
        for angle in (45, -45):
            along = Vector2(arm * grid.cell / 2, 0).rotate(angle)
            across = Vector2(0, width * min(1, size * 1.8) * grid.cell / 2).rotate(angle)
            corners = (along + across, along - across, -along - across, -along + across)
            canvas.polygon([grid.centre(square) + corner for corner in corners], tone)


def gateway(canvas: Canvas, grid: Grid, square: int) -> None:
    """Nethervoid's marker, at the shoulder of its piece."""
    centre = grid.centre(square) + Vector2(-0.27, -0.27) * grid.cell
    canvas.disc(centre, grid.cell * 0.2, _VOID, INK, grid.cell * 0.03)
    canvas.emblem("key-basic", centre, grid.cell * 0.27, INK)


def borrowed(canvas: Canvas, grid: Grid, square: int) -> None:
    """A rival's piece that would spend an improvisation."""
    centre = grid.centre(square) + Vector2(0.27, 0.27) * grid.cell
    canvas.disc(centre, grid.cell * 0.19, GOLD, INK, 1.5)
    canvas.emblem("jigsaw-piece", centre, grid.cell * 0.25, INK)


def improvisable(canvas: Canvas, grid: Grid, square: int) -> None:
    """Where a pattern fits only with a rival's piece."""
    lit(canvas, grid, square, _AMBER, 120)
    centre = grid.centre(square) + Vector2(-0.3, 0.3) * grid.cell
    canvas.emblem("jigsaw-piece", centre, grid.cell * 0.24, darker(GOLD, 0.7))


def brackets(canvas: Canvas, grid: Grid, square: int) -> None:
    """Where the rival last changed something. They lie in the joints, off the square's corners."""
    thick, long, side = grid.cell * 0.05, grid.cell * 0.3, grid.cell * 1.05

    def paint(layer: Canvas) -> None:
        for grow, tone in ((3, INK), (0, WHITE)):
            for width, height in ((long, thick), (thick, long)):
                for left in (2, 2 + side - width):
                    for top in (2, 2 + side - height):
                        layer.box(FRect(left, top, width, height).inflate(grow, grow), tone, 2)

    sprite = canvas.sprite("brackets", (side + 4, side + 4), paint, fine=True)
    canvas.blit(sprite, grid.centre(square))
