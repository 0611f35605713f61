"""The window paints only what has changed, and nobody can tell."""

import random

import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game.registry import GAMES
from game.ui import bench
from game.ui.canvas import Canvas
from game.ui.screen import Screen
from game.ui.widgets import particles
from tools.soak.paws import is_smeared

SIZE = (96, 54)
STAIN = (1, 2, 3)


def patch(colour, size=(20, 20)):
    sprite = Surface(size, pygame.SRCALPHA)
    sprite.fill(colour)
    return sprite


GROUND = (patch("navy", SIZE), Rect((0, 0), SIZE), 255)


def show(screen, *strokes):
    screen.strokes = []
    for stroke in (GROUND, *strokes):
        screen.put(*stroke)
    screen.present()


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


def test_any_run_of_frames_looks_as_if_each_were_painted_whole():
    chance, screen = random.Random(1), Screen(Surface(SIZE))
    sprites = [patch((chance.randrange(256), 90, 40 * n, 140)) for n in range(5)]
    places = [Rect(chance.randint(-15, 90), chance.randint(-15, 50), 20, 20) for _n in range(12)]
    strokes = []
    for _frame in range(600):
        # From so few, strokes often come twice, or change places with one another.
        new = chance.choice(sprites), chance.choice(places), chance.choice([255, 255, 100])
        taken = strokes.pop(chance.randrange(12)) if len(strokes) == 12 else new
        strokes.insert(chance.randint(0, len(strokes)), chance.choice([new, taken, *strokes[:1]]))
        show(screen, *strokes)
        whole = Canvas(Surface(SIZE))
        for stroke in (GROUND, *strokes):
            whole.put(*stroke)
        assert pixels(screen) == pixels(whole)


def test_only_the_parts_that_have_changed_are_painted():
    screen, sprite = Screen(Surface(SIZE)), patch("red")
    show(screen, (sprite, Rect(0, 0, 20, 20)))
    screen.surface.fill(STAIN)
    show(screen, (sprite, Rect(50, 0, 20, 20)))
    painted = pygame.mask.from_threshold(screen.surface, STAIN, (1, 1, 1))
    painted.invert()
    assert painted.get_bounding_rects() == [Rect(0, 0, 20, 20), Rect(50, 0, 20, 20)]
    assert is_smeared(screen)


def test_a_fleck_leaves_nothing_behind():
    chance, screen = random.Random(2), Screen(Surface(SIZE))
    for _frame in range(200):
        screen.strokes = []
        screen.put(*GROUND)
        corners = [Vector2(chance.uniform(-200, 2000), chance.uniform(-200, 1200)) for _n in "abc"]
        particles.fleck(screen, corners, (255, 255, 255))
        screen.present()
        assert not is_smeared(screen)


@pytest.mark.parametrize("game", GAMES)
def test_animations_and_confetti_leave_nothing_behind(robot, game):
    match = bench.mid_game(game, 2, 3)
    robot.sit(match)
    bench.play_on(match, 1, 6)
    for frame in range(40):
        if frame == 30:
            robot.play.concede(1)
        robot.frame(seconds=0.11)
        assert not is_smeared(robot.app.canvas)
    assert 0 < robot.app.scene.celebration.progress < 1


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_has_lost_its_pixels_is_painted_anew(robot, kind):
    robot.settle()
    before = pixels(robot.app.canvas)
    robot.app.canvas.surface.fill(STAIN)
    robot.frame(pygame.Event(kind))
    assert pixels(robot.app.canvas) == before


def test_what_lies_under_a_dialog_is_drawn_again_only_when_it_may_have_changed(robot, camera):
    robot.app.tell("A title", "A text")
    assert camera.shot().says("Settings")
    for across in (0, 150, 300):
        with camera.rolling() as film:
            robot.move(Vector2(across, 100))
        assert film.says("A text")
        assert not film.says("Settings")
    with camera.rolling() as film:
        robot.key(pygame.K_PLUS, pygame.KMOD_LCTRL)
    assert film.says("Settings")
