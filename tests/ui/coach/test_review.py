"""Review, from each of its doors and at each table."""

import threading

import pygame
import pytest

from game.ai import review
from game.ai.analysis import Line
from game.ai.players import choose
from game.engine.cancelling import never
from game.engine.errors import TreTavoliError
from game.engine.match import Match
from game.registry import GAMES, make_setup
from game.storage import saves
from game.ui.coach.moment import Moment, Visit
from game.ui.coach.review import GRAPH, Review
from game.ui.coach.study import Study
from game.ui.scenes.play import Play
from tests.ui.coach.positions import BLUNDERS, SECRETS, position, thrown_away, winnable

MOVES = {
    "tash-kalar": ("Place a piece on a5", "Summon Knight on"),
    "pokemon": ("End your turn", "Attach Fire Energy to Sootnewt"),
    "magic": ("Target A", "Target B"),
}


def finished(robot):
    scene = robot.app.scene
    scene.thinker.result()
    robot.settle()
    assert scene.study.finished
    return scene


def opened(robot, match):
    robot.app.push(Review(robot.app, match))
    return finished(robot)


def begun(game, players, steps, **choices):
    match = Match(GAMES[game].rules, make_setup(game, players, seed=1, **choices))
    for step in range(steps):
        match.play(choose("random", GAMES[game].judge, match.state, step))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_result_leads_to_the_blunder_on_the_table_and_to_another_try(robot, camera, game):
    match = thrown_away(game)
    original = saves.save_as(match, "Lost")
    content, length = original.read_bytes(), len(match.steps)
    robot.sit(match)
    robot.settle()
    robot.click(("button", "review"))
    study = finished(robot).study
    assert study.points[-1].chances == (0, 1)
    assert all(map(camera.shot().says, MOVES[game]))
    mistake = study.mistakes[0]
    assert mistake.checked
    # Only Magic's blunder, a target, is in the middle of a move.
    assert mistake.occasion == ("Cast Jolt" if game == "magic" else "")
    assert camera.shot().says("After “Cast Jolt”") == (game == "magic")
    assert mistake.chances[1] > 0.95

    robot.click(("button", "show 0"))
    robot.settle()
    moment = robot.app.scene
    assert isinstance(moment, Moment)
    assert all(map(camera.shot().says, MOVES[game]))
    assert moment.touches["Played"]
    assert moment.touches["Better"]
    assert moment.touches["Played"] != moment.touches["Better"]
    robot.click(moment.touches["Better"][0].source)
    assert "Try again" in moment.table.handling.complaint

    robot.click(("button", "again"))
    again = robot.play.match
    assert isinstance(robot.app.scene, Play)
    assert again.state == match.steps[mistake.step].state
    robot.play.play(mistake.better.moves[0][0].answers)
    robot.app.to_title()
    assert (original.read_bytes(), len(match.steps)) == (content, length)
    (autosave,) = saves.autosaves_folder().iterdir()
    assert saves.read_save(autosave).match.state == again.state


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_review(robot, camera, game):
    found = []
    for swapped in (False, True):
        match = winnable(game, swapped=swapped)
        for choice in BLUNDERS[game]:
            match.play_words(choice)
        with camera.rolling() as film:
            study = opened(robot, match).study
            robot.click(("button", "show 0"))
        assert not any(film.says(name) for pair in SECRETS[game] for name in pair)
        told = [(it.step, it.chances, it.better.deed, it.better.reason) for it in study.mistakes]
        found.append((study.points, told))
    assert found[0] == found[1]


def test_a_sound_gamble_that_is_lost_is_no_mistake(robot, camera):
    attack = {"name": "Lunge", "cost": [], "damage": "90"}
    attack["text"] = "Flip a coin. If tails, this attack does nothing."
    gambler = {"supertype": "Pokémon", "subtypes": ["Basic"], "hp": "10", "types": ["Fire"]}
    sides = {
        "cards": {"Gambler": gambler | {"attacks": [attack]}},
        "flips": ["tails"],
        "A": {"active": "Gambler"},
        "B": {"active": {"card": "Pinchip", "energy": ["3 Water Energy"]}},
    }
    match = position("pokemon", sides)
    match.play_words(["A", "attack", "Lunge"])
    while match.state.decision is not None:
        match.play(choose("normal", GAMES["pokemon"].judge, match.state, 0))
    assert match.state.outcome.winners == (1,)
    assert not opened(robot, match).study.mistakes
    assert camera.shot().says("was not clearly a mistake")


