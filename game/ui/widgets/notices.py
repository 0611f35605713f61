"""Words over the table: the line that says what is asked, and banners."""

from pygame import FRect
from pygame.typing import Point

from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.theme import DANGER, GOLD, INK, PARCHMENT, faded, lighter
from game.ui.widgets.notes import Wrap

PROMPT_HEIGHT = 42


def prompt(
    canvas: Canvas,
    centre: Point,
    width: float,
    text: str,
    wrong: bool = False,
    wrap: Wrap | None = None,
) -> None:
    """`wrap` letters a line that holds symbols, which are written in braces."""
    colour = lighter(DANGER, 0.55) if wrong else PARCHMENT
    if wrap is not None and "{" in text:
        sheet = wrap(canvas, text, (width - 48, PROMPT_HEIGHT + 6), 25, colour)
        sprite = sheet.subsurface(sheet.get_bounding_rect())
    else:
        sprite = canvas.lettering(text, 25, colour, width=width - 48, growth=1)
    pill = centred(centre, canvas.extent(sprite).x + 48, PROMPT_HEIGHT)
    canvas.box(pill, INK, PROMPT_HEIGHT / 2, DANGER if wrong else GOLD, 2.5 if wrong else 1.5)
    canvas.blit(sprite, centre)


def banner(canvas: Canvas, area: FRect, title: str, detail: str, progress: float) -> None:
    """It fades in, stays, and fades out as `progress` goes from 0 to 1."""

    def paint(layer: Canvas) -> None:
        middle, width = layer.rect.centerx, layer.rect.width - 80
        layer.box(layer.rect, faded(INK, 240), 18, GOLD, 2.5)
        layer.text(title, (middle, 66), 64, GOLD, Face.TITLE, "center", width)
        layer.text(detail, (middle, 128), 28, anchor="center", width=width)

    sprite = canvas.sprite(("banner", title, detail), (900, 170), paint)
    canvas.blit(sprite, area.center, alpha=min(1, 8 * progress, 8 * (1 - progress)))
