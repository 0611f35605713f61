import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import game
from game.ai.budget import Budget
from game.engine.language import current_language
from game.storage.saves import read_save
from game.storage.settings import Settings, save_settings

SIMULATE = ("simulate", "tash-kalar", "--games", "4")
SAMPLE = Path(__file__).parents[1] / "samples" / "tash-kalar-1.json"
SCENARIO = 'version = 1\ngame = "tash-kalar"\nscript = [["B", "concede"]]\nexpect.winners = ["{}"]'


@pytest.fixture
def run(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture
def windows(monkeypatch):
    """The windows that were asked for."""
    asked = []
    app = SimpleNamespace(open_window=lambda **options: asked.append(options))
    monkeypatch.setitem(sys.modules, "game.ui.app", app)
    return asked


def test_no_arguments_open_the_window_and_a_file_opens_in_it(run, windows):
    run()
    run(SAMPLE, "--lang", "it")
    assert windows == [
        {"setup": None, "file": None, "language": None, "level": None, "budget": Budget(ms=1000)},
        {"setup": None, "file": SAMPLE, "language": "it", "level": None, "budget": Budget(ms=1000)},
    ]


def test_play_opens_the_table_that_its_options_describe(run, windows):
    run("play", "tash-kalar")
    run("play", "tash-kalar", "--seats=easy,human", "--deck=sylvan", "--rules=house", "--seed=7")
    plain, chosen = (window["setup"] for window in windows)
    assert ([seat.player for seat in plain.seats], plain.rules) == (["human", "normal"], ())
    assert [seat.player for seat in chosen.seats] == ["easy", "human"]
    assert (chosen.seats[0].deck, len(chosen.rules), chosen.seed) == ("sylvan", 5, 7)


def test_hard_s_budget_is_time_or_steps_and_not_both(run, windows):
    run("play", "magic", "--seats=human,hard", "--think-ms=300")
    run("play", "magic", "--seats=human,hard", "--think-steps=40")
    assert [window["budget"] for window in windows] == [Budget(ms=300), Budget(steps=40)]
    assert "--think-ms" in run("play", "magic", "--think-ms=1", "--think-steps=1", status=2).err
    assert "`0`" in run("simulate", "magic", "--games=1", "--think-ms=0", status=2).err


def test_the_default_seats_suit_the_mode_and_the_decks(run, windows):
    run("play", "tash-kalar", "--mode=melee")
    run("play", "tash-kalar", "--deck=sylvan", "--deck=northern", "--deck=highland")
    melee, teams = ([seat.player for seat in window["setup"].seats] for window in windows)
    assert (melee, teams) == (["human", *["normal"] * 2], ["human", *["normal"] * 3])


def test_play_tells_the_window_of_its_level_so_that_set_up_offers_it(run, windows):
    run("play", "tash-kalar", "--level", "four-wells")
    assert windows[0]["level"].name == "four-wells.tmx"


def test_a_simulation_accounts_for_every_game(run):
    result = run(*SIMULATE, "--seed", 1, "--json")
    data = result.data
    assert {"games", "wins", "draws", "unfinished", "errors", "choices", "seconds"} <= set(data)
    assert sum(data["wins"]) + data["draws"] + data["unfinished"] == data["games"] == 4
    assert (len(data["wins"]), data["errors"], result.err) == (2, 0, "")


def test_the_same_seed_gives_the_same_games_with_any_number_of_jobs(run):
    def tally(*options):
        return run(*SIMULATE, "--json", *options).data | {"seconds": 0}

    unseeded = tally()
    assert tally("--seed", unseeded["seed"], "--jobs", 2) == unseeded
    assert tally("--seed", 1)["choices"] != tally("--seed", 2)["choices"]


def test_simulated_games_take_turns_to_start_and_replay_to_the_same_results(run, tmp_path):
    tally = run(*SIMULATE, "--seed", 1, "--save", "new/folder", "--json").data
    files = sorted((tmp_path / "new" / "folder").iterdir())
    replays = [run("replay", file, "--json").data for file in files]
    assert [read_save(file).match.setup.first for file in files] == [0, 1, 0, 1]
    assert [sum(seat in each["winners"] for each in replays) for seat in (0, 1)] == tally["wins"]
    assert sum(each["choices"] for each in replays) == tally["choices"]
    assert {(each["game"], each["finished"]) for each in replays} == {("tash-kalar", True)}


def test_errors_in_a_simulation_give_status_1_and_still_the_json(run, monkeypatch):
    def fail(state, answer):
        raise RuntimeError("a bug in the rules")

    monkeypatch.setattr("game.engine.state.State.apply", fail)
    result = run(*SIMULATE, "--json", status=1)
    assert result.data["errors"] == 4
    assert "a bug in the rules" in result.err


def test_progress_is_shown_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    result = run(*SIMULATE, "--json")
    assert "\rPlayed 4 of 4" in result.err
    assert result.data["games"] == 4


def test_a_replay_prints_the_log_that_an_onlooker_sees(run):
    lines = [line.strip() for line in run("replay", SAMPLE).out.splitlines()]
    assert lines == [*game.load_game(SAMPLE).log(), "The game is not finished."]


def test_a_replay_that_falls_back_on_its_checkpoint_says_so(run, tmp_path):
    data = json.loads(SAMPLE.read_bytes())
    data["choices"][0] = ["A", "fly"]
    (tmp_path / "old.json").write_text(json.dumps(data))
    result = run("replay", "old.json", "--json")
    assert "checkpoint" in result.data["notice"]
    assert result.err.startswith("old.json: ")


def test_scenarios_are_counted_and_a_failure_gives_status_1(run, tmp_path):
    (tmp_path / "all" / "deep").mkdir(parents=True)
    (tmp_path / "all" / "good.toml").write_text(SCENARIO.format("A"))
    (tmp_path / "all" / "deep" / "bad.toml").write_text(SCENARIO.format("B"))
    (tmp_path / "all" / "notes.txt").write_text("not a scenario")
    assert run("scenario", "all/good.toml").out == "Passed: 1. Failed: 0.\n"
    data = run("scenario", "all", "all/good.toml", "--json", status=1).data
    assert (data["passed"], data["failed"]) == (1, 1)
    assert "bad.toml: winners should be ['B']" in run("scenario", "all", status=1).out


def test_the_decks_of_tash_kalar_are_its_schools(run):
    schools = run("deck", "list", "tash-kalar", "--json").data["decks"]
    assert {"northern", "southern", "highland", "sylvan"} <= set(schools)
    assert run("deck", "list", "tash-kalar").out.split() == schools


def test_options_work_before_the_command(run):
    data = run("--json", "--seed", 5, "--games=1", "--lang", "en", "simulate", "tash-kalar").data
    assert (data["games"], data["seed"]) == (1, 5)


def test_the_version_is_the_packages(run):
    assert run("--version").out == f"Tre Tavoli {game.__version__}\n"
    assert run("--version", "--json").data == {"version": game.__version__}


@pytest.mark.parametrize(
    ("arguments", "word"),
    [("--help", "simulate"), ("simulate -h", "--jobs"), ("deck list --help", "GAME")],
)
def test_help_is_not_an_error(run, arguments, word):
    assert word in run(*arguments.split()).out


def test_the_option_outranks_the_settings_and_they_outrank_the_system(run, monkeypatch):
    def language(*options):
        run("--version", *options)
        return current_language()

    monkeypatch.setenv("LANGUAGE", "it")
    assert language() == "it"
    save_settings(Settings(language="en"))
    assert language() == "en"
    assert language("--lang", "it") == "it"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulat tash-kalar", "did you mean `simulate`?"),
        ("--frobnicate", "--frobnicate"),
        ("--lang xx", "xx"),
        ("deck", "COMMAND"),
        ("deck list go", "unknown game `go`"),
        ("simulate tash-kalar", "--games"),
        ("simulate tash-kalar --games 0", "`0` is not a whole number from 1"),
        ("simulate tash-kalar --games 1 --jobs many", "`many`"),
        ("simulate tash-kalar --games 1 --seats human,easy", "`human` cannot"),
        ("simulate tash-kalar --games 1 --save junk", "junk: this is a file"),
        ("play tash-kalar --seats easy", "not 1"),
        ("play tash-kalar --level junk", "junk: not valid XML"),
        ("gone.json", "gone.json: there is no such file"),
        ("junk", "junk: it is neither a save nor a decklist"),
        ("replay junk", "junk: the file is damaged"),
        ("scenario junk", "junk: not valid TOML"),
        ("scenario .", "no scenario"),
    ],
)
def test_bad_input_gives_status_2_and_one_line(run, windows, tmp_path, arguments, cause):
    (tmp_path / "junk").write_text("junk")
    result = run("--json", *arguments.split(), status=2)
    [line] = result.err.splitlines()
    assert cause in line
    assert (result.out, windows, (tmp_path / "junk").read_text()) == ("", [], "junk")


