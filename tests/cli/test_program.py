"""The program as a process: its pipes, its signals and what it loads."""

import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

import game
from game.cli import main
from game.engine.decision import Decision
from game.tashkalar import turns

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def test_json_is_alone_on_standard_output_even_with_workers(tmp_path, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT")
    command = [*MAIN, "simulate", "tash-kalar", "--games", "2", "--jobs", "2", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (json.loads(done.stdout)["games"], done.stderr) == (2, "")


def test_a_command_does_not_load_the_window():
    script = (
        "import sys; from game.cli import main;"
        "main(['simulate', 'tash-kalar', '--games', '1']); sys.exit('game.ui' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)


def test_a_console_that_lacks_a_letter_still_gets_the_log(tmp_path, monkeypatch):
    match = game.new_game("tash-kalar", names=["李", "Bo"])
    match.play("A concede")
    match.save(tmp_path / "game.json")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = subprocess.run([*MAIN, "replay", tmp_path / "game.json"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"? concedes." in done.stdout


@pytest.mark.parametrize(("is_console", "shown"), [(False, "李".encode()), (True, b"?")])
def test_output_is_utf_8_unless_it_goes_to_a_console(tmp_path, monkeypatch, is_console, shown):
    class Stream(io.BytesIO):
        def isatty(self):
            return is_console

    match = game.new_game("tash-kalar", names=["李", "Bo"])
    match.play("A concede")
    match.save(tmp_path / "game.json")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    out, err = (io.TextIOWrapper(Stream(), "cp1252", write_through=True) for _each in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        assert main(["replay", str(tmp_path / "game.json")]) == 0
        assert main(["replay", str(tmp_path / "李.json")]) == 2
    assert shown + b" concedes." in out.buffer.getvalue()
    assert shown + b".json: there is no such file" in err.buffer.getvalue()


@pytest.mark.parametrize("place", ["rules", "player"])
def test_a_fault_in_a_simulation_gives_the_command_that_meets_it_again(run, monkeypatch, place):
    owner, name = (turns.PassTurn, "run") if place == "rules" else (Decision, "random_answer")
    sound = getattr(owner, name)

    def faulty(self, other):
        if other.turn == 3 if place == "rules" else len(self.options) > 5:
            raise KeyError("a fault")
        return sound(self, other)

    monkeypatch.setattr(owner, name, faulty)
    told = run("simulate", "tash-kalar", "--games", 5, "--seed", 1, status=1).err
    paths = re.findall(r'tretavoli replay "(.*)"', told)
    assert (told.count("failed: KeyError"), len(paths)) == (5, 3)
    assert json.loads(Path(paths[0]).read_bytes())["doing"] is not None
    assert run("replay", paths[0], "--json", status=1).data["fault"]["met"] == "KeyError: 'a fault'"


@posix
@pytest.mark.parametrize("arguments", ["deck list tash-kalar", "--help"])
def test_a_closed_pipe_ends_the_program_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MAIN, *arguments.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
    assert done.returncode in (0, 141)


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.slow
def test_ctrl_c_ends_a_simulation_quietly(tmp_path, jobs):
    command = [*MAIN, "simulate", "tash-kalar", "--games=5000", "--jobs", jobs, "--save", tmp_path]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts background jobs with the signal ignored, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            deadline = time.monotonic() + 60
            while len(list(tmp_path.glob("*.json"))) < 10 and time.monotonic() < deadline:
                time.sleep(0.05)
            # A terminal signals the whole group, workers included.
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate(timeout=60)[1]
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, errors) == (130, b"")
