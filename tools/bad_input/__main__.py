"""`python -m tools.bad_input fuzz|measure`. `docs/limits.md` explains both."""

import argparse
import os
import shutil
import signal
import sys
import traceback
from collections import Counter
from pathlib import Path

_PATIENCE_SECONDS = 5


class _StuckError(BaseException):
    """Not an `Exception`, so that nothing on the way can take it for its own."""


def _interrupt(*_details: object) -> None:
    raise _StuckError


def _fuzz(options: argparse.Namespace) -> int:
    from tools.bad_input.fuzzing import is_accepted, kind_of, sandbox
    from tools.bad_input.targets import TARGETS, TEXTS_TRIED

    signal.signal(signal.SIGVTALRM, _interrupt)
    faults: Counter[str] = Counter()
    for target in options.only or TARGETS:
        accepted = 0
        for seed in range(options.seed, options.seed + options.cases):
            drawn = seed % options.draw == 0
            with sandbox() as folder:
                signal.setitimer(signal.ITIMER_VIRTUAL, _PATIENCE_SECONDS)
                try:
                    accepted += is_accepted(
                        target, seed, folder, drawn=drawn, library=options.library
                    )
                except (Exception, _StuckError) as error:
                    faults[kind := kind_of(error)] += 1
                    if faults[kind] == 1:
                        print(f"{target} --seed {seed}: {kind}: {str(error)[:200]!r}", flush=True)
                    if options.cases == 1:
                        traceback.print_exc()
                    if options.keep and faults[kind] == 1:
                        shutil.copytree(
                            folder, options.keep / f"{target}-{seed}", dirs_exist_ok=True
                        )
                finally:
                    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        print(f"{target}: {options.cases} cases, {accepted} accepted", flush=True)
    for game, count in TEXTS_TRIED.items():
        print(f"{game}: {count} spoilt texts were given to the grammar")
    print(f"{faults.total()} faults, of {len(faults)} kinds")
    return int(bool(faults))


def _measure(options: argparse.Namespace) -> int:
    from tools.bad_input.measuring import report

    return report(options.only)


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser(prog="python -m tools.bad_input", description=__doc__)
    commands = parser.add_subparsers(required=True)
    fuzz = commands.add_parser("fuzz", help="spoil samples, read them, and play what is accepted")
    fuzz.add_argument("only", nargs="*", metavar="TARGET")
    fuzz.add_argument("--seed", type=int, default=0, help="that of the first case")
    fuzz.add_argument("--cases", type=int, default=200, help="for each target")
    fuzz.add_argument("--draw", type=int, default=10, help="open the window for 1 case in so many")
    fuzz.add_argument("--keep", type=Path, help="a folder for the files that meet a fault")
    fuzz.add_argument("--library", type=Path, help="a library.sqlite, whose texts are then spoilt")
    fuzz.set_defaults(run=_fuzz)
    measure = commands.add_parser("measure", help="time and memory for each reader's worst cases")
    measure.add_argument("only", nargs="*", metavar="READER")
    measure.set_defaults(run=_measure)
    options = parser.parse_args()
    return int(options.run(options))


if __name__ == "__main__":
    sys.exit(main())
