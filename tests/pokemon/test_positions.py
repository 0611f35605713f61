from pathlib import Path

import pytest

from game.engine import scenario
from game.engine.errors import DataError
from game.engine.files import read_toml
from game.pokemon.rules import RULES
from tests.pokemon.story import Story


@pytest.mark.parametrize("path", sorted((Path(__file__).parent / "scenarios").iterdir()), ids=str)
def test_a_scenario_file_holds(path):
    told = scenario.decode(read_toml(path))
    assert scenario.run(told, scenario.set_up(told, RULES, None)) == []


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ("A.active.card = 'Coin'", "wrong kind of card"),
        ("A.active.energy = ['Cub']", "wrong kind of card"),
        ("A.active.damage = 15", "multiple of 10"),
        ("A.active.used = ['Knack']", "lacks"),
        ("A.active.effects = [{card = 'Cub', turn = 3}]", "no such lasting effect"),
        ("A.bench = [{card = 'Cub', statuses = ['Asleep']}]", "Benched Pokémon cannot"),
        ("A.bench = [{card = 'Cub', number = 1}]", "same `number`"),
        ("A.bench = ['6 Cub']", "at most 5"),
        ("A.prizes = []", "at least one Prize"),
        ("A.stadium = 'Field'; B.stadium = 'Field'", "only one Stadium"),
        ("A.hnad = []", "unknown field `hnad`"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, fault):
    with pytest.raises(DataError, match=fault):
        Story(position)


def test_namesakes_are_numbered_and_a_label_follows_its_pokemon():
    story = Story("A.bench = ['2 Cub', {card = 'Cub', label = 'pet'}]; A.hand = ['2 Teen']")
    story.then("A evolve Teen 'Cub #2'; A evolve Teen pet; A retreat pet")
    story.then(
        expect="A.active = {card = 'Teen', label = 'pet'}; A.bench = ['Cub', 'Teen', 'Tester']"
    )


def test_an_expectation_about_the_bench_can_fail():
    assert Story().failures(expect="A.bench = [{damage = 10}]") == [
        "A.bench.1.damage should be 10, but is 0"
    ]
    assert Story().failures(expect="A.bench = []") == ["A.bench should be [], but is ['Ally']"]
