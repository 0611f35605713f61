"""Noticing what happens, and which abilities it triggers (603.2)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine.effort import work
from game.magic.frames import Do, within
from game.magic.layers import Board, Source
from game.magic.meaning import is_true, matches
from game.magic.meaning.numbers import subject_of
from game.magic.model.amounts import Event, ThisTurn, When
from game.magic.model.cards import Card, Triggered
from game.magic.model.changes import Limit, SetLimit
from game.magic.model.effects import AddMana
from game.magic.model.references import THIS, Target
from game.magic.model.terms import Effect, Zone, walk
from game.magic.objects import NOBODY, Happening, Scope, Waiting
from game.magic.state import Game

_BATTLEFIELD, _MOVES, _SACRIFICES = Zone.BATTLEFIELD, Event.MOVES, Event.SACRIFICES
_ONCE_A_SUBJECT = frozenset({Event.DEALS_DAMAGE, Event.IS_DAMAGED, Event.BLOCKS, Event.BLOCKED})
OF_ITS_OWN = frozenset({Event.MOVES, Event.CASTS, Event.CYCLES, Event.DISCARDS})
"""The events that a card hears of itself in any zone."""
_PARTING = frozenset({Event.SACRIFICES, Event.DISCARDS, Event.CYCLES, Event.COUNTERS_SPELL})


@lru_cache(maxsize=4096)
def makes_mana(effect: Effect) -> bool:
    """Whether an ability with this effect can be a mana ability (605.1)."""
    kinds = {type(part) for part in walk(effect, into_abilities=False)}
    return AddMana in kinds and Target not in kinds


@lru_cache(maxsize=4096)
def _recalled_by(card: Card) -> frozenset[Event]:
    parts = list(walk(card))
    events = {part.when.event for part in parts if isinstance(part, ThisTurn)}
    if any(isinstance(part, SetLimit) and part.limit is Limit.MOST_SPELLS for part in parts):
        events.add(Event.CASTS)
    return frozenset(events)


def recalled_events(state: Game) -> frozenset[Event]:
    cards = {id(found.card): found.card for found in state.objects.values()}.values()
    return frozenset(event for card in cards for event in _recalled_by(card))


def notice(state: Game, happenings: Sequence[Happening], before: Board | None = None) -> None:
    """These have just happened, together. `before` is the board as it was, if objects moved."""
    events: dict[Event, None] = {}
    for each in happenings:
        events[each.event] = None
    if state.recalled and not state.recalled.isdisjoint(events):
        state.history += tuple(each for each in happenings if each.event in state.recalled)
        state.touch()
    board = state.board
    for event in events:
        hearing = board.listeners.get(event, [])
        if before is not None and (hearing or event in before.listeners):
            hearing = [each for each in hearing if not _looks_back(each[1])]
            hearing += [each for each in before.listeners.get(event, ()) if _looks_back(each[1])]
        if event in OF_ITS_OWN:
            hearing = hearing + _own(state, event, happenings, hearing)
        work(3 * len(hearing) * len(happenings))
        for source, when in hearing:
            assert when is not None
            if not _may_hear(when, happenings):
                continue
            scope = source.scope(state)
            found = [each for each in happenings if matches(state, scope, when, each)]
            for group in _grouped(when, found):
                _trigger(state, source, _informed(state, scope, source.ability, when, group))


def _may_hear(when: When, happenings: Sequence[Happening]) -> bool:
    """Rules out, cheaply, the wrong step and the wrong zones: most of what a trigger is told."""
    for each in happenings:
        if (
            when.step in (None, each.step)
            and when.origin in (None, each.origin)
            and when.destination in (None, each.destination)
        ):
            return True
    return False


def _looks_back(when: When | None) -> bool:
    """603.6d."""
    return when is not None and (when.origin is _BATTLEFIELD or when.event is _SACRIFICES)


def _own(
    state: Game,
    event: Event,
    happenings: Sequence[Happening],
    hearing: list[tuple[Source, When | None]],
) -> list[tuple[Source, When | None]]:
    """The triggers that a card has on its own move, cast or discard, wherever it then is."""
    found: list[tuple[Source, When | None]] = []
    moves = event is _MOVES
    for happening in happenings:
        thing = happening.successor if moves else happening.other
        if happening.event is not event:
            continue
        for place, ability in enumerate(state.object(thing).card.abilities):
            if type(ability) is Triggered and not state.is_permanent(thing):
                own = [
                    (Source(thing, place, ability), when)
                    for when in ability.when
                    if when.event is event and (when.subject if moves else when.other) == THIS
                ]
                found += [each for each in own if not _looks_back(each[1]) and each not in hearing]
    return found


def _grouped(when: When, found: list[Happening]) -> Iterable[list[Happening]]:
    if when.batched:
        return [found] if found else []
    if when.other is None and when.event in _ONCE_A_SUBJECT:
        groups: dict[int, list[Happening]] = {}
        for each in found:
            groups.setdefault(each.subject, []).append(each)
        return groups.values()
    return [[each] for each in found]


def _informed(
    state: Game, scope: Scope, ability: Triggered, when: When, group: list[Happening]
) -> Scope:
    subject = tuple(dict.fromkeys([subject_of(when, each) for each in group]))
    other = tuple(dict.fromkeys([each.other for each in group if each.other != NOBODY]))
    follows = scope.follows
    if when.origin is Zone.BATTLEFIELD:
        follows += subject
        if "Aura" in state.card(scope.this).subtypes and state.object(scope.this).host in subject:
            follows += (scope.this,)  # 603.6f
    elif when.event in _PARTING:
        follows += other
    return replace(
        scope,
        ability=ability,
        subject=subject,
        other=other,
        amount=sum([each.amount for each in group]),
        follows=follows,
        mana=group[0].mana,
    )


def _trigger(state: Game, source: Source, scope: Scope) -> None:
    work(10 + len(state.waiting) // 100)
    ability: Triggered = source.ability
    if not (is_true(state, scope, ability.condition) and is_true(state, scope, ability.provided)):
        return
    if source.lasting is not None and source.lasting.once:
        if source.lasting not in state.lasting:
            return
        state.set_lasting(tuple(each for each in state.lasting if each != source.lasting))
    if scope.mana and makes_mana(ability.effect):
        state.push(*within(scope, Do(ability.effect)))
    else:
        state.waiting += (Waiting(ability, scope, state.depth + 1),)


def check_state_triggers(state: Game) -> None:
    """One does not trigger again until it has left the stack (603.8)."""
    for source, _when in state.board.listeners.get(None, ()):
        work(10 + len(state.stack) + len(state.waiting))
        plays = [state.objects[item].play for item in state.stack]
        pending = [each.scope for each in (*state.waiting, *plays) if each is not None]
        scope = replace(source.scope(state), ability=source.ability)
        if not any((each.this, each.ability) == (scope.this, scope.ability) for each in pending):
            _trigger(state, source, scope)
