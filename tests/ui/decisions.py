"""python -m tests.ui.decisions FILE [GAME_NUMBER...]

Gives by mouse the answers that `tools.soak.games` kept.
"""

import sys
import time
import traceback
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.ai.playing import replayed
from game.engine import notation
from game.engine.decision import Kind
from game.engine.setup import HUMAN
from game.magic.options import Ask, Block
from game.storage.autosaves import Autosave
from game.ui.app import App
from game.ui.robot import Robot
from game.ui.scenes import opening
from game.ui.scenes.play import Play
from tests.ui import mouse
from tests.ui.magic import sitting as magic
from tests.ui.pokemon import sitting as pokemon
from tools.soak.enclosure import enclosed
from tools.soak.sampling import read_samples


def _tash_kalar(robot, answer, random):
    assert mouse.out_of_reach(robot) == []
    mouse.give(robot, answer, random)


def _pokemon(robot, answer, random):
    assert set(pokemon.controls(robot)) == set(robot.play.match.state.decision.options)
    pokemon.give(robot, answer, random)


def _magic(robot, answer, random):
    decision = robot.play.match.state.decision
    if decision.kind is Kind.SOME:
        # A click takes the top of a pile, which must not be one that is still to be picked.
        answer = tuple(sorted(answer, key=decision.options.index))
    if robot.play.viewer is None and decision.reason == Ask.PRIORITY:
        robot.click(("button", "uncover"))
        mouse.take_seat(robot)
    magic.give(robot, answer, random)


_GIVE = {"tash-kalar": _tash_kalar, "pokemon": _pokemon, "magic": _magic}


def _unnumbered(words):
    """Magic's permanents that are alike lie in one pile, and any of them will do."""
    return sorted(word.split(" #")[0] for word in words)


def _is_asked_early(state):
    """Hot-seat Magic settles cards of the opening hand along with the mulligan."""
    prompt = getattr(state.view(state.decision.seat), "prompt", None)
    return getattr(prompt, "detail", None) == "opening hand"


def put_to_the_table(robot, played, place):
    """Sit down before this answer of a match, and give it."""
    game, meant = played.setup.game, played.steps[place + 1]
    rival = "random" if _is_asked_early(played.steps[place].state) else HUMAN
    seats = tuple(
        replace(seat, player=HUMAN if number == meant.seat else rival)
        for number, seat in enumerate(played.setup.seats)
    )
    match = played.branch(place, replace(played.setup, seats=seats))
    answer = notation.read(match.state, meant.words)
    robot.app.to_title()
    play = Play(robot.app, match, Autosave(), opening.start)
    if game == "magic":
        play.table.pace.full_control = [True, True]
    play.seat(meant.seat)
    play.shown = place
    robot.app.push(play)
    mouse.take_seat(robot)
    assert len(match.steps) == place + 1, "the table answered by itself"
    _GIVE[game](robot, answer, Random(place))
    assert len(match.steps) > place + 1, "the mouse did not answer"
    given = match.steps[place + 1]
    if game != "magic":
        assert given.state == meant.state or given.words == meant.words
    elif not isinstance(answer, Block):
        # The table gives a seat's blocks all at once, in an order of its own.
        assert _unnumbered(given.words) == _unnumbered(meant.words), given.words


def answer_all(robot, path, games=()):
    """How many decisions were put to the table, and what went wrong with any."""
    robot.app.settings.animation_speed = 0
    robot.app.canvas.surface.set_clip((0, 0, 1, 1))
    count, faults = 0, []
    for sample in read_samples(path):
        if games and sample.number not in games:
            continue
        played, failure = replayed(sample.setup, sample.answers)
        assert failure is None, failure
        for place in sample.places:
            count += 1
            try:
                put_to_the_table(robot, played, place)
            except Exception:
                words = " ".join(played.steps[place + 1].words)
                faults.append(f"Game {sample.number}, step {place}, {words}")
                print(f"{faults[-1]}:\n{traceback.format_exc()}", flush=True)
    return count, faults


def main(file, *games):
    with enclosed(0, processes=False):
        app = App((640, 360))
        try:
            count, faults = answer_all(Robot(app), Path(file), [*map(int, games)])
        finally:
            app.close()
    print(f"{count} decisions in {time.process_time():.0f} s. Faults: {len(faults)}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
