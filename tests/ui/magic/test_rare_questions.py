"""Questions that random games seldom reach."""

from msgspec.structs import replace

from game.collectible.rules import in_use
from game.engine.match import Match
from game.magic.rules import RULES
from game.registry import make_setup
from game.storage.settings import load_settings
from tests.magic.cast import BEAR
from tests.magic.story import Story, artifact, creature, enchantment, instant, placed
from tests.ui.magic.sitting import MAIN, Seat


def seated(robot, match):
    """The robot takes the first seat of a game that is under way."""
    ours, theirs = match.setup.seats
    seats = replace(ours, player="human"), replace(theirs, player="easy")
    match.setup = replace(match.setup, seats=seats)
    return Seat(robot, match=match)


def test_a_shield_that_cannot_stop_every_hit_is_shared_on_a_dial(robot):
    ward = instant("Ward", "Prevent the next 2 damage that would be dealt to you this turn.")
    sting = creature("Sting", 2, 2, "Infect")
    game = Story(A={"hand": [ward]}, B={"battlefield": [sting, BEAR]}, active="B")
    game.pass_().cast(ward).resolve().attack(sting, BEAR).until("damage")
    seat = seated(robot, game.match)
    seat.click(MAIN)
    assert (seat.view.sides[0].life, seat.view.sides[0].poison) == (18, 0)


def test_a_permanent_is_clicked_to_stay_tapped(robot):
    clamp = artifact("Clamp", "You may choose not to untap ~ during your untap step.")
    game = Story(A={"battlefield": [placed(clamp, tapped=True)]}, active="B", step="end")
    seat = seated(robot, game.pass_().pass_().match)
    seat.click("Clamp", MAIN)
    assert (seat.view.step, seat.permanents("Clamp")[0].tapped) == ("main", True)


def dealt_leys(rival):
    text = "If ~ is in your opening hand, you may begin the game with it on the battlefield."
    setup = make_setup("magic", ["human", rival], seed=1, first=0)
    lists = {each.deck: {"Ley": 40} for each in setup.seats}
    cards = in_use(lists, {"Ley": enchantment("Ley", text, "{9}")})
    return Match(RULES, replace(setup, cards=cards))


def test_in_hot_seat_no_curtain_tells_who_holds_a_card_that_begins_the_game(robot):
    seat = Seat(robot, match=dealt_leys("human"))
    seat.click(("opening", seat.view.sides[0].hand[0].id), MAIN, ("button", "ready"), MAIN)
    assert seat.match.state.turn == 1
    assert sorted(each.controller for each in seat.permanents("Ley")) == [0] * 6 + [1] * 7


def test_nor_does_one_when_the_game_is_opened_again_before_its_first_turn(robot):
    seat = Seat(robot, match=dealt_leys("human"))
    seat.click(("opening", seat.view.sides[0].hand[0].id), MAIN)
    robot.app.to_title()
    robot.app.settings, _notice = load_settings()
    robot.frame()
    robot.click(("button", "continue"))
    robot.settle()
    seat.match = robot.play.match
    seat.click(("button", "ready"), MAIN)
    assert seat.match.state.turn == 1
    assert sorted(each.controller for each in seat.permanents("Ley")) == [0] * 6 + [1] * 7


def test_a_card_is_clicked_to_begin_the_game_on_the_battlefield(robot):
    match = dealt_leys("easy")
    for letter in "AB":
        match.play_words([letter, "keep"])
    seat = seated(robot, match)
    seat.click("Ley", MAIN)
    assert [each.controller for each in seat.permanents("Ley")].count(0) == 1
