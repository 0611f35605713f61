"""What holds for every kind of beat in some turns of each game."""

import pytest

from game.registry import GAMES
from game.ui import bench
from game.ui.canvas import Canvas
from game.ui.widgets import cards


def beats(robot, game):
    """Stop at the start of each beat of some turns, played beforehand, as the first seat."""
    match = bench.mid_game(game, 2, 5)
    robot.sit(match)
    play = robot.play
    bench.play_on(match, 1, 12)
    while play.shown < len(match.steps) - 1 or play.table.animating:
        timeline = play.table.timeline
        if timeline.current is None:
            play.update(0)
            continue
        yield timeline.current
        timeline.advance((1 - timeline.progress) * timeline.seconds + 1e-9)


def go_to(robot, progress):
    timeline = robot.play.table.timeline
    robot.frame(seconds=(progress - timeline.progress) * timeline.seconds)


def is_rivals_draw(event):
    drawn = type(event).__name__ == "Drew" or getattr(event, "drawn", False)
    return (drawn or getattr(event, "why", None) == "drawn") and event.seat == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_card_that_the_rival_draws_flies_face_down(robot, camera, seen, game):
    draws = 0
    for beat in beats(robot, game):
        if is_rivals_draw(beat.event):
            still = camera.shot().faces
            seen.clear()
            with camera.rolling() as film:
                for progress in (0.2, 0.5, 0.8):
                    go_to(robot, progress)
            flying = {card for card, _start, _end, share in seen["fly"] if 0 < share < 1}
            assert flying == {cards.BACK}
            assert film.faces <= still | {cards.BACK.key}
            draws += 1
    assert draws >= 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("reduced", [True, False])
def test_with_reduced_motion_and_only_then_nothing_moves(robot, monkeypatch, seen, game, reduced):
    robot.app.settings.reduced_motion = reduced
    drawn, blit = set(), Canvas.blit

    def recorded(canvas, sprite, *others, **named):
        place = blit(canvas, sprite, *others, **named)
        if canvas is robot.app.canvas:
            drawn.add(tuple(place))
        return place

    def places(progress):
        drawn.clear()
        go_to(robot, progress)
        return set(drawn)

    monkeypatch.setattr(Canvas, "blit", recorded)
    moved = {}
    for beat in beats(robot, game):
        kind = type(beat.event).__name__, getattr(beat, "own", None)
        if kind not in moved:
            moved[kind] = places(0.16) != places(0.22)
    assert len(moved) >= 5
    if reduced:
        assert [kind for kind in moved if moved[kind]] == []
        assert not seen["fleck"]
    else:
        assert sum(moved.values()) > len(moved) / 2
        assert seen["fleck"]
