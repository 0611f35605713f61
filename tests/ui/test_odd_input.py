"""What the monkey of `tools/soak` has found."""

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
    assert fonts.line(text, face, size, GOLD, 15).height > 0
    assert fonts.paragraph(text, face, size, GOLD, (15, 12), False).height > 0
