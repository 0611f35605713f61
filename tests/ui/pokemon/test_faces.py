"""A card is drawn from its printed record alone."""

from itertools import pairwise

import pytest

from game.engine.bundled import ASSETS
from game.engine.files import read_toml
from game.engine.language import set_language
from game.library.printing import card_lines
from game.library.traits import identity, traits
from game.pokemon.rules import RULES
from game.ui import fonts
from game.ui.tables.collectible.emblems import emblem_for
from game.ui.tables.pokemon import faces
from game.ui.tables.pokemon.wording import wording
from game.ui.widgets import cards
from tests.pokemon.story import attack, pokemon


@pytest.mark.parametrize(
    "record",
    [
        {"name": "Blank", "supertype": "Pokémon"},
        {"name": "Blank", "supertype": "Trainer"},
        {"name": "Blank", "supertype": "Energy", "subtypes": ["Special"]},
        {"name": "Blank", "supertype": "Pokémon", "types": ["Cosmic"], "attacks": [{}] * 9},
    ],
)
def test_a_card_that_does_not_compile_still_has_a_face(app, camera, record):
    with camera.rolling() as film:
        cards.draw(app.canvas, faces.face(record), (300, 300), 300)
    assert film.says("Blank")


def test_a_cost_printed_as_free_is_shown_as_it_plays():
    record = pokemon(attacks=[attack(cost=["Free"])]) | {"name": "Gust", "retreatCost": ["Free"]}
    card, face = RULES.compile(record), wording(record)
    assert (card.retreat, card.attacks[0].cost) == (0, ())
    assert (face.retreat, face.attacks[0].cost) == (0, ())
    assert card_lines(record)[-1].endswith("Retreat Cost 0")
    assert traits(record).cost == 0


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_parts_of_every_face_stay_on_the_card_and_apart(app, language):
    set_language(language)
    for record in RULES.built_in_cards().values():
        if (card := wording(record)).is_pokemon:
            plan = faces.plan(card)
            parts = [plan.art, *plan.moves, plan.rules, plan.retreat]
            assert all(a.bottom <= b.top + 0.01 for a, b in pairwise(parts))
            assert plan.size >= 13, card.name


@pytest.mark.parametrize(
    ("words", "emblem"),
    [
        (("Storm Wolf",), "wolf-head"),
        (("Direwolves' Anchors",), "anchor"),
        (("Frostsnail",), "snail"),
        (("Zzyzx", "Spider"), "spider-face"),
        (("Zzyzx",), "rune-stone"),
    ],
)
def test_an_imported_cards_emblem_comes_from_its_name_or_else_its_types(words, emblem):
    assert emblem_for(*words) == emblem


def test_every_listed_emblem_is_in_the_font(app):
    def drawn(name):
        surface = fonts.emblem(name, 24, (255, 255, 255))
        return surface.size, bytes(surface.get_buffer())

    unknown = drawn("no such emblem")
    assert [name for name in read_toml(ASSETS / "emblems.toml") if drawn(name) == unknown] == []


def test_the_lower_stage_is_named_in_the_players_language():
    cards = RULES.built_in_cards()
    evolved = [record for record in cards.values() if record.get("evolvesFrom") in cards]
    assert evolved
    set_language("it")
    for record in evolved:
        assert wording(record).evolves_from == cards[record["evolvesFrom"]]["it"]["name"]


def test_figures_that_a_record_gives_as_numbers_are_shown(app, camera):
    record = pokemon(hp=90, attacks=[attack() | {"damage": 40}]) | {"name": "Digit"}
    assert RULES.compile(record).attacks[0].damage == 40
    with camera.rolling() as film:
        cards.draw(app.canvas, faces.face(record), (300, 300), 300)
    assert film.says("90 HP")
    assert film.says("40")
    assert identity(record) == identity(pokemon(damage="40", hp="90") | {"name": "Digit"})
