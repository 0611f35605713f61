import pygame
import pytest

from game.magic.model.terms import Step
from game.magic.options import Ask
from game.storage import saves
from game.storage.autosaves import Autosave
from game.storage.settings import load_settings
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.replay import Replay
from game.ui.scenes.result import Result
from game.ui.tables.magic import keys
from tests.ui import mouse
from tests.ui.magic.sitting import MAIN, Seat

BOLT = "Voice of the Volcano"
BURN = {"hand": [BOLT], "battlefield": ["2 Mountain"]}
END_TURN = MAIN


def test_a_player_with_nothing_to_play_still_ends_their_own_turn(robot):
    seat = Seat(robot, {})
    assert (seat.view.turn, seat.view.step) == (3, Step.SECOND_MAIN)


def test_a_player_with_an_instant_stops_in_the_opponents_end_step(robot):
    seat = Seat(robot, BURN)
    seat.click(END_TURN)
    assert (seat.view.active, seat.view.step) == (1, Step.END)


def test_a_player_with_an_instant_stops_at_the_opponents_spell(robot):
    robot.app.settings.fast_responses = (True, True)
    seat = Seat(robot, BURN | {"hand": ["Sulfur Hound"]}, BURN, rival="human")
    seat.drag("Sulfur Hound")
    assert (len(seat.view.stack), seat.view.deciding) == (1, 1)


def test_a_stop_is_set_on_the_bar_and_remembered(robot):
    seat = Seat(robot, BURN)
    seat.click(("stop", False, Step.UPKEEP), END_TURN)
    assert (seat.view.active, seat.view.step) == (1, Step.UPKEEP)
    assert "upkeep" in load_settings()[0].stops.rival


def test_full_control_stops_with_nothing_to_play(robot):
    seat = Seat(robot, {})
    robot.key(pygame.K_f)
    seat.click(MAIN)
    assert (seat.view.active, seat.view.step) == (0, Step.END)


def test_ctrl_keeps_priority_over_ones_own_spell(robot, monkeypatch):
    seat = Seat(robot, BURN)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    seat.drag(BOLT, keys.player(1))
    assert (len(seat.view.stack), seat.view.deciding) == (1, 0)
    seat.click(MAIN)
    assert seat.view.sides[1].life == 17


def test_end_turn_skips_the_attack(robot):
    seat = Seat(robot, {"hand": ["Island"], "battlefield": ["Lavafield Bull"]})
    seat.click(("button", "skip"))
    assert (seat.view.turn, seat.view.sides[1].life) == (5, 20)


def test_a_run_of_passes_is_saved_once_and_left_out_of_the_replay(robot, monkeypatch):
    seat, written, autosave = Seat(robot, {}), [], Autosave.write
    monkeypatch.setattr(Autosave, "write", lambda *args: written.append(autosave(*args)))
    seat.click(END_TURN)
    assert len(seat.match.steps) > 25
    assert len(written) <= 3
    assert saves.read_save(saves.list_saves()[0].path).match.steps == seat.match.steps
    assert Replay(robot.app, seat.match).last < 8


def test_a_player_can_concede_in_the_middle_of_a_spell(robot):
    seat = Seat(robot, BURN)
    seat.drag(BOLT)
    seat.click(("button", "menu"), ("button", "concede"), ("button", "confirm"))
    assert isinstance(robot.app.scene, Result)
    assert seat.match.state.outcome.winners == (1,)


@pytest.mark.parametrize("hand", [["Island"], ["Polite Refusal"]])
def test_in_hot_seat_respond_is_asked_alike_whatever_the_hand(robot, camera, hand):
    seat = Seat(robot, BURN, {"hand": hand, "battlefield": ["2 Island"]}, rival="human")
    seat.drag(BOLT, keys.player(1))
    film = camera.shot()
    assert robot.app.scene is robot.play
    assert film.says(f"Respond to {BOLT}?")
    assert (seat.table.sight.viewer, seat.table.sight.decision.options) == (None, ("pass",))
    seat.click(("button", "uncover"))
    assert isinstance(robot.app.scene, Curtain)
    mouse.take_seat(robot)
    assert [seat.table.objects.name(held.card) for held in seat.table.hand()] == hand


@pytest.mark.parametrize(("agreed", "life"), [((True, True), 17), ((True, False), 20)])
def test_respond_is_skipped_only_if_both_chose_the_faster_setting(robot, agreed, life):
    robot.app.settings.fast_responses = agreed
    seat = Seat(robot, BURN, {"hand": ["Island"]}, rival="human")
    seat.drag(BOLT, keys.player(1))
    assert seat.view.sides[1].life == life


def test_blocks_are_made_without_the_curtain_and_with_both_hands_covered(robot):
    ours = {"hand": ["Caldera Dragon"], "battlefield": ["Lavafield Bull"]}
    seat = Seat(robot, ours, {"hand": ["Island"], "battlefield": ["Reef Crab"]}, rival="human")
    seat.click(MAIN, MAIN, MAIN)
    assert (seat.asked, robot.app.scene) == (Ask.BLOCK, robot.play)
    assert [side.hand for side in seat.table.view.sides] == [(None,), (None,)]
    seat.drag("Reef Crab", "Lavafield Bull")
    seat.click(MAIN)
    assert seat.permanents("Reef Crab")[0].blocking
