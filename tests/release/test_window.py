"""The executable's window, worked by a real pointer. Its saves tell what happened."""

import shutil
import sys
from contextlib import contextmanager

import pytest

from game.ai.players import choose
from game.engine.match import Match
from game.engine.setup import HUMAN
from game.registry import entry_named, make_setup
from game.storage import saves
from game.storage.settings import Settings, save_settings
from tests.release.building import GAMES
from tests.release.desktop import wait_for
from tests.release.rehearsal import SIZE, rehearsing
from tests.ui import mouse

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool"),
]

PERSON, RIVAL = 0, 1


@contextmanager
def looking_into(desktop):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRETAVOLI_HOME", str(desktop.home))
        yield


def sensible(match):
    return choose("normal", entry_named(match.rules.id).judge, match.state, len(match.steps))


def a_card_to_drag(game):
    """A game against `hard`, and the motions of the person's next move, which drags a card."""
    match = Match(entry_named(game).rules, make_setup(game, [HUMAN, "hard"], seed=3))
    setup = match.setup
    with rehearsing() as robot:
        while (decision := match.state.decision) is not None:
            if decision.seat == PERSON and match.state.turn > 4 and not decision.forced:
                steps = list(match.steps)
                robot.sit(match)
                gestures = robot.play.table.gestures() if match.steps == steps else ()
                for gesture in gestures:
                    if gesture.source[0] == "card" and gesture.target and gesture.answers:
                        mouse.perform(robot, gesture)
                        robot.app.to_title()
                        match.setup, match.steps = setup, steps
                        return match, robot.motions
                robot.app.to_title()
                match.steps = steps
            match.play(sensible(match))
    raise LookupError("nobody ever drags a card")


def autosaved(desktop):
    with looking_into(desktop):
        found = [save for save in saves.list_saves() if save.automatic]
        return saves.read_save(found[0].path).match if found else None


def after(desktop, steps):
    """The game once it has gone beyond so many steps, and waits for the person again."""

    def waiting():
        match = autosaved(desktop)
        if match is None or len(match.steps) <= steps or match.state.decision.seat != PERSON:
            return False
        length = len(match.steps)
        with rehearsing() as robot:
            robot.sit(match)
        return len(match.steps) == length and match

    return wait_for(waiting, "the person's next decision")


def make_a_move(desktop, match):
    steps = list(match.steps)
    with rehearsing() as robot:
        robot.sit(match)
        mouse.give(robot, sensible(match))
    desktop.repeat(robot.motions)
    following = after(desktop, len(steps))
    assert following.steps[len(steps)].words == match.steps[len(steps)].words
    return following


def by_the_menu(desktop, *buttons):
    with rehearsing() as robot:
        robot.sit(autosaved(desktop))
        desktop.repeat(robot.press_buttons("menu", *buttons))


def is_thought(match, step):
    return step.seat == RIVAL and not step.forced and not match.is_pass(step)


def words(match):
    return [step.words for step in match.steps]


@pytest.mark.parametrize("game", GAMES)
def test_drag_a_card_be_answered_by_hard_save_restart_and_continue(desktop, home, game):
    settings = Settings(window=SIZE, animation_speed=0)
    save_settings(settings)
    match, drag = a_card_to_drag(game)
    start = len(match.steps)
    with looking_into(desktop):
        save_settings(settings)
        saved = saves.save_as(match, "Partita")

    desktop.open(desktop.path(saved))
    desktop.repeat(drag)
    match = after(desktop, start)
    assert match.steps[start].seat == PERSON
    workers = wait_for(desktop.workers, "the workers to start")
    while not any(is_thought(match, step) for step in match.steps[start:]):
        match = make_a_move(desktop, match)
    assert autosaved(desktop).setup.seats[RIVAL].player == "hard"
    # Had they died, `hard` would have thought on a thread and started others.
    assert workers <= desktop.workers()
    if not desktop.is_windows:
        mapped = {m.path for each in desktop.processes() for m in each.memory_maps()}
        pythons = {path for path in mapped if "python" in path.lower()}
        assert pythons
        assert all("/_MEI" in path for path in pythons)

    by_the_menu(desktop, "save", "confirm", "title", "quit")
    desktop.wait_until_closed()
    match = autosaved(desktop)
    with looking_into(desktop):
        newest = next(save for save in saves.list_saves() if not save.automatic)
    assert words(saves.read_save(newest.path).match) == words(match)

    shutil.rmtree(home)
    shutil.copytree(desktop.home, home)
    with rehearsing() as robot:
        continuing = robot.press_buttons("continue")
    desktop.open()
    desktop.repeat(continuing)
    before = words(match)
    assert words(make_a_move(desktop, match))[: len(before)] == before
    by_the_menu(desktop, "title", "quit")
    desktop.wait_until_closed()
