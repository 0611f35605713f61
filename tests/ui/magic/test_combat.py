import pygame

from game.magic.options import Ask
from game.ui.tables.magic import keys
from tests.ui.magic.sitting import MAIN, Seat

ARMY = {"battlefield": ["Lavafield Bull", "Slope Runner"]}


def facing(robot, attackers, blockers):
    """In hot-seat, at the second player's blocks."""
    robot.app.settings.fast_responses = (True, True)
    seat = Seat(robot, {"battlefield": attackers}, {"battlefield": blockers}, rival="human")
    if seat.asked == Ask.ATTACK:
        seat.click(MAIN)
    assert seat.asked == Ask.BLOCK
    return seat


def test_a_click_sends_a_creature_to_attack_and_another_calls_it_back(robot):
    seat = Seat(robot, ARMY)
    seat.click("Lavafield Bull", "Slope Runner", "Lavafield Bull", MAIN)
    assert seat.view.sides[1].life == 19


def test_attackers_are_shared_between_a_player_and_a_planeswalker(robot):
    seat = Seat(robot, ARMY, {"battlefield": ["Marea, the Tide-Reader"]})
    seat.drag("Slope Runner", "Marea, the Tide-Reader")
    seat.click(("button", "all"))
    assert seat.view.sides[1].life == 15
    assert seat.permanents("Marea, the Tide-Reader")[0].counters == (("loyalty", 3),)


def test_a_creature_that_cannot_attack_says_why(robot):
    seat = Seat(robot, {"battlefield": ["Slope Runner", {"card": "Reef Crab", "sick": True}]})
    seat.drag("Reef Crab", keys.FAR_SIDE)
    assert "Summoning sickness" in seat.complaint


def test_a_crowd_of_tokens_lies_in_one_pile_and_attacks_one_click_at_a_time(robot):
    seat = Seat(robot, {"battlefield": ["15 Slope Runner"]})
    pile = [thing.id for thing in seat.view.battlefield]
    seat.click(keys.permanent(pile[0]), keys.permanent(pile[1]), MAIN)
    assert seat.view.sides[1].life == 18


def test_a_block_can_be_moved_and_withdrawn_until_it_is_confirmed(robot):
    seat = facing(robot, ARMY["battlefield"], ["Harbor Bulwark"])
    steps = len(seat.match.steps)
    seat.drag("Harbor Bulwark", "Lavafield Bull")
    assert seat.table.previews.at(None).changes[1] == "−1"
    seat.drag("Harbor Bulwark", "Slope Runner")
    assert [attacker for _b, attacker in seat.table.blocks] == [
        seat.permanents("Slope Runner")[0].id
    ]
    seat.click("Harbor Bulwark")
    assert (seat.table.blocks, len(seat.match.steps)) == ([], steps)


def test_a_block_that_evasion_forbids_says_why(robot):
    seat = facing(robot, ["Mosaic Drake", "Slope Runner"], ["Reef Crab"])
    seat.drag("Reef Crab", "Mosaic Drake")
    assert "Flying" in seat.complaint


def test_one_blocker_is_not_enough_for_menace(robot):
    seat = facing(robot, ["Crater Brigand"], ["Reef Crab", "Slope Runner", "Lagoon Lookout"])
    seat.drag("Reef Crab", "Crater Brigand")
    seat.click(MAIN)
    assert (seat.asked, "509.1" in seat.complaint) == (Ask.BLOCK, True)


def test_blockers_are_ordered_by_clicks_and_get_lethal_damage_by_default(robot):
    seat = facing(robot, ["Pumice Ogre"], ["Reef Crab", "Slope Runner", "Cinder Urchin"])
    for blocker in ("Reef Crab", "Slope Runner", "Cinder Urchin"):
        seat.drag(blocker, "Pumice Ogre")
    seat.click(MAIN, "Cinder Urchin", "Slope Runner", MAIN)
    while seat.asked == Ask.ASSIGN:
        seat.click(MAIN)
    assert sorted(seat.graveyard(1)) == ["Cinder Urchin", "Slope Runner"]


def test_a_block_is_made_by_keyboard(robot):
    seat = facing(robot, ["Pumice Ogre"], ["Reef Crab"])
    for name in ("Reef Crab", "Pumice Ogre"):
        for _press in robot.play.controls.spots:
            robot.key(pygame.K_TAB)
            if robot.play.controls.focus == seat.key(name):
                break
        robot.key(pygame.K_RETURN)
    seat.click(MAIN)
    assert seat.graveyard(1) == ["Reef Crab"]


def test_while_the_rival_chooses_blockers_the_table_says_so(robot, camera):
    seat = Seat(robot, {"battlefield": ["Sulfur Hound"]}, {"battlefield": ["Mosaic Drake"]})
    with camera.rolling() as film:
        seat.click(MAIN, MAIN)
    assert film.says("is choosing blockers…")
