"""`hard` at the table: chosen in set-up, cancelled by the player, and tidy when it leaves."""

import threading

import pygame

from game.ai import search
from game.ai.budget import Budget
from game.ai.crew import CREW
from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.storage import saves

PATIENCE = 60


def test_hard_is_chosen_in_set_up_and_its_workers_come_and_go_with_the_table(robot, monkeypatch):
    monkeypatch.setattr(CREW, "size", 1)
    robot.app.budget = Budget(steps=2)
    for key in (("game", "tash-kalar"), ("player", 1, "hard")):
        robot.click(key)
    assert not CREW.workers
    robot.click(("button", "start"))
    (worker,) = CREW.workers
    robot.app.to_title()
    assert (worker.gone, CREW.workers) == (True, [])
    match, _notice = saves.read_save(saves.list_saves()[0].path)
    assert [seat.player for seat in match.setup.seats] == ["human", "hard"]


def test_taking_back_cancels_hard_s_thought_and_its_answer_is_never_played(robot, monkeypatch):
    begun, ended = threading.Event(), threading.Event()

    def ponder(_judge, state, _seed, _budget, cancelled, *_rest):
        begun.set()
        while not cancelled():
            ended.wait(0.005)
        ended.set()
        return state.decision.first_answer()

    monkeypatch.setattr(search, "choose", ponder)
    monkeypatch.setattr(CREW, "warm", lambda: None)
    setup = make_setup("tash-kalar", ["human", "hard"], seed=1, first=0)
    match = Match(rules_named("tash-kalar"), setup)
    while match.state.decision.seat == 0:
        match.play(match.state.decision.first_answer())
    steps = len(match.steps)
    robot.sit(match)
    assert begun.wait(PATIENCE)
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.click(("button", "confirm"))
    assert ended.wait(PATIENCE)
    robot.settle()
    assert (len(match.steps), match.state.decision.seat) == (steps - 1, 0)
