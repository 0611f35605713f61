"""Cards that act from the opening hand (103.5), in hot-seat.

Only a player who holds one is asked, so the curtain would give it away. Each marks theirs while
they look at the hand to keep it, and the table answers for them when the time comes.
"""

from collections.abc import Sequence

from game.engine.decision import Answer, Decision
from game.engine.setup import Setup
from game.magic.model.cards import OpeningHand, abilities_of
from game.magic.options import Ask
from game.magic.sight import Thing, View
from game.storage.settings import Settings


def is_opener(thing: Thing) -> bool:
    return bool(abilities_of(thing.card, OpeningHand))


class Openers:
    def __init__(self, setup: Setup, settings: Settings) -> None:
        self._game, self._settings = str(setup.seed), settings

    @property
    def _left(self) -> set[int]:
        """Kept with the settings, since the game may be closed before its first turn."""
        return set(self._settings.left_in_hand.get(self._game, ()))

    def is_marked(self, card: int) -> bool:
        return card not in self._left

    def flip(self, card: int) -> None:
        games = self._settings.left_in_hand | {self._game: tuple(sorted(self._left ^ {card}))}
        self._settings.left_in_hand = {game: cards for game, cards in games.items() if cards}

    def unasked(self, decision: Decision, view: View) -> Sequence[Answer]:
        asked = decision.reason == Ask.CHOOSE and view.prompt and view.prompt.detail
        if asked != "opening hand":
            return ()
        return (tuple(filter(self.is_marked, decision.options)),)
