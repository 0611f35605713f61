from random import Random

import pytest

from game.registry import make_setup
from game.tashkalar import fitting, zones
from game.tashkalar.judge import goals
from game.tashkalar.judge.evaluation import Evaluation, Weights
from game.tashkalar.judge.prospects import FAR, Ground
from game.tashkalar.options import END, Option, Verb
from game.tashkalar.rules import RULES
from game.tashkalar.squares import members, name_of
from tests.tashkalar.judge.positions import card, position


def value(**table):
    state = position(**table).state
    return Evaluation(state, 0, Weights()).value(state)


def random_states(seed):
    state, random = RULES.create(make_setup("tash-kalar", ["random"] * 2, seed=seed)), Random(seed)
    state.run()
    while state.decision is not None:
        yield state
        state.apply(state.decision.random_answer(random))


def test_cards_and_tasks_that_the_re_deal_turns_up_count_for_nothing():
    own = {"common": "e4 e5 e6", "heroic": "d5 f5", "hand": ["Knight"]}
    state = position(tasks=["Center Cross"], actions=0, A=own, B={"common": "a3 a4"}).state
    values, hands, tasks = [], set(), set()
    for seed in range(10):
        world = state.redeal(0, seed)
        evaluation = Evaluation(world, 0, Weights())
        world.apply(END)
        world.apply(Option(Verb.CLAIM, card=card(world, "Center Cross")))
        values.append(evaluation.value(world))
        hands.add(world.hand(0))
        tasks.add(world.zones[zones.NEXT_TASK])
    assert min(len(hands), len(tasks)) > 3
    assert values == pytest.approx([values[0]] * 10)


def test_a_higher_rank_is_worth_more():
    common, heroic, legendary = (
        value(rules=["legend-point"], A={rank: "a4"}) for rank in ("common", "heroic", "legendary")
    )
    assert value(rules=["legend-point"]) < common < heroic < legendary


def test_a_kill_that_unlocks_the_rival_s_flare_is_worth_less():
    def gain(own):
        return value(A={"common": own}) - value(A={"common": own}, B={"common": "i4"})

    assert gain("a3 a4 a5 a6 a7") < gain("a3 a4") - 0.3


def test_progress_counts_only_while_there_is_a_turn_to_use_it():
    def gain(**when):
        table = {"tasks": ["Center Cross"], "next_task": "Destruction", "actions": 0} | when
        return value(A={"common": "e4 e5 e6"}, **table) - value(A={"common": "d4 e4 e5"}, **table)

    assert gain() > 1
    assert gain(turns_left=1) == pytest.approx(0)


@pytest.mark.parametrize(
    ("name", "own", "rival", "effort"),
    [
        ("Swordmaster", {"common": "d5 f5"}, {}, 0),
        ("Swordmaster", {"common": "d5 f5"}, {"heroic": "e5"}, 1),
        ("Swordmaster", {}, {}, 2),
        ("Knight", {"common": "e5"}, {}, 3),
        ("Titan", {"heroic": "e5", "common": "d3 e3 f3"}, {}, 2),
        ("Titan", {"heroic": "e5 e4"}, {}, 3),
        ("Titan", {"heroic": "e5", "common": "d3"}, {}, 4),
        ("Titan", {}, {}, FAR),
    ],
)
def test_a_pattern_s_effort_is_one_for_a_common_and_two_for_a_heroic(name, own, rival, effort):
    state = position(A=dict(own), B=dict(rival)).state
    assert Ground(state, 0).prospect(state.kit.being(card(state, name))).effort == effort


def test_a_pattern_that_takes_no_effort_fits_by_the_rules():
    ready = [
        fitting.fits(state, state.active, state.kit.being(held))
        for state in random_states(1)
        for held in filter(state.kit.is_being, state.hand(state.active))
        if Ground(state, state.active).prospect(state.kit.being(held)).effort == 0
    ]
    assert len(ready) > 50
    assert all(ready)


@pytest.mark.parametrize("seed", range(3))
def test_a_task_is_at_no_distance_exactly_when_the_rules_say_that_it_is_met(seed):
    for state in random_states(seed):
        for task in map(state.kit.task, state.kit.of_deck(zones.TASK_DECK)):
            distance = goals.route(state, state.active, task, ready=2).distance
            assert (distance == 0) == task.met(state, state.active), task.name


@pytest.mark.parametrize(
    ("name", "own", "rival", "distance", "squares"),
    [
        ("Center Cross", "e4 e5 e6", "", 2, "d5 f5"),
        ("Center Cross", "e4 e5 e6", "d5 d4 d6", 4, "d5 f5"),
        ("Side Chain", "a5 b5 c5 d5 f5 g5 h5 i5", "e4", 1, "e5 e6"),
        ("Line Dominance", "a5 b5 c5 d5 e5 f5", "g5", 1, "g5 h5 i5"),
        ("Imprisonment", "d4 e4 f4 d5 f5", "e5", 1, "d6 e6 f6"),
    ],
)
def test_a_route_names_the_squares_that_lead_to_a_task(name, own, rival, distance, squares):
    state = position(A={"common": own}, B={"common": rival}).state
    route = goals.route(state, 0, state.kit.task(card(state, name)), ready=0)
    assert (route.distance, " ".join(map(name_of, members(route.squares)))) == (distance, squares)
