"""Kill the game at random moments, and see what Continue brings back. It needs `fork`.

    python -m tools.kills --kills 200

Each life is a process with the real window and loop, on SDL's dummy driver, forked at the title
screen. It presses Continue, or starts a game if there is none, and plays until it gets SIGKILL. It
writes every step to a pipe as it is made, and the next life's Continue is held against that.
"""

import argparse
import io
import itertools
import json
import math
import os
import select
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, NoReturn

import psutil
import pygame

from game.engine.match import Match, Step
from game.engine.setup import HUMAN
from game.registry import GAMES, make_setup
from game.storage import folders, saves
from game.ui.app import App
from game.ui.scenes import opening
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.play import Play
from game.ui.scenes.result import Result
from game.ui.scenes.title import Title

MOMENTS = ("any", "any", "any", "half-written", "before the rename", "after the rename")
"""`any` is a random time, from outside. At the others a life kills itself, in a random write."""
TABLES = [(game, rival) for game in GAMES for rival in (HUMAN, "easy")]

_WINDOW = (480, 270)
_LONGEST_LIFE = 0.25
"""Seconds of play, on the processor, so that a busy machine plays as far."""
_GLANCE = 0.005
_MOST_WRITES = 10
_PATIENCE = 120


class Made(NamedTuple):
    """A step, as a life tells it."""

    words: list[Any]
    choice: int | None
    """The frame in which it was chosen, so the same for one gesture. `None` if nobody chose."""


class Account(NamedTuple):
    opened: list[list[Any]] | None
    """The steps that Continue brought back."""
    made: list[Made]
    ended: bool


class Life:
    """In the child. It never returns."""

    def __init__(self, pipe: int, table: tuple[str, str], moment: str, random: Random) -> None:
        self._pipe, self._table, self._moment, self._random = pipe, table, moment, random
        self._frame = 0

    def live(self, plays: bool) -> NoReturn:
        try:
            self._run(plays)
        except BaseException:
            self._say("failed", traceback.format_exc())
        os._exit(0)

    def _say(self, *news: object) -> None:
        os.write(self._pipe, json.dumps(news).encode() + b"\n")

    def _run(self, plays: bool) -> None:
        app = self._app = _window()
        app.to_title()
        step = app.step
        step((), 0)
        if app.scene.controls.find(("button", "continue")):
            app.scene.proceed()
            self._say("opened", [*map(_words, self._play().match.steps[1:])])
        elif plays:
            game, rival = self._table
            opening.start(app, make_setup(game, [HUMAN, rival], seed=self._random.getrandbits(32)))
        if not plays:
            return
        self._listen(self._play().match)
        self._arm()

        def frame(events: Iterable[pygame.Event], _seconds: float) -> bool:
            self._frame += 1
            step(events, 5)
            self._act()
            return True

        app.step = frame  # type: ignore[method-assign,assignment]
        app.run(lambda: self._say("playing"))

    def _play(self) -> Play:
        """Any other scene is a message that the game was not brought back whole."""
        scenes = self._app.scenes
        if not all(isinstance(each, Title | Play | Curtain | Result) for each in scenes):
            raise AssertionError([(type(each).__name__, vars(each).get("text")) for each in scenes])
        return next(each for each in scenes if isinstance(each, Play))

    def _listen(self, match: Match) -> None:
        play, mark_automatic = match.play, match.mark_automatic

        def told(*arguments: Any) -> Step:
            step = play(*arguments)
            self._say("made", _words(step), None if step.forced else self._frame)
            return step

        def unchosen() -> None:
            mark_automatic()
            self._say("automatic")

        match.play, match.mark_automatic = told, unchosen  # type: ignore[method-assign,assignment]

    def _act(self) -> None:
        try:
            play, scene = self._play(), self._app.scene
            if isinstance(scene, Result):
                self._say("ended")
                _die()
            elif isinstance(scene, Curtain):
                scene.proceed()
            elif (decision := play.table.sight.decision) is not None:
                self._frame += 1
                play.play([decision.random_answer(self._random)])
        except Exception:
            self._say("failed", traceback.format_exc())
            os._exit(0)

    def _arm(self) -> None:
        writes = itertools.count(self._random.randrange(_MOST_WRITES), -1)
        fsync, replace = os.fsync, os.replace

        def torn(descriptor: int) -> None:
            if next(writes) == 0:
                os.ftruncate(descriptor, self._random.randrange(os.fstat(descriptor).st_size))
                _die()
            fsync(descriptor)

        def renaming(source: Path, target: Path) -> None:
            is_last = next(writes) == 0
            if not is_last or self._moment == "after the rename":
                replace(source, target)
            if is_last:
                _die()

        if self._moment == "half-written":
            os.fsync = torn  # type: ignore[assignment]
        elif self._moment != "any":
            os.replace = renaming  # type: ignore[assignment]


