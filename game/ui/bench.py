"""How the window performs: its frames, its memory, and the processor at rest."""

import itertools
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import psutil
import pygame
from pygame import Vector2

from game.ai.players import choose
from game.engine.language import current_language
from game.engine.match import Match
from game.engine.setup import HUMAN
from game.registry import entry_named, make_setup
from game.ui import sound
from game.ui.app import App
from game.ui.canvas import DESIGN
from game.ui.controls import Key
from game.ui.robot import Robot
from game.ui.tables.kinds import TABLES

_GAMES_SEARCHED = 50
_TURN = 14
"""The game is played to this turn first, so that the table is as full as in a real one."""
_FRAMES = 300
_ANIMATED_FRAMES = 900
_TURNS_SHOWN = 8
"""More than those frames can show."""
_IDLE_MS = 2000


def measure(game: str) -> dict[str, float]:
    with _scratch_window() as app:
        robot = Robot(app)
        cards = _sit_with_cards_to_drag(robot, game)
        large = [_pointing(robot, card) for card in dict.fromkeys(cards)]
        frames = [each for card in cards for each in _dragging(robot, card, _FRAMES // len(cards))]
        memory = psutil.Process().memory_info().rss
        robot.settle()
        idle = _idle_share(app)
        sound.stop()
        animated = list(itertools.islice(_animating(robot, game), _ANIMATED_FRAMES))
        return {
            "frame_ms": 1000 * statistics.median(frames),
            "animation_p95_ms": 1000 * _p95(animated),
            "animation_max_ms": 1000 * max(animated),
            "animation_frames": len(animated),
            "celebration_p95_ms": 1000 * _p95(list(_celebrating(robot, game))),
            "large_card_ms": 1000 * max(large),
            "memory_mb": memory / 2**20,
            "idle_cpu_percent": idle * 100,
        }


def _p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def mid_game(game: str, seed: int, turn: int) -> Match:
    """A game between two `easy` players, stopped where the first seat, a human's, must choose."""
    match = Match(entry_named(game).rules, make_setup(game, [HUMAN, "normal"], seed=seed))
    play_on(match, seed, turn)
    return match


def play_on(match: Match, seed: int, turn: int) -> None:
    judge, seeds = entry_named(match.setup.game).judge, random.Random(seed)
    while (decision := match.state.decision) and (match.state.turn < turn or decision.seat != 0):
        match.play(choose("easy", judge, match.state, seeds.getrandbits(32)))


@contextmanager
def _scratch_window() -> Iterator[App]:
    """A window with default settings, which leaves the player's files alone."""
    before = os.environ.get("TRETAVOLI_HOME")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TRETAVOLI_HOME"] = home
        try:
            app = App(DESIGN, current_language())
            try:
                yield app
            finally:
                app.close()
        finally:
            del os.environ["TRETAVOLI_HOME"]
            if before is not None:
                os.environ["TRETAVOLI_HOME"] = before


def _sit_with_cards_to_drag(robot: Robot, game: str) -> list[Key]:
    """Open the table's own crowded position, or else the first seeded game that is still on at
    `_TURN`, with cards that can be lifted."""
    crowded = TABLES[game].crowded()
    for seed in range(1, _GAMES_SEARCHED):
        match = Match(entry_named(game).rules, crowded) if crowded else mid_game(game, seed, _TURN)
        if match.state.outcome is None:
            robot.sit(match)
            robot.settle()
            table = robot.play.table
            cards: list[Key] = [("card", held.card) for held in table.hand()]
            if cards := list(filter(table.handling.can_hold, cards)):
                return cards
    raise LookupError("no game leaves a card to drag")


def _pointing(robot: Robot, card: Key) -> float:
    """The time of the frame that first shows a card large, with its keywords."""
    place, started = robot.place_of(card), time.perf_counter()
    robot.move(place)
    return time.perf_counter() - started


def _animating(robot: Robot, game: str) -> Iterator[float]:
    """The time of each frame in which something moves, as both sides' next turns are shown.

    The turns are played beforehand, so that the frames are the same in every run.
    """
    robot.move(Vector2())
    for seed in itertools.count():
        _sit_with_cards_to_drag(robot, game)
        play = robot.play
        play_on(play.match, seed, play.match.state.turn + _TURNS_SHOWN)
        while play.shown < len(play.match.steps) - 1 or play.table.animating:
            started = time.perf_counter()
            robot.frame()
            if play.table.animating or play.table.moving:
                yield time.perf_counter() - started


def _celebrating(robot: Robot, game: str) -> Iterator[float]:
    """The time of each frame of the result, after the rival concedes."""
    _sit_with_cards_to_drag(robot, game)
    robot.play.concede(1)
    busy = True
    while busy:
        started = time.perf_counter()
        busy = robot.frame()
        yield time.perf_counter() - started


def _dragging(robot: Robot, card: Key, frames: int) -> Iterator[float]:
    """The time of each frame, from its events to its flip, as a card circles over the table."""
    robot.lift(card)
    middle = Vector2(DESIGN[0] / 2, DESIGN[1] * 0.4)
    for frame in range(frames):
        started = time.perf_counter()
        robot.move(middle + Vector2(300 * frame / frames, 0).rotate(720 * frame / frames))
        yield time.perf_counter() - started
    robot.key(pygame.K_ESCAPE)
    robot.release()


def _idle_share(app: App) -> float:
    """The share of a core that the real loop uses while nobody touches it."""
    app.begin()
    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, _IDLE_MS, loops=1)
    clock, processor = time.perf_counter(), time.process_time()
    app.loop()
    return (time.process_time() - processor) / (time.perf_counter() - clock)
