"""Continuous effects, applied layer by layer (613), and an index of the abilities that result."""

from __future__ import annotations

from bisect import insort
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.collectible.hidden import EVERYONE
from game.engine.effort import work
from game.magic.characteristics import (
    Layer,
    changed,
    defined_size,
    grown,
    layer_of,
    size_of_counter,
)
from game.magic.meaning import is_true, named, seats
from game.magic.model import amounts as a
from game.magic.model import changes as c
from game.magic.model import references as r
from game.magic.model.amounts import Event, When
from game.magic.model.cards import Card, Static, Triggered
from game.magic.model.effects import Until
from game.magic.model.terms import Change, Keyword, Record, Ref, Type, Zone, walk
from game.magic.objects import BLANK, SEATS, Ids, Lasting, Object, Scope

if TYPE_CHECKING:
    from game.magic.state import Game

_LAYERS, _COUNTERS, _RULES = tuple(Layer), Layer.COUNTERS, Layer.RULES
_STAMP = attrgetter("stamp")
_WORKING = (Zone.BATTLEFIELD, None)
_COMMAND, _SECRET = Zone.COMMAND, (Zone.HAND, Zone.LIBRARY)
_PUBLIC = [(zone, seat) for zone in (Zone.GRAVEYARD, Zone.EXILE, _COMMAND) for seat in SEATS]
_UNSTEADY = (a.ThisTurn, r.Top, r.InCombatWith, r.InZone, r.Targeting)
_FLEETING = {
    *map(r.Is, (r.Status.TAPPED, r.Status.ATTACKING, r.Status.BLOCKING)),
    *map(r.Is, (r.Status.BLOCKED, r.Status.UNBLOCKED)),
    *(r.EXILED, a.Value(a.Variable.ACTIVATIONS)),
}
_READS: dict[Layer, tuple[type, ...]] = {
    Layer.CONTROL: (r.The, r.ControlledBy, r.ControllerOf),
    Layer.TYPE: (r.HasType, r.HasSubtype, r.HasSupertype, r.HasChosen, r.Shares),
    Layer.COLOUR: (r.HasColour, r.HasChosen, r.Shares, r.Is),
    Layer.ABILITY: (r.HasKeyword,),
}


class Source(Struct, frozen=True):
    """An ability that is working, and what holds it: an object, or else a lasting effect."""

    holder: int
    place: int
    ability: Any
    lasting: Lasting | None = None

    def scope(self, state: Game) -> Scope:
        return state.scope_of(self.holder) if self.lasting is None else self.lasting.scope


class Board:
    """All that follows from the continuous effects. Copies of a state share it."""

    __slots__ = (
        "attached",
        "cards",
        "control",
        "derived",
        "granters",
        "listeners",
        "reads_the_turn",
        "rules",
        "sensitive",
        "silenced",
        "sources",
    )

    def __init__(self) -> None:
        self.cards: dict[int, Card] = {0: BLANK, 1: BLANK}
        self.control: dict[int, int] = {}
        """The controller of every permanent."""
        self.attached: dict[int, list[int]] = {}
        self.rules: dict[int, list[tuple[c.Rule, Scope]]] = {}
        self.silenced: set[int] = set()
        """Those that have lost all abilities, a land type's too."""
        self.granters: dict[tuple[int, int], Scope] = {}
        """By holder and place, the scope of the effect that granted an ability."""
        self.sources: dict[type, list[Source]] = {}
        """The working abilities, by class."""
        self.listeners: dict[Event | None, list[tuple[Source, When | None]]] = {}
        """The triggered ones, by event. State triggers have none."""
        self.derived: dict[object, Any] = {}
        """What others have worked out from it alone."""
        self.reads_the_turn = False
        self.sensitive = False
        """Whether it could be changed by life, tapping, the cards in a hand and the like."""

    def creatures(self, seat: int) -> list[int]:
        """Ask only once the board is worked out."""
        both: tuple[list[int], list[int]] | None = self.derived.get("creatures")
        if both is None:
            both = ([], [])
            self.derived["creatures"] = both
            cards, creature = self.cards, Type.CREATURE
            for thing, controller in self.control.items():
                if creature in cards[thing].types:
                    both[controller].append(thing)
        return both[seat]


class _Effect:
    """A continuous effect while it is being applied."""

    __slots__ = ("affected", "changes", "holder", "lasting", "stamp", "static")

    def __init__(self, stamp: int, holder: int, maker: Static | Lasting) -> None:
        self.stamp = stamp
        self.holder = holder
        self.changes = maker.changes
        self.static = maker if type(maker) is Static else None
        self.lasting = maker if type(maker) is Lasting else None
        self.affected: Ids | None = None
        """Fixed in the first layer in which it applies (613.5)."""

    def scope(self, state: Game) -> Scope:
        return state.scope_of(self.holder) if self.lasting is None else self.lasting.scope

    def reach(self, state: Game) -> Ids:
        """Those that it would affect if it were applied now."""
        if self.affected is not None:
            return self.affected
        if self.lasting is not None:
            affected = self.lasting.affected
            if isinstance(affected, Ref):
                return named(state, self.lasting.scope, affected)
            return tuple([each for each in affected if each in state.objects or each in SEATS])
        assert self.static is not None
        card = state.board.cards.get(self.holder)
        scope = state.scope_of(self.holder)
        if (card and self.static not in card.abilities) or not is_true(
            state, scope, self.static.condition
        ):
            return ()
        things = named(state, scope, self.static.affected)
        return tuple([each for each in things if each in state.objects or each in SEATS])


