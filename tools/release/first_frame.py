"""Time the Linux executable from its start until its first frame is on a virtual screen."""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.release.screen import virtual_screen

_PATIENCE = 60


def seconds_to_first_frame(program: Path) -> float:
    with tempfile.TemporaryDirectory() as folder, virtual_screen() as screen:
        variables = screen.variables | {"TRETAVOLI_HOME": str(Path(folder, "home"))}
        start = time.perf_counter()
        with subprocess.Popen([program.resolve()], cwd=folder, env=variables) as game:
            try:
                while not screen.is_painted():
                    if game.poll() is not None or time.perf_counter() - start > _PATIENCE:
                        raise SystemExit(f"{program} showed no frame")
                    time.sleep(0.02)
                return time.perf_counter() - start
            finally:
                game.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--starts", type=int, default=9)
    options = parser.parse_args()
    times = [seconds_to_first_frame(options.program) for _start in range(options.starts)]
    size = options.program.stat().st_size / 1e6
    print(f"{size:.1f} MB; median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
