"""The reasons that the table gives, and the cards that the rules refuse."""

import pytest

from game.magic import refusals
from game.magic.model import amounts, changes, effects, joining, references
from game.magic.model.cards import Card, Instead, Prevent
from game.magic.model.terms import Effect
from game.magic.support import unsupported
from tests.magic.cast import BEAR, OGRE, SLAY, ZAP
from tests.magic.story import Story, artifact, creature, placed


def id_of(game, record):
    name = record if isinstance(record, str) else record["name"]
    return next(it.id for it in game.state.objects.values() if it.card.name == name)


@pytest.mark.parametrize(
    ("side", "tried", "reason"),
    [
        ({"hand": ["Forest"], "lands_played": 1}, "Forest", "already played a land"),
        ({"hand": [artifact("Crown", "", "{3}")]}, "Crown", "it costs {3}"),
        ({"hand": [SLAY]}, SLAY, "no legal target"),
        (
            {"battlefield": [placed(creature("Seer", 1, 1, "{T}: Draw a card."), sick=True)]},
            "Seer",
            "302.6",
        ),
    ],
)
def test_a_card_that_cannot_be_used_says_why(side, tried, reason):
    game = Story(A=side)
    assert reason in refusals.why_not(game.state, 0, id_of(game, tried))


def test_a_block_or_a_target_that_is_not_allowed_names_the_ability_in_the_way():
    ghost = creature("Ghost", 1, 1, "Flying, shroud")
    game = Story(A={"battlefield": [ghost, OGRE], "hand": [ZAP]}, B={"battlefield": [BEAR]})
    assert "Shroud" in refusals.why_not_target(game.cast(ZAP).state, id_of(game, ghost))
    game.aim("B").attack(ghost, OGRE).until("blockers")
    assert "Flying" in refusals.why_not_block(game.state, id_of(game, BEAR), id_of(game, ghost))


class Unheard(Effect, frozen=True):
    pass


@pytest.mark.parametrize(
    "card_",
    [
        Card(name="", spell=joining.May(Unheard())),
        Card(name="", spell=effects.Divide(3, references.PLAYERS)),
        Card(name="", abilities=(Prevent(amount=2, shield=True),)),
        Card(name="", abilities=(Instead(amounts.When(amounts.Event.ATTACKS)),)),
        Card(name="", spell=effects.Apply(references.YOU, (changes.Must(changes.Act.DRAW),))),
    ],
)
def test_a_card_with_anything_that_the_rules_would_ignore_is_named_as_unsupported(card_):
    assert unsupported(card_)


def test_a_creature_that_is_too_new_to_tap_for_mana_says_so():
    elf = creature("Elf", 1, 1, "{T}: Add {G}.")
    game = Story(A={"battlefield": [placed(elf, sick=True)], "hand": [ZAP]})
    assert "302.6" in refusals.why_not(game.state, 0, id_of(game, elf))


def test_a_spell_that_may_be_cast_as_though_it_had_flash_is_not_refused_for_its_timing():
    clock = artifact("Clock", "You may cast nonland cards as though they had flash.")
    hand = [artifact("Crown", "", "{3}"), "Forest", ZAP]
    game = Story(A={"battlefield": [clock], "hand": hand}, step="upkeep")
    assert "it costs {3}" in refusals.why_not(game.state, 0, id_of(game, "Crown"))
    assert "main phase" in refusals.why_not(game.state, 0, id_of(game, "Forest"))
