import pygame
import pytest

from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import EDGE, NIGHT, PANEL


@pytest.mark.parametrize("corner", [(20, 30), (-90, -70), (250, 200)])
def test_a_large_panel_looks_like_its_shape_even_over_an_edge(app, corner):
    drawn, wanted = pygame.Surface((400, 300)), pygame.Surface((400, 300))
    drawn.fill(NIGHT)
    wanted.fill(NIGHT)
    Canvas(drawn, 1).box((corner, (301, 200)), PANEL, 14, EDGE, 2.5)
    wanted.blit(shapes.box((301, 200), 14, PANEL, EDGE, 2.5), corner)
    assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(wanted, "RGB")
