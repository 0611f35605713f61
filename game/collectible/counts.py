"""Lines of a position that stand for several copies of a card: `"2 Fire Energy"`."""

import re
from typing import Any

from game.engine.errors import DataError
from game.engine.language import _

MOST_CARDS = 1000
"""That one player owns in a game. So no pile can outgrow it in play."""

COUNTED = re.compile(r"(\d{1,5}) +(\S.*)")


def check_owned(cards: int) -> None:
    if cards > MOST_CARDS:
        raise DataError(_("a player has at most {n} cards").format(n=MOST_CARDS))


def spelled_out(value: Any) -> Any:
    """Plain data with each `"2 Name"` of a list written twice, so that piles can be compared."""
    copies = 0

    def spelled(part: Any) -> Any:
        nonlocal copies
        if isinstance(part, dict):
            return {key: spelled(each) for key, each in part.items()}
        if not isinstance(part, list | tuple):
            return part
        items = []
        for each in part:
            counted = COUNTED.fullmatch(each.strip()) if isinstance(each, str) else None
            # Of two players, whose cards may each be spoken of twice.
            copies += int(counted[1]) if counted else 0
            check_owned(copies // 4)
            items += [counted[2]] * int(counted[1]) if counted else [spelled(each)]
        return items

    return spelled(value)