def works_in(card: Card, zone: Zone) -> bool:
    """Whether the card has an ability that works there, other than on the battlefield."""
    for ability in card.abilities:
        if ability.zone is zone or ability.zone is None or zone is _COMMAND:
            return zone not in _SECRET
    return False


def off_the_battlefield(state: Game, found: Object) -> Card:
    """Only what defines a characteristic works everywhere (604.3)."""
    card = found.card
    if card.power and card.toughness:
        return card
    for ability in card.abilities:
        for change in defined_size(ability):
            # Counting cards such as this one must not ask for its size again.
            if state.memo.get((found.id, "sizing")):
                return card
            state.memo[found.id, "sizing"] = True
            card = changed(state, Scope(found.controller, found.id), change, found.id, card)
            del state.memo[found.id, "sizing"]
    return card


def work_out(state: Game, board: Board) -> None:
    cards, control, objects = board.cards, board.control, state.objects
    work(2 * len(state.battlefield) + 3 * len(state.lasting))
    effects: list[_Effect] = []
    counted = []
    for thing in state.battlefield:
        found = objects[thing]
        card = cards[thing] = found.mask or found.card
        control[thing] = found.controller
        if found.host is not None:
            board.attached.setdefault(found.host, []).append(thing)
        if found.counters:
            counted.append(found)
        if card.abilities:
            for static in _statics(card):
                effects.append(_Effect(found.stamp, thing, static))
    elsewhere = _elsewhere(state)
    for source in elsewhere:
        if type(source.ability) is Static and not defined_size(source.ability):
            effects.append(_Effect(objects[source.holder].stamp, source.holder, source.ability))
    for lasting in state.lasting:
        if lasting.duration is Until.END_OF_NEXT_TURN:
            continue
        if lasting.ability is None:
            effects.append(_Effect(lasting.stamp, lasting.scope.this, lasting))
        else:
            elsewhere.append(Source(lasting.stamp, 0, lasting.ability, lasting))
    if effects or counted:
        _apply_all(state, board, effects, counted)
    _index(state, board, elsewhere)


@lru_cache(maxsize=4096)
def _statics(card: Card) -> list[Static]:
    return [each for each in card.abilities if type(each) is Static and each.zone in _WORKING]


def _elsewhere(state: Game) -> list[Source]:
    objects, sources = state.objects, []
    for thing in sum(map(state.piles.__getitem__, _PUBLIC), state.stack):
        found = objects[thing]
        for ability in found.card.abilities:
            if ability.zone is found.zone or ability.zone is None or found.zone is _COMMAND:
                sources += _working_there(found)
                break
    return sources


def _working_there(found: Object) -> list[Source]:
    return [
        Source(found.id, place, ability)
        for place, ability in enumerate(found.card.abilities)
        if found.zone is _COMMAND
        or (ability.zone in (found.zone, None) and found.knowers == EVERYONE)
    ]


def _index(state: Game, board: Board, elsewhere: list[Source]) -> None:
    cards = board.cards
    sources = [
        Source(thing, place, ability)
        for thing in SEATS + state.battlefield
        if cards[thing].abilities
        for place, ability in enumerate(cards[thing].abilities)
        if ability.zone in _WORKING
    ]
    work(len(sources) + len(elsewhere))
    for source in sources + elsewhere:
        ability = source.ability
        if type(ability) is Triggered:
            for when in ability.when or (None,):
                board.listeners.setdefault(when.event if when else None, []).append((source, when))
        else:
            board.sources.setdefault(type(ability), []).append(source)


@lru_cache(maxsize=4096)
def _layers(changes: tuple[Change, ...]) -> frozenset[Layer]:
    layers = {layer_of(change) for change in changes}
    if any(_grants_indestructible(change) for change in changes):
        layers.add(Layer.RULES)
    return frozenset(layers)


def _grants_indestructible(change: Change) -> bool:
    return type(change) is c.Grant and Keyword.INDESTRUCTIBLE in change.keywords


@lru_cache(maxsize=4096)
def _is_steady(static: Static) -> bool:
    shaping = tuple(each for each in static.changes if not isinstance(each, c.Grant | c.Rule))
    return is_steady((static.affected, static.condition, shaping))


@lru_cache(maxsize=4096)
def is_steady(tree: Record | tuple[object, ...]) -> bool:
    """Whether it reads only permanents' characteristics, counters, and whose turn it is."""
    return not any(
        isinstance(part, _UNSTEADY)
        or (isinstance(part, r.Every) and part.zone is not Zone.BATTLEFIELD)
        or (isinstance(part, a.During) and part.steps)
        or (isinstance(part, a.Measure) and part.stat is a.Stat.LIFE)
        or part in _FLEETING
        for part in walk(tree)
    )


