"""What to do with priority: when to act at all, which land to play, and how to spend the mana."""

import itertools
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.engine.decision import Decision
from game.magic import plays
from game.magic.judge import worth
from game.magic.judge.answers import likeness, worth_trying
from game.magic.judge.foresight import Foresight
from game.magic.model.cards import Activated
from game.magic.model.effects import CopySpell
from game.magic.model.references import Every
from game.magic.model.terms import Record, Step, Type, Zone, walk
from game.magic.options import PASS, Activate, Ask, Cast, Plain, PlayLand
from game.magic.purse import purse
from game.magic.state import Game

P = TypeVar("P", bound=plays.Option)

_WORTHWHILE = 0.15
_URGENT = 2.5
"""What an instant must gain to be used before its best moment has come."""
_MOST_PLAYS = 7
OVERDONE = 40
"""With so many effects in one turn, or things on the stack, it is time to let the game go on."""


class Deed(NamedTuple):
    option: Cast | Activate
    gain: float
    mana: int


def choose(state: Game, decision: Decision, noise: float, random: Random) -> Plain | plays.Option:
    seat = decision.seat
    lands = distinct(state, [each for each in decision.options if isinstance(each, PlayLand)])
    if lands:
        return (
            max(lands, key=lambda each: _land_score(state, seat, each)) if lands[1:] else lands[0]
        )
    options = [each for each in decision.options if isinstance(each, Cast | Activate)]
    options = [each for each in distinct(state, options) if is_a_moment_for(state, seat, each)]
    if not options or len(state.stack) > OVERDONE or len(state.battlefield) > 10 * OVERDONE:
        return PASS
    foresight, mana = Foresight(state, seat), purse(state, seat).most
    idle = state.clone()
    idle.hurried = True
    baseline = foresight.outlook(idle)
    deeds = []
    for option in options:
        outlook = foresight.after(state, option)
        gain = outlook.value - baseline.value
        if outlook.dearest > baseline.dearest and plays.at_leisure(state, seat):
            gain += 0.8 * outlook.dearest  # It makes the mana for something bigger.
        judged = gain + (random.gauss(0, noise) if noise else 0.0)
        # Noise may make it overlook a good play, but never make a harmful one.
        if gain > 0 and judged > margin(state, seat, option):
            deeds.append(Deed(option, judged, max(0, mana - outlook.mana_left)))
    if not deeds:
        return PASS
    return (
        first_of_the_best(deeds, mana) if not noise else max(deeds, key=lambda it: it.gain).option
    )


def distinct(state: Game, options: Sequence[P]) -> list[P]:
    found: dict[Hashable, P] = {}
    for option in options:
        thing = option.source if isinstance(option, Activate) else option.card
        way = option.index if isinstance(option, Activate) else getattr(option, "route", None)
        found.setdefault((likeness(state, thing), way), option)
    return list(found.values())


def is_a_moment_for(state: Game, seat: int, option: plays.Option) -> bool:
    if state.stack:
        if state.controller(state.stack[-1]) != seat:
            return _is_worth_answering(state, option)
        return _copies_spells(state, option)
    if state.step is Step.BLOCKERS:
        return True
    if state.active == seat:
        return state.step in plays.MAIN_PHASES
    if state.step is Step.BEGIN_COMBAT:
        return isinstance(option, Activate)
    return state.step is Step.END or (state.step is Step.ATTACKERS and state.attacked)


def _is_worth_answering(state: Game, option: plays.Option) -> bool:
    """A creature or a land's trigger can be dealt with just as well once it has resolved."""
    play = state.objects[state.stack[-1]].play
    assert play is not None
    if any(part.picks for part in play.parts) or state.card(state.stack[-1]).spell is not None:
        return True
    return any(isinstance(part, Every) and part.zone is Zone.STACK for part in _text(state, option))


def _text(state: Game, option: plays.Option) -> Iterator[Record]:
    if isinstance(option, Activate):
        return walk(state.card(option.source).abilities[option.index])
    return walk(state.card(option.card))


def _copies_spells(state: Game, option: plays.Option) -> bool:
    return any(isinstance(part, CopySpell) for part in _text(state, option))


def margin(state: Game, seat: int, option: plays.Option) -> float:
    """Mana is free at the end of the opponent's turn, and after combat in one's own."""
    if len(state.lasting) > OVERDONE:
        return _URGENT
    if state.active != seat:
        return _WORTHWHILE if state.step is Step.END else 0.6
    if not plays.at_leisure(state, seat):
        return 0.25 if isinstance(option, Activate) else 0.8
    if isinstance(option, Activate):
        ability = state.card(option.source).abilities[option.index]
        assert isinstance(ability, Activated)
        slow = ability.sorcery or plays.is_loyalty(ability) or state.step is Step.SECOND_MAIN
        lands = Type.LAND in state.card(option.source).types
        return _WORTHWHILE if slow or lands else 1.0
    quick = Type.INSTANT in state.card(option.card).types
    return _URGENT / 2 if quick else _WORTHWHILE


def first_of_the_best(deeds: list[Deed], mana: int) -> Cast | Activate:
    """Of the deeds that together make the most of the mana, the one that gains most."""
    deeds = sorted(deeds, key=lambda each: -each.gain)[:_MOST_PLAYS]
    bundles = [
        bundle
        for size in range(1, len(deeds) + 1)
        for bundle in itertools.combinations(deeds, size)
        if size == 1 or sum(each.mana for each in bundle) <= mana
    ]
    best = max(bundles, key=lambda bundle: sum(each.gain + 0.1 * each.mana for each in bundle))
    return best[0].option


def _land_score(state: Game, seat: int, land: PlayLand) -> tuple[int, float]:
    """The most that can be cast now; then the colours that are missing; then one that is slow."""
    line, before = state.clone(), purse(state, seat).most
    line.apply(land)
    while line.decision is not None and line.decision.reason != Ask.PRIORITY:
        line.apply(worth_trying(line, line.decision)[0])
    mana = purse(line, seat).most
    castable = [it.card for it in plays.plays(line, seat, leisure=True) if isinstance(it, Cast)]
    costs = [worth.mana_value(line.card(each)) for each in castable][:_MOST_PLAYS]
    sums = {0}
    for cost in costs:
        sums |= {each + cost for each in sums if each + cost <= mana}
    return max(sums), worth.wanted(state, seat, land.card) + 2 * (mana == before)
