"""What each game lets a goal count, and the goals that suit a position."""

from collections.abc import Callable
from typing import Any

from game.engine.state import State
from game.learning.format import MOST_TURNS, Goal
from game.magic.state import Game
from game.pokemon.state import Battle
from game.tashkalar import scoring, zones
from game.tashkalar.state import TashKalar

Measure = Callable[[Any, Any, int], int]
"""What a seat has gained between the puzzle's start and a later state."""


def _best_task(start: TashKalar, state: TashKalar, seat: int) -> int:
    claimed = zones.claimed(state.side_of(seat))
    fresh = set(state.zones[claimed]) - set(start.zones[claimed])
    return max((state.kit.task(card).points for card in fresh), default=0)


def _points(start: TashKalar, state: TashKalar, seat: int) -> int:
    side = state.side_of(seat)
    return scoring.score(state, side) - scoring.score(start, side)


def _prizes(start: Battle, state: Battle, seat: int) -> int:
    return state.sides[seat].taken - start.sides[seat].taken


def _damage(start: Game, state: Game, seat: int) -> int:
    return start.players[1 - seat].life - state.players[1 - seat].life


def measures_of(state: State) -> dict[str, Measure]:
    """By the keys of a goal."""
    match state:
        case TashKalar():
            return {"points": _points} | ({} if state.kit.form.deathmatch else {"task": _best_task})
        case Battle():
            return {"prizes": _prizes}
        case Game():
            return {"damage": _damage}
    return {}


def goals_for(state: State, seat: int) -> list[Goal]:
    """Those that a player may pick from, for a puzzle of their own."""
    match state:
        case TashKalar():
            return _in_the_arena(state)
        case Battle():
            turns = 1 if state.player == seat else 2
            counts = range(1, min(4, len(state.sides[seat].prizes)))
            return _to_the_end(turns) + [Goal(prizes=n, turns=turns) for n in counts]
        case Game():
            turns = 1 if state.active == seat else 2
            amounts = [n for n in (3, 5, 8, 12) if n < state.players[1 - seat].life]
            return _to_the_end(turns) + [Goal(damage=n, turns=turns) for n in amounts]
    return _to_the_end(1)


def _to_the_end(turns: int) -> list[Goal]:
    """`turns` reaches to the end of the solver's first turn."""
    return [
        Goal(win=True, turns=turns),
        Goal(win=True, turns=turns + 2),
        Goal(survive=True, turns=3 - turns),
    ]


def _in_the_arena(state: TashKalar) -> list[Goal]:
    worth = sorted({state.kit.task(card).points for card in state.zones[zones.TASKS]})
    goals = [Goal(task=points) for points in worth]
    goals += [Goal(points=n) for n in range(1, 7 if state.kit.form.deathmatch else 5)]
    if state.turns_left is not None:
        goals.insert(0, Goal(win=True, turns=min(MOST_TURNS, state.turns_left + 2)))
    return goals
