"""The Deathmatch, melees and teams on the table."""

import pygame
import pytest

from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.tashkalar.board import COMMON, piece_of
from game.tashkalar.squares import COLUMNS
from game.ui.canvas import Canvas
from game.ui.shapes import blank
from game.ui.tables.tashkalar.tokens import Army
from tests.tashkalar.story import Story, far, ready
from tests.ui import mouse
from tests.ui.tashkalar.sitting import Sitting, at

TEAMS = {"C": {"school": "highland"}, "D": {"school": "sylvan"}}


def test_the_second_player_sets_a_duels_start_pieces(robot, camera):
    setup = make_setup("tash-kalar", ["random", "human"], names=["Ada", "Bo"], mode="duel", first=0)
    robot.sit(Match(rules_named("tash-kalar"), setup))
    robot.settle()
    assert camera.shot().says("Set the first piece of Ada")
    robot.drag(("stock", 0), at("g5"))
    cells = robot.play.match.steps[1].state.board.cells
    assert [cells[at(name)[1]] for name in ("g5", "c5")] == [piece_of(n, COMMON) for n in (0, 1)]


def test_a_duel_shows_the_turns_kills_and_announces_their_points(robot, camera):
    sitting = Sitting(robot, ready("Knight", b="e5H", mode="duel", actions=1))
    sitting.drag("Knight", "e5")
    sitting.push("main")
    assert camera.shot().says("Destroyed this turn")
    with camera.rolling() as film:
        robot.click(("button", "main"))
    assert "+1" in film.texts
    assert sitting.table.view.seats[0].score == 1


def test_a_melee_shows_every_players_track_against_each_rival(robot, camera):
    tracks = {"A": {"tracks": {"B": 7, "C": 4, "D": 9}}, "C": {"tracks": {"A": 8}}}
    Sitting(robot, Story(c="", d="", **tracks))
    assert camera.shot().texts >= {"7", "4", "9", "8"}
    shown = {spot.key[1:] for spot in robot.play.controls.spots if spot.key[0] == "track"}
    assert shown == {(side, rival) for side in range(4) for rival in range(4) if side != rival}


def test_odd_commons_score_on_the_track_that_is_clicked(robot):
    sitting = Sitting(robot, Story(c="", kills=[["B", "common"], ["C", "common"]], actions=0))
    sitting.push("main")
    sitting.click(("track", 1, 2), ("track", 0, 2))
    assert sitting.choices[:2] == ["end", "score C"]


def test_a_melees_flare_asks_for_a_rival_or_is_dropped_on_one(robot, camera):
    sitting = Sitting(robot, Story(b=far(4), c=far(4, skip=4), d="e5", hand=["Flare 2"]))
    sitting.drag("Flare 2", ("seat", 3))
    assert "3 for the lower" in sitting.complaint
    sitting.drag("Flare 2", "c3")
    assert camera.shot().says("Name the rival")
    sitting.click(("variant", 1))
    assert sitting.choices == ["flare Flare 2 C"]
    sitting.push("undo")
    sitting.drag("Flare 2", ("seat", 1))
    assert sitting.choices == ["flare Flare 2 B"]


def test_a_square_that_takes_an_improvisation_is_told_from_the_rest(robot, camera, monkeypatch):
    sitting = Sitting(robot, Story(a="e6", b="e4", c="", hand=["Swordmaster"]))
    sitting.hold_over("Swordmaster", "e5")
    marks = sitting.marks(monkeypatch)
    assert (marks["improvisable"], marks["borrowed"]) == ({"e5"}, {"e4"})
    assert camera.shot().says("once a game for each rival")
    robot.release()
    assert sitting.choices == ["summon Swordmaster e5 with e4"]


def test_nobody_is_offered_to_concede_a_melee(robot):
    sitting = Sitting(robot, Story(c=""))
    sitting.push("menu", "concede")
    assert robot.app.scene.controls.find(("button", "confirm")) is None


def test_a_melees_result_shows_the_tracks_that_broke_the_tie(robot, camera):
    tracks = {"A": {"tracks": {"B": 3, "C": 5}}, "B": {"tracks": {"A": 3, "C": 6}}}
    Sitting(robot, Story(c="", actions=0, turns_left=0, **tracks)).push("main")
    wanted = {"B wins", "The lowest tracks are level, so the next ones decide.", "Highest track"}
    assert camera.shot().texts >= wanted


