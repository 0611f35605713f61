"""The scenes that every game shares."""

from collections.abc import Callable

import pygame

from game.engine.match import Match
from game.engine.setup import HUMAN
from game.storage import saves
from tools.screenshots.tour import Shots, Tour


def _own_choice(turn: int) -> Callable[[Match], bool]:
    def reached(match: Match) -> bool:
        decision = match.state.decision
        return match.state.turn >= turn and decision is not None and decision.seat == 0

    return reached


def menus(tour: Tour) -> Shots:
    robot = tour.robot
    yield "title"
    robot.click(("button", "saved"))
    yield "saved-none"
    robot.key(pygame.K_ESCAPE)
    robot.click(("button", "settings"))
    yield "settings"
    robot.key(pygame.K_ESCAPE)
    robot.click(("game", tour.game))
    robot.click(("name", 0))
    robot.type("Niccolò 2")
    yield "set-up"
    robot.click(("first", 0))
    robot.click(("button", "start"))
    robot.settle()
    yield "first-turn"


def hot_seat(tour: Tour) -> Shots:
    tour.sit(_own_choice(9), rivals=[HUMAN])
    tour.robot.settle()
    yield "curtain"
    if tour.app.scene is not tour.robot.play:
        tour.robot.click(("button", "ready"))
    tour.robot.settle()
    tour.robot.key(pygame.K_TAB)
    yield "keyboard"


def dialogs(tour: Tour) -> Shots:
    robot = tour.robot
    tour.sit(_own_choice(12))
    robot.settle()
    for name, button in (("help", "help"), ("take-back", "undo")):
        robot.click(("button", button))
        yield name
        if tour.app.scene is not robot.play:
            robot.key(pygame.K_ESCAPE)
    robot.click(("button", "menu"))
    yield "pause"
    robot.click(("button", "save"))
    yield "save-as"
    robot.key(pygame.K_RETURN)
    (saves.saves_folder() / "damaged.json").write_text('{"format": "tretavoli-sa', "utf-8")
    robot.click(("button", "load"))
    yield "saved"
    robot.click(("button", "why 0"))
    yield "damaged"
    tour.app.to_title()
    yield "title-continue"


def ending(tour: Tour) -> Shots:
    robot = tour.robot
    tour.sit(lambda match: match.state.outcome)
    robot.settle()
    yield "result"
    robot.click(("button", "watch"))
    robot.click(("slider",))
    robot.settle()
    yield "replay"


TOURS = (menus, hot_seat, dialogs, ending)
