"""python -m tools.soak.monkey --chunks 100 [--first N] [--library FILE]"""

import argparse
import gc
import shlex
import shutil
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from random import Random

from game.engine.language import LANGUAGES
from game.ui import cache
from game.ui.app import App
from game.ui.scene import Scene
from tools.soak import belongings, gauges
from tools.soak.census import Census
from tools.soak.enclosure import BRIEF, Backstage, enclosed, watchdog
from tools.soak.outings import OUTINGS
from tools.soak.paws import SMALL, Paws

_COMMAND = "python -m tools.soak.monkey"
_STAY = (60, 340)
"""Acts from one outing to the next."""
_WITH_PROCESSES = 10
"""One chunk in so many starts real workers, which cost a second each."""
_READINGS = 20
_WARM = 20
"""Chunks, after which the process should hold no more than it does."""
_BLOCKS_ALLOWED = 20_000
"""For what is loaded once and seldom met: a lesson, a font's rare letters, a card's words."""
_LINGER = 30
"""Seconds for the workers of a closed window to end."""


class LeakError(Exception):
    pass


class Chunk:
    """One sitting at a new window with a new home. Its number is its seed."""

    def __init__(self, number: int, census: Census) -> None:
        self.number, self._census = number, census
        self._random = Random(number)
        self.done = 0
        self.trail: deque[str] = deque(maxlen=8)
        """The latest acts, with the scenes that got them."""

    def run(self, acts: int, library: Path | None = None) -> None:
        random, threads = self._random, set(threading.enumerate())
        processes = self.number % _WITH_PROCESSES == _WITH_PROCESSES - 1
        with enclosed(self.number, processes=processes) as (home, backstage):
            belongings.leave_files(home)
            if library is not None and self.number % 8 in (2, 3):
                shutil.copy(library, home)
            app = App(random.choice(SMALL), list(LANGUAGES)[self.number % len(LANGUAGES)])
            paws = Paws(app, random, home)
            try:
                app.budget = BRIEF
                app.begin()
                self._romp(app, paws, backstage, acts)
                app.to_title()
                backstage.work()
                paws.wheel()
                _check_all_is_let_go(app)
            finally:
                self._census.frames += paws.frames
                app.close()
                backstage.work()
                for thread in set(threading.enumerate()) - threads:
                    thread.join(_LINGER)
            backstage.raise_fault()

    def _romp(self, app: App, paws: Paws, backstage: Backstage, acts: int) -> None:
        random, next_outing = self._random, 0
        while self.done < acts:
            if self.done == next_outing:
                next_outing += random.randint(*_STAY)
                (outing,) = random.choices(list(OUTINGS), list(OUTINGS.values()))
                self.trail.append(f"outing to {outing.__name__}")
                app.to_title()
                with watchdog():
                    outing(app, random)
                    app.step((), 0)
            act = paws.choose()
            self.done += 1
            self.trail.append(f"{act.__name__} in {type(app.scene).__name__}")
            self._census.count(app.scene, act.__name__)
            with watchdog():
                act()
                if random.random() < 0.6:
                    backstage.work()
            backstage.raise_fault()


def _check_all_is_let_go(app: App) -> None:
    """Back at the title, no other scene of this window may be alive."""
    cache.reset(app.canvas.surface.size)
    gc.collect()
    scenes = (each for each in gc.get_objects() if issubclass(type(each), Scene))
    if kept := [type(it).__name__ for it in scenes if it.app is app and it is not app.scene]:
        raise LeakError(f"closed scenes are kept: {', '.join(kept)}")


def soak(options: argparse.Namespace, census: Census) -> list[str]:
    """Runs the chunks, and lists what went wrong."""
    faults, growth = [], None
    for done, number in enumerate(range(options.first, options.first + options.chunks), 1):
        chunk = Chunk(number, census)
        try:
            chunk.run(options.acts, options.library)
        except KeyboardInterrupt:
            print(f"Stopped. To go on: --first {number}")
            break
        except Exception:
            faults.append(f"chunk {number}")
            words = ["--first", number, "--chunks", 1, "--acts", chunk.done]
            words += ["--library", options.library] if options.library else []
            print(f"Chunk {number}, after {'; '.join(chunk.trail)}:\n{traceback.format_exc()}")
            print(f"To repeat it: {_COMMAND} {shlex.join(map(str, words))}", flush=True)
        if done % max(1, options.chunks // _READINGS) == 0:
            print(f"{census.acts.total():,} acts: {gauges.read()}", flush=True)
        if done == _WARM:
            growth = gauges.Growth()
    # A chunk that was cut short has left its pictures there.
    cache.reset(SMALL[0])
    return faults + (growth.faults(_BLOCKS_ALLOWED) if growth else [])


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=_COMMAND)
    parser.add_argument("--chunks", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the number of the first chunk")
    parser.add_argument("--acts", type=int, default=2000, help="in each chunk")
    parser.add_argument("--library", type=Path, help="a library.sqlite, for one chunk in four")
    options, census = parser.parse_args(arguments), Census()
    faults = soak(options, census)
    print(census)
    print(f"Processor time: {time.process_time():.0f} s. Faults: {', '.join(faults) or 'none'}")
    return 1 if faults else 0


if __name__ == "__main__":
    gc.set_threshold(20_000)
    sys.exit(main())
