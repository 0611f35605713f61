import pytest

from game.pokemon import forecast
from game.pokemon.cards import Type
from tests.pokemon.story import Story, attack, energy, pokemon, trainer, weak

BEFORE = "(before applying Weakness and Resistance)"
AFTER = "(after applying Weakness and Resistance)"
STRONG = f"Each of this Pokémon's attacks does 10 more damage {BEFORE}."
TOUGH = f"Any damage done to this Pokémon by attacks is reduced by 30 {AFTER}."
PRISM = energy(
    "This card provides Colorless Energy. When this card is attached to a Pokémon, this card"
    " provides Fire or Water Energy but provides only 1 Energy at a time."
)


@pytest.mark.parametrize(
    ("attached", "lacking"),
    [
        ("'Fire', 'Water', 'Grass'", ()),
        ("'Prism', 'Fire', 'Fire'", ()),
        ("'Prism', 'Water', 'Twin'", ()),
        ("'3 Fire'", (Type.WATER,)),
        ("'Prism', 'Twin'", (Type.WATER,)),
        ("'Fire', 'Water'", (Type.COLORLESS,)),
    ],
)
def test_typed_symbols_need_their_type_and_colorless_takes_any(attached, lacking):
    tester = pokemon(attacks=[attack(cost=["Fire", "Water", "Colorless"])])
    story = Story(f"A.active.energy = [{attached}]", Tester=tester, Prism=PRISM)
    assert forecast.reports(story.state, 0)[0].lacking == lacking
    story.then("refused A attack" if lacking else "A attack Try")


def test_an_attack_ends_the_turn_and_its_energy_stays():
    story = Story("A.active.energy = ['Fire']", Tester=pokemon(attacks=[attack(cost=["Fire"])]))
    story.then("A attack Try", "player = 'B'; B.active.damage = 30; A.active.energy = ['Fire']")


@pytest.mark.parametrize(
    ("foe", "damage"),
    [
        ({"weaknesses": weak("Colorless")}, 60),
        ({"weaknesses": weak("Colorless", "+10")}, 40),
        ({"weaknesses": weak("Fire")}, 30),
        ({"resistances": weak("Colorless", "-20")}, 10),
        ({"resistances": weak("Colorless", "-40")}, 0),
    ],
)
def test_weakness_and_resistance_use_their_printed_values(foe, damage):
    Story(Foe=pokemon(**foe)).then("A attack Try", f"B.active.damage = {damage}")


def test_damage_is_base_then_attacker_then_weakness_then_resistance_then_defender():
    foe = pokemon(ability=TOUGH, weaknesses=weak("Fire"), resistances=weak("Water", "-20"))
    story = Story(Tester=pokemon(ability=STRONG, types=["Fire", "Water"]), Foe=foe)
    story.then("A attack Try", f"B.active.damage = {(30 + 10) * 2 - 20 - 30}")


def test_both_types_and_both_weaknesses_of_a_legend_apply():
    foe = pokemon(hp="200", weaknesses=weak("Fire") + weak("Water"))
    Story(Tester=pokemon(types=["Fire", "Water"]), Foe=foe).then(
        "A attack Try", "B.active.damage = 120"
    )


def test_an_attack_with_no_base_damage_gets_no_bonus():
    Story(Tester=pokemon("Draw a card.", "", ability=STRONG)).then(
        "A attack Try", "B.active.damage = 0"
    )


def test_the_bench_has_no_weakness_or_resistance():
    tester = pokemon("This attack does 20 damage to each of your opponent's Pokémon.", "")
    frail = pokemon(weaknesses=weak("Colorless"))
    story = Story(Tester=tester, Foe=frail, Reserve=frail)
    story.then("A attack Try", "B.active.damage = 40; B.bench = [{damage = 20}]")


def test_placed_counters_skip_every_modifier():
    tester = pokemon("Put 2 damage counters on the Defending Pokémon.", "", ability=STRONG)
    foe = pokemon(ability=TOUGH, weaknesses=weak("Colorless"))
    Story(Tester=tester, Foe=foe).then("A attack Try", "B.active.damage = 20")


def test_damage_comes_before_a_discard_of_the_energy_that_raises_it():
    dark = energy(
        f"If the Pokémon this card is attached to attacks, the attack does 20 more damage {BEFORE}."
        " This card provides Darkness Energy."
    )
    tester = pokemon("Discard all Energy attached to this Pokémon.")
    story = Story("A.active.energy = ['Dark']", Tester=tester, Dark=dark)
    story.then("A attack Try", "B.active.damage = 50; A.discard = ['Dark']")


