"""The scene in which a game is played: undo, the curtain, the pause menu and the result."""

import pygame

from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.storage import saves
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.dialogs import Message
from game.ui.scenes.result import Result
from game.ui.scenes.title import Title
from tests.tashkalar.story import Story, ready
from tests.ui import mouse
from tests.ui.tashkalar.sitting import Sitting


def test_undo_is_free_until_something_is_revealed(robot):
    sitting = Sitting(robot, Story())
    sitting.click("c3", "d3")
    sitting.push("undo")
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (sitting.choices, sitting.match.take_backs) == ([], [])
    sitting.push("undo")
    assert sitting.complaint == "There is nothing to undo."


def test_against_the_ai_a_take_back_goes_past_a_draw_and_is_marked(robot, camera):
    sitting = Sitting(robot, Story(actions=0))
    sitting.push("main", "undo")
    assert len(sitting.choices) > 1
    sitting.push("confirm")
    assert sitting.choices == []
    assert camera.shot().says("Play was taken back to here.")
    assert saves.read_save(saves.list_saves()[0].path).match.take_backs == [0]


def test_between_people_there_is_no_take_back(robot):
    sitting = Sitting(robot, Story(actions=0), "human", "human")
    sitting.push("main", "ready", "undo")
    assert sitting.choices == ["end"]
    assert sitting.complaint == "There is nothing to undo."


def test_a_curtain_covers_the_table_when_the_mouse_changes_hands(robot, camera):
    sitting = Sitting(robot, Story(hand=["Knight"], actions=0), "human", "human")
    sitting.push("main")
    assert isinstance(robot.app.scene, Curtain)
    film = camera.shot()
    assert film.says("Show my cards")
    assert not film.faces


def test_enter_held_too_long_does_not_lift_the_curtain(robot):
    Sitting(robot, Story(actions=0), "human", "human")
    for _repeat in range(3):
        robot.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        robot.settle()
    assert isinstance(robot.app.scene, Curtain)


def test_no_frame_or_log_line_shows_a_card_in_anothers_hand(robot, camera):
    setup = make_setup("tash-kalar", ["human"] * 2, decks=["highland", "sylvan"], seed=3)
    match = Match(rules_named("tash-kalar"), setup)
    robot.sit(match)
    seen = set()
    for choice in range(24):
        robot.settle()
        with camera.rolling() as film:
            mouse.take_seat(robot)
            viewer, table, state = robot.play.viewer, robot.play.table, match.state
            mouse.play_out(robot, choice, choices=1)
            robot.settle()
        for card in state.hand(1 - viewer):
            assert not film.shows(table, card)
            assert not film.says(state.kit.name(card) + ".")
        seen |= {viewer for card in state.hand(viewer) if film.shows(table, card)}
    assert seen == {0, 1}


def test_a_rivals_face_down_discard_stays_face_down_in_its_pile(robot, camera):
    piles = {"school": "sylvan", "discards": ["Sapling"], "hidden_discards": ["Unicorn"]}
    sitting = Sitting(robot, Story(B=piles))
    sitting.click(("pile", 1, "discards"))
    film = camera.shot()
    assert film.shows(sitting.table, sitting.number("Sapling"))
    assert not film.shows(sitting.table, sitting.number("Unicorn"))


def test_the_window_answers_while_the_ai_thinks(robot, camera, monkeypatch):
    sitting = Sitting(robot, Story(actions=0))
    monkeypatch.setattr(robot.play.thinker, "start", lambda *_thought: None)
    robot.click(("button", "main"))
    robot.frame(seconds=1)
    assert camera.shot().says("B is playing…")
    robot.click(("button", "menu"))
    assert camera.shot().says("Paused")
    assert sitting.choices == ["end"]


def test_a_table_at_rest_asks_for_no_frames(robot):
    Sitting(robot, ready("Knight"))
    assert not robot.frame()


def test_conceding_asks_first_and_shows_the_result(robot, camera):
    sitting = Sitting(robot, Story())
    sitting.push("menu", "concede", "cancel")
    assert sitting.match.state.outcome is None
    sitting.push("concede", "confirm")
    assert isinstance(robot.app.scene, Result)
    assert camera.shot().texts >= {"B wins", "A concedes."}


def test_the_result_names_the_tie_break(robot, camera):
    sitting = Sitting(robot, Story(a="c3H", b="g7 g6", actions=0, turns_left=0))
    sitting.push("main")
    assert camera.shot().texts >= {"A wins", "The scores are level, so upgraded pieces decide."}


def test_a_rematch_keeps_the_seats_and_lets_the_other_start(robot):
    sitting = Sitting(robot, Story(), "human", "human")
    sitting.push("menu", "concede", "confirm", "rematch")
    setup = robot.play.match.setup
    assert (setup.seats, setup.first, setup.position) == (sitting.match.setup.seats, 1, None)


def test_the_result_can_be_put_aside_and_brought_back(robot):
    sitting = Sitting(robot, Story())
    sitting.push("menu", "concede", "confirm", "table")
    assert robot.app.scene is robot.play
    sitting.push("main", "title")
    assert isinstance(robot.app.scene, Title)


def test_the_help_sheet_lists_the_house_rules_in_force(robot, camera):
    Sitting(robot, Story(rules="no-discard"))
    robot.key(pygame.K_F1)
    film = camera.shot()
    assert film.says("Finding patterns")
    assert film.says("House rules: ")


def test_a_game_that_cannot_be_saved_says_so_once_and_goes_on(robot, home):
    home.mkdir()
    saves.autosaves_folder().write_text("in the way")
    sitting = Sitting(robot, Story())
    assert isinstance(robot.app.scene, Message)
    sitting.push("ok")
    mouse.take_seat(robot)
    sitting.click("c3", "d3")
    assert robot.app.scene is robot.play
    assert sitting.choices == ["place c3", "place d3"]


def test_a_whole_drag_within_one_frame_is_not_lost(robot, monkeypatch):
    sitting, events = Sitting(robot, ready("Knight")), []
    card = robot.place_of(sitting.key("Knight"))
    robot.lift(sitting.key("Knight"))
    square = robot.place_of(sitting.key("e5"))
    robot.key(pygame.K_ESCAPE)
    robot.release()
    with monkeypatch.context() as patch:
        patch.setattr(robot, "frame", events.append)
        robot.move(card)
        robot.press()
        robot.move(card - (0, 30))
        robot.move(square)
        robot.release()
    robot.frame(*events)
    assert sitting.choices[-1].startswith("summon Knight e5")