def _words(step: Step) -> list[Any]:
    """With the results of chance, so that a game dealt afresh is not taken for the same."""
    return [step.seat, *step.words, hash(step.chance)]


def _die() -> None:
    os.kill(os.getpid(), signal.SIGKILL)


def _live(table: tuple[str, str], moment: str, random: Random, plays: bool = True) -> Account:
    reader, writer = os.pipe()
    seed, delay = random.getrandbits(32), random.uniform(0, _LONGEST_LIFE)
    if (child := os.fork()) == 0:
        Life(writer, table, moment, Random(seed)).live(plays)
    os.close(writer)
    heard, deadline, end = io.BytesIO(), time.monotonic() + _PATIENCE, math.inf
    while (spent := sum(psutil.Process(child).cpu_times()[:2])) < end:
        is_ready = select.select([reader], [], [], _GLANCE)[0]
        if time.monotonic() > deadline or (is_ready and not heard.write(os.read(reader, 1 << 16))):
            break
        if moment == "any" and end == math.inf and b'["playing"]' in heard.getvalue():
            end = spent + delay
    os.kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    with os.fdopen(reader, "rb") as rest:
        account = _account((heard.getvalue() + rest.read()).splitlines())
    assert time.monotonic() < deadline, "the game hangs"
    assert not plays or os.WIFSIGNALED(status), "the game ended by itself"
    return account


def _account(lines: Iterable[bytes]) -> Account:
    opened, made, ended = None, [], False
    for kind, *details in map(json.loads, lines):
        assert kind != "failed", details[0]
        ended |= kind == "ended"
        if kind == "opened":
            opened = details[0]
        elif kind == "made":
            made.append(Made(*details))
        elif kind == "automatic":
            made[-1] = made[-1]._replace(choice=None)
    return Account(opened, made, ended)


def choices_lost(before: Account, opened: Sequence[list[Any]]) -> int:
    old = before.opened or []
    played = [*old, *(each.words for each in before.made)]
    assert len(opened) >= len(old), "steps that had been saved are gone"
    assert list(opened) == played[: len(opened)], "Continue opened another game"
    return len({each.choice for each in before.made[len(opened) - len(old) :]} - {None})


def kill_often(table: tuple[str, str], moments: Sequence[str], random: Random) -> Counter[int]:
    """In an empty data folder. For each number of choices lost, how many kills lost so many."""
    lost = Counter[int]()
    before = _live(table, moments[0], random)
    for moment in (*moments[1:], None):
        # Only a game that is over may be missing from Continue.
        over = all(save.record and save.record.is_over for save in saves.list_saves())
        assert saves.list_saves(), "nothing was saved"
        after = _live(table, moment or "any", random, plays=moment is not None)
        assert (after.opened is None) == over, "Continue is missing"
        assert over or not before.ended, "the end of the game was lost"
        lost[0 if after.opened is None else choices_lost(before, after.opened)] += 1
        drafts = [*folders.home().rglob("*.tmp")]
        assert len(drafts) <= 1, f"earlier lives' drafts are left: {drafts}"
        before = after
    return lost


@cache
def _window() -> App:
    """With the fonts and pictures loaded, which would otherwise be most of every life."""
    app = App(_WINDOW, "en")
    app.settings.volume = 0
    for game in GAMES:
        app.step((), 0)
        opening.start(app, make_setup(game, [HUMAN, HUMAN], seed=0))
        app.scene.proceed()
        app.step((), 5)
        app.to_title()
    return app


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TRETAVOLI_HOME"] = home
        _window()
    random, total = Random(options.seed), Counter[int]()
    moments = [MOMENTS[kill % len(MOMENTS)] for kill in range(options.kills)]
    random.shuffle(moments)
    for index, table in enumerate(TABLES[: options.kills]):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TRETAVOLI_HOME"] = home
            lost = kill_often(table, moments[index :: len(TABLES)], random)
        print(f"{table[0]} against {table[1]}: {_told(lost)}")
        total += lost
    print(f"In all: {_told(total)}. {len(moments) - moments.count('any')} were in a write")
    return int(max(total) > 1)


def _told(lost: Counter[int]) -> str:
    counts = ", ".join(f"{kills} lost {choices}" for choices, kills in sorted(lost.items()))
    return f"{lost.total()} kills, of which {counts}"


if __name__ == "__main__":
    sys.exit(main())
