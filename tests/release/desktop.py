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
        self.variables = screen | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "no_proxy": "127.0.0.1"}
        self.variables |= {"TRETAVOLI_HOME": self.path(self.home), "PATH": str(program.parent)}
        self.variables |= {name: "off" for name in os.environ if name.endswith("_URL")}
        self._command = [program]
        if self.is_windows:
            self._command = [shutil.which("wine"), program]
            # Wine's launcher is a shell script. Windows programs never see this path.
            self.variables |= {"PATH": os.defpath, "WINEPREFIX": str(scratch / "wine")}
            self.variables |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
            if not (scratch / "wine").exists():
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
        found = psutil.process_iter(["cwd"])
        return [each for each in found if each.info["cwd"] == str(self.program.parent)]

    def run(self, *arguments, status=0):
        """A command's JSON, or the words of its failure."""
        output, errors = self.home.with_name("out"), self.home.with_name("err")
        # Files, since Wine's services would keep a pipe open.
        with output.open("wb") as out, errors.open("wb") as err:
            code = self._start(*arguments, "--json", stdout=out, stderr=err).wait(10 * PATIENCE)
        said = errors.read_text(errors="replace")
        assert code == status, said
        return said if status else json.loads(output.read_bytes())

    def _start(self, *arguments, **streams):
        command, folder = [*self._command, *arguments], self.program.parent
        return subprocess.Popen(
            command, cwd=folder, env=self.variables, stdin=subprocess.DEVNULL, **streams
        )

    # The window

    def open(self, *arguments):
        self._game = self._start(*arguments)
        found = self._xdotool("search", "--sync", "--onlyvisible", "--name", "^Tre Tavoli$")
        self._window = found.split()[0]

    def _xdotool(self, *words):
        command, variables = ["xdotool", *map(str, words)], os.environ | self._screen
        return subprocess.check_output(command, env=variables, text=True, timeout=PATIENCE)

    def repeat(self, motions):
        """What a `Rehearsal` recorded."""
        words = ["sleep", 0.5]
        for motion in motions:
            move = ("mousemove", "--window", self._window, *motion)
            words += (motion, 1) if isinstance(motion, str) else move
            words += ("sleep", 0.1)
        self._xdotool(*words)

    def wait_until_closed(self):
        assert self._game.wait(PATIENCE) == 0
        if not self.is_windows:
            wait_for(lambda: not self.processes(), "the workers to end")
