"""The work of playing a file is counted, and even a single choice is cut short."""

import threading
from types import SimpleNamespace

import pytest

from game.engine import effort, scenario
from game.engine.errors import DataError, FileError
from game.engine.files import read_toml
from game.registry import GAMES, rules_named
from game.storage.scenarios import run_scenario, try_exercise
from tools.bad_input import positions, samples

LORD = "Other creatures you control get +1/+1."


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    clock = SimpleNamespace(thread_time=lambda: 0.0)
    monkeypatch.setattr(effort, "time", clock)
    return clock


def written(tmp_path, text):
    (tmp_path / "file.toml").write_text(text, "utf-8")
    return tmp_path / "file.toml"


def set_up(keys):
    return scenario.set_up(scenario.decode(keys | {"version": 1}), rules_named("magic"), None)


@pytest.mark.parametrize("what", positions.SLOW)
def test_a_slow_puzzle_is_refused_without_a_clock(tmp_path, monkeypatch, what):
    monkeypatch.setattr(effort, "AT_ONCE", effort.AT_ONCE // 5)
    with pytest.raises(FileError, match="far more work"):
        try_exercise(written(tmp_path, positions.puzzle(positions.SLOW[what])))


def test_a_lesson_with_no_end_names_the_step_that_cannot_be_met(tmp_path):
    with pytest.raises(FileError, match="step 2: turn should be 99"):
        try_exercise(written(tmp_path, positions.lesson()))


def test_the_check_refuses_a_puzzle_that_would_not_open(tmp_path):
    with pytest.raises(FileError, match="far more work"):
        run_scenario(written(tmp_path, positions.puzzle(positions.SLOW["triggers that breed"])))


def test_a_puzzle_of_a_thousand_permanents_and_four_lords_opens(tmp_path):
    keys = positions.crowd(LORD, 4, battlefield=["490 Grub"])
    keys["A"]["battlefield"].append("490 Grub")
    path = written(tmp_path, positions.puzzle(keys))
    assert try_exercise(path) is None
    assert len(set_up(read_toml(path)).state.battlefield) == 984


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_games_take_under_a_quarter_of_the_work_allowed(monkeypatch, game):
    for limit in ("AT_ONCE", "FOR_A_CHOICE", "MOST_WORK"):
        monkeypatch.setattr(effort, limit, getattr(effort, limit) // 4)
    with effort.history():
        match = samples.stalemate(game, 1)
    assert match.state.outcome is not None
    assert match.state.turn > 40


def test_each_choice_earns_work_up_to_the_limit():
    allowance = effort.Effort(10, effort.FOR_A_CHOICE + 5)
    for _choice in range(3):
        allowance.keep(0)
    allowance.spend(effort.FOR_A_CHOICE + 15)
    with pytest.raises(effort.OverworkError):
        allowance.spend(1)


def test_the_clock_stops_work_that_is_reported_as_little(stopped_clock):
    with effort.opening():
        stopped_clock.thread_time = lambda: 60.0
        with pytest.raises(effort.OverworkError):
            effort.work(1)


def test_a_limit_holds_over_those_within_it_and_only_on_its_thread():
    elsewhere = []
    with effort.Effort(5), effort.history():
        thread = threading.Thread(target=lambda: elsewhere.append(effort.current()))
        thread.start()
        thread.join()
        with pytest.raises(effort.OverworkError):
            effort.work(6)
    assert elsewhere == [None]
    assert effort.current() is None


def test_a_board_that_was_cut_short_is_worked_out_afresh():
    state = set_up(positions.crowd(LORD, 10)).state
    state.reshape()
    with effort.Effort(200), pytest.raises(effort.OverworkError):
        state.card(state.battlefield[0])
    assert {state.card(each).power for each in state.battlefield} == {10}


@pytest.mark.parametrize(
    "card",
    [
        {"type": "Instant", "manaCost": "{2/W}" * 11, "text": "Draw a card."},
        {"type": "Artifact", "manaCost": "{1}", "text": "{W/P}" * 11 + ": Draw a card."},
    ],
)
def test_a_cost_with_thousands_of_readings_is_refused(card):
    with pytest.raises(DataError, match="not understood"):
        rules_named("magic").compile(card | {"name": "Riddle"})
