"""Where a card's words mean more than they seem to, as reading real cards brought to light."""

import pytest

from game.pokemon import forecast, prompts
from game.pokemon.rules import RULES
from tests.pokemon.story import Story, energy, pokemon, trainer, weak

ONCE = "Once during your turn (before your attack), "
DRAG = "Switch the Defending Pokémon with 1 of your opponent's Benched Pokémon."
ANY_TYPE = energy(
    "This card provides Colorless Energy. When this card is attached to a Pokémon, this card"
    " provides every type of Energy but provides only 1 Energy at a time."
)


def test_a_card_that_must_be_chosen_in_the_opponents_hand_cannot_be_overlooked():
    spy = pokemon(
        ability=f"{ONCE}you may look at your opponent's hand. If you do, choose a Supporter card"
        " you find there and use the effect of that card as the effect of this Ability."
    )
    story = Story("B.hand = ['Friend', 'Coin']", Tester=spy).then("A use Tester Knack")
    assert (story.state.decision.least, story.state.decision.most) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "The new Defending Pokémon is now Confused.",
        "This attack does 20 damage to the new Defending Pokémon.",
    ],
)
def test_without_a_switch_there_is_no_new_defending_pokemon(text):
    story = Story("B.bench = []", Tester=pokemon(f"{DRAG} {text}", ""))
    story.then("A attack Try", "B.active.damage = 0; B.active.statuses = []")


def test_the_forecast_for_the_new_defending_pokemon_is_for_those_that_can_come_forward():
    puller = pokemon(f"{DRAG} This attack does 20 damage to the new Defending Pokémon.", "")
    state = Story(Tester=puller, Foe=pokemon(weaknesses=weak("Colorless"))).state
    (report,) = forecast.reports(state, state.sides[0].active.id)
    assert report.most == 20


def test_a_trigger_takes_an_attached_energy_for_what_it_provides_there():
    sniffer = pokemon(
        ability="When you attach a Grass Energy card or Water Energy card from your hand to this"
        " Pokémon during your turn, you may use this Ability. If you attach a Grass Energy card,"
        " the Defending Pokémon is now Confused. If you attach a Water Energy card, the Defending"
        " Pokémon is now Poisoned."
    )
    story = Story("A.hand = ['Odd']", Tester=sniffer, Odd=ANY_TYPE)
    story.then("A attach Odd Tester; A yes", "B.active.statuses = ['Confused', 'Poisoned']")


def test_nobody_is_asked_to_choose_among_modes_that_all_do_nothing():
    salve = trainer("Heal 10 damage and remove a Special Condition from your Active Pokémon.")
    story = Story("A.hand = ['Salve']; A.active.damage = 20", Salve=salve).then("A play Salve")
    assert story.state.decision.reason == "action"


def test_prizes_that_are_face_up_cannot_be_turned_up_again():
    chart = trainer("Turn all of your Prize cards face up.")
    story = Story("A.hand = ['2 Chart']", Chart=chart)
    story.then("A play Chart; refused A play Chart")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("You may draw a card.", "Draw 1 card?"),
        ("You may do 20 more damage.", "Do 20 more damage?"),
        ("You may switch this Pokémon with 1 of your Benched Pokémon.", "Switch Pokémon?"),
        ("You may discard an Energy attached to this Pokémon.", "Make the discard?"),
        ("You may heal 10 damage from this Pokémon.", "Use this effect?"),
    ],
)
def test_a_question_of_yes_or_no_says_what_is_offered(text, asked):
    story = Story("A.active.damage = 10; A.active.energy = ['Fire']", Tester=pokemon(text))
    assert prompts.prompt(story.then("A attack Try").state) == f"Tester: {asked}"


def test_a_retreat_says_how_much_is_left_to_pay():
    story = Story("A.active = {card = 'Heavy', energy = ['Fire', 'Water', 'Twin']}")
    assert "2 more" in prompts.prompt(story.then("A retreat Ally").state)
    assert "1 more" in prompts.prompt(story.then("A discard 'Fire Energy'").state)


@pytest.mark.parametrize(("subtype", "italian"), [("Basic", "Energia Metallo"), ("Special", None)])
def test_an_imported_basic_energy_has_its_italian_name(subtype, italian):
    record = {"name": "Metal Energy", "supertype": "Energy", "subtypes": [subtype]}
    assert RULES.as_played(record, lambda _name: []).get("it", {}).get("name") == italian


def test_a_card_that_was_discarded_as_fire_energy_is_counted_as_one():
    burner = pokemon(
        "You may discard any number of Fire Energy cards attached to this Pokémon. If you do, this"
        " attack does 20 more damage for each Fire Energy card you discarded.",
        "30+",
    )
    story = Story("A.active.energy = ['Odd']", Tester=burner, Odd=ANY_TYPE)
    story.then("A attack Try; A yes; A discard Odd", "B.active.damage = 50")


def test_aimed_damage_that_ignores_effects_cannot_be_dodged():
    sniper = pokemon(
        "This attack does 30 damage to 1 of your opponent's Benched Pokémon, and don't apply"
        " any effects on that Pokémon to this damage.",
        "",
    )
    dodger = pokemon(
        ability="If any damage is done to this Pokémon by attacks, flip a coin. If heads, prevent"
        " that damage."
    )
    Story("flips = ['heads']", Tester=sniper, Reserve=dodger).then(
        "A attack Try", "B.pokemon.Reserve.damage = 30"
    )
