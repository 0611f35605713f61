"""Pokémon as the engine knows it."""

from collections.abc import Sequence

from game.collectible.hidden import card_of, entry
from game.collectible.kit import compiled_once, kit_for
from game.collectible.legality import Counted, Ruling
from game.collectible.rules import CollectibleRules, Holding
from game.engine.errors import DataError
from game.engine.events import Event, Line
from game.engine.files import Data
from game.engine.language import N_, _
from game.engine.rules import Mode
from game.engine.setup import Setup
from game.pokemon import legality, narration, opening, position, prints
from game.pokemon.cards import Card, Kind, Zone
from game.pokemon.options import FROM_HAND, Reason, Verb
from game.pokemon.state import Battle


def compile_card(record: Data) -> Card:
    # Building the grammar takes a moment that the window's start should not pay.
    from game.pokemon.text.compiler import compiled

    return compiled(record)


class PokemonRules(CollectibleRules):
    id = "pokemon"
    title = "Pokémon"
    modes = (Mode("standard", N_("2012 rules"), (2,)),)
    length_cap = 3000
    unordered = position.UNORDERED
    counts_prints = True

    def compile(self, record: Data) -> Card:
        return compiled_once(compile_card, record)

    def in_plain_words(self, card: Card) -> list[str]:
        from game.pokemon.plain import in_plain_words

        return in_plain_words(card)

    def as_played(self, record: Data, prints_of: prints.Prints) -> Data:
        played = prints.as_played(record, prints_of)
        own = self.built_in_cards().get(record["name"])
        if (
            own is not None
            and legality.is_basic(own, "Energy")
            and legality.is_basic(record, "Energy")
        ):
            # The databases have no Italian, but a basic Energy is the same card as ours.
            return {"it": own["it"]} | played
        return played

    def deck_rulings(self, cards: Counted, sideboard: Counted) -> list[Ruling]:
        return legality.rulings(cards)

    def holding(self, state: Battle, seat: int) -> Holding:
        keys, decision = state.kit.keys, state.decision
        acts = decision and decision.seat == seat and decision.reason is Reason.ACTION
        playable = frozenset(
            keys[option.card]
            for option in (decision.options if decision and acts else ())
            if option.verb in FROM_HAND or (option.verb is Verb.USE and option.zone is Zone.HAND)
        )
        hand = frozenset(keys[card_of(held)] for held in state.sides[seat].hand)
        return Holding(hand, playable, state.player == seat and not state.setting_up)

    def create(self, setup: Setup) -> Battle:
        state = Battle(kit_for(setup, compile_card), setup.seed, setup.first)
        decks = [seat.deck for seat in setup.seats]
        if setup.position is None:
            for side, name in zip(state.sides, decks, strict=True):
                side.deck = tuple(map(entry, _dealable(state, name)))
            state.push(opening.Deal(setup.tossed))
        else:
            position.take_up(state, setup.position, decks)
        state.note_outsiders()
        return state

    def _narrate(self, state: Battle, event: Event, names: Sequence[str]) -> Line | None:
        return narration.narrate(state.kit, event, names)


def _dealable(state: Battle, name: str) -> tuple[int, ...]:
    deck = state.kit.deck(name)
    if len(deck) != legality.DECK_SIZE:
        raise DataError(
            _("The deck has {count} cards, not {size}.").format(
                count=len(deck), size=legality.DECK_SIZE
            )
        )
    if not any(state.kit.cards[card].kind is Kind.BASIC for card in deck):
        raise DataError(_("The deck has no Basic Pokémon."))
    return deck


RULES = PokemonRules()
