"""Someone who does what a lesson or a puzzle points at."""

from game.storage import courses
from game.ui.coach.touches import touches
from game.ui.learning import doors
from tests.ui.coach.following import touch


def first(kind, game):
    return courses.paths_of(kind, game)[0]


def every(kind):
    return sorted((courses.LEVELS / kind).glob("*/*.toml"))


def sit(robot, path):
    doors.practise(robot.app, path)
    robot.settle()
    return robot.app.scene


def push(robot, *buttons):
    for name in buttons:
        robot.click(("button", name))
        robot.settle()


def obey(robot, scene, answers=None):
    found = touches(scene.table, scene.controls, answers or scene.pointed())
    assert found, f"nothing is pointed at for {scene.match.state.decision.reason}"
    touch(robot, found[0])
    robot.settle()


def finish_lesson(robot, scene, at_each_step=lambda: None):
    seen = -1
    for _touch in range(200):
        if scene.over:
            return
        if scene.step != seen:
            seen = scene.step
            at_each_step()
        if scene.reading:
            push(robot, "main")
        else:
            obey(robot, scene)
            assert not scene.remark
    raise AssertionError(f"the lesson never gets past step {scene.step + 1}")


def solve_by_nudges(robot, scene):
    for _touch in range(80):
        if scene.over:
            return
        if scene.pointed():
            obey(robot, scene)
        else:
            push(robot, "nudge")
            assert not scene.remark
    raise AssertionError("the nudges lead nowhere")
