"""Cards that act from the opening hand (103.5), in hot-seat.

Only a player who holds one is asked, so the curtain would give it away. Each marks theirs while
they look at the hand to keep it, and the table answers for them when the time comes.
"""

from collections.abc import Sequence

from game.engine.decision import Answer, Decision
from game.magic.model.cards import OpeningHand
from game.magic.options import Ask
from game.magic.plays import abilities_of
from game.magic.sight import Thing, View


def is_opener(thing: Thing) -> bool:
    return bool(abilities_of(thing.card, OpeningHand))


class Openers:
    def __init__(self) -> None:
        self._marked: dict[int, bool] = {}
        """By card, for those that their holder has been shown."""

    def offer(self, hand: Sequence[Thing | None]) -> None:
        for thing in filter(None, hand):
            if is_opener(thing):
                self._marked.setdefault(thing.id, True)

    def is_marked(self, card: int) -> bool | None:
        """`None` for a card that is not on offer."""
        return self._marked.get(card)

    def flip(self, card: int) -> None:
        self._marked[card] ^= True

    def unasked(self, decision: Decision, view: View) -> Sequence[Answer]:
        """Nothing, in a game that was closed and opened again since the hand was kept."""
        asked = decision.reason == Ask.CHOOSE and view.prompt and view.prompt.detail
        if asked != "opening hand" or not self._marked.keys() >= set(decision.options):
            return ()
        return (tuple(card for card in decision.options if self._marked[card]),)
