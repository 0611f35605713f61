import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.collectible.phrases import NotUnderstoodError
from game.engine.errors import DataError
from game.magic.text import compile_card
from game.magic.text.speech import PARTS, Speech, parser_of
from tests.magic.text.invented import card, record


def refused_for(text, type="Sorcery", **more):
    with pytest.raises(NotUnderstoodError) as refusal:
        card(text, type, **more)
    return refusal.value.words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Draw a card. Yodel twice.", "Yodel twice"),
        ("Destroy target creature with much gusto.", "much gusto"),
        ("Draw a card.\nStorm", "Storm"),
        ("Put a flying counter on target creature.", "flying counter on target creature"),
    ],
)
def test_a_refusal_names_the_words_that_were_not_understood(text, words):
    assert refused_for(text) == words


@pytest.mark.parametrize(
    "text",
    [
        "Destroy it.",
        "That player discards a card.",
        "Put the rest into your graveyard.",
        "You gain that much life.",
        "You gain life equal to the sacrificed creature's power.",
        "Draw X cards.",
        "Target creature draws a card.",
        "Destroy target player.",
        "Exile target creature card.",
        "Target creature gets +1/+1.",
        "Prevent all combat damage that would be dealt to you.",
        "Draw a card. It can't be regenerated.",
        "Draw a card and you gain 2 life. If you control an Elf, draw two cards instead.",
        "At the beginning of the next end step, destroy target creature.",
        "Whenever a creature dies, draw a card.",
        "You may put a land card from your hand onto the battlefield if it has flying.",
    ],
)
def test_known_words_that_mean_nothing_here_are_refused(text):
    assert refused_for(text).rstrip(".") in text


@pytest.mark.parametrize(
    "text", ["Target creature has flying.", "Draw a card.", "{T}: Target creature enters tapped."]
)
def test_a_permanent_has_no_effect_outside_an_ability(text):
    assert refused_for(text, "Enchantment").rstrip(".") in text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"layout": "transform"}, "transform"),
        ({"manaCost": "{S}"}, "{S}"),
        ({"power": "*"}, "*"),
        ({"toughness": "∞"}, "∞"),
        ({"type": "Battle — Siege"}, "Battle — Siege"),
        ({"type": "Enchantment — Aura"}, "Enchantment — Aura"),
    ],
)
def test_a_card_whose_frame_the_rules_lack_is_refused(fields, words):
    with pytest.raises(NotUnderstoodError) as refusal:
        compile_card(record("") | fields)
    assert refusal.value.words == words


def test_every_template_is_well_formed():
    compile_card(record("Flying"))  # Loads the grammar.
    templates = [x for part in PARTS.values() if isinstance(part, Speech) for x in part.templates]
    assert len(templates) > 500
    assert all(map(parser_of, templates))


PHRASES = """~|target creature|each player|you|it|that player|draw a card|gains flying|destroy
|and|,|.|:|if|may|until end of turn|for each Elf|X|instead|unless|deals 2 damage to|whenever|dies
|"|{T}|enters|the rest|choose one —|•|can't|block|a land|sacrifice|otherwise|you do|they
|its controller|as long as|gets +1/+1"""


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PHRASES.split("|")), max_size=7),
    st.sampled_from(["Instant", "Creature — Elf"]),
)
def test_any_run_of_words_is_read_or_refused(phrases, type):
    try:
        answer = card(" ".join(phrases), type).name
    except NotUnderstoodError as refusal:
        answer = refusal.words
    assert answer.strip()


def test_the_grammar_is_not_loaded_until_a_card_is_compiled():
    probe = "import sys, game.registry; print('game.magic.text.grammar' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "False"


def test_words_that_are_read_but_that_the_rules_would_ignore_are_named():
    line = "Discard this card: Add {G}."
    assert refused_for(f"Flying\n{{T}}: Scry 1.\n{line}", "Creature — Elf") == line


def test_a_discount_for_a_target_is_refused_because_the_spell_would_not_be_offered():
    assert refused_for("Spells that target ~ cost {2} less to cast.", "Creature — Elf")
    assert card("Spells that target ~ cost {2} more to cast.").abilities


@pytest.mark.parametrize("field", ["text", "type", "manaCost", "colors", "it"])
def test_a_field_of_the_wrong_kind_is_named(field):
    with pytest.raises(DataError, match=field):
        compile_card(record("") | {field: 5})
