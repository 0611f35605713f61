"""The drags and clicks of a turn, their previews, and the reasons for wrong ones."""

from itertools import count
from random import Random

import pygame
import pytest

from game.engine import notation
from game.engine.match import Match
from game.pokemon.events import Mulligan, Tossed
from game.pokemon.options import Reason
from game.pokemon.rules import RULES
from game.registry import make_setup
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.sheets import Pile
from game.ui.tables.pokemon.gestures import ACTIVE, BENCH, FIELD, RETREAT
from game.ui.tables.pokemon.moves import MORE
from tests.pokemon.story import attack, pokemon, trainer
from tests.ui.mouse import take_seat
from tests.ui.pokemon.sitting import Sitting, give

FIRE = "Fire Energy"
CHARGED = {"card": "Sootnewt", "energy": [FIRE, FIRE]}


def test_a_basic_is_dragged_to_the_bench_and_so_is_its_second_copy(robot):
    at = Sitting(robot, {"hand": ["Wickit", "Wickit"]})
    at.drag((*at.key("Wickit"), 1), BENCH)
    at.click("Wickit", "Wickit")
    assert at.names(at.own.bench) == ["Wickit", "Wickit"]


def test_an_evolution_an_energy_and_a_tool_are_dragged_onto_a_pokemon(robot):
    at = Sitting(robot, {"hand": ["Kilnewt", FIRE, "Life Ring"], "bench": ["Wickit"]})
    active = at.pokemon("Sootnewt")
    assert at.table.handling.targets(at.key("Kilnewt")) == [active]
    for card in ("Kilnewt", FIRE, "Life Ring"):
        at.drag(card, active)
    fighter = at.own.active
    assert at.names([fighter, *fighter.energy, fighter.tool]) == ["Kilnewt", FIRE, "Life Ring"]


def test_either_half_of_a_legend_brings_the_other(robot):
    halves = [f"Squall & Surge LEGEND ({half})" for half in ("bottom", "top")]
    for half in halves:
        at = Sitting(robot, {"hand": halves})
        at.drag(half, BENCH)
        assert at.names(at.own.bench[0].cards) == halves


def test_a_trainer_goes_straight_onto_the_pokemon_that_it_is_for(robot):
    at = Sitting(robot, {"hand": ["Town Crier"]}, {"bench": ["Wickit", "Zaphare"]})
    at.drag("Town Crier", at.pokemon("Zaphare"))
    assert at.names([at.rival.active]) == ["Zaphare"]


def test_escape_takes_back_a_trainer_that_is_still_asking(robot):
    at = Sitting(robot, {"hand": ["Town Crier"]}, {"bench": ["Wickit", "Zaphare"]})
    at.drag("Town Crier", FIELD)
    assert not at.own.hand
    robot.key(pygame.K_ESCAPE)
    assert at.names(at.own.hand) == ["Town Crier"]


def test_a_benched_pokemon_is_dragged_forward_and_the_energy_to_pay_is_picked(robot):
    active = {"card": "Sootnewt", "energy": [FIRE, "Water Energy"]}
    at = Sitting(robot, {"active": active, "bench": ["Wickit"]})
    at.drag(at.pokemon("Wickit"), at.pokemon("Sootnewt"))
    assert not at.table.slots
    at.click(at.attached("Sootnewt", "Water Energy"))
    assert at.names([at.own.active, *at.own.discard]) == ["Wickit", "Water Energy"]


def test_any_copy_of_an_attached_card_can_be_touched_on_either_side(robot):
    jolt = trainer("Discard 2 Energy attached to 1 of your opponent's Benched Pokémon.")
    rival = {"bench": [{"card": "Wickit", "energy": [FIRE] * 3 + ["Water Energy"]}]}
    at = Sitting(robot, {"hand": ["Jolt"]}, rival, cards={"Jolt": jolt})
    at.drag("Jolt", FIELD)
    at.click(at.attached("Wickit", FIRE, 2), at.attached("Wickit", FIRE))
    assert sorted(at.names(at.rival.bench[0].energy)) == [FIRE, "Water Energy"]


@pytest.mark.parametrize(("zone", "pile"), [("hand", "hand"), ("discard", "discard pile")])
def test_an_ability_that_works_out_of_play_has_a_plate(robot, zone, pile):
    ghost = pokemon(
        ability=f"Once during your turn (before your attack), if this Pokémon is in your {pile},"
        " you may put this Pokémon onto your Bench."
    )
    at = Sitting(robot, {zone: ["Ghost"]}, cards={"Ghost": ghost})
    at.click(at.plate("Knack").key)
    assert at.names(at.own.bench) == ["Ghost"]


