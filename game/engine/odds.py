"""The chance of winning, from a state's features and the weights that self-play taught."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.bundled import ASSETS

FORMAT_VERSION = 1
Features = Mapping[str, float]
"""A feature that is left out is zero, and one that has no weight counts for nothing."""


class Odds(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = FORMAT_VERSION
    bias: float = 0.0
    weights: dict[str, float] = {}
    fit: dict[str, float | str] = {}
    """How the weights were learnt, and how they did on games that were held out."""

    def log_odds(self, features: Features) -> float:
        weight = self.weights.get
        return self.bias + sum([value * weight(name, 0.0) for name, value in features.items()])


def weights_path(game: str) -> Path:
    return ASSETS / "ai" / f"{game}.json"


@cache
def odds_of(game: str) -> Odds:
    return msgspec.json.decode(weights_path(game).read_bytes(), type=Odds)


def chance_of(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
