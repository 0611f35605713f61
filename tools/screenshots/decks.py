"""The deck scenes, for the games that have them."""

import time

import pygame

from game.library.decklists.export import export
from game.ui.decks.builder import Builder
from game.ui.lab.opponents import Opponents
from game.ui.lab.results import Results
from tools.screenshots.tour import Shots, Tour


def decks(tour: Tour) -> Shots:
    robot = tour.robot
    robot.click(("button", "get"))
    yield "get-real-cards"
    robot.key(pygame.K_ESCAPE)
    robot.click(("button", "decks"))
    robot.click(("game", tour.game))
    yield "decks"
    robot.click(("button", "edit"))
    builder = tour.app.scene
    assert isinstance(builder, Builder)
    robot.point(("card", builder.gallery.keys[1]))
    yield "builder"
    for name in ("sample", "export"):
        robot.click(("button", name))
        yield name
        robot.key(pygame.K_ESCAPE)
    yield from _lab(tour)
    deck = builder.draft.deck
    pygame.scrap.put_text(f"{export(deck, builder.draft.catalogue)}2 {deck.slots[0].name[:-1]}x")
    robot.key(pygame.K_v, pygame.KMOD_CTRL)
    yield "unknown-card"


def _lab(tour: Tour) -> Shots:
    robot = tour.robot
    robot.click(("button", "lab"))
    yield "lab"
    opponents = tour.app.scene
    assert isinstance(opponents, Opponents)
    # Fewer and quicker games than the page offers: enough to fill the chart.
    opponents.games, opponents.level = 2 * len(opponents.ticked), "random"
    opponents.proceed()
    results = tour.app.scene
    assert isinstance(results, Results)
    while results.run.running:
        time.sleep(0.05)
    robot.frame()
    yield "lab-results"
    robot.key(pygame.K_ESCAPE)
    robot.key(pygame.K_ESCAPE)
