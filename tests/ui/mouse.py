"""Answering any table's decisions by mouse, through its gestures and buttons. It knows no game.

A button is found if its action came from `Table.answering`. A table whose decisions take other
clicks, such as a number to dial, passes `play_out` an `answer` of its own.
"""

from functools import partial
from random import Random

from msgspec.structs import replace

from game.engine.decision import Kind
from game.engine.match import Match
from game.ui.scenes.curtain import Curtain


def seated(match, *players):
    """A scenario's match at its start, with these in its seats: `human`, or an AI's level."""
    pairs = zip(match.setup.seats, players, strict=True)
    seats = tuple(replace(seat, player=player) for seat, player in pairs)
    return Match(match.rules, replace(match.setup, seats=seats))


def take_seat(robot):
    """Wait for the table, lifting the curtain if it falls."""
    robot.settle()
    while isinstance(robot.app.scene, Curtain):
        robot.click(("button", "ready"))
        robot.settle()


def perform(robot, gesture):
    """Click or drag, then pick the gesture from its variants if the table asks."""
    handling = robot.play.table.handling
    if gesture.target is not None:
        robot.drag(gesture.source, gesture.target)
    else:
        robot.click(gesture.source)
        if handling.held == gesture.source:
            robot.click(gesture.source)
    variants = [each.answers for each in handling.variants]
    if gesture.answers in variants:
        robot.click(("variant", variants.index(gesture.answers)))


def ways(robot):
    """For each run of answers that can be given now, the ways to give it by mouse."""
    play, found = robot.play, {}
    on_screen = {spot.key for spot in play.controls.spots}
    for gesture in play.table.gestures():
        if gesture.answers and on_screen >= {gesture.source, gesture.target} - {None}:
            found.setdefault(gesture.answers, []).append(partial(perform, robot, gesture))
    for spot in play.controls.spots:
        if isinstance(spot.action, partial) and spot.action.func == play.play:
            found.setdefault(tuple(spot.action.args[0]), []).append(partial(robot.click, spot.key))
    return found


def out_of_reach(robot):
    """The answers or, where several are picked, the options that no gesture or button gives."""
    decision = robot.play.match.state.decision
    wanted = decision.answers() if decision.kind is Kind.NUMBER else decision.options
    offered = [answers[0] for answers in ways(robot)]
    return [each for each in wanted if each not in offered]


def give(robot, answer, random=None):
    """Give this answer to the pending decision; `random` picks among the ways to."""
    decision = robot.play.match.state.decision
    pick = random.choice if random else lambda found: found[0]
    if decision.kind in (Kind.SOME, Kind.ORDER) and (answer,) not in ways(robot):
        for option in answer:
            pick(ways(robot)[(option,)])()
            robot.settle()
        # Where there is nothing more to pick, a table does not wait for its button.
        if robot.play.match.state.decision is not decision:
            return
    found = ways(robot)
    runs = found.get((answer,)) or next((found[run] for run in found if run[0] == answer), None)
    assert runs, f"the table has no way to answer {decision.reason} with {answer}"
    pick(runs)()


def random_answer(robot, random):
    give(robot, robot.play.match.state.decision.random_answer(random), random)


def play_out(robot, seed=0, answer=random_answer, choices=None):
    """Play every human seat to the end of the game, or for so many choices."""
    random, match = Random(seed), robot.play.match
    for _choice in range(choices or match.rules.length_cap):
        take_seat(robot)
        if match.state.outcome is not None:
            return
        steps, decision = len(match.steps), match.state.decision
        answer(robot, random)
        assert len(match.steps) > steps, f"the mouse did not answer {decision.reason}"
    assert choices, "the game does not end"
