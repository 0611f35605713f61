"""Reaching the reference and the gallery, and using them, through the scenes."""

import random

import pygame
import pytest

from game.engine.language import set_language
from game.engine.match import Match
from game.registry import GAMES, make_setup, rules_named
from game.storage import courses
from game.ui.learning import doors
from game.ui.reference.book import Place, book_of
from game.ui.reference.scene import Reference
from game.ui.robot import Robot
from game.ui.scenes.replay import Replay
from game.ui.scenes.title import Title
from game.ui.tables.table import Heap
from tests.ui.keyboard import Typist
from tests.ui.magic.sitting import MAIN, Seat

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def unseen(app):
    app.canvas.surface.set_clip((0, 0, 1, 1))


def seated(robot, game):
    match = Match(rules_named(game), make_setup(game, ["human", "easy"], seed=2))
    chance = random.Random(1)
    while match.state.turn < 3 or match.state.decision.seat or match.state.decision.forced:
        match.play(match.state.decision.random_answer(chance))
    robot.sit(match)
    robot.settle()
    return match


def spots(robot, kind):
    return [spot for spot in robot.app.scene.controls.spots if spot.key[0] == kind]


def wordiest(robot):
    return max(spots(robot, "card"), key=lambda spot: len(robot.play.table.notes_at(spot)))


def place(robot):
    return robot.app.scene.reader.view.place


def search(robot, text):
    robot.key(pygame.K_f, pygame.KMOD_CTRL)
    robot.type(text)
    robot.key(pygame.K_RETURN)


@every_game
def test_a_card_leads_to_its_keywords_and_the_game_is_left_as_it_was(robot, camera, game):
    match = seated(robot, game)
    steps, table, spot = list(match.steps), robot.play.table, wordiest(robot)
    with camera.rolling() as film:
        robot.point(spot.key)
    assert film.says("Right click or")
    with camera.rolling() as film:
        robot.press(pygame.BUTTON_RIGHT)
    assert film.faces == {table.picture(spot.card).key}
    term = table.keywords(spot.card)[-1][0]
    assert place(robot).term == table.keywords(spot.card)[0][0]
    robot.click(("term", term))
    assert place(robot).term == term
    robot.key(pygame.K_ESCAPE)
    assert robot.app.scene is robot.play
    assert match.steps == steps
    assert table.sight.decision == match.state.decision


@every_game
@pytest.mark.parametrize("hands", [Robot, Typist])
def test_a_line_of_the_log_leads_to_its_rule(app, game, hands):
    robot = hands(app)
    seated(robot, game)
    lines = robot.play.table.log.lines
    turn = [spot for spot in spots(robot, "log") if lines[spot.key[1]].heading][-1]
    robot.click(turn.key)
    assert place(robot) == Place("turn")


def test_the_log_stays_where_it_was_scrolled_to(robot):
    seated(robot, "pokemon")
    robot.key(pygame.K_PAGEUP)
    shown = [spot.key for spot in spots(robot, "log")]
    assert shown[-1][1] < len(robot.play.table.log.lines) - 1
    robot.click(shown[0])
    robot.click(("button", "close"))
    assert [spot.key for spot in spots(robot, "log")] == shown


def test_a_right_click_with_a_card_in_hand_only_puts_it_back(robot):
    seated(robot, "tash-kalar")
    table = robot.play.table
    robot.click(next(it.key for it in spots(robot, "card") if table.handling.can_hold(it.key)))
    assert table.handling.held
    robot.press(pygame.BUTTON_RIGHT)
    assert (robot.app.scene, table.handling.held) == (robot.play, None)


def test_the_help_sheet_a_pile_a_replay_and_a_lesson_each_have_a_door(robot):
    app, match = robot.app, seated(robot, "pokemon")
    card = wordiest(robot).card
    for name, at_cards in (("rules", False), ("gallery", True)):
        robot.key(pygame.K_F1)
        robot.click(("button", name))
        assert (app.scene.game, app.scene.at_cards) == ("pokemon", at_cards)
        robot.key(pygame.K_ESCAPE)
        assert app.scene is robot.play
    robot.play.browse("", [Heap("", [card])])
    robot.frame()
    term = spots(robot, "term")[-1].key
    robot.click(term)
    assert place(robot).term == term[1]
    app.push(Replay(app, match))
    robot.frame()
    robot.click(("rules",))
    assert place(robot) == Place("overview")
    doors.practise(app, courses.paths_of(courses.LESSONS, "magic")[0])
    robot.settle()
    robot.click(("button", "rules"))
    assert app.scene.game == "magic"


