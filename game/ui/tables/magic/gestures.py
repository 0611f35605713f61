"""What can be dragged and clicked, for each decision."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.engine.decision import Answer, Decision
from game.magic.model.cards import Activated
from game.magic.model.costs import Loyalty, PayLife, Spend, Way
from game.magic.options import FLOAT, Activate, Ask, Cast, ManaAbility, PlayLand, Route
from game.ui.controls import Key
from game.ui.tables.handling import Gesture
from game.ui.tables.magic import keys, looks, previews

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_LOSSES = (Way.SACRIFICE, Way.DISCARD, Way.EXILE)
_BRISK = (Ask.TARGET, Ask.MODE, Ask.SPEND, Ask.SPLICE)
"""Parts of casting, which can be undone, so that they need no confirming."""


def source_of(option: Answer) -> int | None:
    """The object that an option plays or uses."""
    if isinstance(option, PlayLand | Cast):
        return option.card
    return option.source if isinstance(option, Activate | ManaAbility) else None


def for_decision(table: MagicTable, decision: Decision) -> Iterator[Gesture]:
    """A creature can always be lifted, to be told why not; a click on it must still be a click."""
    found = list(_answering(table, decision))
    dragged = {each.source for each in found if each.target is not None}
    stuck = {keys.permanent(each) for each in fighters(table)} - dragged
    yield from (each._replace(at_once=True) if each.source in stuck else each for each in found)
    for key in stuck - {each.source for each in found}:
        yield Gesture(key, None, local=partial(table.refuse, key), at_once=True)


def fighters(table: MagicTable) -> list[int]:
    """The creatures that the player at the mouse may think of dragging now."""
    decision = table.sight.decision
    if decision is None or decision.reason not in (Ask.PRIORITY, Ask.ATTACK, Ask.BLOCK):
        return []
    own = (thing for thing in table.view.battlefield if thing.controller == decision.seat)
    return [thing.id for thing in own if looks.is_creature(thing)]


def _answering(table: MagicTable, decision: Decision) -> Iterator[Gesture]:
    if decision.reason == Ask.PRIORITY:
        yield from _with_priority(table, decision)
    elif decision.reason == Ask.ATTACK:
        yield from table.attack.gestures(decision)
    elif decision.reason == Ask.BLOCK:
        yield from table.defence.gestures(decision)
    elif decision.reason != Ask.ARRANGE:
        yield from _picks(table, decision)


def _with_priority(table: MagicTable, decision: Decision) -> Iterator[Gesture]:
    mana = table.view.mana if FLOAT in decision.options else ()
    uses = Counter(map(source_of, (*decision.options, *mana)))
    for ability in mana:
        if source := table.spots.get(ability.source):
            yield Gesture(
                source, None, (FLOAT, ability), grave=_is_grave(table, ability), minor=True
            )
    for option in decision.options:
        used = source_of(option)
        if used is None:
            continue
        source = table.spots.get(used) or keys.in_hand(used)
        grave = _is_grave(table, option)
        yield Gesture(source, None, (option,), grave=grave)
        if source == keys.in_hand(used):
            yield Gesture(source, keys.BATTLEFIELD, (option,), grave=grave)
        # A permanent with several abilities opens their list at a click, so it is not lifted.
        if not isinstance(option, PlayLand) and (source == keys.in_hand(used) or uses[used] == 1):
            yield from _onto_targets(table, decision.seat, source, option)


def _onto_targets(table: MagicTable, seat: int, source: Key, option: Answer) -> Iterator[Gesture]:
    aim = previews.aim_of(table.sight.world, option, seat)
    for target in aim.targets:
        if (spot := table.spots.get(target)) and spot != source and spot[0] != "card":
            answers = (option, (target,)) if aim.direct else (option,)
            yield Gesture(
                source, spot, answers, grave=isinstance(option, Cast) and _is_grave(table, option)
            )


def _is_grave(table: MagicTable, option: Answer) -> bool:
    """Whether it costs life, loyalty or a card, which nobody should pay by a stray click."""
    if isinstance(option, Cast):
        return option.route is Route.ALTERNATIVE
    if not isinstance(option, Activate | ManaAbility):
        return False
    ability = looks.ability_of(table.objects.things[option.source], option.index)
    return isinstance(ability, Activated) and any(
        isinstance(each, PayLife | Loyalty) or (isinstance(each, Spend) and each.way in _LOSSES)
        for each in ability.cost.payments
    )


def _picks(table: MagicTable, decision: Decision) -> Iterator[Gesture]:
    """A click on an option that lies on the table, or an arrow to it from the stack."""
    aiming = table.aiming
    for option in decision.options:
        thing = option if isinstance(option, int) else source_of(option)
        if thing is not None and (spot := table.spots.get(thing)):
            yield Gesture(spot, None, (option,))
            if aiming is not None and aiming not in decision.options:
                yield Gesture(keys.on_stack(aiming), spot, (option,))


def is_complete(decision: Decision, picked: int) -> bool:
    """Whether so many picks answer a decision without a click on Done."""
    return decision.reason in _BRISK and picked == decision.sizes()[-1]
