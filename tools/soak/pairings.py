"""The set-up of each numbered game of a soak."""

import itertools
from collections.abc import Sequence
from random import Random

from game.collectible.rules import CollectibleRules
from game.engine import chance
from game.engine.setup import Setup
from game.library.decks import for_seats
from game.registry import entry_named, make_setup
from tools.random_games import decks, pools

_PAIR = ("random", "random")
_HOUSE_RULED = 0.1
"""The share of Tash-Kalar's games with a random choice of house rules. They last far longer."""


class Pairings:
    def __init__(self, game: str, seed: int, listed: Sequence[str], sets: Sequence[str]) -> None:
        """`listed` are decks by name or file, and `sets` are imported ones to build decks from."""
        self._entry, self._seed = entry_named(game), seed
        rules = self.rules = self._entry.rules
        self._listed = for_seats(rules, listed)[0]
        self._pool: decks.Pool = {}
        if sets and isinstance(rules, CollectibleRules):
            self._pool = pools.playable(rules, sets)

    def setup(self, number: int) -> tuple[str, Setup]:
        """With the heading that the game is counted under."""
        seed = chance.derive(self._seed, number)
        random, rules = Random(seed), self.rules
        if not isinstance(rules, CollectibleRules):
            return self._in_an_arena(number, seed, random)
        if self._listed and number % 10 in (1, 4, 7):
            pair = random.choices(self._listed, k=2)
            return "listed decks", make_setup(rules.id, _PAIR, decks=pair, seed=seed)
        if self._pool and number % 10 in (2, 8):
            pair = [decks.random_deck(rules, self._pool, random, name) for name in ("one", "other")]
            return "random decks", make_setup(rules.id, _PAIR, decks=pair, seed=seed)
        return "built-in decks", make_setup(rules.id, _PAIR, seed=seed)

    def _in_an_arena(self, number: int, seed: int, random: Random) -> tuple[str, Setup]:
        rules = self.rules
        tables = [(mode, seats) for mode in rules.modes for seats in mode.seats]
        mode, seats = tables[number % len(tables)]
        schools = itertools.product(mode.decks or rules.decks(), repeat=seats)
        house = random.random() < _HOUSE_RULED
        return f"{mode.id} for {seats}", make_setup(
            rules.id,
            ["random"] * seats,
            decks=random.choice([each for each in schools if rules.can_meet(each)]),
            mode=mode.id,
            rules=[switch.id for switch in rules.switches if house and random.random() < 0.7],
            level=random.choice(self._entry.levels[mode.id]),
            seed=seed,
        )
