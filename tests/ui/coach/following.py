"""A player who does what the pointer says, and nothing else."""

from game.ui.coach.touches import touches
from game.ui.scenes.dialogs import Confirm


def touch(robot, what):
    if what.target is None:
        robot.click(what.source)
    else:
        robot.drag(what.source, what.target)
    if isinstance(robot.app.scene, Confirm):
        robot.app.scene.proceed()
    robot.frame(seconds=5)


def follow(robot, answers):
    """Touch what is pointed at until the match has had an answer."""
    play = robot.play
    steps, reason = len(play.match.steps), play.match.state.decision.reason
    for _touch in range(40):
        found = touches(play.table, play.controls, answers)
        assert found, f"nothing is pointed at for {reason}: {answers}"
        touch(robot, found[0])
        if len(play.match.steps) > steps:
            return
    raise AssertionError(f"the pointer goes round in circles at {reason}: {answers}")
