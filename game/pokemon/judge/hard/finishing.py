"""The search for a win in this turn that no coin can spoil."""

from collections.abc import Iterator, Sequence

from game.engine.cancelling import Stop
from game.engine.tactics import Plan
from game.pokemon.judge.hard.blows import VICTORY
from game.pokemon.judge.hard.lines import Lines, picture
from game.pokemon.judge.hard.policy import Turn
from game.pokemon.options import Option, Verb
from game.pokemon.state import Battle

_SURE_TRIES, _TRIES = 25, 200
"""The actions that are tried however short the time, and the most."""
_COINS = 24


def finishers(lines: Lines, hurry: Stop) -> Iterator[Plan]:
    """Breadth first through the actions that can change an attack, so the shortest comes first."""
    rivals = lines.world.sides[1 - lines.seat].team
    if not any(map(lines.turn.is_last, rivals)):
        return
    tails, heads = lines.world.clone(), lines.world.clone()
    tails.coins, heads.coins = (False,) * _COINS, (True,) * _COINS
    for plan in _wins(lines, tails, hurry):
        if lines.after(heads, plan)[0].has_won(lines.seat):
            yield plan


def _wins(lines: Lines, world: Battle, hurry: Stop) -> Iterator[Plan]:
    yield from _blows(lines, world, ())
    queue: list[tuple[Battle, Plan]] = [(world, ())]
    seen, tried = {picture(world)}, 0
    for state, start in queue:
        for plan in _preparations(lines, state):
            tried += 1
            if tried > _TRIES or (tried > _SURE_TRIES and hurry()):
                return
            after, given = lines.after(state, plan)
            if after.has_won(lines.seat):
                yield start + given
            elif lines.acts(after) and (key := picture(after)) not in seen:
                seen.add(key)
                queue.append((after, start + given))
                yield from _blows(lines, after, start + given)


def _options(state: Battle) -> Sequence[Option]:
    return state.decision.options if state.decision else ()


def _blows(lines: Lines, state: Battle, start: Plan) -> Iterator[Plan]:
    turn = Turn(lines.book, state, lines.seat)
    for option in _options(state):
        if option.verb is Verb.ATTACK:
            technique = turn.technique(option)
            gain = turn.gain(turn.side.team[0], technique, turn.foe)[0]
            if gain > VICTORY / 4 or technique.attack.after:
                after, given = lines.after(state, (option,))
                if after.has_won(lines.seat):
                    yield start + given


def _preparations(lines: Lines, state: Battle) -> Iterator[Plan]:
    turn = Turn(lines.book, state, lines.seat)
    for option in _options(state):
        if option.verb in (Verb.PLAY, Verb.USE):
            purpose = turn.purpose(option)
            if purpose is None or purpose.sharpens:
                yield from lines.aimed(state, option, purpose is not None and bool(purpose.shifts))
        elif option.verb is Verb.ATTACH:
            pokemon = turn.own(option.pokemon)
            energy = pokemon.energy + (option.card,) * bool(turn.facts[option.card].units)
            if pokemon is turn.side.team[0] or lines.book.payable(pokemon.card, energy):
                yield (option,)
        elif option.verb in (Verb.BENCH, Verb.EVOLVE, Verb.RETREAT):
            yield (option,)
