import pygame
import pytest

from game.library.decks import Origin
from game.storage.decks import SavedDeck, list_decks, save_deck
from game.ui.decks import doors, insight
from game.ui.decks.builder import Builder
from game.ui.decks.mending import Mending
from game.ui.scenes.setup import SetUp
from tests.ui.decks.hands import command, contents, paste, press, row, search, tab_to

HOUND, BOLT, JUGGLER, MOUNTAIN, PUP = "con-1", "aaa-3", "aaa-5", "aaa-6", "aaa-7"
LEGAL = "Mine\n4 Ember Hound\n4 Smith's Bolt\n52 Mountain"


@pytest.fixture
def builder(robot, stocked):
    press(robot, "decks")
    robot.click(("game", "magic"))
    press(robot, "new")
    return robot.app.scene


def saved(game="magic"):
    return sorted(each.deck.name for each in list_decks(game))


def shown(robot):
    return [spot.key[1] for spot in robot.app.scene.controls.spots if spot.key[0] == "card"]


def test_cards_go_in_and_out_by_dragging_and_by_clicking(robot, builder):
    robot.drag(("card", HOUND), ("pile", False))
    robot.click(("card", HOUND))
    robot.click(("card", BOLT))
    robot.drag(("card", PUP), ("pile", True))
    assert (contents(robot), contents(robot, True)) == ({HOUND: 2, BOLT: 1}, {PUP: 1})
    robot.drag(row(HOUND), ("pile", True))
    robot.drag(row(BOLT), ("gallery",))
    assert (contents(robot), contents(robot, True)) == ({HOUND: 1}, {PUP: 1, HOUND: 1})
    robot.click(row(HOUND))
    assert contents(robot) == {}
    press(robot, "undo")
    robot.point(("card", HOUND))
    robot.press(pygame.BUTTON_RIGHT)
    assert contents(robot) == {}


def test_a_click_with_shift_adds_four(robot, builder):
    robot.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT))
    robot.click(("card", HOUND))
    robot.frame(pygame.Event(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0))
    robot.click(("card", BOLT))
    assert contents(robot) == {HOUND: 4, BOLT: 1}


def test_a_deck_is_not_known_by_its_lands(robot, builder):
    paste(robot, LEGAL)
    assert builder.looks.star(builder.draft.deck.known())["name"] == "Ember Hound"


def test_the_pager_is_of_the_decks_that_are_shown_from_the_first_frame(robot, stocked):
    for number in range(13):
        save_deck(SavedDeck(game="magic", name=f"Deck {number}", cards=()))
    press(robot, "decks")
    shelf, canvas = robot.app.scene, robot.app.canvas
    shelf._choose_game("magic")
    shelf.draw(canvas)
    assert ("button", "decks after") in [spot.key for spot in canvas.controls.spots]


def test_a_drag_that_is_cancelled_or_let_go_where_it_began_changes_nothing(robot, builder):
    robot.lift(("card", HOUND))
    robot.release()
    robot.lift(("card", HOUND))
    robot.point(("pile", False))
    robot.key(pygame.K_ESCAPE)
    robot.release()
    assert (contents(robot), robot.app.scene) == ({}, builder)


def test_a_deck_is_built_and_saved_by_keyboard_alone(robot, builder):
    search(robot, "cinder")
    tab_to(robot, ("card", PUP))
    for key in (pygame.K_RETURN, pygame.K_PLUS, pygame.K_PLUS, pygame.K_PLUS, pygame.K_MINUS):
        robot.key(key)
    tab_to(robot, row(PUP))
    robot.key(pygame.K_s)
    assert (contents(robot), contents(robot, True)) == ({PUP: 2}, {PUP: 1})
    robot.key(pygame.K_DELETE)
    command(robot, pygame.K_z)
    command(robot, pygame.K_s)
    [stored] = list_decks("magic")
    assert [(each.count, each.name) for each in stored.deck.cards] == [(2, "Cinder Pup")]


def test_search_and_filters_narrow_the_cards_shown(robot, builder):
    search(robot, "hedgehogs")
    assert shown(robot) == [JUGGLER]
    press(robot, "clear")
    robot.click(("kind", "Creature"))
    robot.click(("colour", "R"))
    robot.click(("cost", 2))
    assert shown(robot) == [PUP, HOUND, JUGGLER]
    robot.click(("playable",))
    robot.settle()
    assert shown(robot) == [PUP, HOUND]
    press(robot, "set")
    robot.click(("set", "CON"))
    robot.settle()
    assert shown(robot) == [HOUND]
    robot.click(("source", False))
    robot.settle()
    assert shown(robot)
    assert all(map(builder.draft.catalogue.is_built_in, shown(robot)))


def test_legality_and_the_curve_follow_every_change(robot, camera, builder):
    paste(robot, LEGAL)
    assert insight.curve(builder.draft.deck, "magic") == [0, 4, 4, 0, 0, 0, 0, 0]
    assert "Legal" in camera.shot().texts
    robot.click(row(MOUNTAIN))
    assert camera.shot().says("Legal for casual play")
    robot.click(("card", HOUND))
    assert camera.shot().says("5 × Ember Hound")
    press(robot, "play")
    assert camera.shot().says("This deck is not legal yet")


