"""Help for a card's terms is all shown, and hides nothing that the player needs."""

import pytest
from pygame import FRect

from game.engine.language import _
from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.storage.courses import LESSONS
from game.ui.canvas import Canvas
from game.ui.tables.tashkalar.glossary import SIGNS
from tests.ui import mouse
from tests.ui.learning.pupil import first, sit
from tests.ui.magic.sitting import Seat
from tests.ui.reference.test_doors import seated, spots

NOTES = [(f"Term {n}", "Words that go on for some lines, as a rule does. " * 2) for n in range(9)]


def wordiest(robot):
    return max(spots(robot, "card"), key=lambda spot: len(robot.app.scene.table.notes_at(spot)))


def panels_of_help(robot, monkeypatch, key):
    """The panels that pointing at a card adds to the table."""
    drawn, panel = [], Canvas.panel

    def recorded(canvas, rect, *others, **named):
        drawn.append(FRect(rect))
        panel(canvas, rect, *others, **named)

    monkeypatch.setattr(Canvas, "panel", recorded)
    robot.frame(seconds=0)
    before = list(drawn)
    robot.point(key)
    drawn.clear()
    robot.frame(seconds=0)
    return [rect for rect in drawn if rect not in before]


@pytest.mark.parametrize("game", ["tash-kalar", "pokemon", "magic"])
def test_the_largest_text_leaves_the_buttons_the_question_and_the_hand(robot, monkeypatch, game):
    robot.app.settings.text_size = 1.4
    seated(robot, game)
    table = robot.play.table
    monkeypatch.setattr(table, "keywords", lambda _card: NOTES)
    panels = panels_of_help(robot, monkeypatch, wordiest(robot).key)
    layout = table.layout(robot.app.canvas.rect)
    buttons = [spot.rect for spot in robot.play.controls.spots if spot.key[0] == "button"]
    needed = [layout.prompt, layout.hand, *(r for r in buttons if r.left >= layout.log.left)]
    assert len(panels) > 2
    assert [rect for rect in panels if rect.collidelist(needed) >= 0] == []


def test_help_that_outgrows_the_log_goes_on_beside_the_card(robot, monkeypatch):
    robot.app.settings.text_size = 1.4
    seat = Seat(robot, {"hand": ["Sulfur Hound"]})
    monkeypatch.setattr(seat.table, "keywords", lambda _card: NOTES[:3])
    over, *beside = panels_of_help(robot, monkeypatch, seat.key("Sulfur Hound"))[:3]
    layout = seat.table.layout(robot.app.canvas.rect)
    assert layout.log.inflate(1, 1).contains(over)
    assert [rect.right < layout.preview.left for rect in beside] == [True, True]


@pytest.mark.parametrize("game", ["pokemon", "magic"])
def test_in_a_lesson_it_is_not_hidden_under_the_note(robot, camera, monkeypatch, game):
    scene = sit(robot, first(LESSONS, game))
    card = wordiest(robot)
    panels = panels_of_help(robot, monkeypatch, card.key)
    assert panels
    assert scene.table.layout(robot.app.canvas.rect).log.collidelist(panels) < 0
    assert camera.shot().says(_(scene.table.keywords(card.card)[0][0]))


def test_help_for_a_sign_at_the_foot_of_the_table_stays_above_the_question(robot, monkeypatch):
    robot.app.settings.text_size = 1.4
    setup = make_setup("tash-kalar", ["human", "human", "human"], seed=1, mode="melee")
    robot.sit(Match(rules_named("tash-kalar"), setup))
    mouse.take_seat(robot)
    signs = [spot for spot in robot.play.controls.spots if spot.key[0] in SIGNS]
    panels = panels_of_help(robot, monkeypatch, max(signs, key=lambda spot: spot.rect.top).key)
    assert len(panels) == 2
    assert panels[-1].bottom < robot.play.table.layout(robot.app.canvas.rect).prompt.top


def test_pokemon_s_help_leaves_the_rival_s_piles_in_sight(robot, monkeypatch):
    seated(robot, "pokemon")
    table = robot.play.table
    monkeypatch.setattr(table, "keywords", lambda _card: NOTES[:5])
    panels = panels_of_help(robot, monkeypatch, wordiest(robot).key)
    places = table.places(table.layout(robot.app.canvas.rect))
    assert len(panels) > 1
    piles = [places["far-deck"], places["far-discard"]]
    assert [rect for rect in panels if rect.collidelist(piles) >= 0] == []
