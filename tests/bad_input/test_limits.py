"""Each reader's worst cases. `python -m tools.bad_input measure` says what they cost."""

import itertools
import json
from types import SimpleNamespace

import pytest

from game.engine import effort
from game.engine.decision import Decision, Kind
from game.engine.errors import DataError, FileError, TreTavoliError
from game.learning import moves, proof
from game.registry import rules_named
from game.storage.saves import read_save
from game.storage.scenarios import run_scenario
from game.ui.window import possible_size
from tools.bad_input import samples
from tools.bad_input.worst import READERS, write

SLOW = ("search", "history", "exercise", "a long game of the largest decks", "100,000 choices")
CASES = [
    pytest.param(reader, case, id=f"{name}: {case.what}")
    for name, reader in READERS.items()
    for case in reader.cases
    if name not in SLOW and case.what not in SLOW and (case.refusal or name == "scenario")
]


@pytest.mark.parametrize(("reader", "case"), CASES)
def test_a_worst_case_ends_and_its_refusal_names_the_limit(tmp_path, reader, case):
    write(case, tmp_path / "file")
    if case.refusal is None:
        assert reader.read(tmp_path / "file") is None
        return
    with pytest.raises(TreTavoliError, match=case.refusal) as caught:
        reader.read(tmp_path / "file")
    assert len(str(caught.value)) < 2500


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_CHOICES", "more than 20 choices"), ("MOST_KEPT", "far more work")]
)
def test_a_history_past_the_limit_resumes_from_its_checkpoint(tmp_path, monkeypatch, limit, cause):
    path = tmp_path / "save.json"
    path.write_text(json.dumps(samples.save("tash-kalar", 2)))
    whole = read_save(path).match
    monkeypatch.setattr(effort, limit, 20 if limit == "MOST_CHOICES" else 60)
    match, notice = read_save(path)
    assert cause in notice
    assert match.state.facts() == whole.state.facts()


def searching(tmp_path, what):
    case = next(each for each in READERS["search"].cases if each.what == what)
    write(case, tmp_path / "file")
    return tmp_path / "file"


def test_the_check_of_a_puzzle_gives_up_when_its_time_is_spent(tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "CHECK_SECONDS", 0)
    assert "did not find one" in run_scenario(searching(tmp_path, "a puzzle with no end"))[0]


def test_defences_that_all_lose_at_once_are_counted_too(tmp_path, monkeypatch):
    monkeypatch.setattr(proof, "BUDGET", 50)
    path = searching(tmp_path, "a defence of 800 million forms")
    assert "too many defences" in run_scenario(path)[0]


def asking(kind, names, size):
    decision = Decision(0, "pick", range(len(names)), None, kind, size, size)
    return SimpleNamespace(decision=decision, words=lambda option: (names[option],))


def test_twenty_namesakes_have_one_order():
    assert list(moves.distinct(asking(Kind.ORDER, "a" * 20, 20))) == [tuple(range(20))]


@pytest.mark.parametrize(
    ("kind", "size", "every"),
    [(Kind.ORDER, 5, itertools.permutations), (Kind.SOME, 3, itertools.combinations)],
)
def test_no_answer_that_reads_differently_is_left_out(kind, size, every):
    found = moves.distinct(asking(kind, "abaca", size))
    spelled = [tuple("abaca"[at] for at in answer) for answer in found]
    assert spelled == list(dict.fromkeys(every("abaca", size)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": " "}, "printable"),
        ({"name": "A\x1b[2J"}, "printable"),
        ({"it": {"attacks": [3]}}, r"\$.it.attacks\[0\]"),
        ({"attacks": [{"name": "Nip", "damage": "15"}]}, "Nip 15"),
        ({"attacks": [{"name": "Nip", "text": "This Pokémon does 7 damage to itself."}]}, "7 dam"),
        ({"attacks": [{"name": "Nip", "text": "Flip 999 coins."}]}, "“999 coins"),
        ({"resistances": [{"type": "Fire", "value": "-5"}]}, "Fire -5"),
    ],
)
def test_a_card_that_no_position_could_hold_is_refused(change, cause):
    card = {"name": "Pup", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60"}
    assert rules_named("pokemon").compile(card).hp == 60
    with pytest.raises(DataError, match=cause):
        rules_named("pokemon").compile(card | change)


def test_a_card_that_is_only_carried_along_is_checked_too(tmp_path):
    path = tmp_path / "file.toml"
    path.write_text('version = 1\ngame = "magic"\nexpect.turn = 3\ncards.Odd.it = 4')
    with pytest.raises(FileError, match=r"Odd: Expected `object`"):
        run_scenario(path)


def test_a_magic_deck_too_large_for_a_game_is_told_so_before_it():
    forest = rules_named("magic").built_in_cards()["Forest"]
    assert rules_named("magic").deck_problems([(forest, 1000)]) == []
    assert "at most 1000" in rules_named("magic").deck_problems([(forest, 1001)])[0]


def test_settings_cannot_ask_for_a_window_far_larger_than_the_desktops():
    assert possible_size((32767, 32767), [(2560, 1440)] * 2) == (5120, 3840)
    assert possible_size((1600, 900), [(1024, 768)]) == (1600, 900)
