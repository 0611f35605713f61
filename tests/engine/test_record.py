import json
from random import Random

import pytest

from game.engine import effort
from game.engine.errors import DataError
from game.engine.record import decode, encode, record_of, restore
from tests.engine.toy import Market, market, play

TWO_TURNS = ("A work mill", "A draw", "A end", "B bet", "B stake 2", "B draw", "B end")


def saved(match):
    return json.loads(encode(record_of(match)))


def opened(data, rules=None):
    return restore(decode(data), lambda game: rules or Market())


@pytest.mark.parametrize("seed", range(5))
def test_a_record_restores_the_same_game_after_every_choice(seed):
    match, random = market(seed=seed), Random(seed)
    while decision := match.state.decision:
        answer = decision.random_answer(random)
        if answer != ("spin",):
            match.play(answer)
            restored, notice = opened(saved(match))
            assert notice is None
            assert restored.steps == match.steps
    assert saved(match)["summary"]["winners"] == list(match.state.outcome.winners)


def test_shuffles_and_flips_come_from_the_record_not_from_the_generator():
    match = market(*TWO_TURNS)
    for seed in range(2, 8):
        data = saved(match)
        data["setup"]["seed"] = seed
        restored, notice = opened(data)
        assert (restored.state.facts(), notice) == (match.state.facts(), None)


def test_concessions_and_take_backs_are_kept():
    match = market("A draw")
    match.take_back(0)
    play(match, "B concede")
    assert opened(saved(match)).match.log(None) == match.log(None)


def test_the_checkpoint_is_the_start_of_the_current_turn():
    checkpoint = saved(market(*TWO_TURNS, "A bet"))["checkpoint"]
    assert checkpoint == {"after": len(TWO_TURNS), "position": market(*TWO_TURNS).state.position()}


def test_a_history_that_is_no_longer_legal_resumes_from_the_checkpoint():
    match = market(*TWO_TURNS, "A bet", "A stake 3")
    data = saved(match)
    data["choices"][0] = ["A", "steal"]
    restored, notice = opened(data)
    assert restored.state.facts() == match.state.facts()
    assert "choice 1" in notice
    assert "turn 3" in notice


def test_a_history_that_now_leads_elsewhere_resumes_from_the_checkpoint():
    match = market(*TWO_TURNS)
    restored, notice = opened(saved(match), Market(wage=3))
    assert restored.state.facts() == match.state.facts()
    assert "another position" in notice


def test_a_game_resumed_from_its_checkpoint_saves_and_opens_cleanly():
    resumed = opened(saved(market(*TWO_TURNS)), Market(wage=3)).match
    play(resumed, "A work mill")
    again, notice = opened(saved(resumed), Market(wage=3))
    assert (again.state, notice) == (resumed.state, None)


def test_a_turn_with_no_position_leans_on_an_earlier_checkpoint_and_loses_nothing(monkeypatch):
    match = market(*TWO_TURNS, "A work mill")
    position = type(match.state).position
    monkeypatch.setattr(
        type(match.state), "position", lambda state: None if state.turn == 3 else position(state)
    )
    data = saved(match)
    data["choices"][0] = ["A", "steal"]
    restored, notice = opened(data)
    assert "turn 2" in notice
    assert restored.state.facts() == match.state.facts()


def test_a_checkpoint_that_cannot_be_read_is_needless_while_the_choices_replay(monkeypatch):
    def refuse(_state, _position):
        raise DataError("no such turn")

    match = market(*TWO_TURNS)
    data = saved(match)
    monkeypatch.setattr(type(match.state), "_take_up", refuse)
    assert (opened(data).match.steps, opened(data).notice) == (match.steps, None)
    data["choices"][0] = ["A", "steal"]
    with pytest.raises(DataError, match="turn"):
        opened(data)


def test_a_last_turn_that_breaks_is_kept_up_to_the_break():
    data = saved(market(*TWO_TURNS, "A work mill", "A work mill"))
    data["choices"][-1] = ["A", "steal"]
    restored, notice = opened(data)
    assert restored.state == market(*TWO_TURNS, "A work mill").state
    assert "choice 9" in notice


@pytest.mark.parametrize("limit", ["MOST_KEPT", "MOST_WORK"])
def test_a_game_that_outgrows_a_limit_in_its_last_turn_keeps_that_turn(monkeypatch, limit):
    match, allowance = market(*TWO_TURNS, "A work mill", "A work mill"), effort.Effort(10**6)
    data = saved(match)
    with allowance:
        opened(data | {"checkpoint": None})
    kept = sum(step.state.bulk + len(step.events) for step in match.steps)
    spent = 10**6 - allowance.left
    monkeypatch.setattr(effort, "AT_ONCE", spent // 2)
    monkeypatch.setattr(effort, limit, (kept if limit == "MOST_KEPT" else spent) - 1)
    monkeypatch.setattr(effort, "_SECONDS_A_UNIT", 1)
    restored, notice = opened(data)
    assert restored.state.facts() == match.state.facts()
    assert "turn 3" in notice


@pytest.mark.parametrize("shuffle", [[], [["Ham"]]])
def test_a_shuffle_that_is_missing_or_holds_other_cards_is_not_trusted(shuffle):
    data = saved(market(*TWO_TURNS))
    data["chance"]["0"] = shuffle
    assert "shuffle" in opened(data).notice


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "other"}, "not a Tre Tavoli save"),
        ({"version": 2}, "newer"),
        ({"version": "1"}, "`version`"),
        ({"choices": 3}, r"damaged.*choices"),
        ({"checkpoint": {"after": 99, "position": {}}}, "outside the game"),
        ({"checkpoint": None, "choices": [["A", "steal"]]}, "choice 1"),
    ],
)
def test_a_record_that_cannot_be_used_says_why(changes, cause):
    with pytest.raises(DataError, match=cause):
        opened(saved(market(*TWO_TURNS)) | changes)


def test_control_characters_in_a_name_never_reach_the_log():
    data = saved(market("A work mill"))
    data["setup"]["seats"][0]["name"] = "Ada\r\nLovelace\0"
    assert opened(data).match.log(None)[-1].text == "Ada Lovelace scores 1."


def test_a_record_remembers_which_choices_the_table_made():
    match = market(*TWO_TURNS)
    match.mark_automatic(3)
    assert opened(saved(match)).match.steps == match.steps
