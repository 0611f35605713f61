"""Whatever the rules ask in random games can be answered on the table, by mouse."""

import itertools
from random import Random

import pytest
from msgspec.structs import replace

from game.collectible.rules import in_use
from game.engine.decision import Kind
from game.engine.match import Match
from game.magic.options import FLOAT, PASS, Ask, Block
from game.magic.rules import RULES
from game.registry import make_setup
from game.storage.autosaves import Autosave
from game.ui.scenes import opening
from game.ui.scenes.play import Play
from game.ui.tables.magic import questions
from tests.magic.real import cards
from tests.ui import mouse
from tests.ui.magic import sitting

LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}


def built_in(seed):
    return make_setup("magic", ["human", "human"], seed=seed)


def real(seed):
    """Two decks of two colours, each of 36 different real cards."""
    random, lists = Random(seed), {}
    for name in "ab":
        colours = random.sample(sorted(LANDS), 2)
        pool = [each for each in cards.era().values() if set(each["colors"]) <= set(colours)]
        playable = filter(cards.compiled, random.sample(pool, len(pool)))
        lists[name] = {each["name"]: 1 for each in itertools.islice(playable, 36)}
        lists[name] |= {LANDS[colour]: 12 for colour in colours}
    setup = built_in(seed)
    seats = tuple(replace(seat, deck=name) for seat, name in zip(setup.seats, lists, strict=True))
    return replace(setup, seats=seats, cards=in_use(lists, cards.era()))


def kind_of(state, answer):
    """Decisions of one kind take the same control."""
    decision = state.decision
    if decision.reason == Ask.PRIORITY and answer in (PASS, FLOAT):
        return answer
    parts = answer if isinstance(answer, tuple) else (answer,)
    named = [getattr(each, "card", getattr(each, "source", each)) for each in parts]
    objects = [] if decision.kind is Kind.NUMBER else [n for n in named if n in state.objects]
    zones = frozenset(state.objects[each].zone for each in objects)
    return decision.reason, frozenset(map(type, parts)), zones, min(len(parts), 2)


def unnumbered(words):
    """Permanents that are alike lie in one pile, and any of them will do."""
    return sorted(word.split(" #")[0] for word in words)


def answer_each_kind(robot, setups, met):
    for setup in setups:
        match, random = Match(RULES, setup), Random(setup.seed)
        while (decision := match.state.decision) and match.state.turn < 18:
            tries = [decision.random_answer(random) for _try in range(3)]
            answer = next((each for each in tries if each not in (PASS, FLOAT)), tries[0])
            if len(match.state.stack) > 6 and decision.allows(PASS):
                answer = PASS  # An ability that costs nothing would be used for ever.
            kind, before = kind_of(match.state, answer), len(match.steps)
            meant = match.play(answer).words
            if kind in met:
                continue
            met.add(kind)
            meant_step = match.steps.pop()
            play = Play(robot.app, match, Autosave(), opening.start)
            play.table.pace.full_control = [True, True]
            robot.app.push(play)
            mouse.take_seat(robot)
            if robot.play.viewer is None and decision.reason == Ask.PRIORITY:
                robot.click(("button", "uncover"))
                mouse.take_seat(robot)
            assert len(match.steps) == before
            sitting.give(robot, answer, random)
            given = match.steps[before].words
            if not isinstance(answer, Block):
                assert unnumbered(given) == unnumbered(meant), (setup.seed, decision)
            robot.app.to_title()
            match.steps[before:] = [meant_step]
    return {kind[0] for kind in met if isinstance(kind, tuple)}


@pytest.mark.slow
def test_every_kind_of_decision_with_the_built_in_decks(robot):
    asked = answer_each_kind(robot, map(built_in, range(8)), set())
    assert asked >= {Ask.TARGET, Ask.ATTACK, Ask.BLOCK, Ask.SEARCH, Ask.SCRY}
    assert len(asked) > 12


def test_every_kind_of_decision_with_real_cards(robot):
    asked = answer_each_kind(robot, map(real, range(3)), set())
    assert asked >= {Ask.TARGET, Ask.MAY, Ask.ATTACK, Ask.BLOCK, Ask.DISCARD}


def test_every_question_of_the_rules_has_its_own_words():
    assert set(Ask) - set(questions.ASKED) == {Ask.PRIORITY, Ask.MULLIGAN}
