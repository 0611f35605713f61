"""What the rules of thumb hold against a plan that departs from the policy's."""

from game.engine.tactics import Plan
from game.pokemon.judge.hard.lines import ENDINGS, LONGEST_PLAN, Lines
from game.pokemon.judge.hard.policy import Turn
from game.pokemon.options import END, Option, Verb

_WASTE, _RESTLESS = 20.0, 10.0
"""Points against a card that the policy would keep, and against a retreat or an idle turn."""
_MISFED = 30.0
"""The most points against an attachment."""


def doubt(lines: Lines, plan: Plan) -> float:
    """In points of about one damage each."""
    turn, first = lines.turn, plan[0]
    usual = turn.action(lines.options)
    if first == usual:
        return 0.0
    purpose = turn.purpose(first) if first.verb in (Verb.PLAY, Verb.USE) else None
    points = _RESTLESS if first.verb is Verb.RETREAT or first == END else 0.0
    if purpose is not None and turn.worth(first, purpose) <= 0:
        points += _WASTE
    if first.verb is usual.verb is Verb.ATTACH and len(plan) == 1:
        best, tried = turn.attaching([usual, first])
        points += min(_MISFED, 0.5 * abs(best - tried))
    if purpose is None or not (purpose.draws or purpose.fetches):
        # What new cards would bring is this world's invention, and is left to the playouts.
        points += max(0.0, _blow(lines, (usual,)) - _blow(lines, plan))
    return points


def _blow(lines: Lines, plan: Plan) -> float:
    """What the turn's attack gains, if the turn starts with this plan."""
    ending = next(
        (each for each in plan if isinstance(each, Option) and each.verb in ENDINGS), None
    )
    state = lines.after(lines.world, plan[: plan.index(ending)] if ending else plan)[0]
    for _action in range(LONGEST_PLAN):
        if not (lines.acts(state) and state.decision):
            break
        turn = Turn(lines.book, state, lines.seat)
        option = ending or turn.action(state.decision.options)
        if option.verb in ENDINGS:
            return 0.0 if option == END else turn.best_attack([option])[0]
        state = lines.after(state, (option,))[0]
    return 0.0
