"""A player's machine: the executable alone in a folder, a screen, a mouse, and no Python."""

import json
import os
import shutil
import subprocess
import time
from contextlib import suppress

import psutil

PATIENCE = 120


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


class Desktop:
    """A Windows executable is run by Wine, whose own files go under `scratch`."""

    def __init__(self, program, screen, scratch):
        self.program, self.home = program, program.parents[1] / "Dati di Niccolò"
        self.is_windows = program.suffix == ".exe"
        self._screen, self._game, self._window = screen, None, None
        self.variables = screen.variables | {
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "no_proxy": "127.0.0.1",
        }
        self.variables |= {"TRETAVOLI_HOME": self.path(self.home), "PATH": str(program.parent)}
        self.variables |= {name: "off" for name in os.environ if name.endswith("_URL")}
        self._command = [program]
        if self.is_windows:
            self._command = [shutil.which("wine"), program]
            # Wine's launcher is a shell script. Windows programs never see this path.
            self.variables |= {"PATH": os.defpath, "WINEPREFIX": str(scratch / "wine")}
            self.variables |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
            (scratch / "wine").mkdir(exist_ok=True)
            # Started now, Wine's services will not hold the program's output open.
            self._wine("wineserver", "--persistent")
            self._wine("wine", "winecfg", "-v", "win10")

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()
        if self._game is not None:
            self._game.wait()
        if self.is_windows:
            self._wine("wineserver", "-k")

    def _wine(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.variables, timeout=PATIENCE, check=False, **quiet)

    def path(self, path):
        return f"Z:{path}" if self.is_windows else str(path)

    def processes(self):
        """All that run from the executable's folder, workers too."""
        found = psutil.process_iter(["cwd", "cmdline"])
        return [each for each in found if each.info["cwd"] == str(self.program.parent)]

    def workers(self):
        forked = (p for p in self.processes() if "--multiprocessing-fork" in p.info["cmdline"])
        return {each.pid for each in forked}

    def run(self, *arguments, status=0):
        """A command's JSON, or the words of its failure."""
        program = self._start(*arguments, "--json")
        output, errors = program.communicate(timeout=2 * PATIENCE)
        assert program.returncode == status, errors
        return errors if status else json.loads(output)

    def _start(self, *arguments):
        # Under Wine, Python starts only if its output is a pipe or a terminal.
        return subprocess.Popen(
            [*self._command, *arguments],
            cwd=self.program.parent,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        )

    # The window

    def open(self, *arguments):
        self._game = self._start(*arguments)
        wait_for(self._screen.is_painted, "the first frame")
        found = self._xdotool("search", "--sync", "--onlyvisible", "--class", "tretavoli")
        self._window = found.split()[0]

    def _xdotool(self, *words):
        command, variables = ["xdotool", *map(str, words)], os.environ | self._screen.variables
        return subprocess.check_output(command, env=variables, text=True, timeout=PATIENCE)

    def repeat(self, motions):
        """What a `Rehearsal` recorded."""
        self._let_it_draw()
        for motion in motions:
            move = ("mousemove", "--window", self._window, *motion)
            self._xdotool(*((motion, 1) if isinstance(motion, str) else move))
            self._let_it_draw()

    def _let_it_draw(self):
        """As a person waits to see what a motion did: until the screen is still, or 2 s at most."""
        workers = self.workers()
        watched = [each for each in self.processes() if each.pid not in workers]
        before, still = None, 0
        for _look in range(40):
            time.sleep(0.05)
            pixels = self._screen.pixels.read_bytes()
            with suppress(psutil.Error):
                is_idle = all(each.status() != psutil.STATUS_RUNNING for each in watched)
                still = still + 1 if is_idle and pixels == before else 0
            if still == 2:
                return
            before = pixels

    def wait_until_closed(self):
        errors = self._game.communicate(timeout=PATIENCE)[1]
        assert (self._game.returncode, "Traceback" in errors) == (0, False), errors
        wait_for(lambda: not self.workers(), "the workers to end")
        wait_for(lambda: not self._screen.is_painted(), "the window to go")
