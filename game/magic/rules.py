"""Magic as the engine knows it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from game.collectible.kit import kit_for
from game.collectible.legality import Counted, Ruling
from game.collectible.rules import CollectibleRules, Holding
from game.engine.events import Event, Line
from game.engine.files import Data
from game.engine.language import N_, _
from game.engine.rules import Mode, one_of
from game.engine.setup import Setup
from game.engine.state import State, Words
from game.magic import knowledge, legality, narration, notation, opening, verbs  # noqa: F401
from game.magic.frames import later
from game.magic.model.cards import Card
from game.magic.model.terms import Step, Zone
from game.magic.options import Activate, Cast, PlayLand
from game.magic.position import UNORDERED, facts_of, position_of, take_up
from game.magic.priority import Priority
from game.magic.sight import View
from game.magic.state import CACHES, Game
from game.magic.text import compile_card
from game.magic.view import view_of

_COMPARED = tuple(
    slot for slot in (*State.__slots__, *Game.__slots__) if slot not in ("events", *CACHES)
)


class Magic(Game):
    __slots__ = ()

    def view(self, seat: int | None) -> View:
        return view_of(self, seat)

    def _deal_hidden_again(self, seat: int | None) -> None:
        knowledge.deal_again(self, seat)

    def words(self, option: Any) -> Words:
        return notation.words_of(self, option)

    def position(self) -> Data | None:
        return position_of(self)

    @property
    def in_mid_move(self) -> bool:
        return not self.frames or not isinstance(self.frames[-1], Priority)

    def facts(self) -> Data:
        return facts_of(self)

    @property
    def bulk(self) -> int:
        return 1 + (len(self.objects) + len(self.gone)) // 25 + len(self.battlefield) // 10

    @property
    def toil(self) -> int:
        return 25 + len(self.objects) // 50 + (len(self.battlefield) + len(self.stack)) // 6

    def census(self) -> Hashable:
        cards = Counter(
            (found.owner, found.index)
            for found in self.objects.values()
            if found.index is not None and found.zone is not Zone.ARRIVING
        )
        return frozenset(cards.items())

    def __eq__(self, other: object) -> bool:
        """A position numbers its objects afresh, so games at rest are compared by position."""
        if not isinstance(other, Magic):
            return False
        if all(getattr(self, slot) == getattr(other, slot) for slot in _COMPARED):
            return True
        position = self.position() if self.seed == other.seed else None
        return position is not None and position == other.position()


class MagicRules(CollectibleRules):
    id = "magic"
    title = "Magic"
    modes = (Mode("duel", N_("July 2011 rules"), (2,)),)
    length_cap = 5000
    unordered = UNORDERED
    passing = ("pass",)
    counts_prints = False
    has_sideboard = True

    def compile(self, record: Data) -> Card:
        return compile_card(record)

    def in_plain_words(self, card: Card) -> list[str]:
        from game.magic.plain import in_plain_words

        return in_plain_words(card)

    def deck_rulings(self, cards: Counted, sideboard: Counted) -> list[Ruling]:
        return legality.rulings(cards, sideboard)

    def holding(self, state: Magic, seat: int) -> Holding:
        options = state.decision.options if state.decision else ()
        offered = {each.card for each in options if isinstance(each, Cast | PlayLand)}
        offered |= {each.source for each in options if isinstance(each, Activate)}
        hand = {
            thing: state.kit.keys[index]
            for thing in state.piles[Zone.HAND, seat]
            if (index := state.objects[thing].index) is not None
        }
        playable = frozenset(key for thing, key in hand.items() if thing in offered)
        return Holding(frozenset(hand.values()), playable, state.turn > 0 and state.active == seat)

    def create(self, setup: Setup) -> Magic:
        state = Magic(kit_for(setup, compile_card), setup.seed, setup.first)
        decks = tuple(state.kit.deck(seat.deck) for seat in setup.seats)
        if setup.position is None:
            state.push(later(opening.deal, decks))
        else:
            take_up(state, setup.position, decks)
        return state

    def passing_until(self, words: Sequence[str]) -> Callable[[Any], bool] | None:
        match [word.casefold() for word in words]:
            case ["resolve"]:
                return lambda state: not state.stack
            case ["until", name]:
                step = one_of(name, [*Step][1:], _("unknown step"))
                return lambda state: state.step == step and not state.stack
        return None

    def _narrate(self, state: Magic, event: Event, names: Sequence[str]) -> Line | None:
        return narration.narrate(event, names)


RULES = MagicRules()
