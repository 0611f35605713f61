"""Whether to keep a hand: by the mana that it would get to spend, against a smaller hand's."""

from collections.abc import Sequence
from random import Random

from game.magic.budget import pays
from game.magic.judge.hard.gist import profile
from game.magic.model.cards import Card
from game.magic.state import Game

_TURNS = 7
_DEALS = 150
_ENOUGH = {7: 0.98, 6: 0.92, 5: 0.8}
"""By its size, the share of a fresh hand's mana that a hand must spend. Smaller ones are kept."""


def is_worth_keeping(state: Game, seat: int, random: Random) -> bool:
    hand = [state.objects[each].card for each in state.hand(seat)]
    library = [state.objects[each].card for each in state.library(seat)]
    if len(hand) not in _ENOUGH or len(library) < _TURNS:
        return True
    first, deck, size = seat == state.active, hand + library, len(hand) - 1
    kept = fresh = 0.0
    for _deal in range(_DEALS):
        kept += _mana_spent(hand, random.sample(library, _TURNS), first)
        dealt = random.sample(deck, size + _TURNS)
        fresh += _mana_spent(dealt[:size], dealt[size:], first)
    return kept >= _ENOUGH[len(hand)] * fresh


def _mana_spent(hand: Sequence[Card], draws: Sequence[Card], first: bool) -> float:
    """In a game with no opponent. Early plays count for more, and each card for a little."""
    lands: list[str] = []
    sources: list[str] = []
    spells: list[Card] = []
    total = 0.0
    for turn in range(_TURNS):
        for card in (*(() if turn else hand), *(() if first and not turn else (draws[turn],))):
            if profile(card).land:
                lands.append("/".join(profile(card).colours or "C"))
            elif card.cost is not None:
                spells.append(card)
        if lands:
            lands.sort(key=sources.count, reverse=True)
            sources.append(lands.pop())
        wallet, mana = " ".join(sorted(sources)), len(sources)
        for card in sorted(spells, key=lambda it: -profile(it).cost):
            facts = profile(card)
            if facts.cost <= mana and card.cost is not None and pays(wallet, card.cost):
                spells.remove(card)
                mana -= facts.cost
                total += (1 + facts.cost) * (1 - turn / (2 * _TURNS))
                sources += ["/".join(facts.colours)] if facts.colours else []
    return total
