"""The one verb that moves cards: they are picked, held, and put down somewhere."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.collectible import hidden
from game.collectible.hidden import EVERYONE, card_of, entry, viewer_bit
from game.engine.decision import Decision, Kind
from game.pokemon import cards as printed
from game.pokemon import figures, zones
from game.pokemon.board import Scope
from game.pokemon.cards import Zone
from game.pokemon.effects.amounts import units_in
from game.pokemon.effects.base import Outlook, Step, find, value
from game.pokemon.effects.fighting import ask_for_pokemon, picked, reached
from game.pokemon.effects.placing import Goal, To, put_down, receivers
from game.pokemon.effects.selectors import Cards, Found, Source, looked_at
from game.pokemon.effects.standing import is_shielded, may_play
from game.pokemon.effects.traits import OfKind, same_name
from game.pokemon.events import Place, Searched
from game.pokemon.options import NONE, Option, Reason, Verb, shared_option
from game.pokemon.view import Browsing

if TYPE_CHECKING:
    from game.pokemon.state import Battle

_ENDS = (Source.TOP, Source.BOTTOM)
_INTO_PLAY = (Goal.BENCH, Goal.ATTACHED, Goal.EVOLVING)
_WHOLE_HAND = Cards(Source.HAND)
_SEEN_IN_SECRET = (Source.DECK, Source.LOOKED_AT)


class Demand(StrEnum):
    AS_MANY_AS_POSSIBLE = "as many as possible"
    ALL_OR_NONE = "all or none"
    COST = "cost"
    """It pays for the rest of the text, and is no reason to play the card."""


class Move(Step, frozen=True):
    cards: Cards
    to: To
    shown: bool = False
    demand: Demand = Demand.AS_MANY_AS_POSSIBLE

    def run(self, state: Battle) -> Decision | None:
        scope, cards = state.scope, self.cards
        if cards.source is Source.HELD:
            put_down(state, self.to)
            return None
        if cards.on is not None and cards.on.choose is not None and cards.count != 1:
            holders = {each.holder.id: each.holder for each in self.movable(state) if each.holder}
            return ask_for_pokemon(scope.doer, Reason.CHOOSE, holders.values(), scope.card)
        self._begin(state, NONE)
        return None

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        """The Pokémon that the cards come from."""
        state.scope.done = False
        for holder in picked(state, answer):
            self._begin(state, holder.id)

    def _begin(self, state: Battle, holder: int) -> None:
        scope, cards = state.scope, self.cards
        scope.done = False
        count = self.count(state, scope)
        if self.demand is not Demand.AS_MANY_AS_POSSIBLE and self.supply(state, scope) < (
            count or 1
        ):
            return
        if cards.on is not None and cards.on.choose is None:
            reached(state, cards.on.all(state, scope))
        if cards.source in _ENDS:
            self._take_from_the_end(state, count or 0)
        elif cards.at_random:
            self._take_at_random(state, count or 0)
        elif cards.count is None and not cards.up_to:
            self.take(state, self.movable(state, holder)[:count])
        else:
            if cards.source is Source.DECK:
                _open_deck(state, cards.whose.seats(scope)[0])
            # How many cards fit may be a secret, and frames are not dealt again.
            most = cards.size(state, scope) if count is None else count
            state.push(Pick(self, most, holder))
            return
        self.finish(state)

    def count(self, state: Battle, scope: Scope) -> int | None:
        wanted = self.cards.count
        count = None if wanted is None else max(0, value(wanted, state, scope))
        if self.to.goal is not Goal.BENCH:
            return count
        room = max(0, figures.bench_room(state, scope.doer))
        return room if count is None else min(count, room)

    def supply(self, state: Battle, scope: Scope) -> int:
        return sum(units_in(state, self.cards, each) for each in self.movable(state, NONE, scope))

    def movable(self, state: Battle, holder: int = NONE, scope: Scope | None = None) -> list[Found]:
        """The cards that fit the text and have somewhere to go."""
        scope = scope or state.scope
        found = self.cards.all(state, scope)
        if self.cards.on is not None:
            found = [
                each
                for each in found
                if each.holder is not None
                and holder in (NONE, each.holder.id)
                and not is_shielded(state, scope, each.holder)
            ]
        if self.cards.source is Source.HAND and self.to.goal in _INTO_PLAY:
            found = [each for each in found if may_play(state, each.seat, each.card)]
        if self.to.goal is Goal.ATTACHED and self.cards.trait is None:
            found = [each for each in found if state.kit.cards[each.card].provides]
        if self.to.onto is not None:
            onto = receivers(state, scope, self.to)
            return [each for each in found if any(other is not each.holder for other in onto)]
        if self.to.goal is Goal.BENCH:
            return [each for each in found if self._may_bench(state, scope, each.card)]
        return found

    def _may_bench(self, state: Battle, scope: Scope, card: int) -> bool:
        pokemon, source = state.kit.cards[card], state.kit.cards[scope.card]
        if pokemon.kind not in printed.POKEMON or pokemon.half is not None:
            return False
        by_kind = OfKind(frozenset({printed.Kind.RESTORED})) in find(self.cards, OfKind)
        return not pokemon.fossil or by_kind or same_name(pokemon.fossil, source.name)

    def take(self, state: Battle, chosen: Sequence[Found]) -> None:
        scope = state.scope
        for card, seat, zone, holder in chosen:
            side, origin, held = state.sides[seat], Place(zone), entry(card, EVERYONE)
            if holder is not None:
                origin = zones.detach(state, holder, card)
            elif zone is Zone.HAND:
                held = zones.take_from_hand(state, seat, card)
            elif zone is Zone.DECK:
                held = _take_from_deck(state, seat, card, self.cards.source is Source.LOOKED_AT)
            elif zone is Zone.DISCARD:
                side.discard = zones.without(side.discard[::-1], card)[::-1]
            else:
                state.stadium, state.index = None, None
            if self.cards.source is Source.THIS_CARD and state.kit.name(card) in side.used:
                at = side.used.index(state.kit.name(card))
                side.used = side.used[:at] + side.used[at + 1 :]
            self._hold(state, seat, held, origin)
        if chosen and self.cards.source is Source.THIS_CARD:
            scope.zone = None

    def _hold(self, state: Battle, seat: int, held: int, origin: Place) -> None:
        side, scope = state.sides[seat], state.scope
        if self.shown or self.to.is_open:
            held |= EVERYONE
        if hidden.knowers_of(held) == EVERYONE and self.cards.source is not Source.DISCARDED:
            scope.moved += (card_of(held),)
        side.held += (held,)
        side.origins += (origin,)
        scope.done = True

    def _take_from_the_end(self, state: Battle, count: int) -> None:
        for seat in self.cards.whose.seats(state.scope):
            side = state.sides[seat]
            for _card in range(min(count, len(side.deck))):
                if self.cards.source is Source.TOP:
                    held, side.deck = side.deck[0], side.deck[1:]
                else:
                    held, side.deck = side.deck[-1], side.deck[:-1]
                self._hold(state, seat, held, zones.DECK)

    def _take_at_random(self, state: Battle, count: int) -> None:
        if found := self.movable(state):
            order = state.shuffle(sorted(each.card for each in found), state.kit.name)
            self.take(state, [found[0]._replace(card=card) for card in order[:count]])

    def finish(self, state: Battle) -> None:
        put_down(state, self.to, shuffle_anyway=self.cards.count is None and not self.cards.up_to)

    def useful(self, state: Battle, scope: Scope) -> bool:
        cards = self.cards
        if self.demand is Demand.COST:
            scope.done = True
            return False
        if cards.source in (Source.HELD, Source.LOOKED_AT) or self.count(state, scope) == 0:
            return False
        if self.to.onto is not None and not receivers(state, scope, self.to):
            return False
        if self._is_blind(scope) or (cards == _WHOLE_HAND and self.to.goal not in _INTO_PLAY):
            return cards.size(state, scope) > 0
        needed = self.count(state, scope) if self.demand is Demand.ALL_OR_NONE else 1
        if needed in (None, 0, 1):
            return bool(self.movable(state, NONE, scope))
        return self.supply(state, scope) >= (needed or 1)

    def _is_blind(self, scope: Scope) -> bool:
        """Whether the player cannot tell beforehand which cards are there."""
        source = self.cards.source
        if source is Source.HAND:
            return self.cards.whose.seats(scope) != (scope.seat,)
        return source is Source.DECK or source in _ENDS

    def foresee(self, state: Battle, scope: Scope) -> Outlook:
        cards, wanted = self.cards, self.count(state, scope)
        there = len(
            cards.unfiltered(state, scope)
            if self._is_blind(scope)
            else self.movable(state, NONE, scope)
        )
        most = there if wanted is None else min(there, wanted)
        if self.demand is not Demand.AS_MANY_AS_POSSIBLE and not self.useful(state, replace(scope)):
            most = 0
        if cards.source in _ENDS:
            counts = unknown_share(most)
        else:
            counts = [(1.0, most), (0.0, 0)] if cards.up_to else [(1.0, most)]
        outlook = []
        for chance, count in counts:
            after = replace(scope)
            after.guess = (scope.guess or 0) + count
            after.done = count > 0 or cards.source in _ENDS
            outlook.append((chance, after))
        return outlook


def unknown_share(count: int) -> list[tuple[float, int]]:
    """How many of some unseen cards might fit a text: about a third, but any number can."""
    return [(1.0, round(count / 3)), (0.0, 0), (0.0, count)]


def _open_deck(state: Battle, seat: int) -> None:
    side, scope = state.sides[seat], state.scope
    if state.sketch:
        zones.shuffle(state, seat)
    else:
        side.deck = hidden.known_to(side.deck, viewer_bit(scope.doer))
    scope.searched += () if seat in scope.searched else (seat,)
    state.emit(Searched, seat)


def _take_from_deck(state: Battle, seat: int, card: int, in_window: bool) -> int:
    side, window = state.sides[seat], state.scope.window
    start = len(side.deck) - window.size if in_window and window and window.bottom else 0
    at = next(at for at in range(start, len(side.deck)) if card_of(side.deck[at]) == card)
    held, side.deck = side.deck[at], side.deck[:at] + side.deck[at + 1 :]
    if in_window and window:
        state.scope.window = window._replace(size=window.size - 1)
    return held


class Pick(Struct, frozen=True):
    move: Move
    left: int
    holder: int = NONE

    def run(self, state: Battle) -> Decision:
        scope, cards = state.scope, self.move.cards
        found = self.move.movable(state, self.holder)
        units = [units_in(state, cards, each) for each in found]
        # Energy that counts for two is paid a card at a time, until the amount is covered.
        one_by_one = sum(units) > max(self.left, len(found)) and not cards.up_to
        most = min(self.left, 1) if one_by_one else self.left
        options = _card_options(state, found, 1 if cards.different else most, cards.different)
        most = min(most, len(options))
        secret = cards.source in _SEEN_IN_SECRET
        # Only in a deck can a player fail to find a kind of card: a hand's owner knows better.
        may_fail = cards.trait is not None and all(each.zone is Zone.DECK for each in found)
        least = 0 if cards.up_to or may_fail else most
        reason = {Goal.HAND: Reason.TAKE, Goal.DISCARD: Reason.DISCARD}.get(self.move.to.goal)
        source = None if scope.card == NONE else scope.card
        return Decision(
            scope.doer, reason or Reason.PICK, options, source, Kind.SOME, least, most, secret
        )

    def answer(self, state: Battle, answer: Sequence[Option]) -> None:
        move, scope = self.move, state.scope
        chosen = [
            Found(each.card, each.seat, each.zone or Zone.HAND, state.find(each.pokemon))
            for each in sorted(answer)
        ]
        paid = sum(units_in(state, move.cards, each) for each in chosen)
        if chosen and chosen[0].zone is Zone.HAND and not (move.shown or move.to.is_open):
            # Others cannot tell which card left, so they no longer know what stayed.
            side = state.sides[chosen[0].seat]
            knowers = viewer_bit(chosen[0].seat) | viewer_bit(scope.doer)
            side.hand = hidden.as_hand(hidden.known_to(side.hand, knowers))
        move.take(state, chosen)
        if chosen and move.cards.by_units and not move.cards.up_to and paid < self.left:
            state.push(Pick(move, self.left - paid, self.holder))
        else:
            move.finish(state)

    def browsing(self, state: Battle) -> Browsing | None:
        cards, window = self.move.cards, state.scope.window
        if cards.source is Source.DECK:
            seat = cards.whose.seats(state.scope)[0]
            return Browsing(seat, Zone.DECK, tuple(sorted(map(card_of, state.sides[seat].deck))))
        if cards.source is Source.LOOKED_AT and window is not None:
            return Browsing(window.seat, window.zone, tuple(map(card_of, looked_at(state, window))))
        return None


def _card_options(state: Battle, found: list[Found], copies: int, by_name: bool) -> list[Option]:
    """So many copies of each card at most, in an order that says nothing of the pile's."""
    seen: Counter[object] = Counter()
    options = []
    for card, seat, zone, holder in found:
        number = NONE if holder is None else holder.id
        key = state.kit.cards[card].name if by_name else (card, seat, number)
        if seen[key] < copies:
            options.append(shared_option(Verb.CARD, card, number, seen[key], zone, seat))
            seen[key] += 1
    return sorted(options)
