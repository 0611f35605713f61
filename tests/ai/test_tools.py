"""The benchmark and the learning script."""

from random import Random

import msgspec
import pytest

from game.engine.errors import DataError, FileError
from game.engine.odds import Odds, chance_of
from game.registry import GAMES, rules_named
from tools import benchmark, fitting, learn, series


def bench(path, games, *options, seats="easy,random"):
    arguments = ["pokemon", "--seats", seats, "--games", str(games), "--file", str(path)]
    assert benchmark.main([*arguments, *options]) == 0
    return [(record.number, record.answers) for record in series.read(path)[1]]


def test_a_benchmark_that_was_cut_off_mid_line_resumes_to_the_same_games(tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    whole = bench(path, 2)
    kept = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(kept)[:-50])
    assert bench(path, 2) == whole
    assert path.read_bytes().startswith(kept[0] + kept[1])
    assert capsys.readouterr().out.count("easy against random: 2 of 2, 100.0% (95%: 34.2%") == 2
    bench(path, 2, "--show", "1")
    assert capsys.readouterr().out.endswith("B (easy) wins.\n")
    with pytest.raises(FileError, match="other settings"):
        bench(path, 3, "--seed", "2")
    with pytest.raises(DataError, match="no game 2"):
        bench(path, 2, "--show", "2")


def test_a_file_that_is_not_a_series_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes")
    with pytest.raises(FileError, match="line 1"):
        bench(path, 1)
    assert path.read_text() == "my notes"


@pytest.mark.parametrize("seats", ["hard:0ms,easy", "normal:5ms,easy", "human,easy", "easy"])
def test_seats_that_make_no_sense_are_refused(tmp_path, seats):
    with pytest.raises(DataError):
        bench(tmp_path / "games.jsonl", 1, seats=seats)


def test_each_deal_is_played_from_both_seats_and_every_pairing_comes_up():
    decks = rules_named("pokemon").decks()
    mode = rules_named("pokemon").modes[0].id
    settings = series.Settings("pokemon", ("hard:250ms", "normal"), mode, (), 1)
    setups = [settings.setup(number) for number in range(2 * len(decks) ** 2)]
    deals = [(each.seed, each.first, *(seat.deck for seat in each.seats)) for each in setups]
    assert deals[::2] == deals[1::2]
    assert len({deal[2:] for deal in deals}) == len(decks) ** 2
    assert [each.seats[0].player for each in setups] == ["hard", "normal"] * len(decks) ** 2


def made_up(games, truth):
    random = Random(1)
    for _game in range(games):
        features = {name: random.gauss(0, 1) for name in ("lead", "tempo", "noise")}
        yield [[([features], float(random.random() < chance_of(truth(**features))))]]


def test_a_fit_finds_the_weights_behind_the_results_and_spares_those_it_should():
    table = fitting.Table(made_up(4000, lambda lead, tempo, noise: 1.5 * lead - 0.5 * tempo))
    present = Odds(weights={"noise": 1.0, "tempo": -0.45, "unseen": 2.0})
    odds, _report = fitting.learn(table, present, fitting.Method(keep=("tem*",)))
    assert (odds.weights["tempo"], odds.weights["unseen"]) == (-0.45, 2.0)
    assert (odds.weights["lead"], odds.weights["noise"]) == pytest.approx((1.5, 0), abs=0.15)
    assert odds.fit["held_out_calibration_error"] < 0.06


def test_a_target_blends_the_result_with_the_next_estimates():
    table = fitting.Table([[[([{"a": 0}] * 3, 1.0)]]])
    assert list(table.returns(table.log_odds(Odds()), 0.5)) == [0.625, 0.75, 1.0]


def test_self_play_teaches_that_prizes_win(tmp_path, monkeypatch):
    def lead(state, seat):
        return {"lead": len(state.sides[1 - seat].prizes) - len(state.sides[seat].prizes)}

    monkeypatch.setattr(GAMES["pokemon"].judge, "features", lead)
    games, out = str(tmp_path / "games.jsonl"), tmp_path / "weights.json"
    learn.main(["play", "pokemon", "--seats", "random,random", "--games", "20", "--file", games])
    learn.main(["fit", games, "--out", str(out), "--ridge", "10", "--ends"])
    odds = msgspec.json.decode(out.read_bytes(), type=Odds)
    assert odds.fit["games"] == 20
    assert odds.weights["lead"] > 0