def test_the_curtain_falls_for_each_of_four_people_in_turn(robot, camera):
    sitting = Sitting(robot, Story(c="", d=""), *["human"] * 4)
    for name, squares in zip("BCDA", ("c1 d1", "c9 d9", "a3 a4", "i3 i4"), strict=True):
        sitting.click(*squares.split())
        sitting.push("main")
        film = camera.shot()
        assert film.texts >= {name, "Show my cards"}
        assert not film.faces
        sitting.push("ready")


def test_the_changes_of_every_other_player_stay_marked(robot, monkeypatch):
    sitting = Sitting(robot, Story(c="", active="B"), *["human"] * 3)
    for squares in ("c1 d1", "c9 d9"):
        sitting.click(*squares.split())
        sitting.push("main", "ready")
    assert sitting.marks(monkeypatch)["brackets"] == {"c1", "d1", "c9", "d9"}


def test_control_is_handed_to_the_partner_who_may_only_place_commons(robot, camera):
    story = Story(hand=["Knight", "Titan"], **TEAMS)
    sitting = Sitting(robot, story, "human", "random", "human", "random")
    sitting.drag("control", ("seat", 1))
    assert sitting.complaint == "Control can only go to your partner."
    sitting.click("control", ("seat", 2))
    mouse.take_seat(robot)
    film = camera.shot()
    assert film.shows(sitting.table, sitting.number("Titan"))
    assert not film.shows(sitting.table, sitting.number("Knight"))
    sitting.drag("Titan", "e5")
    assert "can only place commons" in sitting.complaint
    sitting.drag("stock", "e5")
    story.expect(deciding="C", A={"common": ["e5"]})


def test_a_teams_deck_is_counted_upright_and_sideways(robot, camera):
    sitting = Sitting(robot, Story(hand=["Knight"], **TEAMS))
    sitting.point(("sideways", 0))
    assert camera.shot().texts >= {"11", "6", "Upright and sideways cards"}


def test_a_team_concedes_and_wins_together(robot, camera):
    Sitting(robot, Story(**TEAMS)).push("menu", "concede", "confirm")
    assert camera.shot().texts >= {"B and D win", "A concedes."}


def test_four_sides_differ_in_outline_alone(app):
    army, outlines = Army(((90, 90, 90),) * 4), []
    for side in range(4):
        canvas = Canvas(blank((140, 140)), 1)
        army.draw(canvas, piece_of(side, COMMON), (70, 70), 100)
        outlines.append(pygame.mask.from_surface(canvas.surface, 200))
    for index, one in enumerate(outlines):
        for other in outlines[:index]:
            assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 400


def test_the_largest_arena_fits_the_table_and_every_corner_can_be_played(robot):
    squares = [f"{column}{row}" for column in COLUMNS for row in range(1, 16)]
    story = Story(arena={"name": "Vast", "roles": {"square": squares}}, actions=4)
    sitting = Sitting(robot, story)
    spots = robot.play.controls.spots
    others = [spot.rect for spot in spots if spot.key[0] != "square"]
    assert all(spot.rect.collidelist(others) < 0 for spot in spots if spot.key[0] == "square")
    sitting.click("a1", "o1", "a15", "o15")
    assert sitting.choices == ["place a1", "place o1", "place a15", "place o15"]


@pytest.mark.parametrize(("mode", "goal"), [("high-form", 9), ("first-game", 6)])
def test_the_tasks_are_headed_by_the_score_that_ends_the_game(robot, camera, mode, goal):
    Sitting(robot, Story(mode=mode, tasks=["Corner Chain"]))
    assert camera.shot().says(f"Race to {goal} points")


@pytest.mark.parametrize(
    ("switch", "published", "house"),
    [
        ("free-claims", "one at the end of each turn", "before or after any action"),
        ("legend-point", "legendary pieces on the board", "legend that you summon"),
        ("no-discard", "discards a school card", "or summons a being"),
        ("framed-square", "destroys a piece of no higher rank", "must hold no enemy"),
    ],
)
def test_the_help_sheet_teaches_the_rules_in_force(robot, switch, published, house):
    for rules, said, unsaid in (([], published, house), ([switch], house, published)):
        sheet = " ".join(
            text for _heading, text in Sitting(robot, Story(rules=rules)).table.topics()
        )
        assert said in sheet
        assert unsaid not in sheet
