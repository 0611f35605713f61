"""Worker processes: how they start and end, and a map over them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event
from typing import TypeVar

import psutil

from game.engine.cancelling import Stop, never
from game.engine.errors import TreTavoliError
from game.engine.language import _, current_language, set_language

T = TypeVar("T")
R = TypeVar("R")

SPAWN = multiprocessing.get_context("spawn")
"""On every system: it is the one way that works frozen and beside threads."""

_GLANCE = 0.05
"""The seconds between two looks at whether a map has been cancelled."""
_NICENESS = 5
_MOST_JOBS = 61 if os.name == "nt" else 1024
"""Windows cannot wait for more."""

_stopped: Stop = never
"""In a worker: whether its map has been given up."""


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_workers(
    work: Callable[[T, Stop], R], items: Sequence[T], jobs: int, cancelled: Stop = never
) -> Generator[R, None, None]:
    """`work(item, stopped)` for each item, in order, from so many processes.

    `work` must be a module's own function, and should return soon once `stopped` says so. That
    happens when `cancelled` does or the generator is closed; no more results then come.
    """
    stop = SPAWN.Event()
    jobs = max(1, min(jobs, len(items), _MOST_JOBS))
    pool = ProcessPoolExecutor(jobs, SPAWN, _start_mapping, (stop, current_language()))
    try:
        with interrupts_held():
            futures = [pool.submit(_work, work, item) for item in items[:jobs]]
        futures += [pool.submit(_work, work, item) for item in items[jobs:]]
        for future in futures:
            while not (future.done() or cancelled()):
                wait([future], _GLANCE)
            if cancelled():
                return
            yield future.result()
    except BrokenProcessPool as error:
        raise TreTavoliError(_("a process of the simulation was ended from outside")) from error
    finally:
        with interrupts_held():
            stop.set()
            pool.shutdown(cancel_futures=True)


def here_or_in_workers(
    work: Callable[[T, Stop], R], items: Sequence[T], jobs: int
) -> Generator[R, None, None]:
    """As `in_workers`, but a lone job is done in this process."""
    if min(jobs, len(items)) > 1:
        return in_workers(work, items, jobs)
    return (work(item, never) for item in items)


def _work(work: Callable[[T, Stop], R], item: T) -> R:
    return work(item, _stopped)


def _start_mapping(stop: Event, language: str) -> None:
    global _stopped
    _stopped = stop.is_set
    set_language(language)
    settle_in()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off Ctrl+C. Workers inherit this, so it cannot catch one that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def settle_in() -> None:
    """What a worker does first."""
    # A terminal sends Ctrl+C to the workers too, but it is for the parent to stop them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # With every core at work, the window must still get its frames.
    with suppress(psutil.Error, OSError):
        process = psutil.Process()
        below = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None)
        process.nice(below or max(_NICENESS, process.nice()))


def _end_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
