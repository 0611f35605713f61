"""What the table shows to help with patterns, victims, tasks and flares."""

import pygame

from game.tashkalar.squares import name_of
from tests.tashkalar.story import Story, far, ready, squares
from tests.ui import mouse
from tests.ui.tashkalar.sitting import Sitting, at


def test_pointing_at_a_card_lights_where_it_fits_and_where_it_is_one_short(robot, monkeypatch):
    sitting = Sitting(robot, Story(a="e6 e4", hand=["Swordmaster"]))
    sitting.point("Swordmaster")
    marks = sitting.marks(monkeypatch)
    assert marks["lit"] == {"e5"}
    assert marks["faint"] == squares("e7 d6 f6 d4 f4 e3")


def test_a_card_that_fits_nowhere_marks_its_missing_pieces(robot, monkeypatch):
    sitting = Sitting(robot, Story(a="e5", hand=["Swordmaster"]))
    sitting.point("Swordmaster")
    marks = sitting.marks(monkeypatch)
    assert (marks["lit"], marks["plus"]) == (set(), squares("e7 e3 c5 g5"))


def test_the_faint_hints_can_be_switched_off(robot, monkeypatch):
    robot.app.settings.pattern_hints = False
    sitting = Sitting(robot, Story(a="e6 e4", hand=["Swordmaster"]))
    sitting.point("Swordmaster")
    marks = sitting.marks(monkeypatch)
    assert (marks["lit"], marks["faint"]) == ({"e5"}, set())


def test_a_held_card_previews_its_victims_and_those_within_reach(robot, monkeypatch):
    sitting = Sitting(robot, ready("Swordmaster", b="e5 d6 f6H h5"))
    sitting.hold_over("Swordmaster", "e5")
    marks = sitting.marks(monkeypatch)
    assert (marks["cross"], marks["sights"]) == ({"e5"}, {"d6"})
    assert marks["ring"] == {"e4", "e6"}
    assert sitting.choices == []


def test_an_enemy_that_could_only_be_moved_is_not_shown_as_a_victim(robot, monkeypatch):
    sitting = Sitting(robot, ready("Hypnotist", b="c8 g2 f2"))
    sitting.hold_over("Hypnotist", "e5")
    assert sitting.marks(monkeypatch)["sights"] == {"g2", "f2"}


def _ghost(sitting):
    ghost = sitting.table.plan.ghost
    return {name_of(ghost.square + step) for step, _rank in ghost.shape(sitting.table.world).needs}


def test_a_pinned_pattern_is_moved_rotated_and_mirrored_for_free(robot):
    sitting = Sitting(robot, Story(hand=["Knight"]))
    sitting.drag("Knight", "plan")
    assert _ghost(sitting) == squares("d4 e4 f4 d3")
    sitting.push("mirror")
    assert _ghost(sitting) == squares("d4 e4 f4 f3")
    sitting.push("rotate")
    assert _ghost(sitting) == squares("d6 d5 d4 c4")
    sitting.drag(("ghost",), "g5")
    assert _ghost(sitting) == squares("f6 f5 f4 e4")
    sitting.push("unpin")
    assert (sitting.table.plan.ghost, sitting.choices) == (None, [])


def test_keys_pin_a_pattern_where_it_is_nearest_to_fitting(robot):
    sitting = Sitting(robot, Story(a="f7 g7 h7", hand=["Knight"]))
    sitting.point("Knight")
    robot.key(pygame.K_p)
    pinned = _ghost(sitting)
    assert pinned > squares("f7 g7 h7")
    for key in [pygame.K_r] * 4 + [pygame.K_m] * 2:
        before = _ghost(sitting)
        robot.key(key)
        assert _ghost(sitting) != before
    assert _ghost(sitting) == pinned


def test_a_ghost_is_hidden_from_the_next_person(robot):
    sitting = Sitting(robot, Story(hand=["Knight"], actions=0), "human", "human")
    sitting.drag("Knight", "plan")
    sitting.push("main")
    mouse.take_seat(robot)
    assert sitting.table.plan.ghost is None
    assert robot.play.controls.find(("ghost",)) is None


def test_the_rivals_last_changes_stay_marked_through_the_turn(robot, monkeypatch):
    sitting = Sitting(robot, Story(active="B"), "human", "human")
    sitting.click("c3", "g7")
    sitting.push("main")
    mouse.take_seat(robot)
    sitting.click("e5")
    sitting.point("stock")
    assert sitting.marks(monkeypatch)["brackets"] == {"c3", "g7"}


def test_a_task_shows_its_progress_as_pieces_are_placed(robot, camera):
    sitting = Sitting(robot, Story(a="d4H e4", tasks=["Central Dominance"]))
    assert camera.shot().says("2/5")
    sitting.click("f4")
    assert camera.shot().says("3/5")


def test_pointing_at_a_task_lights_its_squares(robot, monkeypatch):
    sitting = Sitting(robot, Story(tasks=["Red Conquest"]))
    sitting.point("Red Conquest")
    assert sitting.marks(monkeypatch)["lit"] == squares("d8 e5 h4 c2")


def test_a_flare_shows_its_gap(robot, camera):
    with camera.rolling() as film:
        Sitting(robot, Story(a="e5", b=far(4), hand=["Flare 2"]))
    assert film.says("now 3 / 4")


def test_a_banner_announces_the_final_round(robot, camera):
    sitting = Sitting(robot, Story(actions=0, A={"points": 9}), "human", "human")
    with camera.rolling() as film:
        robot.click(("button", "main"))
        robot.frame(seconds=1)
    assert film.says("Everyone plays one more turn, A last.")
    mouse.take_seat(robot)
    assert camera.shot().says("Final round")
    assert sitting.table.sight.viewer == 1


def test_a_card_is_shown_large_with_its_keywords(robot, camera):
    sitting = Sitting(robot, ready("Knight"))
    sitting.point("Knight")
    assert sitting.table.inspected == sitting.number("Knight")
    assert camera.shot().says("Combat move")


def test_a_log_line_shows_its_card(robot):
    sitting = Sitting(robot, ready("Bomb", hand=["Knight"], actions=1))
    sitting.drag("Bomb", "e5")
    sitting.point("Knight")
    lines = (spot for spot in robot.play.controls.spots if spot.key[0] == "log")
    sitting.point(next(lines).key)
    assert sitting.table.inspected == sitting.number("Bomb")


def test_the_click_that_skips_a_rivals_move_places_nothing(robot):
    sitting = Sitting(robot, Story(actions=0))
    robot.click(("button", "main"))
    while sitting.match.state.active == 0 or len(sitting.choices) < 2:
        robot.frame(seconds=0.01)
        if robot.play.thinking:
            robot.play.thinker.result()
    assert sitting.table.animating
    robot.click(at("c1"))
    robot.settle()
    assert [step.words for step in sitting.match.steps if step.seat == 0] == [("end",)]
