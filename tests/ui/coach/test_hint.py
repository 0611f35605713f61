"""Hint, at each table."""

import threading

import pygame
import pytest

from game.engine.language import set_language
from game.registry import GAMES
from game.ui.coach import advice
from game.ui.coach.hint import BUTTON
from game.ui.scenes.curtain import Curtain
from tests.ui import mouse
from tests.ui.coach.following import touch
from tests.ui.coach.positions import SECRETS, position, winnable

SAID = {
    "tash-kalar": ("Summon Knight on", "It destroys an upgraded enemy piece."),
    "pokemon": ("Attach Fire Energy to Sootnewt", "That pays for Hot Tail."),
    "magic": ("Cast Jolt, targeting B", "It takes B down to 0 life."),
}
FOUR_PIECES = {"A": {"hand": ["Knight"], "common": ["d4", "e4", "f4", "d3"]}, "B": {}}


def sit(robot, match):
    robot.sit(match)
    mouse.take_seat(robot)
    return robot.play.hint


def thought(robot):
    hint = robot.play.hint
    if hint.active and hint.advice is None:
        hint.thinker.result()
    robot.settle()
    return hint


def ask(robot):
    robot.click(BUTTON)
    return thought(robot)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_says_what_to_do_and_why_and_following_it_wins(robot, camera, game):
    match = winnable(game)
    sit(robot, match)
    hint, film = ask(robot), camera.shot()
    assert all(map(film.says, [*SAID[game], "You can win the game this turn."]))
    for _touch in range(12):
        if match.state.outcome is None:
            touch(robot, (hint if hint.active else ask(robot)).touches[0])
            thought(robot)
    assert match.state.outcome.winners == (0,)


@pytest.mark.parametrize("game", GAMES)
def test_h_and_enter_alone_play_the_hint(robot, game):
    match = winnable(game)
    hint = sit(robot, match)
    robot.key(pygame.K_TAB)
    for _key in range(24):
        if match.state.outcome is None:
            robot.key(pygame.K_RETURN if hint.active else pygame.K_h)
            thought(robot)
    assert match.state.outcome.winners == (0,)


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_hint_and_are_never_named(robot, camera, game):
    seen = []
    for swapped in (False, True):
        sit(robot, winnable(game, swapped=swapped))
        with camera.rolling() as film:
            hint = ask(robot)
        assert not any(film.says(name) for pair in SECRETS[game] for name in pair)
        seen.append((hint.pointing.answers, hint.pointing.deed, hint.advice.reason, hint.touches))
    assert seen[0] == seen[1]


def test_a_hint_stays_through_a_summoning_and_its_effect_and_then_goes(robot):
    match = winnable("tash-kalar")
    sit(robot, match)
    hint, deeds = ask(robot), []
    first = hint.advice
    while hint.active:
        assert hint.advice is first
        deeds.append(hint.pointing.deed.split()[0])
        touch(robot, hint.touches[0])
        robot.settle()
    assert deeds[:2] == ["Summon", "Move"]
    assert match.state.decision.reason == "end"


def test_a_hint_thinks_again_once_a_search_shows_the_deck(robot):
    own = {"active": "Sootnewt", "hand": ["Tin Whistle"], "deck": ["Wickit", "5 Fire Energy"]}
    rival = {"active": {"card": "Pinchip", "energy": ["3 Water Energy"]}}
    own["active"] = {"card": "Sootnewt", "damage": 50}
    sit(robot, position("pokemon", {"turn": 5, "A": own, "B": rival}))
    hint = ask(robot)
    assert hint.pointing.deed == "Play Tin Whistle"
    assert "Wickit" not in hint.advice.reason
    touch(robot, hint.touches[0])
    robot.settle()
    assert thought(robot).pointing.deed == "Choose Wickit"


def test_another_move_an_undo_escape_and_the_button_each_put_a_hint_away(robot, camera):
    sit(robot, position("tash-kalar", FOUR_PIECES))
    ways = [
        lambda: robot.click(robot.play.table.handling.targets(("stock", 0))[0]),
        lambda: robot.click(("button", "undo")),
        lambda: robot.key(pygame.K_ESCAPE),
        lambda: robot.click(BUTTON),
    ]
    for way in ways:
        deed = ask(robot).pointing.deed
        way()
        robot.settle()
        assert robot.app.scene is robot.play
        assert not robot.play.hint.touches
        assert not camera.shot().says(deed)


def test_a_hint_is_not_left_for_the_next_player(robot, camera):
    sit(robot, position("tash-kalar", FOUR_PIECES | {"actions": 0}, ("human", "human")))
    hint = ask(robot)
    assert hint.pointing.deed == "End your turn"
    robot.click(("button", "main"))
    robot.settle()
    assert isinstance(robot.app.scene, Curtain)
    mouse.take_seat(robot)
    assert not hint.active
    assert not camera.shot().says("End your turn")


def test_with_the_hands_covered_there_is_no_hint(robot):
    match = winnable("magic", ("human", "human"))
    sit(robot, match)
    robot.click(("button", "main"))
    robot.settle()
    assert robot.play.table.sight.viewer is None
    assert not ask(robot).active
    assert "Show your cards first" in robot.play.table.handling.complaint


def test_the_window_goes_on_while_a_hint_is_thought_out_and_leaving_stops_it(
    robot, camera, monkeypatch
):
    stopped = threading.Event()

    def endless(_judge, _state, _seed, _budget, _include, cancelled, _desk):
        while not cancelled():
            stopped.wait(0.005)
        stopped.set()
        return []

    monkeypatch.setattr(advice, "analyse", endless)
    sit(robot, winnable("pokemon"))
    robot.key(pygame.K_h)
    assert camera.shot().says("Thinking…")
    robot.app.to_title()
    assert stopped.wait(10)


def test_a_hint_speaks_italian(robot, camera):
    sit(robot, winnable("pokemon"))
    ask(robot)
    set_language("it")
    robot.frame()
    ask(robot)
    assert camera.shot().says("Puoi vincere la partita in questo turno.")
