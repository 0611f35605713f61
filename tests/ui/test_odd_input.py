"""What the monkey of `tools/soak` has found."""

import gc

import psutil
import pygame
import pytest

from game.engine.match import Match
from game.registry import GAMES, make_setup
from game.ui import fonts
from game.ui.canvas import DESIGN
from game.ui.theme import GOLD


@pytest.mark.parametrize("size", [(1, 1), (2, 700), (900, 3)])
def test_a_tiny_window_is_laid_out_as_a_whole_one(robot, size):
    robot.app.window.native.size = size
    robot.frame()
    assert robot.app.canvas.surface.size == size
    assert robot.app.canvas.rect.contains((0, 0), DESIGN)
    for game, entry in GAMES.items():
        robot.sit(Match(entry.rules, make_setup(game, ["human", "random"], seed=1)))
        assert all(min(spot.rect.size) >= 0 for spot in robot.play.controls.spots)


@pytest.mark.parametrize("width", [0, -1, -5])
def test_a_line_with_no_room_is_cut_to_its_dots(app, width):
    dots = fonts.line("…", fonts.Face.BOLD, 7, GOLD, None)
    assert fonts.line("Deck 20", fonts.Face.BOLD, 7, GOLD, width).size == dots.size


@pytest.mark.parametrize("text", ["", " ", "\u200b", "\n", " \n ", "\u200b\n\u200b", "\r\n"])
@pytest.mark.parametrize("size", [0, 1, 20])
def test_text_with_no_width_is_drawn_as_a_blank(app, text, size):
    face = fonts.Face.TEXT
    assert fonts.line(text, face, size, GOLD, 15).width > 0
    assert fonts.paragraph(text, face, size, GOLD, (15, 12), False).height > 0


@pytest.mark.parametrize("size", [(640, 360), (97, 55)])
def test_a_name_may_be_typed_or_cut_down_to_what_has_no_width(robot, size):
    robot.click(("game", "magic"))
    robot.click(("name", 0))
    robot.app.window.native.size = size
    robot.frame()
    robot.type("\u200b")
    robot.type("e\u0301")
    for key in (pygame.K_LEFT, pygame.K_BACKSPACE):
        robot.key(key)
    assert robot.app.scene.choices.names[0].text == "\u200b\u0301"


def test_typing_again_and_again_keeps_no_file_open(robot):
    def files_after_typing():
        robot.click(("name", 0))
        robot.type("Ada")
        robot.key(pygame.K_RETURN)
        pygame.event.get()
        gc.collect()
        return len(psutil.Process().open_files())

    robot.click(("game", "magic"))
    counts = [files_after_typing() for _time in range(4)]
    assert counts[3] <= counts[1]