@lru_cache(maxsize=4096)
def _reads_the_turn(static: Static) -> bool:
    return any(isinstance(it, a.During) or it in (r.ACTIVE, r.DEFENDING) for it in walk(static))


@lru_cache(maxsize=4096)
def _reads(static: Static, layer: Layer) -> bool:
    parts = walk((static.affected, static.condition))
    return any(isinstance(part, _READS[layer]) for part in parts)


def _apply_all(state: Game, board: Board, effects: list[_Effect], counted: list[Object]) -> None:
    due: dict[Layer, list[_Effect]] = {}  # Each in timestamp order.

    def enrol(effect: _Effect, since: Layer) -> None:
        for layer in _layers(effect.changes):
            if layer >= since:
                insort(due.setdefault(layer, []), effect, key=_STAMP)
        if effect.static is not None:
            board.sensitive |= not _is_steady(effect.static)
            board.reads_the_turn |= _reads_the_turn(effect.static)
        elif effect.lasting is not None:
            affected = effect.lasting.affected
            board.reads_the_turn |= isinstance(affected, Ref)
            board.sensitive |= isinstance(affected, Ref) and not is_steady(affected)

    for effect in effects:
        enrol(effect, Layer.CONTROL)
    for layer in _LAYERS:
        if layer is _COUNTERS and counted:
            _count_counters(board, counted)
        waiting = due.get(layer)
        while waiting:
            effect = _next(state, board, waiting, layer) if layer in _READS else waiting[0]
            work(5 + len(waiting) // 4)
            waiting.remove(effect)
            effect.affected = effect.reach(state)
            for holder, static in _apply(state, board, effect, effect.affected, layer):
                stamp = max(effect.stamp, state.object(holder).stamp)
                enrol(_Effect(stamp, holder, static), layer)


def _count_counters(board: Board, counted: list[Object]) -> None:
    for found in counted:
        for kind, count in found.counters:
            power, toughness = size_of_counter(kind)
            if power or toughness:
                board.cards[found.id] = grown(
                    board.cards[found.id], power * count, toughness * count
                )


def _apply(
    state: Game, board: Board, effect: _Effect, things: Ids, layer: Layer
) -> list[tuple[int, Static]]:
    """Apply an effect's part in one layer. The result is the static abilities that it grants."""
    granted: list[tuple[int, Static]] = []
    if not things:
        return granted
    work(5 + 4 * len(things) * len(effect.changes))
    scope, cards = effect.scope(state), board.cards
    for change in effect.changes:
        if layer is _RULES and _grants_indestructible(change):
            # Being indestructible is not an ability, and outlasts the loss of them (700.4a).
            change = c.Grant(frozenset({Keyword.INDESTRUCTIBLE}))
        elif layer_of(change) is not layer:
            continue
        for thing in things:
            if isinstance(change, c.Rule):
                board.rules.setdefault(thing, []).append((change, scope))
            elif isinstance(change, c.Control):
                if thing in board.control:
                    board.control[thing] = (*seats(state, scope, change.by), scope.you)[0]
            else:
                before = cards.get(thing) or state.objects[thing].card
                cards[thing] = changed(state, scope, change, thing, before)
                if type(change) is c.Lose and change.keywords is None:
                    board.silenced.add(thing)
                elif type(change) is c.Grant:
                    for place, ability in enumerate(change.abilities, len(before.abilities)):
                        board.granters[thing, place] = scope
                        if type(ability) is Static:
                            granted.append((thing, ability))
    return granted


def _next(state: Game, board: Board, waiting: list[_Effect], layer: Layer) -> _Effect:
    """The earliest effect that depends on no other; in a loop, simply the earliest (613.7b)."""
    if len(waiting) > 1 and waiting[0].static is not None:
        stripping = [each for each in waiting if _may_strip(each)]
        for effect in waiting:
            if effect.static is None or effect.affected is not None:
                return effect
            suspects = waiting if _reads(effect.static, layer) else stripping
            if not any(
                other is not effect and _depends(state, board, effect, other, layer)
                for other in suspects
            ):
                return effect
    return waiting[0]


def _may_strip(effect: _Effect) -> bool:
    return any(isinstance(change, c.Lose | c.SetTypes) for change in effect.changes)


def _depends(state: Game, board: Board, effect: _Effect, other: _Effect, layer: Layer) -> bool:
    """Try the other effect, and see whether this one would then reach something else."""
    work(10 + len(board.cards) // 20)
    before = effect.reach(state), effect.scope(state).you
    kept = board.cards.copy(), board.control.copy(), board.silenced.copy(), board.granters.copy()
    _apply(state, board, other, other.reach(state), layer)
    after = effect.reach(state), effect.scope(state).you
    board.cards, board.control, board.silenced, board.granters = kept
    return before != after
