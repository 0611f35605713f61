import multiprocessing

import pytest

from game.ai.simulation import simulate
from game.engine.decision import Decision
from game.engine.errors import FileError, TreTavoliError
from game.engine.setup import Seat
from game.registry import GAMES, Entry, make_series, make_setup
from game.storage.saves import read_save
from game.tashkalar import turns
from game.tashkalar.options import END
from game.tashkalar.rules import TashKalarRules
from tests.ai.market_judge import MarketJudge
from tests.engine.toy import Market, market_setup


def series(games, players=("random", "random")):
    return make_series(make_setup("tash-kalar", players, seed=7), games)


def untimed(tally):
    return tally._replace(seconds=0)


def replays(folder):
    restored = [read_save(path) for path in sorted(folder.iterdir())]
    assert not any(notice for _match, notice in restored)
    return [match for match, _notice in restored]


def test_the_tally_counts_what_the_replays_show(tmp_path):
    setups = series(3, ("random", "easy"))
    tally = simulate(setups, save=tmp_path)
    matches = replays(tmp_path)
    assert [match.setup.seed for match in matches] == [setup.seed for setup in setups]
    assert [match.state.outcome.winners for match in matches] == [(1,)] * 3
    assert tally[:6] == (3, (0, 3), 0, 0, 0, sum(match.choices for match in matches))
    assert tally.seconds > 0


def test_the_games_are_the_same_saved_or_not_and_with_any_number_of_jobs(tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    plain = untimed(simulate(series(3)))
    assert untimed(simulate(series(3), save=one)) == plain
    assert untimed(simulate(series(3), save=two, jobs=2)) == plain
    assert {path.name: path.read_bytes() for path in one.iterdir()} == {
        path.name: path.read_bytes() for path in two.iterdir()
    }


def test_a_game_with_coins_and_alike_cards_is_saved_as_played(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "market", Entry(Market(), MarketJudge(), lambda level: None))
    seats = (Seat("Ada", "normal", "stall"), Seat("Bo", "normal", "stall"))
    tally = simulate([market_setup(seats=seats, seed=seed) for seed in range(6)], save=tmp_path)
    winners = [match.state.outcome.winners for match in replays(tmp_path)]
    assert (tally.errors, tally.wins) == (0, (winners.count((0,)), winners.count((1,))))


def test_a_draw_is_nobody_s_win(monkeypatch):
    monkeypatch.setattr(turns.PassTurn, "run", lambda frame, state: state.finish((), "tie"))
    assert simulate(series(2))[:5] == (2, (0, 0), 2, 0, 0)


def test_a_game_is_given_up_at_the_length_cap(monkeypatch):
    monkeypatch.setattr(TashKalarRules, "length_cap", 10)
    assert simulate(series(2))[:6] == (2, (0, 0), 0, 2, 0, 20)


def test_a_game_that_goes_round_with_nothing_to_choose_is_given_up_too(monkeypatch):
    monkeypatch.setattr(TashKalarRules, "length_cap", 10)
    monkeypatch.setattr(turns.Act, "run", lambda frame, state: Decision(0, "end", [END], stop=True))
    monkeypatch.setattr(turns.Act, "answer", lambda frame, state, option: state.push(frame))
    assert simulate(series(1))[:6] == (1, (0, 0), 0, 1, 0, 0)


def test_an_error_names_its_game_keeps_its_replay_and_stops_no_other(tmp_path, monkeypatch):
    setups, passing = series(2), turns.PassTurn.run

    def fail_once(frame, state):
        if (state.turn, state.active) == (3, 0):
            raise KeyError("a fault")
        passing(frame, state)

    monkeypatch.setattr(turns.PassTurn, "run", fail_once)
    tally = simulate(setups, save=tmp_path)
    assert (tally.errors, sum(tally.wins) + tally.draws, tally.unfinished) == (1, 1, 0)
    (failure,) = tally.failures
    assert str(setups[0].seed) in failure
    assert "KeyError: 'a fault'" in failure
    assert replays(tmp_path)[0].state.turn == 3


def test_progress_hears_of_every_game():
    heard = []
    simulate(series(3), progress=heard.append)
    assert heard == [1, 2, 3]


def test_no_games_make_an_empty_tally():
    assert simulate([], jobs=4) == (0, (), 0, 0, 0, 0, 0, (), ())


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_replay_that_cannot_be_written_ends_the_simulation(tmp_path, jobs):
    (tmp_path / "taken").touch()
    with pytest.raises(FileError, match="taken"):
        simulate(series(2), jobs=jobs, save=tmp_path / "taken")


@pytest.mark.slow
def test_an_interrupt_leaves_no_worker_and_no_half_written_file(tmp_path):
    def interrupt(done):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        simulate(series(300), jobs=2, save=tmp_path, progress=interrupt)
    assert set(multiprocessing.active_children()) == before
    assert 0 < len(replays(tmp_path)) < 300


@pytest.mark.slow
def test_a_worker_that_dies_is_reported_and_not_waited_for():
    before = set(multiprocessing.active_children())

    def kill_a_worker(done):
        if done == 1:
            (set(multiprocessing.active_children()) - before).pop().kill()

    with pytest.raises(TreTavoliError, match="ended from outside"):
        simulate(series(300), jobs=2, progress=kill_a_worker)