@pytest.mark.parametrize(
    ("looks", "blamed"),
    [
        ([(0.2, 0.01), (0.1, 0.01)], [0.1]),
        ([(0.2, 0.01), (0.0, 0.01)], []),
        ([(0.2, 0.15), (0.2, 0.15)], []),
        ([(0.02, 0.001), (0.02, 0.001)], []),
    ],
)
def test_only_a_clear_cost_on_the_second_look_is_blamed(monkeypatch, looks, blamed):
    match, seeds = thrown_away("pokemon"), []
    choices = review.choices_of(match, 0, lambda _state: False)[:1]
    better = match.steps[0].state.decision.options[0]

    def noisy(_judge, _state, seed, _budget, _include, _stopped, _desk, played):
        seeds.append(seed)
        cost, error = looks[len(seeds) - 1]
        return [Line((better,), 0.5, 0, 16), Line(played, 0.5 - cost, error, 16)]

    monkeypatch.setattr(review, "analyse", noisy)
    *_earlier, last = review.examine(None, choices, 0, Study.effort, never)
    assert [verdict.cost for verdict, _checked in last.mistakes] == pytest.approx(blamed)
    assert len(set(seeds)) == 2


def test_saved_games_and_replays_open_a_review_and_the_keyboard_works_it(robot):
    match = thrown_away("tash-kalar")
    saves.save_as(match, "Lost")
    robot.click(("button", "saved"))
    robot.click(("button", "review 0"))
    assert finished(robot).study.mistakes
    robot.key(pygame.K_ESCAPE)
    robot.click(("button", "watch 0"))
    robot.click(("button", "review"))
    finished(robot)
    robot.key(pygame.K_END)
    robot.key(pygame.K_RETURN)
    assert isinstance(robot.app.scene, Visit)
    assert robot.app.scene.step == robot.app.scene.last
    robot.key(pygame.K_ESCAPE)
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RIGHT)
    assert robot.app.scene.stage == 1
    assert robot.app.scene.touches["Then"]
    robot.key(pygame.K_RETURN, pygame.KMOD_CTRL)
    assert robot.play.match.state == match.steps[0].state


def test_a_melee_has_a_line_for_each_seat_and_a_click_goes_to_that_turn(robot, camera):
    match = begun("tash-kalar", ["human"] * 4, 30, mode="melee")
    scene = opened(robot, match)
    film = camera.shot()
    assert all(map(film.says, match.setup.names))
    assert film.says("they would show the hands")
    assert all(sum(point.chances) == pytest.approx(1) for point in scene.study.points)
    robot.click(GRAPH)
    point = scene.study.points[scene.cursor]
    assert 0 < point.turn < match.state.turn
    sight = robot.app.scene.table.sight
    assert (sight.view.turn, sight.viewer) == (point.turn, None)


def test_another_seat_can_be_reviewed_and_taken_over(robot):
    scene = opened(robot, thrown_away("pokemon", ("easy", "human")))
    assert (scene.study.seat, scene.study.mistakes) == (1, [])
    robot.click(("whose", 0))
    finished(robot)
    robot.click(("button", "again 0"))
    assert [seat.player for seat in robot.play.match.setup.seats] == ["human", "easy"]


def test_the_graph_comes_first_and_leaving_stops_the_work(robot, camera, monkeypatch):
    working, stopped = threading.Event(), threading.Event()

    def endless(_judge, _state, _seed, _budget, _include, cancelled, _desk, _played):
        working.set()
        while not cancelled():
            stopped.wait(0.005)
        stopped.set()
        return []

    monkeypatch.setattr(review, "analyse", endless)
    scene = Review(robot.app, thrown_away("pokemon"))
    robot.app.push(scene)
    assert working.wait(10)
    assert len(scene.study.points) == 3
    assert camera.shot().says("being played again")
    robot.key(pygame.K_ESCAPE)
    assert stopped.wait(10)


def test_the_review_goes_on_if_its_workers_die(robot, monkeypatch):
    def dying(work, cases, _jobs, cancelled):
        yield work(cases[0], cancelled)
        raise TreTavoliError("ended")

    match = thrown_away("magic")
    alone = opened(robot, match).study.mistakes
    monkeypatch.setattr(review, "in_workers", dying)
    monkeypatch.setattr(Study, "effort", Study.effort._replace(jobs=2))
    assert [it.chances for it in opened(robot, match).study.mistakes] == [
        it.chances for it in alone
    ]


def test_a_move_is_judged_on_several_deals_however_short_the_time():
    match = thrown_away("pokemon")
    choices = review.choices_of(match, 0, lambda _state: False)
    hurried = review.Effort(seconds=0.0001, jobs=1)
    *_earlier, last = review.examine(GAMES["pokemon"].judge, choices, 0, hurried, never)
    assert [verdict.made.worlds for verdict, _checked in last.mistakes] == [4]
