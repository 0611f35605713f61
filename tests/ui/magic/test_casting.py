import pygame
import pytest

from game.magic.model.terms import Step
from game.magic.options import Ask
from game.ui.tables.magic import keys, symbols
from tests.ui.magic.sitting import MAIN, Seat

BOLT = "Voice of the Volcano"
BURN = {"hand": [BOLT], "battlefield": ["3 Mountain"]}
SEA = {"battlefield": ["Lagoon Lookout", "Serpent of the High Water"]}


def test_an_ordinary_turn_takes_four_gestures(robot):
    ours = {"hand": ["Mountain", "Sulfur Hound"], "battlefield": ["Mountain", "Slope Runner"]}
    seat = Seat(robot, ours)
    seat.drag("Mountain")
    seat.drag("Sulfur Hound")
    seat.click(MAIN)
    assert (seat.view.sides[1].life, seat.view.step) == (16, Step.SECOND_MAIN)
    seat.click(MAIN)
    assert (seat.view.turn, seat.view.active) == (5, 0)


def test_a_spell_dropped_on_its_target_pays_for_itself_and_resolves(robot):
    seat = Seat(robot, BURN, SEA)
    seat.drag(BOLT, "Lagoon Lookout")
    assert seat.graveyard(1) == ["Lagoon Lookout"]
    assert [land.tapped for land in seat.permanents("Mountain")].count(True) == 2


def test_pointing_at_a_target_previews_the_result_without_playing(robot):
    seat = Seat(robot, BURN, SEA)
    robot.lift(seat.key(BOLT))
    robot.point(keys.player(1))
    assert seat.table.previews.at(robot.play.controls.pointed()).changes == {1: "−3"}
    robot.point(seat.key("Lagoon Lookout"))
    preview = seat.table.previews.at(robot.play.controls.pointed())
    assert seat.permanents("Lagoon Lookout")[0].id in preview.leaving
    assert (len(preview.tapped), len(seat.match.steps)) == (2, 1)


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        (BOLT, "Serpent of the High Water", "Hexproof"),
        ("Caldera Dragon", keys.BATTLEFIELD, "it costs {4}{R}{R}"),
        ("Island", keys.BATTLEFIELD, "already played a land"),
    ],
)
def test_a_wrong_drop_says_why(robot, card, target, reason):
    seat = Seat(robot, BURN | {"hand": [BOLT, "Caldera Dragon", "Island"], "lands_played": 1}, SEA)
    seat.drag(card, target)
    assert reason in seat.complaint
    assert len(seat.match.steps) == 1


def test_a_cost_that_cannot_be_paid_is_shown_in_symbols(robot):
    seat = Seat(robot, {"hand": ["Caldera Dragon"]})
    seat.drag("Caldera Dragon")
    with_symbols = []
    seat.table.log.wrap = lambda *given: with_symbols.append(given[1]) or symbols.wrapped(*given)
    robot.frame(seconds=0)
    assert "Not enough mana: it costs {4}{R}{R}." in with_symbols


def test_a_right_click_gives_up_a_half_made_cast(robot):
    seat = Seat(robot, BURN | {"hand": ["Rain of Lapilli"]}, SEA)
    start = seat.match.state
    seat.drag("Rain of Lapilli")
    seat.click(MAIN)
    assert seat.asked == Ask.TARGET
    robot.press(pygame.BUTTON_RIGHT)
    assert seat.match.state is start


def test_a_spell_with_x_keeps_the_target_that_it_was_dropped_on(robot):
    seat = Seat(robot, {"hand": ["Rain of Lapilli"], "battlefield": ["6 Mountain"]}, SEA)
    seat.drag("Rain of Lapilli", keys.player(1))
    seat.click(MAIN)
    assert seat.view.sides[1].life == 16


def test_undo_takes_back_a_whole_spell_past_the_passes_that_resolved_it(robot):
    seat = Seat(robot, BURN, SEA)
    seat.drag(BOLT, "Lagoon Lookout")
    seat.click(("button", "undo"))
    assert (len(seat.match.steps), seat.match.take_backs) == (1, [])


def test_a_land_tapped_by_hand_pays_first(robot):
    seat = Seat(robot, {"hand": ["Sulfur Hound"], "battlefield": ["2 Mountain", "Island"]})
    seat.click("Island")
    assert seat.view.sides[0].pool == "U"
    seat.drag("Sulfur Hound")
    assert [land.tapped for land in seat.permanents("Mountain")].count(True) == 1


def test_a_land_of_two_colours_offers_each_in_words(robot, monkeypatch):
    seat = Seat(robot, {"hand": ["Sulfur Hound"], "battlefield": ["Mountain", "Volcanic Vineyard"]})
    seat.click("Volcanic Vineyard")
    labels = []
    monkeypatch.setattr(seat.table, "write", lambda _canvas, label, _rect: labels.append(label))
    robot.frame()
    assert sorted({label.splitlines()[0] for label in labels}) == ["Add {G}", "Add {R}"]


def test_equipment_is_dragged_onto_its_bearer(robot):
    seat = Seat(robot, {"battlefield": ["2 Mountain", "Guild Halberd", "2 Slope Runner"]})
    seat.drag("Guild Halberd", keys.permanent(seat.permanents("Slope Runner")[1].id))
    assert [each.card.power for each in seat.permanents("Slope Runner")] == [1, 3]


