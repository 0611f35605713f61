"""Set-up: hands, mulligans, face-down Pokémon, Prizes, extra cards. Sudden Death repeats it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from game.collectible import hidden
from game.collectible.hidden import card_of, entry
from game.engine.decision import Decision, Kind
from game.pokemon import cards, zones
from game.pokemon.board import BENCH_SIZE, Side
from game.pokemon.cards import Zone
from game.pokemon.events import Mulligan, Place, SuddenDeath, Tossed, TurnedUp
from game.pokemon.options import DONE, Option, Reason, Verb
from game.pokemon.turns import Begin

if TYPE_CHECKING:
    from game.pokemon.state import Battle

HAND_SIZE = 7
PRIZES = 6


class Deal(Struct, frozen=True):
    tossed: bool = False
    """Whether a coin decides who starts. It is shown last, so nothing may betray it before."""

    def run(self, state: Battle) -> None:
        extra = [0, 0]
        waiting = [0, 1]
        while waiting:
            for seat in waiting:
                zones.shuffle(state, seat)
                zones.draw(state, seat, HAND_SIZE)
            waiting = [seat for seat in waiting if not basics_in_hand(state, seat)]
            for seat in waiting:
                _mulligan(state, seat)
            if len(waiting) == 1:
                extra[1 - waiting[0]] += 1
        seats = (0, 1) if self.tossed else (state.player, 1 - state.player)
        state.push(
            *(frame for seat in seats for frame in (Start(seat), FillBench(seat))),
            SetPrizes(),
            *(ExtraCards(seat, extra[seat]) for seat in seats if extra[seat]),
            TurnUp(self.tossed),
        )


def basics_in_hand(state: Battle, seat: int) -> list[int]:
    hand = sorted(set(map(card_of, state.sides[seat].hand)))
    return [card for card in hand if state.kit.cards[card].kind is cards.Kind.BASIC]


def _mulligan(state: Battle, seat: int) -> None:
    side = state.sides[seat]
    shown, side.hand = tuple(map(card_of, side.hand)), ()
    state.emit(Mulligan, seat, shown)
    zones.put(state, seat, zones.in_the_open(shown), zones.HAND, Zone.DECK)


def _lay(state: Battle, seat: int, card: int) -> None:
    side = state.sides[seat]
    held = zones.take_from_hand(state, seat, card)
    zones.tell(state, seat, [held], zones.HAND, Place(Zone.BENCH if side.starters else Zone.ACTIVE))
    side.starters += (held,)


class Start(Struct, frozen=True):
    seat: int

    def run(self, state: Battle) -> Decision:
        options = [Option(Verb.START, card) for card in basics_in_hand(state, self.seat)]
        return Decision(self.seat, Reason.START, options, stop=True)

    def answer(self, state: Battle, option: Option) -> None:
        _lay(state, self.seat, option.card)


class FillBench(Struct, frozen=True):
    """A table asks even a player with no Basic left, or the pause would betray the hand."""

    seat: int

    def run(self, state: Battle) -> Decision:
        room = len(state.sides[self.seat].starters) <= BENCH_SIZE
        options = [Option(Verb.BENCH, card) for card in basics_in_hand(state, self.seat) if room]
        return Decision(self.seat, Reason.SET_UP, [*options, DONE], stop=True)

    def answer(self, state: Battle, option: Option) -> None:
        if option != DONE:
            _lay(state, self.seat, option.card)
            state.push(self)


class SetPrizes(Struct, frozen=True):
    def run(self, state: Battle) -> None:
        count = 1 if state.opening else PRIZES
        for seat, side in enumerate(state.sides):
            prizes, side.deck = side.deck[:count], side.deck[count:]
            zones.put(state, seat, prizes, zones.DECK, Zone.PRIZES)


class ExtraCards(Struct, frozen=True):
    seat: int
    most: int

    def run(self, state: Battle) -> Decision:
        return Decision(self.seat, Reason.EXTRA, kind=Kind.NUMBER, least=0, most=self.most)

    def answer(self, state: Battle, count: int) -> None:
        if zones.draw(state, self.seat, count):
            state.push(FillBench(self.seat))


class TurnUp(Struct, frozen=True):
    tossed: bool

    def run(self, state: Battle) -> None:
        # The first game's toss is the set-up's: its seed or its players have made it.
        first = (0 if state.toss(0) else 1) if state.opening else state.player
        if self.tossed:
            state.emit(Tossed, first)
        for seat, side in enumerate(state.sides):
            for held in side.starters:
                zones.enter(state, seat, card_of(held)).new = False
            side.starters, side.vacant = (), False
        state.emit(TurnedUp, first, tuple(p.who for side in state.sides for p in side.team))
        state.push(Begin(first))


def begin_again(state: Battle) -> None:
    """A new game with the same cards and one Prize each."""
    state.emit(SuddenDeath)
    state.sides = tuple(Side([], deck=tuple(map(entry, owned))) for owned in state.census())
    state.stadium, state.index, state.felled = None, None, ()
    state.opening, state.sketch = state.turn, 0
    state.clear_turn()
    state.frames.clear()
    state.push(Deal())


def keep_basics(state: Battle, seat: int, viewer: int | None) -> None:
    """After a re-deal in set-up: face-down Pokémon are Basics, and a kept hand had one."""
    side, bit = state.sides[seat], hidden.viewer_bit(viewer)
    piles = [list(pile) for pile in (side.starters, side.hand, side.prizes, side.deck)]
    places = [(pile, at) for pile in piles for at in range(len(pile)) if not pile[at] & bit]
    needed = len(side.starters) or 1

    def is_basic(pile: list[int], at: int) -> bool:
        return state.kit.cards[card_of(pile[at])].kind is cards.Kind.BASIC

    for pile, at in places[:needed]:
        if not is_basic(pile, at):
            other, there = next(place for place in reversed(places[needed:]) if is_basic(*place))
            here = pile[at]
            pile[at] = entry(card_of(other[there]), hidden.knowers_of(here))
            other[there] = entry(card_of(here), hidden.knowers_of(other[there]))
    side.starters, side.hand, side.prizes, side.deck = map(tuple, piles)