def test_more_borrowed_attacks_than_fit_are_turned_like_pages(robot):
    mime = pokemon(
        ability="This Pokémon can use the attacks of any Pokémon in play (both yours and your"
        " opponent's)."
    )
    bench = ["Wickit", "Kilnewt", "Cinderam", "Fleecy", "Quarrox"]
    at = Sitting(robot, {"active": "Mime", "bench": bench}, cards={"Mime": mime})
    wanted, seen = {plate.key for plate in at.table.plates}, set()
    for _page in range(4):
        spots = [spot for spot in robot.play.controls.spots if spot.key in wanted]
        seen |= {spot.key for spot in spots}
        assert len({spot.key for spot in spots}) <= 7 < len(wanted)
        at.click(MORE)
    assert seen == wanted


def test_an_attack_to_copy_is_chosen_on_the_card_that_prints_it(robot):
    mimic = pokemon("Choose 1 of the Defending Pokémon's attacks and use it as this attack.", "")
    at = Sitting(robot, {"active": "Mimic"}, {"active": "Cinderam"}, cards={"Mimic": mimic})
    at.click(at.plate("Try").key)
    slots = [(slot.card, slot.caption) for slot in at.table.slots]
    at.click(("tray", slots.index((at.number("Cinderam"), "Blazing Horns"))))
    assert at.rival.active.damage >= 70


def test_the_opening_toss_is_a_coin_that_the_log_does_not_spoil(robot, camera):
    match = Match(RULES, make_setup("pokemon", ["human", "human"], seed=1))
    while not any(isinstance(event, Tossed) for event in match.steps[-1].events):
        match.play(match.state.decision.first_answer())
    last = match.steps.pop()
    robot.sit(match)
    take_seat(robot)
    give(robot, notation.read(match.state, last.words), Random(0))
    while not isinstance(getattr(robot.play.table.timeline.current, "event", None), Tossed):
        assert robot.frame(seconds=0.2)
        if robot.app.scene is not robot.play:
            robot.click(("button", "ready"))
    assert camera.shot().says("Heads: Player 1 starts")
    assert not any("wins the toss" in line.text for line in robot.play.table.log.lines)
    robot.settle()
    assert any("wins the toss" in line.text for line in robot.play.table.log.lines)


def test_the_retreat_plate_then_a_benched_pokemon_retreats(robot):
    at = Sitting(robot, {"active": "Zaphare", "bench": ["Wickit"]})
    at.click(RETREAT, at.pokemon("Wickit"))
    assert at.names([at.own.active]) == ["Wickit"]


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (FIRE, FIELD, "goes on a Pokémon"),
        (FIRE, "Sproutle", "not one of your"),
        ("Forgewyrm", "Sootnewt", "does not evolve from"),
        ("Zaphare", "Sootnewt", "Bench"),
        ("Wickit", "Sootnewt", "Energy"),
    ],
)
def test_a_wrong_drop_changes_nothing_and_says_why(robot, camera, source, target, reason):
    at = Sitting(robot, {"hand": [FIRE, "Forgewyrm", "Zaphare"], "bench": ["Wickit"]})
    source = at.pokemon(source) if source == "Wickit" else source
    at.drag(source, target if target == FIELD else at.pokemon(target))
    assert len(at.match.steps) == 1
    assert reason in at.complaint
    assert camera.shot().says(at.complaint)


def test_every_drop_either_plays_or_says_why_not(robot):
    hand = [FIRE, "Kilnewt", "Forgewyrm", "Wickit", "Life Ring", "Honey Cake", "Town Crier"]
    hand += ["Amberjaw", "Old Foundry", "Squall & Surge LEGEND (top)"]
    at = Sitting(robot, {"hand": hand, "bench": ["Zaphare"]}, {"bench": ["Wickit", "Wickit"]})
    spots, handling = robot.play.controls.spots, at.table.handling
    sources = [spot.key for spot in spots if handling.can_hold(spot.key)]
    assert len(sources) > len(hand)
    for source in sources:
        for target in {spot.key for spot in spots if spot.drop} - {source}:
            assert handling.between(source, target) or at.table.why_not(source, target)


def test_an_attack_shows_its_damage_after_weakness_and_is_clicked_on_the_card(robot):
    at = Sitting(robot, {"active": CHARGED}, {"active": "Elderthorn"})
    plate = at.plate("Hot Tail")
    assert (plate.figure, plate.ready) == ("60", True)
    assert robot.play.controls.find(at.pokemon("Sootnewt")).rect.contains(
        robot.play.controls.find(plate.key).rect
    )
    robot.click(plate.key)
    assert at.match.steps[1].state.view(0).sides[1].active.damage == 60


