"""The start of a game: the deal, mulligans, and cards that act from the opening hand (103)."""

from game.collectible import hidden
from game.engine.decision import Decision
from game.magic import knowledge, turns, zones
from game.magic.events import Mulliganed, Why
from game.magic.frames import Asking, Do, ask_one, ask_some, later, within
from game.magic.model.cards import OpeningHand, abilities_of
from game.magic.model.terms import Zone
from game.magic.objects import Ids, Object, Scope
from game.magic.options import KEEP, MULLIGAN, Ask, Plain
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import recalled_events


def deal(state: Game, decks: tuple[Ids, ...]) -> None:
    for seat, deck in enumerate(decks):
        for index in deck:
            card = state.kit.cards[index]
            state.add(Object(state.tick(), index, card, Zone.LIBRARY, seat, seat, hidden.NOBODY))
    state.recalled = recalled_events(state)
    state.push(later(_draw_hands, state.turn_order))


def _draw_hands(state: Game, seats: Ids) -> None:
    if not seats:
        state.push(*[_Opening(seat) for seat in state.turn_order], later(turns.begin_turn))
        return
    for seat in seats:
        knowledge.shuffle(state, seat)
        size = turns.HAND_SIZE - state.players[seat].mulligans
        zones.move(state, state.library(seat)[:size], Zone.HAND, Why.DEALT)
    state.push(_Declaring(seats))


class _Declaring(Asking, frozen=True):
    """Each declares in turn, and then the mulligans are taken together (103.4)."""

    seats: Ids
    taking: Ids = ()

    def run(self, state: Game) -> Decision:
        seat = self.seats[0]
        return ask_one(state, seat, Ask.MULLIGAN, (KEEP, MULLIGAN) if state.hand(seat) else (KEEP,))

    def answer(self, state: Game, option: Plain) -> None:
        seat, kept = self.seats[0], option is KEEP
        state.emit(Mulliganed, seat, len(state.hand(seat)) - (not kept), kept)
        taking = self.taking if kept else (*self.taking, seat)
        if self.seats[1:]:
            state.push(_Declaring(self.seats[1:], taking))
            return
        unsorted = zones.Arrival(knowers=hidden.NOBODY)
        for each in taking:
            state.alter(each, mulligans=state.players[each].mulligans + 1)
        returns = [
            later(zones.move, state.hand(it), Zone.LIBRARY, Why.MULLIGAN, unsorted) for it in taking
        ]
        state.push(*returns, later(_draw_hands, taking))


class _Opening(Asking, frozen=True):
    """103.5."""

    seat: int

    def run(self, state: Game) -> Decision:
        hand = state.hand(self.seat)
        options = tuple(it for it in hand if abilities_of(state.objects[it].card, OpeningHand))
        return ask_some(state, self.seat, Ask.CHOOSE, options, 0, None)

    def answer(self, state: Game, cards: Ids) -> None:
        knowledge.reveal(state, cards)
        for card in reversed(cards):
            for ability in abilities_of(state.objects[card].card, OpeningHand):
                state.push(*within(Scope(self.seat, card, ability=ability), Do(ability.effect)))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, detail="opening hand")
