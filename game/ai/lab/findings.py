"""What some games of a trial add up to. Those that did not end count for nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.ai import rates
from game.ai.lab.trial import Bout, Ending


class Score(NamedTuple):
    wins: int
    losses: int
    draws: int

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def rate(self) -> float:
        return (self.wins + self.draws / 2) / max(1, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        return rates.interval(self.wins + self.draws / 2, self.games)


class Dead(NamedTuple):
    key: str
    turns: float
    """For which it sat dead, in an average game."""
    games: float
    """The share of games in which it ever did."""


def score(games: Sequence[Bout]) -> Score:
    endings = Counter(game.ending for game in games)
    return Score(endings[Ending.WON], endings[Ending.LOST], endings[Ending.DRAWN])


def dead_cards(games: Sequence[Bout]) -> list[Dead]:
    """The deadest first."""
    ended = [game for game in games if game.ending is not Ending.UNFINISHED]
    turns, seen = Counter[str](), Counter[str]()
    for game in ended:
        turns.update(game.dead)
        seen.update(game.dead.keys())
    found = (Dead(key, turns[key] / len(ended), seen[key] / len(ended)) for key in turns)
    return sorted(found, key=lambda dead: (-dead.turns, dead.key))