def test_an_attack_says_what_energy_it_lacks(robot):
    at = Sitting(robot, {"active": {"card": "Sootnewt", "energy": ["Water Energy"]}})
    plate = at.plate("Hot Tail")
    assert (plate.detail, list(plate.energy), plate.ready) == ("Needs", ["Fire"], False)
    at.click(plate.key)
    assert "Fire" in at.complaint


def test_an_energy_held_over_a_pokemon_names_the_attack_that_it_would_pay_for(robot, camera):
    at = Sitting(
        robot,
        {"active": {"card": "Sootnewt", "energy": [FIRE]}, "hand": [FIRE]},
        {"active": {"card": "Sproutle", "damage": 30}},
    )
    at.hold_over(FIRE, at.pokemon("Sootnewt"))
    assert camera.shot().says("Attach here for Hot Tail: 60 damage · Knock Out")


def test_ending_the_turn_asks_first_only_if_an_attack_is_unused(robot):
    at = Sitting(robot, {"active": CHARGED})
    at.push("main")
    assert isinstance(robot.app.scene, Confirm)
    assert len(at.match.steps) == 1
    at.push("confirm")
    assert at.view.turn > 5
    at = Sitting(robot, {})
    at.push("main")
    assert at.view.turn > 5


@pytest.mark.parametrize("own", [{"active": "Tallowfox"}, {"bench": ["Tallowfox"]}])
def test_an_ability_is_clicked_on_its_pokemon(robot, own):
    at = Sitting(robot, own)
    at.click(next(spot.key for spot in robot.play.controls.spots if spot.key[0] == "use"))
    assert len(at.own.hand) == 4


def test_a_stadium_is_dragged_to_the_mat_and_used_from_its_place(robot):
    at = Sitting(robot, {"hand": ["Market Square"]})
    at.drag("Market Square", FIELD)
    at.click(next(spot.key for spot in robot.play.controls.spots if spot.key[0] == "use"))
    assert len(at.own.hand) == 3


def test_a_prize_is_picked_by_clicking_it(robot):
    rival = {"active": {"card": "Sproutle", "damage": 30}, "bench": ["Wickit"]}
    at = Sitting(robot, {"active": CHARGED, "prizes": [FIRE, "Zaphare", FIRE]}, rival)
    at.click(at.plate("Hot Tail").key)
    assert at.match.state.decision.reason == Reason.PRIZE
    at.click(("prize", 0, 1))
    assert "Zaphare" in at.names(at.own.hand)


def test_a_search_shows_the_whole_deck_and_takes_only_what_qualifies(robot, camera):
    at = Sitting(robot, {"hand": ["Tin Whistle"], "deck": [FIRE, "Kilnewt", "Wickit", FIRE]})
    at.drag("Tin Whistle", FIELD)
    assert camera.shot().shows(at.table, at.number("Kilnewt"))
    at.click(at.slot("Kilnewt"))
    assert not at.table.picked
    at.push("peek")
    assert not camera.shot().shows(at.table, at.number("Wickit"))
    at.push("peek")
    at.click(at.slot("Wickit"))
    at.push("main")
    assert at.names(at.own.bench) == ["Wickit"]


def test_a_search_that_can_find_nothing_still_opens(robot, camera):
    at = Sitting(robot, {"hand": ["Tin Whistle"], "deck": [FIRE, "Kilnewt"]})
    at.drag("Tin Whistle", FIELD)
    assert camera.shot().shows(at.table, at.number("Kilnewt"))
    at.push("main")
    assert at.match.state.decision.reason == Reason.ACTION


def test_cards_to_discard_are_clicked_in_the_hand_and_too_few_are_refused(robot):
    hand = ["Boat Hook", FIRE, FIRE, FIRE, "Wickit"]
    at = Sitting(robot, {"hand": hand}, {"bench": ["Zaphare"]})
    at.drag("Boat Hook", FIELD)
    at.click(FIRE)
    at.push("main")
    assert "1 more" in at.complaint
    at.click((*at.key(FIRE), 2))
    at.push("main")
    assert sorted(at.names(at.own.hand)) == [FIRE, "Wickit"]


def test_piles_and_a_pokemons_cards_open_on_a_click(robot, camera):
    rival = {"active": {"card": "Sproutle", "tool": "Life Ring"}, "discard": ["Zaphare", FIRE]}
    at = Sitting(robot, {}, rival)
    for key, card in ((("discard", 1), "Zaphare"), (at.pokemon("Sproutle"), "Life Ring")):
        at.click(key)
        assert isinstance(robot.app.scene, Pile)
        assert camera.shot().shows(at.table, at.number(card))
        robot.key(pygame.K_ESCAPE)