@pytest.mark.slow
def test_the_benchmarks_give_every_promised_figure(run, monkeypatch):
    monkeypatch.setattr("game.ai.speed.GAMES", 3)
    monkeypatch.setattr("game.ui.bench._TURNS_SHOWN", 2)
    monkeypatch.setattr("game.library.speed.CARDS", 300)
    monkeypatch.setattr("game.library.speed.MEGABYTES", 2)
    monkeypatch.setattr("game.ui.bench._FRAMES", 60)
    monkeypatch.setattr("game.ui.bench._ANIMATED_FRAMES", 60)
    monkeypatch.setattr("game.ui.bench._IDLE_MS", 200)
    monkeypatch.setattr("game.ui.widgets.celebration._SECONDS", 0.3)
    data = run("bench", "--json").data
    assert data["library"]["library_cards"] == 300
    assert {"import_s", "import_memory_mb", "search_ms"} <= data["library"].keys()
    figures = data["tash-kalar"]
    for key in ("choices_per_s", "turns_per_s", "clone_us", "frame_ms", "memory_mb"):
        assert figures[key] > 0
    for name in ("tash-kalar", "pokemon", "magic"):
        figures = data[name]
        assert figures["animation_frames"] == 60
        assert 0 < figures["animation_p95_ms"] <= figures["animation_max_ms"]
        assert min(figures["celebration_p95_ms"], figures["large_card_ms"]) > 0
