"""Magic, played through the scenes by mouse events alone."""

import secrets
from functools import cache

import pytest

from game.engine.match import Match
from game.magic.model.terms import Zone
from game.magic.rules import RULES
from game.registry import make_setup
from game.storage import saves
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.result import Result
from game.ui.tables.magic.objects import named_by
from tests.ui import mouse
from tests.ui.magic import sitting

BASIC = {"Plains", "Island", "Swamp", "Mountain", "Forest"}
"""Other cards' texts name these."""


@pytest.mark.slow
def test_a_whole_game_is_played_from_the_title_to_the_result_and_watched_again(
    robot, camera, monkeypatch
):
    monkeypatch.setattr(secrets, "randbits", lambda _bits: 7)
    for key in (("game", "magic"), ("player", 1, "easy"), ("button", "start")):
        robot.click(key)
    mouse.play_out(robot, answer=sitting.random_answer)
    assert isinstance(robot.app.scene, Result)
    (save,) = saves.list_saves()
    assert saves.read_save(save.path).match.state == robot.play.match.state
    for key in (("button", "watch"), ("button", "next"), ("slider",), ("button", "last")):
        robot.click(key)
    assert camera.shot().says("wins.")


@cache
def names_seen_by(match, _steps, viewer):
    """Every card name that has come before this viewer, by the rules' own account."""
    return {who.card.name for who in named_by(tuple(match.history(viewer))) if who.card}


def test_hot_seat_never_draws_or_logs_a_hidden_card(robot, camera, monkeypatch):
    setup = make_setup("magic", ["human", "human"], decks=["tides", "embers"], seed=3)
    match, frame, guarded = Match(RULES, setup), robot.frame, set()
    robot.sit(match)

    def watched(*inputs, seconds=1 / 60):
        """Animations go slowly enough for every beat to be drawn."""
        with camera.rolling() as film:
            busy = frame(*inputs, seconds=min(seconds, 0.3))
        viewer = None if isinstance(robot.app.scene, Curtain) else robot.play.viewer
        state, known = match.state, names_seen_by(match, len(match.steps), viewer)
        hidden = {
            each.card.name
            for each in state.objects.values()
            if each.zone in (Zone.HAND, Zone.LIBRARY)
            and not (each.owner == viewer and robot.play.table.prompt.ask == "search")
        } - known
        faces = {face.name for face in film.faces if face != "back"}
        offered = {robot.play.table.objects.name(card) for card in film.inspectable}
        assert not hidden & (faces | offered)
        assert not [name for name in hidden - BASIC if film.says(name)]
        guarded.update(hidden & names_seen_by(match, len(match.steps), 0 if viewer else 1))
        return busy

    monkeypatch.setattr(robot, "frame", watched)
    mouse.play_out(robot, answer=sitting.random_answer, choices=36)
    assert match.state.turn > 5
    assert len(guarded) > 5
