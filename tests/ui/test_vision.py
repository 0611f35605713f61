"""Simulated colour blindness, and what is told by shape as well as by colour."""

import pygame
import pytest
from msgspec.structs import replace

from game.ui.canvas import Canvas
from game.ui.tables.magic import looks, tiles
from tests.ui.magic.sitting import Seat
from tools.screenshots import vision


def seen(colour, deficiency):
    swatch = pygame.Surface((1, 1))
    swatch.fill(colour)
    return tuple(vision.simulated(swatch, deficiency).get_at((0, 0)))[:3]


@pytest.mark.parametrize("deficiency", vision.DEFICIENCIES)
def test_greys_blue_and_yellow_look_the_same_to_all(deficiency):
    kept = [(0, 0, 0), (128, 128, 128), (255, 255, 255), (0, 0, 255), (255, 255, 0)]
    assert [seen(colour, deficiency) for colour in kept] == kept


def test_red_is_a_dull_yellow_which_is_darker_without_red_cones():
    assert seen((255, 0, 0), "protanopia") == (94, 94, 13)
    assert seen((255, 0, 0), "deuteranopia") == (147, 147, 0)


def test_a_grown_or_shrunken_creature_differs_by_more_than_the_colour_of_its_figures(robot):
    changes = [{}, {"+1/+1": 1}, {"-1/-1": 1}]
    bulls = [{"card": "Lavafield Bull", "counters": counters} for counters in changes]
    things = Seat(robot, {"battlefield": bulls}).permanents("Lavafield Bull")
    plain, pictures = looks.tile(things[0], 0), set()
    for thing in things:
        canvas = Canvas(pygame.Surface((200, 200)), 1)
        tiles.draw_tile(canvas, plain._replace(trend=looks.tile(thing, 0).trend), (100, 100), 150)
        pictures.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(pictures) == 3


def test_a_colour_that_no_mana_cost_shows_is_named(robot):
    (bull,) = Seat(robot, {"battlefield": ["Lavafield Bull"]}).permanents("Lavafield Bull")
    assert "Colour" not in str(looks.notes(bull, []))
    turned = bull._replace(card=replace(bull.card, colours=type(bull.card.colours)("G")))
    assert "Colour: Green" in str(looks.notes(turned, []))