def test_pointing_at_a_pokemon_explains_its_special_condition(robot, camera):
    at = Sitting(robot, {}, {"active": {"card": "Sproutle", "statuses": ["Confused"]}})
    robot.point(at.pokemon("Sproutle"))
    assert camera.shot().says("tails stops the attack")


def test_the_keyboard_alone_attaches_an_energy(robot):
    at = Sitting(robot, {"hand": [FIRE]})
    for key in (at.key(FIRE), at.pokemon("Sootnewt")):
        for _stop in robot.play.controls.spots:
            if robot.play.controls.focus != key:
                robot.key(pygame.K_TAB)
        robot.key(pygame.K_RETURN)
    assert at.names(at.own.active.energy) == [FIRE]


def test_the_click_that_skips_the_rivals_attack_does_not_end_the_next_turn(robot, camera):
    at = Sitting(robot, {}, {"active": CHARGED}, against="human", player="B")
    robot.click(at.plate("Hot Tail").key)
    robot.settle()
    robot.click(("button", "ready"))
    robot.frame()
    assert at.table.watching
    assert not camera.shot().says("end your turn")
    assert not any("damage" in line.text for line in at.table.log.lines)
    robot.click(("button", "waiting"))
    assert len(at.match.steps) == 2
    assert any("damage" in line.text for line in at.table.log.lines)


def test_a_mulligan_is_shown_and_the_extra_cards_are_dialled(robot, camera):
    def mulligans(match):
        return [event for event in match.steps[0].events if isinstance(event, Mulligan)]

    deals = (Match(RULES, make_setup("pokemon", ["human", "random"], seed=n)) for n in count())
    match = next(each for each in deals if {event.seat for event in mulligans(each)} == {1})
    robot.sit(match)
    while not isinstance(robot.play.table.timeline.current.event, Mulligan):
        robot.frame(seconds=0.5)
    film = camera.shot()
    assert film.says("has no Basic Pokémon")
    assert all(film.shows(robot.play.table, card) for card in mulligans(match)[0].cards)
    robot.settle()
    robot.drag(("card", match.state.decision.options[0].card), ACTIVE)
    for key in (("button", "main"), ("button", "least"), ("button", "main")):
        robot.settle()
        robot.click(key)
    assert (Reason.EXTRA, "0") in [step.words for step in match.steps]


def test_the_lost_zone_appears_with_its_first_card_and_opens(robot, camera):
    at = Sitting(robot, {}, {"lost": ["Zaphare", FIRE]})
    assert robot.play.controls.find(("lost", 0)) is None
    at.click(("lost", 1))
    assert camera.shot().shows(at.table, at.number("Zaphare"))


def test_sudden_death_is_announced_and_dealt(robot, camera):
    own = {"active": {"card": "Cinderam", "damage": 80, "energy": [FIRE] * 3}, "deck": [FIRE] * 9}
    at = Sitting(robot, own | {"prizes": 1}, {"deck": [FIRE] * 9, "prizes": 1})
    with camera.rolling() as film:
        robot.click(at.plate("Blazing Horns").key)
        while robot.frame(seconds=0.7) and not film.says("A new game, for one Prize"):
            pass
    assert film.says("A new game, for one Prize")
    robot.settle()
    assert at.match.state.decision.reason == Reason.START
    assert camera.shot().says("Sudden Death")


def test_cards_found_in_two_searches_are_shown_together(robot):
    text = (
        "Search your deck for a Basic Pokémon and a basic Energy card, reveal them, and put them"
        " into your hand. Shuffle your deck afterward."
    )
    own = {"hand": ["Errand"], "deck": ["Wickit", FIRE, "Kilnewt"]}
    at = Sitting(robot, own, cards={"Errand": trainer(text)})
    at.drag("Errand", FIELD)
    for name in ("Wickit", FIRE):
        at.click(at.slot(name))
        at.push("main")
    assert sorted(at.names(at.own.hand)) == [FIRE, "Wickit"]


def test_the_bench_can_be_emptied_while_the_retreat_plate_is_pointed_at(robot):
    at = Sitting(robot, {"hand": ["Wickit"]})
    at.drag("Wickit", BENCH)
    at.point(RETREAT)
    robot.key(pygame.K_z, pygame.KMOD_CTRL)
    robot.settle()
    assert at.names(at.own.hand) == ["Wickit"]
    assert not robot.play.controls.find(RETREAT)


def test_every_attack_printed_on_a_crowded_card_has_its_plate(robot):
    busy = pokemon(attacks=[attack(name=f"Try {n}") for n in range(8)])
    at = Sitting(robot, {"active": "Busy"}, cards={"Busy": busy})
    assert len(at.table.plates) == 8
    assert all(robot.play.controls.find(plate.key) for plate in at.table.plates)
