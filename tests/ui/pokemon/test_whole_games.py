"""Whole games by mouse, and a control for every decision that games come to."""

import re
import secrets
from collections import Counter
from random import Random

import pygame
import pytest

from game.collectible.rules import Brought
from game.engine.decision import Kind
from game.engine.errors import DataError
from game.engine.match import Match
from game.pokemon.options import Reason, Verb
from game.pokemon.rules import RULES
from game.registry import make_setup
from game.storage import saves
from game.ui.scenes.result import Result
from game.ui.tables.pokemon import staging
from tests import real_data
from tests.ui import mouse
from tests.ui.pokemon.sitting import controls, give, position


def eager(decision, random):
    """A random answer, but one that seldom wastes a turn."""
    keen = [each for each in decision.options if each.verb not in (Verb.END, Verb.RETREAT)]
    if decision.reason == Reason.ACTION and keen and random.random() < 0.95:
        return random.choice(keen)
    return decision.random_answer(random)


def answer_eagerly(robot, random):
    give(robot, eager(robot.play.match.state.decision, random), random)


@pytest.mark.slow
def test_a_whole_game_is_played_by_mouse_from_the_title_to_the_result_and_replayed(
    robot, camera, monkeypatch
):
    monkeypatch.setattr(secrets, "randbits", lambda _bits: 1)
    robot.click(("game", "pokemon"))
    robot.click(("player", 1, "random"))
    robot.click(("button", "start"))
    mouse.play_out(robot, answer=answer_eagerly)
    assert isinstance(robot.app.scene, Result)
    assert camera.shot().says("Prizes left")
    (save,) = saves.list_saves()
    assert saves.read_save(save.path).match.state == robot.play.match.state
    robot.click(("button", "watch"))
    robot.key(pygame.K_END)
    assert robot.app.scene.table.world.outcome == robot.play.match.state.outcome


def games(decks, seeds):
    for seed in seeds:
        random = Random(seed)
        setup = make_setup("pokemon", ["human", "human"], decks=decks(random), seed=seed)
        match = Match(RULES, setup)
        while match.state.decision is not None and match.state.turn < 40:
            yield match
            match.play(eager(match.state.decision, random))


def answer_each_kind_once(robot, matches):
    """Sit down at each decision unlike those before it, and answer it by mouse."""
    met, random = set(), Random(0)
    for match in matches:
        decision = match.state.decision
        shapes = {(each.verb, each.zone, each.seat == decision.seat) for each in decision.options}
        kinds = {(decision.reason, decision.kind, decision.most > 1, s) for s in shapes or [None]}
        kinds = {(*kind, decision.seat == match.state.player) for kind in kinds}
        if kinds <= met:
            continue
        met |= kinds
        twin = Match(RULES, match.setup)
        twin.steps = match.steps[:]
        robot.sit(twin)
        robot.play.seat(decision.seat)
        robot.play.shown = len(twin.steps) - 1
        robot.app.scenes[:] = robot.app.scenes[: robot.app.scenes.index(robot.play) + 1]
        robot.play.resume()
        robot.settle()
        assert set(controls(robot)) == set(decision.options), decision
        worded = {option.verb for option in robot.play.table.listed}
        assert worded <= {Verb.YES, Verb.NO, Verb.MODE}, decision
        assert not (worded and decision.reason == Reason.ACTION)
        give(robot, decision.random_answer(random), random)
    return {kind[:2] for kind in met}


@pytest.mark.slow
def test_every_decision_of_the_built_in_decks_can_be_answered(robot):
    met = answer_each_kind_once(robot, games(lambda _random: (), range(4)))
    assert met >= {(Reason.TAKE, Kind.SOME), (Reason.PRIZE, Kind.SOME), (Reason.START, Kind.ONE)}


def playable(code, wording=""):
    records = real_data.pokemon_set(code)
    for record in (each for each in records if re.search(wording, str(each))):
        played = RULES.as_played(record, lambda name: [r for r in records if r["name"] == name])
        try:
            RULES.compile(played)
        except DataError:
            continue
        yield played


