"""The rules reference and the card gallery."""

import pygame

from game.ui.reference.scene import Reference
from tools.screenshots.tour import Shots, Tour

_SOUGHT = {"tash-kalar": "portale", "pokemon": "panchina", "magic": "tocco"}


def reference(tour: Tour) -> Shots:
    robot = tour.robot
    robot.click(("button", f"rules {tour.game}"))
    scene = tour.app.scene
    assert isinstance(scene, Reference)
    robot.click(("entry", "turn", None))
    yield "rules"
    scene.reader.contents.search.text = _SOUGHT[tour.game]
    robot.frame()
    yield "rules-search"
    robot.click(("tab", True))
    robot.click(("card", scene.cards.keys[3]))
    yield "card-gallery"


def looking_up(tour: Tour) -> Shots:
    robot = tour.robot
    tour.sit(lambda it: it.state.turn >= 5 and it.state.decision and not it.state.decision.seat)
    robot.settle()
    table, spots = robot.play.table, robot.play.controls.spots
    robot.point([spot for spot in spots if spot.key[0] == "log"][-1].key)
    yield "log-link"
    held = (spot for spot in spots if spot.key[0] == "card")
    robot.point(max(held, key=lambda spot: len(table.notes_at(spot))).key)
    robot.settle()
    yield "keyword-link"
    robot.key(pygame.K_i)
    yield "rules-of-a-card"


TOURS = (reference, looking_up)