def test_a_planeswalker_opens_the_list_of_its_abilities(robot, camera):
    seat = Seat(robot, {"battlefield": ["Corrado, the Standard-Bearer"]})
    seat.click("Corrado, the Standard-Bearer", ("variant", 0))
    assert [each.token for each in seat.view.battlefield] == [False, True]


def test_a_card_that_works_from_the_graveyard_lies_in_the_hand(robot):
    seat = Seat(robot, {"graveyard": ["Ashwing Phoenix"], "battlefield": ["3 Mountain"]})
    seat.drag("Ashwing Phoenix")
    seat.click(("variant", 0), "Mountain")
    assert [each.card.name for each in seat.view.sides[0].hand] == ["Ashwing Phoenix"]


def test_redirecting_damage_to_a_planeswalker_is_explained(robot, camera):
    seat = Seat(robot, BURN, {"battlefield": ["Marea, the Tide-Reader"]})
    seat.drag(BOLT, "Marea, the Tide-Reader")
    assert "306.7" in seat.complaint
    seat.drag(BOLT, keys.player(1))
    assert camera.shot().says("306.7")
    seat.click("Marea, the Tide-Reader")
    assert (seat.view.sides[1].life, seat.view.battlefield[-1].counters) == (20, (("loyalty", 1),))


def test_inspection_shows_current_values_and_explains_keywords(robot, camera):
    armed = [
        {"card": "Slope Runner", "label": "it"},
        {"card": "Guild Halberd", "attached_to": "it"},
    ]
    seat = Seat(robot, {"battlefield": armed, "hand": ["Island"]})
    robot.point(seat.key("Slope Runner"))
    assert seat.table.picture(seat.table.inspected).key.corner == "3/2"
    film = camera.shot()
    assert film.says("Printed as 1/1")
    assert film.says("It attacks without tapping.")


def test_a_mode_is_chosen_with_one_click(robot):
    seat = Seat(
        robot, BURN | {"hand": ["Ashfall"]}, {"battlefield": ["Slope Runner", "Fever Gnat"]}
    )
    seat.drag("Ashfall")
    seat.click(("choice", 1))
    assert seat.graveyard(1) == ["Fever Gnat"]


def test_divided_damage_offers_what_is_lethal(robot):
    ours = {"hand": ["Firework Maker"], "battlefield": ["5 Mountain"]}
    seat = Seat(robot, ours, {"battlefield": ["Fever Gnat"]})
    seat.drag("Firework Maker")
    seat.click(("choice", 0), "Fever Gnat", keys.player(1), MAIN, MAIN)
    assert (seat.graveyard(1), seat.view.sides[1].life) == (["Fever Gnat"], 19)


def test_an_alternative_cost_is_never_paid_unasked(robot):
    seat = Seat(robot, {"hand": ["Burn the Bridges"], "battlefield": ["Mountain"]})
    seat.drag("Burn the Bridges", keys.player(1))
    assert len(seat.match.steps) == 1
    seat.click(("variant", 0))
    assert [side.life for side in seat.view.sides] == [18, 17]


def test_phyrexian_mana_is_never_paid_in_life_unasked(robot, camera):
    seat = Seat(robot, {"hand": ["Brass Leech"], "battlefield": ["Mountain"]})
    seat.drag("Brass Leech")
    assert (seat.view.sides[0].life, camera.shot().says("Pay 2 life")) == (20, True)
    seat.click(MAIN)
    assert seat.view.sides[0].life == 18


def test_the_default_mode_is_the_one_that_does_most(robot):
    seat = Seat(robot, BURN | {"hand": ["Ashfall"]}, {"battlefield": ["Fever Gnat"]})
    seat.drag("Ashfall")
    seat.click(MAIN)
    assert seat.graveyard(1) == ["Fever Gnat"]


def test_proliferating_by_default_helps_only_its_player(robot):
    ours = {"hand": ["Spreading Spores"], "battlefield": ["2 Forest"], "poison": 1}
    seat = Seat(robot, ours, {"poison": 3})
    seat.drag("Spreading Spores")
    seat.click(MAIN)
    assert [side.poison for side in seat.view.sides] == [1, 4]


@pytest.mark.parametrize(("library", "lands"), [(["9 Plains"], 1), (["Plains", "Swamp"], 0)])
def test_hasty_clicks_never_waste_a_search(robot, library, lands):
    ours = {"hand": ["Truffle Hunter"], "battlefield": ["3 Forest"], "library": library}
    seat = Seat(robot, ours)
    seat.drag("Truffle Hunter")
    seat.click(MAIN, MAIN)
    assert (len(seat.permanents("Plains")), seat.asked == "search") == (lands, not lands)


def test_x_starts_at_what_kills_the_creature_that_the_spell_was_dropped_on(robot):
    ours = {"hand": ["Rain of Lapilli"], "battlefield": ["9 Mountain"]}
    seat = Seat(robot, ours, {"battlefield": ["Reef Crab"]})
    seat.drag("Rain of Lapilli", "Reef Crab")
    seat.click(MAIN)
    assert seat.graveyard(1) == ["Reef Crab"]
    assert sum(land.tapped for land in seat.permanents("Mountain")) == 6
