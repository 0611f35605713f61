"""Positions: a game at rest as plain data, for scenarios and for the checkpoints of saves."""

from game.magic.position.facts import facts_of
from game.magic.position.reading import take_up
from game.magic.position.writing import position_of

UNORDERED = frozenset(
    {"hand", "battlefield", "graveyard", "exile", "knows", "keywords", "types", "colours"}
)

__all__ = ["UNORDERED", "facts_of", "position_of", "take_up"]