def test_damage_comes_before_a_switch_unless_the_text_puts_the_switch_first():
    switch = "Switch the Defending Pokémon with 1 of your opponent's Benched Pokémon."
    Story(Tester=pokemon(switch)).then("A attack Try", "B.bench = [{card = 'Foe', damage = 30}]")
    first = pokemon(f"{switch} This attack does 20 damage to the new Defending Pokémon.", "")
    Story(Tester=first).then("A attack Try", "B.active = {card = 'Reserve', damage = 20}")


def test_damage_comes_before_a_condition_that_a_coin_decides_along_with_it():
    text = (
        "Flip a coin. If heads,"
        " the Defending Pokémon is now Asleep and this attack does 10 more damage."
    )
    foe = pokemon(ability="As long as Foe is Asleep, prevent all damage done to Foe by attacks.")
    story = Story("flips = ['heads', 'tails']", Tester=pokemon(text, "30+"), Foe=foe)
    story.then("A attack Try", "B.active = {damage = 40, statuses = ['Asleep']}")


def test_effects_still_happen_when_the_damage_is_reduced_to_nothing():
    story = Story(
        Tester=pokemon("The Defending Pokémon is now Confused."), Foe=pokemon(ability=TOUGH)
    )
    story.then("A attack Try", "B.active = {damage = 0, statuses = ['Confused']}")


def test_with_an_empty_bench_only_the_active_is_hit():
    tester = pokemon("Does 10 damage to 1 of your opponent's Benched Pokémon.")
    Story("B.bench = []", Tester=tester).then("A attack Try", "B.active.damage = 30; player = 'B'")


def test_a_knock_out_discards_every_card_gives_a_prize_and_then_a_promotion():
    story = Story(
        "B.active = {card = 'Teen', under = ['Cub'], energy = ['Fire'], tool = 'Cape',"
        " damage = 80};"
        "B.bench = ['Foe', 'Reserve']; A.prizes = ['Coin', 'Heavy']"
    )
    story.then("A attack Try", "asked = 'prize'; B.discard = ['Cub', 'Teen', 'Fire', 'Cape']")
    story.then("A prize 2; B promote Reserve", "A.hand = ['Heavy']; B.active = 'Reserve'")
    assert "Heavy" not in story.log(1)


def test_a_pokemon_that_knocks_itself_out_gives_a_prize():
    story = Story(Tester=pokemon("This Pokémon does 100 damage to itself."))
    story.then("A attack Try; B prize 1", "B.prizes_size = 5; A.active = 'Ally'")


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        (["When a Pokémon-EX has been Knocked Out, your opponent takes 2 Prize cards."], 4),
        (["When this Pokémon has been Knocked Out, your opponent takes 2 Prize cards."], 4),
        ([], 5),
    ],
)
def test_a_pokemon_gives_two_prizes_only_if_it_says_so(rules, left):
    story = Story(Foe=pokemon(hp="30", rules=rules))
    story.then("A attack Try; A prize 1" + " 2" * (left == 4), f"A.prizes_size = {left}")


def test_after_a_double_knock_out_prizes_come_first_and_the_next_player_promotes_first():
    tester = pokemon("This Pokémon does 100 damage to itself.", 100)
    story = Story("A.bench = ['Ally', 'Cub']; B.bench = ['Reserve', 'Cub']", Tester=tester)
    story.then("A attack Try; A prize 1; B prize 1; B promote Cub; A promote Cub", "player = 'B'")


def test_moving_counters_can_knock_out_ones_own_pokemon_for_a_prize_at_once():
    swap = (
        "Once during your turn (before your attack), you may move 1 damage counter"
        " from 1 of your Pokémon to another of your Pokémon."
    )
    story = Story(
        "A.active.damage = 10; A.bench = [{card='Ally', damage=90}]", Tester=pokemon(ability=swap)
    )
    story.then(
        "A use Tester; A heal Tester; B prize 1", "B.taken = 1; player = 'A'; asked = 'action'"
    )


def test_the_last_prize_wins():
    Story("A.prizes = 1; B.active.damage = 70").then(
        "A attack Try", "winners = ['A']; reason = 'prizes'"
    )