def real_decks(records):
    def energy_for(chosen):
        costs = Counter(k for r in chosen for a in r.get("attacks", ()) for k in a.get("cost", ()))
        return [r for kind, _n in costs.most_common(3) for r in records if is_energy(r, kind)]

    def is_energy(record, kind):
        return record["name"] == f"{kind} Energy" and "Basic" in record["subtypes"]

    def deck(random, name):
        kind = random.choice(
            [r["types"] for r in records if r.get("subtypes") == ["Basic"] and "hp" in r]
        )
        pokemon = [r for r in records if r.get("types") == kind]
        basics = [r for r in pokemon if "Basic" in r["subtypes"]]
        trainers = [r for r in records if r["supertype"] == "Trainer"]
        chosen = [*random.choices(basics, k=10), *random.choices(pokemon, k=12)]
        chosen += random.choices(energy_for(chosen) or basics, k=16) + random.choices(
            trainers, k=22
        )
        return Brought(
            name, dict(Counter(r["id"] for r in chosen)), {}, {r["id"]: r for r in chosen}
        )

    return lambda random: [deck(random, "one"), deck(random, "two")]


def test_every_decision_of_real_cards_can_be_answered(robot):
    met = answer_each_kind_once(robot, games(real_decks(list(playable("bw1"))), range(3)))
    assert {kind for _reason, kind in met} >= {Kind.ONE, Kind.SOME}


def tried_out(records):
    """Each card's attacks, Abilities and plays, on a table where most of them can do something."""
    random, spare = Random(0), ["Fire Energy", "Water Energy", "Wickit", "Kilnewt", "Spyglass"]
    hurt = {"card": "Sootnewt", "damage": 20, "energy": spare[:2]}
    side = {
        "active": hurt,
        "bench": [hurt, "Zaphare"],
        "hand": spare,
        "discard": spare,
        "deck": spare * 2,
    }
    for record in records:
        key = record["id"]
        own = side | {"hand": [key, *spare], "discard": [key, *spare]}
        if record["supertype"] == "Pokémon":
            cost = [kind for attack in record.get("attacks", ()) for kind in attack.get("cost", ())]
            energy = [
                f"{kind} Energy".replace("Colorless", "Metal") for kind in cost if kind != "Free"
            ]
            own["active"] = {"card": key, "energy": energy}
        match = position(own, side, cards={key: record})
        yield match
        card = match.state.kit.named(key)
        for option in [each for each in match.state.decision.options if each.card == card]:
            match.steps = match.steps[:1]
            match.play(option)
            while (decision := match.state.decision) and decision.reason != Reason.ACTION:
                yield match
                match.play(decision.random_answer(random))


def test_the_rarer_questions_of_real_cards_can_be_answered(robot):
    rare = re.compile(
        "any order|[Cc]hoose (1|an|a) .*(attack|type|Special Cond)|is in your (hand|disc)"
        "|Ask your opponent|opponent chooses|face-down Prize"
    )
    codes = [code for code in real_data.pokemon_files() if code.startswith(("bw", "hgss"))]
    records = [record for code in codes for record in playable(code, rare)]
    met = answer_each_kind_once(robot, tried_out(records))
    assert {reason for reason, _kind in met} >= {
        Reason.ORDER,
        Reason.MODE,
        Reason.ATTACK,
        Reason.MAY,
    }


@pytest.mark.parametrize("viewer", [0, None])
def test_the_animations_of_a_step_end_on_the_table_that_it_leaves(viewer):
    def seen(view):
        return [
            (
                [
                    (f.id, f.card, f.damage, sorted(f.energy), f.tool)
                    for f in (s.active, *s.bench)
                    if f
                ],
                [len(pile) for pile in (s.hand, s.deck, s.prizes, s.discard, s.lost, s.starters)],
            )
            for s in view.sides
        ], view.stadium

    for match in games(lambda _random: (), range(4)):
        if len(match.steps) > 1 and not any(side.held for side in match.state.sides):
            before, after = (step.state.view(viewer) for step in match.steps[-2:])
            for event in match.steps[-1].events:
                before = staging.after(before, event.seen_by(viewer), after)
            assert seen(before) == seen(after), match.steps[-1].events
