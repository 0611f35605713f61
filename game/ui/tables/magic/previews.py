"""What a move would do if nobody responded, found by making it on a re-dealt copy of the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.engine.decision import Answer, Decision, Kind
from game.engine.events import Event
from game.magic import events, names
from game.magic.model.terms import LOYALTY, POISON, Step, Zone
from game.magic.options import DONE, FLOAT, NO, PASS, Ask
from game.magic.sight import View
from game.magic.state import Game
from game.ui.controls import Spot
from game.ui.tables.trying import tried

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_ANNOUNCING = (Ask.MODE, Ask.EXTRA, Ask.KICKS, Ask.SPLICE, Ask.X, Ask.PHYREXIAN)
_ROUTINE = (Ask.ORDER, Ask.ASSIGN, Ask.TRIGGERS, Ask.REDIRECT)
_FIGHTING = (Step.BLOCKERS, Step.FIRST_STRIKE)
_FORESIGHT = 40
"""Choices after which a preview shows what it has."""


class Aim(NamedTuple):
    """Where a spell or an ability can be dropped."""

    targets: Sequence[int] = ()
    direct: bool = False
    """Its one target is the first thing asked, so that the drop can answer that too."""


class Preview(NamedTuple):
    tapped: frozenset[int] = frozenset()
    leaving: dict[int, Zone] = {}  # noqa: RUF012 - never changed
    changes: dict[int, str] = {}  # noqa: RUF012 - never changed
    """By permanent or player: its new size, or its damage, or the change to their life."""


class Previews:
    """Keeps the previews of one decision, which are asked for frame after frame."""

    def __init__(self, table: MagicTable) -> None:
        self._table = table
        self._known: dict[tuple[Answer, ...], Preview] = {}

    def forget(self) -> None:
        self._known = {}

    def at(self, pointed: Spot | None) -> Preview:
        """Of what a drop or a click here would do, or of the blocks as they stand."""
        table = self._table
        if table.sight.decision is None or table.animating:
            return Preview()
        found = table.handling.pointed_at(pointed.key if pointed else None)
        answers = found[0].answers if len(found) == 1 else ()
        if answers not in self._known:
            self._known[answers] = self._foresee(table.sight.decision, answers)
        return self._known[answers]

    def _foresee(self, decision: Decision, answers: tuple[Answer, ...]) -> Preview:
        table, first = self._table, answers[0] if answers else None
        world, view = table.sight.world, table.view
        if decision.reason == Ask.BLOCK:
            drafted = table.defence.with_block(first) if first else table.defence.blocks
            return of_blocks(world, view, drafted)
        if decision.reason == Ask.PRIORITY and first not in (None, FLOAT):
            return of_move(world, view, answers)
        if decision.reason == Ask.TARGET and answers and decision.most == 1:
            return of_move(world, view, [answers])
        return Preview()


def aim_of(world: Game, option: Answer, seat: int) -> Aim:
    depth = len(world.view(seat).stack)
    twin, direct = tried(world, [option]), True
    while (decision := twin.decision) is not None and decision.reason in _ANNOUNCING:
        if decision.reason == Ask.MODE:
            return Aim()
        twin.apply(NO if decision.allows(NO) else decision.first_answer())
        direct = False
    announced = twin.view(seat).stack[depth : depth + 1]
    if announced and announced[0].targets:
        return Aim(announced[0].targets[:1])
    if announced and decision is not None and decision.reason == Ask.TARGET:
        return Aim(decision.options, direct and decision.most == 1)
    return Aim()


def of_move(world: Game, view: View, answers: Sequence[Answer]) -> Preview:
    """A spell or an ability, up to its resolution."""
    casting = view.prompt is not None and view.prompt.ask is not Ask.PRIORITY
    depth = len(view.stack) - casting
    return _preview(tried(world, answers), view, lambda now: len(now.stack) > depth)


def of_blocks(world: Game, view: View, blocks: Sequence[Answer]) -> Preview:
    """The combat damage that follows these blocks."""
    twin = tried(world, [*blocks, DONE])

    def undecided(now: View) -> bool:
        assigning = twin.decision is not None and twin.decision.reason == Ask.ASSIGN
        return assigning or now.step in _FIGHTING

    return _preview(twin, view, undecided)._replace(tapped=frozenset())


def usual_answer(decision: Decision) -> Sequence[Answer]:
    """What lets things take their course, unless it is a real choice."""
    if decision.reason == Ask.PRIORITY:
        return (PASS,)
    routine = decision.reason in _ROUTINE or (decision.forced and decision.kind is Kind.ONE)
    return (decision.first_answer(),) if routine else ()


def _preview(twin: Game, before: View, goes_on: Callable[[View], bool]) -> Preview:
    now = twin.view(before.seat)
    untapped = {thing.id for thing in before.battlefield if not thing.tapped}
    tapped = frozenset(each.id for each in now.battlefield if each.tapped and each.id in untapped)
    for _choice in range(_FORESIGHT):
        if twin.decision is None or not goes_on(now) or not (usual := usual_answer(twin.decision)):
            break
        twin.apply(usual[0])
        now = twin.view(before.seat)
    happened: Sequence[Event] = twin.events or ()
    if any(isinstance(event, events.Flipped | events.Shown) for event in happened):
        # The copy's coins and hidden cards are not the game's, and would mislead.
        return Preview(tapped)
    leaving = {
        event.was: event.destination
        for event in happened
        if isinstance(event, events.Moved)
        and event.was is not None
        and event.origin in (Zone.BATTLEFIELD, Zone.STACK)
        and event.why is not events.Why.RESOLVED
    }
    return Preview(tapped, leaving, _changes(before, now))


def _changes(before: View, after: View) -> dict[int, str]:
    changes = {}
    for seat, (old, new) in enumerate(zip(before.sides, after.sides, strict=True)):
        if new.life != old.life:
            changes[seat] = signed(new.life - old.life)
        if new.poison != old.poison:
            poison = f"{signed(new.poison - old.poison)} {names.counter_name(POISON)}"
            changes[seat] = f"{changes[seat]} · {poison}" if seat in changes else poison
    earlier = {thing.id: thing for thing in before.battlefield}
    for thing in after.battlefield:
        was, card = earlier.get(thing.id, thing), thing.card
        if (card.power, card.toughness) != (was.card.power, was.card.toughness):
            changes[thing.id] = f"{card.power}/{card.toughness}"
        elif thing.damage > was.damage:
            changes[thing.id] = signed(was.damage - thing.damage)
        elif loyalty := dict(thing.counters).get(LOYALTY, 0) - dict(was.counters).get(LOYALTY, 0):
            changes[thing.id] = signed(loyalty)
    return changes


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
