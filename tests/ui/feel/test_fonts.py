"""The title face, of which only the usual letters are made bold at the start."""

import pygame
import pytest

from game.ui import fonts
from game.ui.fonts import Face
from game.ui.theme import WHITE


def ink(surface):
    return pygame.mask.from_surface(surface).count()


@pytest.mark.parametrize("text", ["Pokémon è qui", "ŁØÑ"])
def test_usual_and_unusual_letters_alike_are_bold(app, text):
    regular = pygame.Font(Face.TITLE.path, 60).render(text, True, WHITE)
    assert ink(fonts.line(text, Face.TITLE, 60, WHITE, None)) > 1.3 * ink(regular)
