"""Positions and cards that people write: bad ones get a clear error, and odd ones play."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine.errors import DataError
from game.engine.match import Match
from tests.tashkalar.story import Story, far, ring, squares


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"a": "a1"}, "a1 is not a square of this arena"),
        ({"a": "z3"}, "`z3` is not the name of a square"),
        ({"a": "e5", "b": "e5H"}, "two pieces on e5"),
        ({"a": far(18)}, "no token is left"),
        ({"b": far(4, "L")}, "no token is left"),
        ({"hand": ["Knave"]}, "A.hand cannot hold a card called `Knave`"),
        ({"hand": ["Knight", "Naiad"]}, "A.hand cannot hold a card called `Naiad`"),
        ({"hand": ["..."]}, "A.hand cannot hold"),
        ({"A": {"discards": ["Titan"]}}, "A.discards cannot hold"),
        ({"hand": ["Titan"], "B": {"hand": ["titan"]}}, "`titan` is in two places"),
        ({"tasks": ["Isolation"], "next_task": "Isolation"}, "in two places"),
        ({"tasks": ["Isolation", "Diagonals", "Destruction", "Devastation"]}, "tasks"),
        ({"A": {"school": "desert"}}, "unknown school `desert`; choose from: northern"),
        ({"A": {"commons": ["e5"]}}, r"\[A\].*commons"),
        ({"B": {"heroic": "e5"}}, r"\[B\].*heroic"),
        ({"C": {}}, "takes 2 / 4 players, not 3"),
        ({"active": "C"}, "unknown seat `C`"),
        ({"actions": -1}, "actions"),
        ({"action": 1}, "unknown field `action`"),
        ({"kills": [["A", "common"]]}, "never the active player's own"),
        ({"kills": [["B", "mythic"]]}, "mythic"),
        ({"summoned": [["a1", "common"]]}, "a1 is not a square of this arena"),
        ({"knows": ["B.hand: Knight"]}, "`knows` names a card that is not there"),
        ({"rules": "tavern"}, "unknown house rule `tavern`"),
        ({"cards": {"Imp": 3}}, "Expected `object`"),
        ({"cards": {"knight": {"rank": "common", "pattern": "@c"}}}, "two cards are called"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(keys, message):
    with pytest.raises(DataError, match=message):
        Story(**keys)


def being(*effect, pattern="@\nc", rank="heroic"):
    return {"rank": rank, "pattern": pattern, "effect": list(effect)}


def flare(*effect):
    return {half: {"gap": 1, "effect": list(effect)} for half in ("upper", "lower")}


def task(*needs):
    return {"type": "odd", "points": 1, "needs": list(needs)}


GAIN = {"do": "gain"}


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ({}, "missing required field"),
        (being(rank="mythic"), "mythic"),
        (being(pattern=""), "exactly one framed square"),
        (being(pattern="@ C"), "exactly one framed square"),
        (being(pattern="c/@"), "cannot hold `/`"),
        (being(pattern="@\nc c"), "equally long"),
        (being(pattern="@ . . . . c"), "may reach 4 squares"),
        (being(pattern=7), "Expected `str`"),
        (being({"do": "dance"}), "dance"),
        (being("gain"), "Expected `object`"),
        (being({"do": "destroy"}), "missing required field `what`"),
        (being({"do": "gain", "actoins": 2}), "unknown field `actoins`"),
        (being({"do": "gain", "times": 0}), ">= 1"),
        (being({"do": "destroy", "what": "enemy purple"}), "unknown selector word `purple`"),
        (being({"do": "destroy", "what": "under(own)"}), "unknown selector word `under`"),
        (being({"do": "destroy", "what": ""}), "cannot read the selector"),
        (being({"do": "destroy", "what": "own or"}), "cannot read the selector"),
        (being({"do": "destroy", "what": "not(common"}), "cannot read the selector"),
        (being({"do": "destroy", "what": "not(" * 500 + "own" + ")" * 500}), "200 characters"),
        (being({"do": "either", "of": [[GAIN]]}), "two or more effects"),
        (being({"do": "either", "of": [[GAIN], []]}), "none of them empty"),
        (
            being({"do": "either", "of": [[GAIN], [{"do": "either", "of": [[GAIN], [GAIN]]}]]}),
            "cannot open with another",
        ),
        (being({"do": "move", "combat_limit": 1}), "only for a combat"),
        (being({"do": "charge", "strength": "combat", "combat_limit": 1}), "only for a combat"),
        (being({"do": "place", "on": "marked"}), "the pattern has none"),
        (being({"do": "shoot"}), "no mark is beside the frame"),
        (being({"do": "destroy", "what": "rays"}, pattern="+ c @"), "no mark is beside the frame"),
        (flare({"do": "destroy", "what": "enemy adjacent"}), "`adjacent` means nothing"),
        (flare({"do": "gain", "then": [{"do": "place", "on": "not(within(2))"}]}), "`within`"),
        (flare({"do": "move"}), "`self` means nothing"),
        (flare({"do": "shoot", "along": "diagonals"}), "a flare summons no being"),
        ({"upper": flare(GAIN)["upper"]}, "missing required field `lower`"),
        (task(), "length >= 1"),
        (task({"need": "luck"}), "luck"),
        (task({"need": "summonings", "count": 1, "on": "each-diagonal"}), "each-diagonal"),
    ],
)
def test_a_bad_card_is_refused_with_its_name_and_the_cause(card, message):
    with pytest.raises(DataError, match=f"card `Imp`: .*{message}"):
        Story(cards={"Imp": card})


@pytest.mark.parametrize("name", ["", "...", " Imp", "Imp\n", "I\0mp", "x" * 61])
def test_a_name_that_a_save_could_not_read_back_is_refused(name):
    with pytest.raises(DataError, match="name"):
        Story(cards={name: being()})


def imp(card, a="e4", b="", **keys):
    return Story(a, b, ["Imp"], cards={"Imp": card}, **keys)


def test_a_card_defined_in_place_joins_its_deck_or_replaces_its_namesake():
    cards = {"Imp": being(), "Titan": being(GAIN, rank="legendary"), "Spark": flare(GAIN)}
    story = Story("e4", hand=["Titan"], cards=cards).play("summon Titan e5")
    facts = story.ends(a="e5L", actions=2).facts
    assert len(facts["A"]["deck"]) == len(facts["B"]["deck"]) == 19
    assert (len(facts["legend_deck"]), len(facts["flare_deck"])) == (11, 13)


def test_a_pattern_of_only_the_framed_square_fits_wherever_the_being_may_land():
    assert len(imp(being(pattern="@"), b="d4L").targets("summon Imp")) == 68
    assert imp(being(pattern="C"), b="d4").targets("summon Imp") == {"e4"}


def test_a_pattern_at_full_reach_does_not_wrap_on_the_widest_arena():
    arena = {"name": "Wide", "roles": {"square": [c + r for c in "abcdefghijklmno" for r in "12"]}}
    story = imp(being(pattern="@ . . . c"), a="o1 a2", arena=arena)
    assert story.targets("summon Imp") == squares("k1 e2")


def test_same_direction_in_a_flare_follows_an_earlier_move_and_does_nothing_without_one():
    step = {"do": "move", "what": "own"}
    along = step | {"same_direction": True}
    imp(flare(along), b=far(2)).play("flare").ends(actions=2)
    imp(flare(step, along), b=far(2)).play("flare", "move e4 f5").ends(a="g6", gone="e4", actions=2)


def test_a_conversion_is_a_kill_to_the_step_that_follows():
    card = being({"do": "convert", "what": "enemy"}, {"do": "if", "killed": 1, "yes": [GAIN]})
    imp(card, b="b2").play("summon Imp e5").ends(a="e5H b2", actions=2)


def test_an_effect_goes_on_round_the_last_square_of_a_being_that_has_died():
    card = being(
        {"do": "destroy-all", "what": "self"}, {"do": "move"}, {"do": "place", "on": "within (1)"}
    )
    assert imp(card).play("summon Imp e5").targets("place") == ring("e5") - {"e4"} | {"e5"}


def test_an_optional_step_with_nothing_to_choose_is_applied_or_skipped():
    story = imp(being(GAIN | {"optional": True})).play("summon Imp e5")
    assert story.offered == {"apply", "skip"}
    story.play("apply").ends(a="e5H", actions=2)


def test_a_card_that_gains_without_measure_leaves_a_position_that_can_be_saved():
    lavish = {"do": "gain", "actions": 20, "times": 20, "then": {"do": "bonus-draw", "times": 20}}
    match = imp(being(lavish)).play("summon Imp e5").expect(actions=99, bonus=[99, 0]).match
    position = match.state.position()
    assert Match(match.rules, replace(match.setup, position=position)).state.position() == position


def test_an_effect_that_would_run_for_ever_is_refused():
    step = {"do": "borrow", "times": 20}
    for _depth in range(5):
        step = {"do": "borrow", "times": 20, "then": [step]}
    with pytest.raises(DataError, match="more than 500 steps"):
        imp(being(step))


WORDS = squares(
    "any own enemy vacant common heroic legendary upgraded red green coloured central self other "
    "here it there pattern marked rays ahead adjacent orthogonal diagonal fresh same connected "
    "within(0) within(2)"
)


def odd_selector(random):
    word = random.choice(sorted(WORDS))
    outer = random.choice(["not", "beside", "near", "leading"])
    return random.choice([word, f"{outer}({word})", f"{word} or own", f"{word} or enemy"])


def odd_step(random, depth, kinds=()):
    what, where = odd_selector(random), odd_selector(random)
    travel = {"what": what, "strength": random.choice(["quiet", "standard", "combat"])}
    fields = {
        **{kind: {"what": what} for kind in ("pick", "destroy", "destroy-all", "upgrade")},
        **{kind: {} for kind in ("gain", "extra-turn", "bonus-draw", "borrow", "recall")},
        "downgrade": {"what": what},
        "convert": {"what": what, "rank": random.choice(["common", "legendary"])},
        "place": {"on": where, "whose": random.choice(["own", "enemy"])},
        "move": travel | {"same_direction": random.random() < 0.3},
        "leap": travel | {"to": where},
        "charge": travel | {"to": where, "ends_on": "common"},
        "shoot": {"hits": what, "blocked_by": where, "cone": random.random() < 0.5},
    }
    kind = random.choice([*fields, *kinds])
    step = {"do": kind, "optional": random.random() < 0.3, "times": random.randint(1, 2)}
    if kind == "either":
        return step | {"of": [[odd_step(random, depth - 1, ["if"])] for _branch in range(3)]}
    if kind == "if":
        return step | {"exists": what, "yes": [odd_step(random, depth - 1)]}
    return step | fields[kind] | {"then": [odd_step(random, depth - 1)] if depth > 0 else []}


def test_any_well_formed_effect_plays_to_its_end_and_can_be_told():
    for seed in range(150):
        random = Random(seed)
        steps = [odd_step(random, 1, ["either", "if"] * 3) for _step in range(3)]
        story = imp(
            being(*steps, pattern="+ @ +\n. c +"),
            a=f"d1 e1 e2H f2L {far(random.choice([0, 10]))} " + random.choice(["", "b5 c5 d5 f5"]),
            b="c1 c2H d3L e3 f3 g2H h3L",
            A={"discards": ["Knight"]},
        )
        census = story.state.census()
        story.play("summon Imp f1 90")
        while story.state.position() is None:
            story.match.play(story.state.decision.random_answer(random))
        assert story.state.census() == census
        assert "A summons Imp on f1." in story.log(1)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"pattern": "c c"}, "exactly one framed square"),
        ({"roams": True}, "a being that roams has no framed"),
        ({"effect": [{"do": "destroy", "what": "target"}]}, "the pattern has no `!`"),
        ({"effect": [{"do": "charge", "along": "arrows"}]}, "no mark is beside the frame"),
        ({"effect": [{"do": "move", "linked": True}]}, "needs a `then`"),
        ({"frozen": [{"do": "move"}]}, "so `self` means nothing"),
        ({"warp": [{"do": "as-legend"}]}, "so `self` means nothing"),
        ({"warp": [{"do": "repeat-warp", "of": "pending"}]}, "cannot repeat another"),
        ({"rank": "legendary", "warp": [{"do": "gain"}]}, "only a school card"),
    ],
)
def test_a_card_that_misuses_an_expansions_mechanic_is_refused(keys, cause):
    with pytest.raises(DataError, match=cause):
        Story(cards={"Odd One": {"rank": "common", "pattern": "c @"} | keys})
