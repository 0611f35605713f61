"""The games of a trial: who meets whom, and what is kept of each."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from game.ai import playing
from game.ai.budget import Budget
from game.collectible.rules import Brought, CollectibleRules
from game.engine import chance
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.errors import TreTavoliError
from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.state import State
from game.registry import collectibles, make_setup

_OWN = 0
"""The seat of the deck on trial."""
_THOUGHT = Budget(ms=60)
"""For `hard`. At the table's pace, two hundred games would take hours."""


class Ending(Enum):
    WON = auto()
    LOST = auto()
    DRAWN = auto()
    UNFINISHED = auto()


class Bout(NamedTuple):
    """One game of a trial, from the side of the deck on trial."""

    number: int
    rival: int
    went_first: bool
    ending: Ending
    turns: int
    dead: dict[str, int]
    """By a card's key, the rounds for which it was held and could not be played."""
    answers: tuple[Answer, ...] = ()
    failure: str | None = None


class Pairing(NamedTuple):
    """All that a worker needs for one game."""

    game: str
    decks: tuple[Brought, Brought]
    level: str
    seed: int
    number: int
    rival: int

    def setup(self) -> Setup:
        names = [deck.name for deck in self.decks]
        players, first = [self.level] * 2, self.number % 2
        return make_setup(
            self.game, players, decks=self.decks, names=names, seed=self.seed, first=first
        )


class Trial(NamedTuple):
    game: str
    deck: Brought
    rivals: tuple[Brought, ...]
    level: str
    seed: int

    def pairing(self, number: int) -> Pairing:
        """Each rival is met twice running, once from either start, so a run can stop anywhere."""
        rival = number // 2 % len(self.rivals)
        decks, seed = (self.deck, self.rivals[rival]), chance.derive(self.seed, number)
        return Pairing(self.game, decks, self.level, seed, number, rival)

    def replay(self, game: Bout) -> Match:
        match, fault = playing.replayed(self.pairing(game.number).setup(), game.answers)
        if match is None:
            raise TreTavoliError(fault)
        return match


class HandWatch:
    """Counts the cards that are held for a whole round without once being on offer.

    A round is one of the seat's turns and the rival's that follow, so that an answer kept for the
    rival's turn is not called dead. The round in which the game ends is left out.
    """

    def __init__(self, rules: CollectibleRules, seat: int) -> None:
        self._rules, self._seat = rules, seat
        self.dead = Counter[str]()
        self.turn = 0
        self._round: int | None = None
        self._held: frozenset[str] = frozenset()
        self._offered: set[str] = set()

    def see(self, state: State, _answer: Answer = None) -> None:
        self.turn = state.turn
        hand = self._rules.holding(state, self._seat)
        if hand.own_turn and state.turn != self._round:
            self.dead.update(self._held - self._offered)
            self._round, self._held, self._offered = state.turn, hand.cards, set()
        self._held &= hand.cards
        self._offered |= hand.playable


def play(pairing: Pairing, stopped: Stop) -> Bout:
    setup, watch = pairing.setup(), HandWatch(collectibles()[pairing.game], _OWN)
    game = playing.play(setup, [_THOUGHT] * 2, watch.see, stopped)
    if game.winners is None:
        ending = Ending.UNFINISHED
    elif len(game.winners) != 1:
        ending = Ending.DRAWN
    else:
        ending = Ending.WON if _OWN in game.winners else Ending.LOST
    # An effect can put a card of the rival's in this hand.
    dead = {key: count for key, count in watch.dead.items() if key in pairing.decks[_OWN].cards}
    where = (pairing.number, pairing.rival, setup.first == _OWN)
    return Bout(*where, ending, watch.turn, dead, game.answers, game.failure)
