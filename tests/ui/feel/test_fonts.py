"""The title face, of which only the usual letters are made bold at the start."""

import pygame
import pytest
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from game.ui import fonts
from game.ui.bold import embolden
from game.ui.fonts import Face
from game.ui.theme import WHITE


def ink(surface):
    return pygame.mask.from_surface(surface).count()


def outline(glyphs, name):
    pen = DecomposingRecordingPen(glyphs)
    glyphs[name].draw(pen)
    return [figure for _verb, points in pen.value for point in points if point for figure in point]


def test_every_letter_is_that_of_weight_700_to_a_unit_or_two():
    with TTFont(Face.TITLE.path) as ours, TTFont(Face.TITLE.path) as variable:
        embolden(ours, None)
        made, true = ours.getGlyphSet(), variable.getGlyphSet(location={"wght": 700})
        for name in ours.getBestCmap().values():
            glyph = true[name]
            assert outline(made, name) == pytest.approx(outline(true, name), abs=2), name
            glyph.draw(DecomposingRecordingPen(true))
            assert made[name].width == pytest.approx(glyph.width, abs=1), name


@pytest.mark.parametrize("text", ["Pokémon è qui", "ŁØÑ"])
def test_usual_and_unusual_letters_alike_are_bold(app, text):
    regular = pygame.Font(Face.TITLE.path, 60).render(text, True, WHITE)
    assert ink(fonts.line(text, Face.TITLE, 60, WHITE, None)) > 1.3 * ink(regular)
