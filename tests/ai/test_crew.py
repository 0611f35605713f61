import multiprocessing
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from game.ai import courier, search, sitting
from game.ai import crew as crews
from game.ai.analysis import analyse
from game.ai.budget import Budget
from game.ai.crew import Crew
from game.ai.playing import dealt, play
from game.ai.sitting import Sitting
from game.ai.workers import in_workers
from game.engine.cancelling import never
from game.registry import GAMES, make_setup
from tests.ai.market_tactics import DRAW, SELL, Trader, TradingJudge
from tests.engine.toy import market

PATIENCE = 60
STEPS = Budget(steps=200)


def in_a_worker():
    return multiprocessing.current_process().daemon and multiprocessing.parent_process()


class Whereabouts(Trader):
    """It draws only in a worker that has kept clear of pygame."""

    def candidates(self, world, decision):
        return [(DRAW if in_a_worker() and "pygame" not in sys.modules else SELL,)]


class Dying(Trader):
    def playout(self, state, plan):
        if in_a_worker():
            os._exit(1)
        return super().playout(state, plan)


class Hanging(Trader):
    def candidates(self, world, decision):
        threading.Event().wait()


class Pondering(Trader):
    def candidates(self, world, decision):
        while not self.brief.hurry():
            time.sleep(0.001)
        return super().candidates(world, decision)


class Broken(Trader):
    def candidates(self, world, decision):
        raise ZeroDivisionError


def until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


@pytest.fixture(scope="module")
def hired():
    crew = Crew(2)
    yield crew
    crew.dismiss()


@pytest.fixture
def crew(hired):
    hired.warm()
    until(lambda: all(worker.idle for worker in hired.workers))
    return hired


def choice(crew, tactician=Trader, budget=STEPS, cancelled=never):
    with crew.desk() as desk:
        return search.choose(
            TradingJudge(tactician), market().state, 0, budget, cancelled, desk=desk
        )


def test_the_work_is_done_in_workers_that_never_load_pygame(crew):
    assert choice(crew, Whereabouts) == DRAW


@pytest.mark.parametrize("game", GAMES)
def test_workers_find_what_one_thread_finds(crew, game):
    setup, met = make_setup(game, ["random"] * 2, seed=1), []
    play(setup, watch=lambda state, _answer: met.append(state.clone()))
    choices = [state for state in met if not state.decision.forced]
    judge, budget = GAMES[game].judge, Budget(steps=12)
    for state in (dealt(setup), choices[len(choices) // 3]):
        with crew.desk() as desk:
            assert analyse(judge, state, 0, budget, desk=desk) == analyse(judge, state, 0, budget)


def test_a_cancelled_search_returns_and_frees_its_workers(crew):
    before = list(crew.workers)
    answer = choice(crew, Pondering, Budget(ms=600_000), lambda: not before[0].idle)
    assert market().state.decision.allows(answer)
    until(lambda: before[0].idle)
    assert crew.workers == before


def test_a_fault_in_a_worker_is_raised_in_the_asker(crew):
    with pytest.raises(ZeroDivisionError):
        choice(crew, Broken)
    state = market("A sell").state
    with pytest.raises(ZeroDivisionError):
        Sitting(STEPS, crew).choose(TradingJudge(Broken), state, 0, never)


@pytest.mark.slow
def test_a_hung_worker_is_not_waited_for_and_is_replaced(crew, monkeypatch):
    hung = crew.workers[0]
    assert market().state.decision.allows(choice(crew, Hanging, Budget(ms=20)))
    assert choice(crew, Whereabouts) == DRAW
    monkeypatch.setattr(crews, "_HUNG", 0)
    crew.warm()
    assert (hung in crew.workers, len(crew.workers)) == (False, 2)
    until(lambda: not psutil.pid_exists(hung.pid))


@pytest.mark.slow
def test_workers_that_die_at_work_change_nothing_in_the_answer(crew):
    assert choice(crew, Dying) == SELL
    until(lambda: all(worker.gone for worker in crew.workers))


def test_where_no_process_can_start_the_thread_thinks_and_stops_trying(monkeypatch):
    tries = []

    def refuse(worker):
        tries.append(worker)
        raise OSError

    monkeypatch.setattr(courier.Worker, "_start", refuse)
    crew = Crew(1)
    for _decision in range(6):
        assert choice(crew) == SELL
        until(lambda: all(worker.gone for worker in crew.workers))
    assert len(tries) == 3


def test_workers_end_with_a_parent_that_is_killed():
    program = (
        "import time; from game.ai.crew import Crew\n"
        "crew = Crew(1); crew.warm()\n"
        "while not crew.workers[0].idle: time.sleep(0.01)\n"
        "print(crew.workers[0].pid, flush=True); time.sleep(60)"
    )
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(has_ended)


def test_a_turn_of_any_length_takes_under_five_decisions_time(monkeypatch):
    given = []

    def think(_level, _judge, _state, _seed, _cancelled, budget, *_rest):
        given.append(budget.ms)

    monkeypatch.setattr(sitting, "choose", think)
    monkeypatch.setattr(Crew, "warm", lambda crew: None)
    monkeypatch.setattr(
        sitting, "time", type("Time", (), {"perf_counter": lambda: sum(given) / 1000})
    )
    table, first = Sitting(Budget(ms=1000), Crew()), market().state
    for _decision in range(100):
        table.choose(None, first, 0, never)
    assert given[0] == 1000
    assert 4000 < sum(given) < 5000
    table.choose(None, market("A draw", "A draw", "A end").state, 0, never)
    assert given[-1] == 1000


def wait_until_stopped(item, stopped):
    while item and not stopped():
        time.sleep(0.01)
    return item


def test_a_cancelled_map_stops_the_work_under_way_and_leaves_no_worker():
    before, results = set(multiprocessing.active_children()), []
    results.extend(in_workers(wait_until_stopped, [0, 1, 2], 1, lambda: bool(results)))
    assert results == [0]
    assert set(multiprocessing.active_children()) <= before