def test_a_sample_hand_is_seven_cards_of_the_deck_and_more_can_be_drawn(robot, builder):
    paste(robot, "8 Mountain\nSideboard\n4 Cinder Pup")
    press(robot, "sample", "draw")
    hand = robot.app.scene
    assert [record["name"] for record in hand.pile[: hand.drawn]] == ["Mountain"] * 8
    press(robot, "again")
    assert hand.drawn == 7


def test_export_fills_the_clipboard_and_can_write_a_file(robot, builder, home):
    paste(robot, "../<b>Mine</b>\n4 Cinder Pup")
    press(robot, "export", "file")
    [path] = (home / "exports").iterdir()
    assert path.read_text() == pygame.scrap.get_text() == "Deck\n4 Cinder Pup\n"


def test_each_unsettled_card_is_asked_about_in_turn(robot, camera, stocked):
    paste(robot, "2 Twinkit\n3 Flambay\n4 Oddling\n1 Nobody Here\n50 Fire Energy")
    assert camera.shot().says("Which card is it?")
    robot.click(("option", "aa2-2"))
    assert camera.shot().says("Line 2: there is no card called “Flambay”")
    robot.click(("option", "aa2-1"))
    assert camera.shot().says("three hedgehogs")
    press(robot, "search")
    robot.type("promite")
    robot.click(("card", "aap-FL07"))
    assert isinstance(robot.app.scene, Mending)
    press(robot, "remove")
    assert isinstance(robot.app.scene, Builder)
    assert contents(robot) == {"aa2-2": 2, "aa2-1": 3, "aap-FL07": 4, "aa1-8": 50}


def test_an_unplayable_card_is_replaced_with_one_click(robot, stocked):
    paste(robot, "4 Hedgehog Juggler\n56 Mountain")
    robot.click(("option", PUP))
    assert contents(robot) == {PUP: 4, MOUNTAIN: 56}


def test_leaving_asks_about_unsaved_work_and_closing_the_window_keeps_it(robot, builder):
    paste(robot, LEGAL)
    press(robot, "back", "discard")
    assert saved() == []
    paste(robot, LEGAL)
    press(robot, "back", "confirm", "edit")
    robot.click(row(BOLT))
    robot.app.to_title()
    assert saved() == ["Mine", "Mine (2)"]


def test_a_deck_is_copied_renamed_deleted_and_brought_back(robot, stocked):
    press(robot, "decks")
    assert robot.app.scene.origin is Origin.READY_MADE
    press(robot, "copy")
    assert saved("pokemon") == ["Warm Welcome (2)"]
    press(robot, "rename")
    robot.type("<i>Hot</i> & {0}")
    robot.key(pygame.K_RETURN)
    press(robot, "delete")
    assert saved("pokemon") == []
    press(robot, "undo")
    assert saved("pokemon") == [robot.app.scene.chosen.name] == ["<i>Hot</i> & {0}"]


def test_set_up_takes_a_pasted_deck_remembers_it_and_lets_it_go_once_deleted(robot, stocked):
    robot.click(("game", "magic"))
    paste(robot, LEGAL)
    press(robot, "play")
    assert [type(scene) for scene in robot.app.scenes[1:]] == [SetUp]
    press(robot, "start")
    assert robot.play.match.setup.seats[0].deck == "Mine"
    robot.app.to_title()
    robot.frame()
    robot.click(("game", "magic"))
    assert robot.app.scene.choices.decks[0] == "Mine"
    robot.click(("deck", 0, "…"))
    press(robot, "delete", "back")
    assert robot.app.scene.choices.decks[0] == ""


def test_italian_names_are_shown_where_the_database_has_them(robot, camera, builder):
    robot.app.choose_language("it")
    paste(robot, "4 Ember Hound\n4 Cinder Pup")
    assert {"Segugio di Brace", "Cinder Pup"} <= camera.shot().texts


def test_a_damaged_library_leaves_the_built_in_decks_and_says_why(robot, camera, home):
    home.mkdir()
    (home / "library.sqlite").write_bytes(b"junk" * 100)
    press(robot, "decks")
    assert camera.shot().says("Real cards cannot be read")
    robot.click(("origin", Origin.READY_MADE))
    assert camera.shot().says("the library is damaged")
    robot.click(("origin", Origin.BUILT_IN))
    press(robot, "edit")
    assert robot.app.scene.draft.verdict.ready


def test_the_sheet_of_keys_lists_the_builders_own(robot, builder, camera):
    robot.key(pygame.K_F2)
    assert camera.shot().texts >= {"Ctrl+S", "Ctrl+V", "Move a copy to or from the sideboard"}


def test_a_page_of_decks_is_judged_a_deck_a_frame_and_fills_in_by_itself(robot, camera):
    names = ["Uno", "Due", "Tre", "Quattro"]
    for name in names:
        save_deck(SavedDeck(game="pokemon", name=name, cards=()))
    doors.shelf(robot.app, "pokemon")
    assert not all(map(camera.shot().says, names))
    robot.settle()
    assert all(map(camera.shot().says, names))
