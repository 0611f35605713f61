"""The rules of deck building (100.2, 100.4)."""

import re

from game.collectible.counts import MOST_CARDS
from game.collectible.legality import Counted, Ruling, over_limit, size
from game.engine.files import Data
from game.engine.language import _

DECK_SIZE, CASUAL_SIZE, SIDEBOARD_SIZE, MOST_COPIES = 60, 40, 15, 4

_ANY_NUMBER = re.compile(r"a deck can have any number of cards named", re.IGNORECASE)


def _is_unlimited(record: Data) -> bool:
    words = {*record.get("supertypes", ()), *str(record.get("type", "")).split()}
    return "Basic" in words or bool(_ANY_NUMBER.search(str(record.get("text", ""))))


def rulings(cards: Counted, sideboard: Counted) -> list[Ruling]:
    count, spare = size(cards), size(sideboard)
    too_few = _("The deck has {count} cards: it needs 60, or 40 for casual play (100.2).")
    over = over_limit([it for it in (*cards, *sideboard) if not _is_unlimited(it[0])], MOST_COPIES)
    too_many = _("More than 4 cards share a name, sideboard included: {cards} (100.2a).")
    wrong_size = _("The sideboard has {count} cards: it must have none, or exactly 15 (100.4a).")
    problem = too_few.format(count=count) if count < CASUAL_SIZE else None
    if count > MOST_CARDS:
        problem = _("The deck has {count} cards: a game takes at most {n}.").format(
            count=count, n=MOST_CARDS
        )
    return [
        Ruling(
            _("At least 60 cards, or 40 for casual play"),
            problem,
            casual=CASUAL_SIZE <= count < DECK_SIZE,
        ),
        Ruling(
            _("At most 4 of a name, except basic lands"),
            too_many.format(cards=over) if over else None,
        ),
        Ruling(
            _("No sideboard, or one of exactly 15 cards"),
            None if spare in (0, SIDEBOARD_SIZE) else wrong_size.format(count=spare),
        ),
    ]