def test_keys_alone_look_up_a_card_follow_a_link_and_come_back(app):
    robot = Typist(app)
    seated(robot, "tash-kalar")
    card = wordiest(robot).key
    robot.point(card)
    robot.key(pygame.K_i)
    first, link = place(robot), spots(robot, "link")[0].key
    robot.click(link)
    assert place(robot) == app.scene.reader.book.find(link[1]) != first
    robot.key(pygame.K_BACKSPACE)
    assert place(robot) == first
    robot.key(pygame.K_ESCAPE)
    assert app.scene.controls.focus == card


def test_typing_a_search_opens_the_best_article(robot):
    robot.click(("button", "rules magic"))
    search(robot, "LEGAME vitale")
    assert place(robot) == Place("striking", "Lifelink")
    search(robot, "zzzz")
    assert not spots(robot, "entry")
    robot.click(("list", True))
    listed = [spot.key[2] for spot in spots(robot, "entry")]
    assert "Lifelink" in listed
    assert listed == sorted(listed)
    robot.click(("button", "close"))
    assert isinstance(robot.app.scene, Title)


@pytest.mark.parametrize(
    ("game", "typed", "key"),
    [
        ("tash-kalar", "TIME elem", "legends/Time Elemental"),
        ("magic", "paggio della guardiola", "Gatehouse Page"),
    ],
)
def test_the_gallery_finds_a_card_by_its_name(robot, game, typed, key):
    robot.click(("button", "gallery"))
    robot.click(("game", game))
    search(robot, typed)
    assert spots(robot, "card")[0].key == ("card", key)


def test_tash_kalars_gallery_has_each_deck_and_a_chosen_card_leads_to_its_rule(robot):
    robot.click(("button", "gallery"))
    scene = robot.app.scene
    for deck, count in (("southern", 18), ("etherweave", 18), ("legends", 12), ("tasks", 24)):
        robot.click(("deck", deck))
        assert len(scene.cards.keys) == count
    robot.click(spots(robot, "card")[2].key)
    card = scene.cards.exhibit(scene.cards.keys[2])
    robot.click(("term", "Task"))
    assert (scene.at_cards, place(robot)) == (False, Place("tasks", "Task"))
    assert scene.reader.card.picture.key == card.picture.key


@every_game
def test_every_article_can_be_read_to_its_end_in_the_largest_italian(app, game):
    set_language("it")
    scene = Reference(app, game)
    app.push(scene)
    app.canvas.text_size = 1.4
    reader, area = scene.reader, pygame.FRect(0, 0, 1072, 902)
    for each in reader.book.contents:
        reader.open(each)
        view = reader.view
        for _page in range(3):
            view.draw(app.canvas, area, [])
            if view.has_more:
                view.scroll(-5)
        assert not view.has_more
        for row in view._page.rows:
            runs = row.label + row.body
            edges = [edge for run in runs for edge in (run.left, run.left + run.width)]
            assert all(a <= b + 1 for a, b in zip(edges, [*edges[1:], 1000], strict=True)), runs


def test_an_attack_that_is_half_declared_outlasts_a_visit_to_the_rules(robot):
    seat = Seat(robot, {"battlefield": ["Lavafield Bull", "Slope Runner"]})
    seat.click("Slope Runner")
    robot.key(pygame.K_i)
    assert isinstance(robot.app.scene, Reference)
    robot.key(pygame.K_ESCAPE)
    seat.click(MAIN)
    assert seat.view.sides[1].life == 19


def test_the_gallery_has_imported_cards_and_says_why_one_cannot_be_played(robot, camera, stocked):
    robot.click(("button", "gallery"))
    robot.click(("game", "magic"))
    with camera.rolling() as film:
        search(robot, "hedgehog juggler")
    cards = robot.app.scene.cards
    (key,) = cards.keys
    title, reason = cards.exhibit(key).notes[0]
    assert title == "Not playable"
    assert film.says(reason)


def test_the_pager_of_the_contents_counts_articles_and_not_chapters(robot, camera):
    robot.app.settings.text_size = 1.4
    robot.click(("button", "rules magic"))
    robot.settle()
    articles = len(book_of("magic").contents)
    assert f"1–{len(spots(robot, 'entry'))} / {articles}" in camera.shot().texts
