"""`hard` in the positions of `tactics/GAME/*.toml`. `docs/ai.md` describes their `[tactic]`."""

from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from game.ai.budget import Budget
from game.ai.players import choose
from game.ai.search import Memory
from game.engine import scenario
from game.engine.files import convert, read_toml
from game.engine.notation import SEAT_LETTERS
from game.registry import entry_named

FOLDER = Path(__file__).parent / "tactics"
LONGEST = 400


class Tactic(Struct, frozen=True, forbid_unknown_fields=True):
    seat: str = "A"
    rival: str = "normal"
    turns: int = 1
    decisions: int = LONGEST
    steps: int = 60
    seeds: int = 1
    plays: tuple[tuple[str, ...], ...] = ()
    avoids: tuple[tuple[str, ...], ...] = ()


def faults(path, level="hard"):
    data = read_toml(path)
    tactic = convert(data.pop("tactic", {}), Tactic)
    stated = scenario.decode(data)
    assert stated.expect or tactic.plays or tactic.avoids, "the scenario checks nothing"
    entry = entry_named(stated.game)
    arena = entry.arena_for(stated.mode or entry.rules.modes[0].id, None)
    found = []
    for seed in range(tactic.seeds):
        match = scenario.set_up(stated, entry.rules, arena)
        if stated.script:
            assert not scenario.run(replace(stated, expect={}), match)
        made = play_on(match, entry.judge, tactic, level, seed)
        wrong = scenario.run(replace(stated, script=()), match) if stated.expect else []
        wrong += [f"never played {each}" for each in tactic.plays if not among(each, made)]
        wrong += [f"played {each}" for each in tactic.avoids if among(each, made)]
        found += [f"seed {seed}: {fault}, in {made}" for fault in wrong]
    return found


def play_on(match, judge, tactic, level, seed):
    """The seat's choices until its turns are over, or it has made its decisions."""
    seat, memory, made = SEAT_LETTERS.index(tactic.seat), Memory(), []
    end, budget = match.state.turn + tactic.turns, Budget(steps=tactic.steps)
    for number in range(LONGEST):
        state, decision = match.state, match.state.decision
        if decision is None or state.turn >= end or len(made) >= tactic.decisions:
            return made
        player = level if decision.seat == seat else tactic.rival
        luck = seed * LONGEST + number
        step = match.play(choose(player, judge, state, luck, budget=budget, memory=memory))
        if step.seat == seat and not step.forced:
            made.append(step.words)
    pytest.fail(f"the turn never ends: {made[-10:]}")


def among(opening, choices):
    wanted = [word.casefold() for word in opening]
    return any([word.casefold() for word in words[: len(wanted)]] == wanted for words in choices)


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_hard_finds_the_move(path):
    assert not faults(path)
