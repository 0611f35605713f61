"""Where to put the mouse in an executable's window, found by playing in a window of our own."""

from contextlib import contextmanager

import pygame
from msgspec.structs import replace

from game.engine.setup import HUMAN
from game.ui.app import App
from game.ui.robot import Robot

SIZE = (1280, 720)
_BUTTONS = {pygame.MOUSEBUTTONDOWN: "mousedown", pygame.MOUSEBUTTONUP: "mouseup"}


class Rehearsal(Robot):
    def __init__(self, app):
        self.motions = []
        """Each is a pixel to move to, or what the left button does."""
        super().__init__(app)

    def frame(self, *events, seconds=1 / 60):
        self.motions += [_BUTTONS.get(event.type, event.pos) for event in events]
        return super().frame(*events, seconds=seconds)

    def sit(self, match):
        """The rival's thinking is not rehearsed."""
        seats = (s if s.player == HUMAN else replace(s, player="random") for s in match.setup.seats)
        match.setup = replace(match.setup, seats=tuple(seats))
        super().sit(match)
        self.settle()

    def press_buttons(self, *names):
        for name in names:
            self.click(("button", name))
            self.frame(seconds=5)
        return self.motions


@contextmanager
def rehearsing():
    app = App(SIZE)
    try:
        yield Rehearsal(app)
    finally:
        app.close()
