"""Processor time and peak memory for each worst case, in a process of its own. Linux only."""

import multiprocessing
import resource
import time
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.errors import TreTavoliError
from game.registry import collectibles
from tools.bad_input.fuzzing import sandbox
from tools.bad_input.worst import READERS, Reader, write

_MOST_SECONDS, _MOST_BYTES = 40, 2 * 2**30
"""At which the system stops a case, so that a reader without a limit does no harm."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    refusal: str | None


def _cost(reader: Reader, path: Path) -> Cost:
    started, refusal = time.process_time(), None
    try:
        reader.read(path)
    except TreTavoliError as error:
        refusal = str(error).removeprefix(f"{path}: ")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10
    return Cost(time.process_time() - started, peak, refusal)


def _answer(work: Callable[[], Any], pipe: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    pipe.send(work())


def _apart(work: Callable[[], Any]) -> Any:
    """`None` if the process dies."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=_answer, args=(work, theirs))
    process.start()
    process.join()
    return ours.recv() if ours.poll() else None


def report(only: Sequence[str]) -> int:
    """1 if any case ends otherwise than it should."""
    for rules in collectibles().values():
        # Loading a grammar is no cost of any file.
        rules.compile(next(iter(rules.built_in_cards().values())))
    wrong = 0
    for name in only or READERS:
        for case in READERS[name].cases:
            with sandbox() as folder:
                _apart(partial(write, case, folder / "file"))
                cost = _apart(partial(_cost, READERS[name], folder / "file"))
            seconds, megabytes, refusal = cost or Cost(0, 0, "it was stopped, or failed")
            is_right = case.refusal in (refusal or "") if case.refusal else refusal is None
            wrong += not is_right
            outcome = ("" if is_right else "WRONG: ") + (refusal or "read")[:70]
            line = f"{name:9}{case.what[:34]:35}{seconds:5.2f} s {megabytes:4.0f} MB  {outcome}"
            print(line, flush=True)
    return int(bool(wrong))
