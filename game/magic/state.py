"""The data of a game of Magic, and the plain ways of reading and changing it.

Whatever is worked out from the data is cached: the `board` of characteristics until something
reshapes it, and the `memo` of everything else until anything at all changes.
"""

from typing import Any, Self

from msgspec.structs import replace

from game.collectible.kit import Kit
from game.engine.effort import OverworkError
from game.engine.state import State
from game.magic import layers
from game.magic.events import Who
from game.magic.model.amounts import Event
from game.magic.model.cards import Card
from game.magic.model.terms import Step, Zone
from game.magic.objects import (
    BLANK,
    FIRST_ID,
    NO_SCOPE,
    NOBODY,
    SEATS,
    Gone,
    Happening,
    Ids,
    Lasting,
    Object,
    Pairs,
    Player,
    Scope,
    Waiting,
)

OWNED_ZONES = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)
CACHES = ("_board", "examined", "memo", "wounded")

# Looking up a member of an enum is slow, and these are needed at every step.
_HAND, _LIBRARY, _STACK, _ARRIVING = Zone.HAND, Zone.LIBRARY, Zone.STACK, Zone.ARRIVING
_UNKNOWN = Object(NOBODY, None, BLANK, Zone.COMMAND, NOBODY, NOBODY)


class Game(State):
    __slots__ = (
        "_board",
        "active",
        "agenda",
        "attacked",
        "battlefield",
        "clock",
        "depth",
        "examined",
        "extra_turns",
        "gone",
        "history",
        "hurried",
        "kit",
        "landmark",
        "lasting",
        "memo",
        "objects",
        "outer",
        "piles",
        "players",
        "recalled",
        "regular",
        "scope",
        "stack",
        "step",
        "used",
        "waiting",
        "wounded",
    )

    def __init__(self, kit: Kit[Card], seed: int, first: int) -> None:
        super().__init__(seed)
        self.kit = kit
        self.players = [Player(), Player()]
        self.objects: dict[int, Object] = {}
        self.gone: dict[int, Gone] = {}
        self.piles: dict[tuple[Zone, int], Ids] = {
            (zone, seat): () for zone in OWNED_ZONES for seat in SEATS
        }
        """A library is listed from the top, every other zone from the oldest."""
        self.battlefield: Ids = ()
        self.stack: Ids = ()
        self.clock = FIRST_ID
        """Gives out ids and timestamps."""
        self.active: int = first
        self.regular: int = first
        """Who took the last turn that was not an extra one."""
        self.step = Step.UNTAP
        self.agenda: tuple[Step, ...] = ()
        """The steps that this turn has left."""
        self.attacked = False
        """Whether this combat has had attackers (508.6)."""
        self.extra_turns: Ids = ()
        self.lasting: tuple[Lasting, ...] = ()
        self.waiting: tuple[Waiting, ...] = ()
        self.history: tuple[Happening, ...] = ()
        self.recalled: frozenset[Event] = frozenset()
        """The kinds of event that some card looks back on: only these enter the history."""
        self.used: Pairs[int, Any] = ()
        """This turn's activations, of those abilities that count them."""
        self.scope: Scope = NO_SCOPE
        self.outer: tuple[Scope, ...] = ()
        self.depth = 0
        self.landmark: Any = None
        """These two serve to recognise an endless loop."""
        self.hurried = False
        """Everyone passes priority, as when the AI looks ahead to see a spell resolve."""
        self._board: layers.Board | None = None
        self.memo: dict[Any, Any] = {}
        self.examined: layers.Board | None = None
        """The last board on which no state-based action was found."""
        self.wounded = False
        """Whether a creature has been damaged since then."""

    @property
    def seats(self) -> int:
        return len(SEATS)

    def clone(self) -> Self:
        twin = self._blank_clone()
        twin.kit = self.kit
        twin.players = self.players[:]
        twin.objects = self.objects.copy()
        twin.gone = self.gone.copy()
        twin.piles = self.piles.copy()
        twin.battlefield = self.battlefield
        twin.stack = self.stack
        twin.clock = self.clock
        twin.active = self.active
        twin.regular = self.regular
        twin.step = self.step
        twin.agenda = self.agenda
        twin.attacked = self.attacked
        twin.extra_turns = self.extra_turns
        twin.lasting = self.lasting
        twin.waiting = self.waiting
        twin.history = self.history
        twin.recalled = self.recalled
        twin.used = self.used
        twin.scope = self.scope
        twin.outer = self.outer
        twin.depth = self.depth
        twin.landmark = self.landmark
        twin.hurried = self.hurried
        twin._board = self._board
        twin.examined = self.examined
        twin.wounded = self.wounded
        twin.memo = self.memo.copy()
        return twin

    # Reading

    @property
    def board(self) -> layers.Board:
        board = self._board
        if board is None:
            # Installed while still empty, because each layer reads what the earlier ones made.
            board = self._board = layers.Board()
            try:
                layers.work_out(self, board)
            except OverworkError:
                self._board = None
                raise
        return board

    @property
    def turn_order(self) -> Ids:
        return (self.active, 1 - self.active)

    def object(self, thing: int) -> Object:
        """An object as it is, or as it was last known. A player has a blank one."""
        found = self.objects.get(thing)
        if found is None:
            gone = self.gone.get(thing)
            return _UNKNOWN if gone is None else gone.object
        return found

    def card(self, thing: int) -> Card:
        """Characteristics, as they are or as they were last known."""
        card = (self._board or self.board).cards.get(thing)
        if card is not None:
            return card
        found = self.objects.get(thing)
        if found is not None:
            return layers.off_the_battlefield(self, found) if found.card.abilities else found.card
        gone = self.gone.get(thing)
        return BLANK if gone is None else gone.card

    def controller(self, thing: int) -> int:
        seat = (self._board or self.board).control.get(thing)
        if seat is not None:
            return seat
        return thing if thing < FIRST_ID else self.object(thing).controller

    def source_of(self, thing: int) -> int:
        """The source of an ability on the stack. Anything else is its own."""
        play = self.object(thing).play
        return thing if play is None or play.scope.ability is None else play.scope.this

    def counters(self, thing: int) -> Pairs[str, int]:
        return (self.players[thing] if thing in SEATS else self.object(thing)).counters

    def pile(self, zone: Zone, seat: int) -> Ids:
        return self.piles[zone, seat]

    def hand(self, seat: int) -> Ids:
        return self.piles[_HAND, seat]

    def library(self, seat: int) -> Ids:
        return self.piles[_LIBRARY, seat]

    def is_permanent(self, thing: int) -> bool:
        return thing in self.board.control

    def cards_in_use(self) -> list[int]:
        """The printed cards of both decks, which each player is taken to know."""
        return sorted({found.index for found in self.objects.values() if found.index is not None})

    def who(self, thing: int) -> Who:
        if thing in SEATS:
            return Who(thing)
        found = self.object(self.source_of(thing))
        return Who(thing, found.copiable)

    def scope_of(self, thing: int) -> Scope:
        """The scope in which an object's own abilities speak."""
        found = self.object(thing)
        return Scope(self.controller(thing), thing, found.x, found.kicks)

    # Changing

    def tick(self) -> int:
        self.clock += 1
        return self.clock - 1

    def touch(self) -> None:
        """Something has changed, though nothing that a steady continuous effect depends on."""
        self.memo = {}
        if self._board is not None and self._board.sensitive:
            self._board = None

    def reshape(self) -> None:
        self.memo = {}
        self._board = None

    def update(self, thing: int, **fields: Any) -> None:
        self.objects[thing] = replace(self.objects[thing], **fields)
        self.touch()

    def alter(self, seat: int, **fields: Any) -> None:
        self.players[seat] = replace(self.players[seat], **fields)
        self.touch()

    def note(self, **fields: Any) -> None:
        self.scope = replace(self.scope, **fields)

    def add(self, new: Object, place: int | None = None) -> None:
        """Put an object in its zone: last, or after so many others."""
        self.objects[new.id] = new
        if new.zone is not _ARRIVING:
            pile = self._holding(new)
            if place is None:
                self._hold(new, (*pile, new.id))
            else:
                self._hold(new, (*pile[:place], new.id, *pile[place:]))

    def remove(self, old: Object) -> int:
        """Take an object out of its zone, and say where it was."""
        del self.objects[old.id]
        if old.zone is _ARRIVING:
            return 0
        pile = self._holding(old)
        place = pile.index(old.id)
        self._hold(old, pile[:place] + pile[place + 1 :])
        return place

    def _holding(self, held: Object) -> Ids:
        pile = self.piles.get((held.zone, held.owner))
        if pile is not None:
            return pile
        return self.stack if held.zone is _STACK else self.battlefield

    def _hold(self, held: Object, pile: Ids) -> None:
        zone = held.zone
        if zone in OWNED_ZONES:
            self.piles[zone, held.owner] = pile
        elif zone is _STACK:
            self.stack = pile
        else:
            self.battlefield = pile
            self._board = None
        hidden = zone is _HAND or zone is _LIBRARY
        if not hidden and held.card.abilities and layers.works_in(held.card, zone):
            self._board = None
        self.touch()

    def set_lasting(self, lasting: tuple[Lasting, ...]) -> None:
        if lasting != self.lasting:
            self.lasting = lasting
            self.reshape()