def test_a_player_with_no_pokemon_to_promote_loses():
    story = Story("B.bench = []; B.active.damage = 70")
    story.then("A attack Try; A prize 1", "winners = ['A']; reason = 'bench'")


def test_winning_two_ways_against_one_is_a_plain_win():
    tester = pokemon("This Pokémon does 100 damage to itself.", 100)
    Story("A.prizes = 1; B.prizes = 1; B.bench = []", Tester=tester).then(
        "A attack Try", "winners = ['A']"
    )


def test_winning_at_once_is_sudden_death_a_new_game_with_one_prize_each():
    tester = pokemon("This Pokémon does 100 damage to itself.", 100)
    position = "A.prizes = ['Cub']; B.prizes = ['Cub']; A.deck = ['9 Cub']; B.deck = ['9 Cub']"
    story = Story(f"{position}; flips = ['tails']", Tester=tester)
    story.then("A attack Try", "finished = false; asked = 'start'; A.hand_size = 7; A.discard = []")
    story.then("A start Cub; A done; B start Cub; B done")
    story.then(expect="A.prizes_size = 1; B.prizes_size = 1; player = 'B'; sudden_death_after = 3")
    assert story.state.first_turn


def test_nothing_returns_from_the_lost_zone_and_a_stadium_can_make_it_a_win():
    marsh = trainer(
        "Once during each player's turn, if that player's opponent has 2 or more Pokémon in the"
        " Lost Zone, the player may choose to win the game.",
        "Stadium",
    )
    lift = trainer("Put a Basic Pokémon from your discard pile onto your Bench.")
    tester = pokemon("Put a Pokémon from your opponent's discard pile in the Lost Zone.")
    position = (
        "A.stadium = 'Marsh'; B.lost = ['Cub', 'Coin']; B.discard = ['Cub']; B.hand = ['Lift']"
    )
    story = Story(position, Marsh=marsh, Lift=lift, Tester=tester)
    story.then("refused A use Marsh; A attack Try; refused B play Lift; refused B use; B end")
    story.then("A use Marsh", "winners = ['A']; reason = 'card'")


@pytest.mark.parametrize(
    ("text", "damage", "least", "most"),
    [
        ("", "30", 60, 60),
        ("Flip 3 coins. This attack does 20 damage times the number of heads.", "20×", 0, 120),
        (
            "Flip a coin until you get tails. This attack does 10 more damage for each heads.",
            "10+",
            20,
            None,
        ),
        ("You may do 10 more damage. If you do, this Pokémon is now Asleep.", "30+", 60, 80),
        ("If this Pokémon has any damage counters on it, this attack does nothing.", "30", 60, 60),
        ("This attack does 20 damage to 1 of your opponent's Pokémon.", "", 20, 40),
        (
            "Discard the top 2 cards of your deck. This attack does 10 damage times the number of"
            " Energy cards you discarded.",
            "10×",
            0,
            40,
        ),
    ],
)
def test_a_forecast_gives_the_range_of_damage_without_a_look_at_hidden_cards(
    text, damage, least, most
):
    story = Story(Tester=pokemon(text, damage), Foe=pokemon(weaknesses=weak("Colorless")))
    (report,) = forecast.reports(story.state, 0)
    assert (report.least, report.most, report.refusal) == (least, most, None)


def test_one_card_of_two_types_does_not_pay_for_two_energy():
    text = (
        "You may discard a Fire Energy and a Water Energy attached to this Pokémon. If you do,"
        " this attack does 40 more damage."
    )
    story = Story("A.active.energy = ['Prism']", Tester=pokemon(text, "30+"), Prism=PRISM)
    story.then("A attack Try", "player = 'B'; A.active.energy = ['Prism']")


def test_a_forecast_merges_the_ways_of_a_repeated_step():
    text = (
        "Flip 12 coins. For each heads, discard the top card of your opponent's deck. "
        "This attack does 10 more damage for each heads."
    )
    state = Story('A.active = "Tester"', Tester=pokemon(text)).state
    tester = state.sides[0].team[0]
    ways = forecast.outcomes(state, tester, state.kit.cards[tester.card].attacks[0], None)
    assert len(ways) < 200
    assert sum(chance * damage for chance, damage in ways) == pytest.approx(30 + 6 * 10)
    assert {damage for _chance, damage in ways} == set(range(30, 151, 10))
