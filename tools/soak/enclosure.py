"""What keeps the monkey's window to itself, repeatable and quick."""

import itertools
import logging
import os
import random
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn
from unittest.mock import patch

from game.ai import review, workers
from game.ai.budget import Budget
from game.ai.crew import CREW
from game.ai.lab.run import Run
from game.ai.lab.trial import Bout, Pairing, Trial
from game.ai.review import Effort
from game.storage.settings import Addresses
from game.ui.coach.hint import Hint
from game.ui.coach.study import Study
from game.ui.decks import gallery

BRIEF = Budget(steps=2)
_LAB_GAMES = 2
_REVIEWED = 5
"""The last so many decisions of a game."""
_HELD = ("thinker", "library")
"""The names of the threads that work for a scene."""
_LONGEST_ACT = 20
_PATIENCE = 600
"""Seconds, on a busy machine, after which such a thread is taken to hang."""


class Backstage:
    """Holds each thread back until the monkey lets it run, and collects what goes wrong there.

    So input arrives while the AI thinks, yet at the same moment in every run.
    """

    def __init__(self) -> None:
        self.waiting: list[threading.Thread] = []
        self.faults: list[BaseException] = []
        self._start, self._join = threading.Thread.start, threading.Thread.join

    def start(self, thread: threading.Thread) -> None:
        if thread.name in _HELD:
            self.waiting.append(thread)
        else:
            self._start(thread)

    def join(self, thread: threading.Thread, timeout: float | None = None) -> None:
        if thread in self.waiting:
            self.work()
        self._join(thread, timeout)

    def work(self) -> None:
        while self.waiting:
            thread = self.waiting.pop(0)
            self._start(thread)
            self._join(thread, _PATIENCE)
            if thread.is_alive():
                raise TimeoutError(f"the thread `{thread.name}` hangs")

    def raise_fault(self) -> None:
        if self.faults:
            raise self.faults.pop()


class _Complaints(logging.Handler):
    """The game logs a failure that it can play on from, such as one of `hard`."""

    def __init__(self, backstage: Backstage) -> None:
        super().__init__(logging.ERROR)
        self._faults = backstage.faults

    def emit(self, record: logging.LogRecord) -> None:
        cause = record.exc_info[1] if record.exc_info else None
        self._faults.append(cause or RuntimeError(record.getMessage()))


@contextmanager
def enclosed(seed: int, *, processes: bool) -> Iterator[tuple[Path, Backstage]]:
    """Gives an empty home. Without `processes`, what a worker would do is done in this one."""
    backstage = Backstage()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for each in (
            *_shut_in(home),
            *_seeded(seed),
            *_held(backstage),
            *_brief(backstage, processes=processes),
        ):
            stack.enter_context(each)
        yield home, backstage


@contextmanager
def watchdog() -> Iterator[None]:
    """Raises in whatever uses too much processor time. Windows has no such timer."""

    def bark(_number: int, _frame: object) -> NoReturn:
        raise TimeoutError(f"{_LONGEST_ACT} s of processor time have gone on one act")

    if sys.platform == "win32":
        yield
        return
    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, _LONGEST_ACT)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _refuse(*_arguments: object, **_keywords: object) -> NoReturn:
    raise OSError("nothing is opened outside the game")


def _shut_in(home: Path) -> Iterator[Any]:
    offline = {f"TRETAVOLI_{name.upper()}_URL": "off" for name in Addresses.__struct_fields__}
    headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
    yield patch.dict(os.environ, offline | headless, TRETAVOLI_HOME=str(home))
    yield patch.object(subprocess, "Popen", _refuse)
    yield patch.object(webbrowser, "open", _refuse)
    yield patch.object(os, "startfile", _refuse, create=True)
    yield patch.object(os, "fsync", lambda _file: None)


def _seeded(seed: int) -> Iterator[Any]:
    random.seed(seed)
    serials, ticks = itertools.count(), itertools.count(step=0.003)
    yield patch.object(secrets, "randbits", random.Random(seed).getrandbits)
    # Files of the same instant are put in order by their names.
    yield patch.object(secrets, "token_hex", lambda size: f"{next(serials):0{2 * size}x}")
    yield patch.object(gallery, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))


def _held(backstage: Backstage) -> Iterator[Any]:
    def note(failure: Any) -> None:
        backstage.faults.append(failure.exc_value)

    yield patch.object(threading.Thread, "start", lambda it: backstage.start(it))
    yield patch.object(
        threading.Thread, "join", lambda it, timeout=None: backstage.join(it, timeout)
    )
    yield patch.object(threading, "excepthook", note)
    yield patch.object(sys, "unraisablehook", note)
    yield patch.object(logging.root, "handlers", [_Complaints(backstage)])


def _brief(backstage: Backstage, *, processes: bool) -> Iterator[Any]:
    play, pairing, in_workers = Run.play, Trial.pairing, workers.in_workers
    choices_of = review.choices_of

    def at_random(trial: Trial, number: int) -> Pairing:
        return pairing(trial._replace(level="random"), number)

    def lab_games(work: Any, items: list[Pairing], _jobs: int, cancelled: Any) -> Iterator[Bout]:
        here = (work(item, cancelled) for item in items if not cancelled())
        for game in in_workers(work, items, 1, cancelled) if processes else here:
            if game.failure is not None:
                backstage.faults.append(RuntimeError(game.failure))
            yield game

    yield patch.object(Hint, "budget", BRIEF)
    yield patch.object(Study, "effort", Effort(jobs=1, steps=1))
    yield patch.object(review, "choices_of", lambda *asked: choices_of(*asked)[-_REVIEWED:])
    yield patch.object(CREW, "size", int(processes))
    yield patch.object(Run, "play", lambda run, games: play(run, min(games, _LAB_GAMES)))
    yield patch.object(Trial, "pairing", at_random)
    yield patch.object(workers, "in_workers", lab_games)
