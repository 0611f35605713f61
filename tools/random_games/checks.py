"""Playing a game at random while checking what the engine promises of every state."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.engine import notation
from game.engine.decision import Answer, Kind
from game.engine.events import Chanced, visible
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import State
from game.registry import entry_named


class BrokenPromiseError(Exception):
    pass


def _require(fact: bool, promise: str) -> None:
    if not fact:
        raise BrokenPromiseError(promise)


def lively_answer(state: State, random: Random) -> Answer:
    """Mostly avoids the last option, which ends a turn or passes, so that cards get played."""
    decision = notation.pending(state)
    if decision.kind is Kind.ONE and len(decision.options) > 1 and random.random() < 0.5:
        return random.choice(decision.options[:-1])
    return decision.random_answer(random)


def play(
    rules: Rules,
    setup: Setup,
    most: int,
    thoroughness: float,
    choose: Callable[[State, Random], Answer] = lively_answer,
    enough: Callable[[], bool] = bool,
    watch: Callable[[State, Answer], None] | None = None,
) -> State:
    """Up to so many choices. `thoroughness` is the share of them that get the dear checks."""
    random, judge = Random(setup.seed), entry_named(rules.id).judge
    state = rules.create(setup)
    state.stopping = True
    state.run()
    census, choices = state.census(), 0
    while state.decision is not None and choices < most and not enough():
        choices += not state.decision.forced
        answer = judge.restrained(state, choose(state, random))
        if watch is not None:
            watch(state, answer)
        if random.random() < thoroughness:
            _check_state(rules, setup, state, random)
            _check_choice(rules, setup, state, answer)
            _require(state.census() == census, "no card appears or vanishes")
        else:
            state.apply(answer)
    _require(state.census() == census, "no card appears or vanishes")
    _require(state.outcome is None or state.outcome.reason != "loop", "no game loops for ever")
    return state


def _check_state(rules: Rules, setup: Setup, state: State, random: Random) -> None:
    viewer = random.choice([*range(state.seats), None])
    world = state.redeal(viewer, random.getrandbits(53))
    _require(world.view(viewer) == state.view(viewer), "a re-deal keeps the view")
    _require(world.redeal(viewer, 0) == state.redeal(viewer, 0), "a re-deal hides every secret")
    world.apply(lively_answer(world, random))
    _require(world.census() == state.census(), "a re-dealt world plays on")
    if (position := state.position()) is not None:
        resumed = rules.create(replace(setup, position=position))
        resumed.stopping = True
        resumed.run()
        resumed.seed = state.seed
        _require(resumed == state, "a position sets up the state that it was taken from")


def _check_choice(rules: Rules, setup: Setup, state: State, answer: Answer) -> None:
    words = notation.spell(state, answer)
    answer = notation.read(state, words)
    before, twin = state.clone(), state.clone()
    events = twin.events = []
    twin.apply(answer)
    _require(state == before, "a clone leaves the original alone")
    state.apply(answer)
    _require(state == twin, "a clone plays on identically")
    for viewer in range(state.seats):
        seen = visible(events, viewer)
        rules.narrate(twin, seen, setup.names)
        world = before.redeal(viewer, 1)
        # Two worlds can be alike though the seat saw them differ: after a flip or a shuffle, or
        # once it has drawn the same cards in another order.
        by_chance = any(isinstance(each, Chanced) for each in events)
        drawn = sum(each.reveals and getattr(each, "seat", None) == viewer for each in seen)
        if not by_chance and drawn < 2 and notation.pending(world).allows(answer):
            imagined = world.events = []
            world.apply(answer)
            alike = world.redeal(viewer, 0) == twin.redeal(viewer, 0)
            _require(not alike or visible(imagined, viewer) == seen, "events tell no secret")
