import pytest
from msgspec.structs import replace

from game.ai.simulation import simulate
from game.registry import make_setup
from game.tashkalar import fitting
from tests.tashkalar.judge.positions import card, play_turn, position

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def being(pattern, effect=(), rank="heroic"):
    return {"rank": rank, "pattern": pattern, "effect": list(effect)}


@both_levels
def test_a_task_that_is_one_piece_away_is_finished_and_claimed(level):
    match = position(tasks=["Center Cross"], A={"common": "e4 e5 e6 d5"})
    made = play_turn(match, level)
    assert {"place f5", "claim Center Cross"} <= set(made)


def test_a_chain_that_is_two_pieces_away_is_finished():
    match = position(tasks=["Side Chain"], A={"common": "a5 b5 c5 e5 f5 h5 i5"})
    assert play_turn(match)[-1] == "claim Side Chain"


def test_of_two_tasks_the_richer_is_claimed():
    own = {"common": "e4 e5 e6", "heroic": "d5 f5"}
    match = position(tasks=["Central Dominance", "Center Cross"], actions=0, A=own)
    assert play_turn(match)[-1] == "claim Center Cross"


def test_with_free_claims_every_task_that_is_met_is_claimed():
    own = {"common": "e4 e5 e6", "heroic": "d5 f5"}
    match = position(rules=["house"], tasks=["Central Dominance", "Center Cross"], A=own)
    assert {"claim Center Cross", "claim Central Dominance"} <= set(play_turn(match))


def test_the_rival_s_last_square_of_a_task_is_taken():
    match = position(tasks=["Center Cross"], B={"common": "e4 e5 e6 d5"})
    assert "place f5" in play_turn(match)


@both_levels
def test_a_being_whose_pattern_stands_is_summoned(level):
    def summons(seed):
        match = position(A={"common": "d5 f5", "hand": ["Swordmaster"]}, B={"common": "e5 d6"})
        return "summon Swordmaster e5" in play_turn(match, level, seed * 10)

    # A beginner overlooks it now and then.
    assert sum(map(summons, range(10))) >= (10 if level == "normal" else 6)


def test_a_pattern_that_is_one_piece_short_is_finished_and_used():
    match = position(A={"common": "b4 c4 e4", "hand": ["Infantry Captain"]})
    first, second, *_effect = play_turn(match)
    assert first == "place f4"
    assert second.startswith("summon Infantry Captain")


def test_pieces_are_placed_towards_a_legend():
    match = position(A={"heroic": "c5 c6", "hand": ["Titan"]})
    titan = match.state.kit.being(card(match.state, "Titan"))
    assert not fitting.one_short(match.state, 0, titan)
    play_turn(match)
    assert fitting.one_short(match.state, 0, titan)


def test_a_new_card_is_judged_by_what_it_does():
    def summoned(harmless, deadly):
        smite = [{"do": "destroy", "what": "enemy"}]
        cards = {harmless: being("c@c"), deadly: being("c@c", smite)}
        own = {"common": "d5 f5", "hand": list(cards)}
        rival = {"common": "a4", "legendary": "i5"}
        return play_turn(position(cards=cards, actions=1, A=own, B=rival))[:2]

    assert summoned("Lamb", "Lion") == ["summon Lion e5", "destroy i5"]
    assert summoned("Lion", "Lamb") == ["summon Lamb e5", "destroy i5"]


@both_levels
def test_an_optional_effect_is_not_turned_on_its_own_pieces(level):
    cards = {"Brute": being("c@c", [{"do": "destroy", "what": "other", "optional": True}])}
    match = position(cards=cards, A={"heroic": "d5 f5", "hand": ["Brute"]})
    match.play_words(["A", "summon", "Brute", "e5"])
    assert play_turn(match, level)[0] == "skip"


@both_levels
def test_a_flare_is_used(level):
    flare = {"gap": 2, "effect": [{"do": "place"}]}
    match = position(
        cards={"Spark": {"upper": flare, "lower": flare}},
        A={"hand": ["Spark"]},
        B={"common": "c3 c4"},
    )
    assert "flare Spark" in play_turn(match, level)


def test_stale_cards_are_cycled():
    cards = {name: being("h.h\n.@.\nh.h") for name in ("Dust", "Rust", "Must")}
    own = {"common": "d4 d5 d6 e4 e6 f4 f5 f6 c5 g5", "hand": list(cards)}
    match = position(cards=cards, A=own, B={"common": "a3 a4 a5 a6 a7 i3 i4"})
    made = play_turn(match)
    assert any(choice.startswith("discard") for choice in made)
    assert not set(cards) & set(match.state.facts()["A"]["hand"])


def test_the_discard_whose_pattern_stands_is_the_one_recalled():
    cards = {name: being("h.h\n.@.\nh.h") for name in ("Dust", "Rust", "Must", "Gust")}
    cards |= {"Seer": being("c@c", [{"do": "recall"}]), "Twin": being("@cc")}
    own = {"common": "d5 f5", "hand": ["Seer"], "discards": [n for n in cards if n != "Seer"]}
    match = position(cards=cards, actions=1, A=own)
    match.play_words(["A", "summon", "Seer", "e5"])
    assert play_turn(match)[0] == "recall Twin"


def test_the_last_turn_takes_the_win_over_a_greater_gain():
    cards = {"Reaper": being("c.c\n...\n.@.", [{"do": "destroy-all", "what": "enemy"}])}
    match = position(
        cards=cards,
        turns_left=0,
        actions=1,
        tasks=["Center Cross"],
        A={"common": "e4 e5 e6 d5 h4 h6", "hand": ["Reaper"], "points": 8},
        B={"heroic": "a3 a4 a5 a6 a7 b2 b3 b4 b5 b6 b7 b8", "points": 9},
    )
    play_turn(match)
    assert match.state.outcome.winners == (0,)


@pytest.mark.parametrize(("points", "ends"), [(0, False), (8, True)])
def test_the_last_card_is_drawn_only_when_ahead(points, ends):
    cards = {"Pawn": being("c@c", rank="common")}
    own = {"common": "d5 f5", "hand": ["Pawn", "Knight", "Cannon"], "deck": ["Bomb"]}
    match = position(cards=cards, actions=1, A=own | {"points": points}, B={"points": 4})
    play_turn(match)
    assert (match.state.turns_left is not None) == ends


def test_with_an_empty_stock_an_idle_piece_is_lifted_to_finish_a_task():
    own = {"common": "a3 a4 a5 a6 a7 b2 b8 c1 c9 g9 g1 h2 i3 e4 e5 e6 d5"}
    made = play_turn(position(tasks=["Center Cross"], actions=1, A=own))
    assert made[1:] == ["place f5", "end", "claim Center Cross"]


@pytest.mark.parametrize("size", [3, 15])
def test_both_levels_finish_a_game_on_a_bare_arena(size):
    names = [f"{column}{row + 1}" for column in "abcdefghijklmno"[:size] for row in range(size)]
    setup = make_setup("tash-kalar", ["normal", "easy"], seed=1)
    tally = simulate([replace(setup, arena={"name": "Bare", "roles": {"square": names}})])
    assert (tally.failures, tally.unfinished) == ((), 0)


@pytest.mark.parametrize("rules", [(), ("house",)])
@both_levels
@pytest.mark.slow
def test_both_levels_beat_random_play(level, rules):
    tally = simulate([make_setup("tash-kalar", [level, "random"], seed=1, rules=rules)])
    assert (tally.failures, tally.wins) == ((), (1, 0))
