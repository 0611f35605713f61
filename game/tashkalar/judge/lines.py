"""Which lines of a turn compete with each other in the beam, and which are the same."""

from collections.abc import Hashable

from game.tashkalar import zones
from game.tashkalar.state import TashKalar


def stage(state: TashKalar) -> Hashable:
    reason = state.decision and state.decision.reason
    return state.actions, state.zones[zones.RESOLVING] or reason


def identity(state: TashKalar, seat: int) -> Hashable:
    board, scope = state.board, state.scope
    return (
        *(*board.sides, *board.ranks, state.hand(seat), state.zones[zones.TASKS]),
        *(
            state.actions,
            tuple(sorted(state.kills)),
            state.summoned,
            state.extra_turn,
            state.bonus,
        ),
        *(len(state.frames), stage(state), state.zones[zones.deck(seat)]),
        *(state.actor, state.points, state.tracks, state.improvised, state.leeway),
        *(board.gateways, state.zones[zones.frozen(seat)], state.stored, state.penalties),
        *(state.zones[zones.pending(seat)], state.doubling),
        scope and (scope.it, scope.touched, scope.marked, scope.pattern, scope.heading),
        scope and (scope.card, scope.chosen),
    )
