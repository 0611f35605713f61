"""Piles of cards as a position writes them: `["2 Fire Energy", "Sootnewt", "..."]`."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.collectible import hidden
from game.collectible.counts import COUNTED, check_owned
from game.collectible.hidden import EVERYONE, Pile
from game.collectible.kit import Kit
from game.engine.errors import DataError
from game.engine.language import _
from game.engine.notation import SEAT_LETTERS

REST = "..."
"""In a deck: the cards of the seat's decklist that the position puts nowhere else, shuffled."""

_KNOWN = re.compile(r"(\w\.\w+)(?: +(\d{1,5}))?: *(\S.*)")


def read_pile(kit: Kit[Any], lines: Iterable[str]) -> tuple[int, ...]:
    cards: list[int] = []
    for line in lines:
        counted = None if kit.knows(line) else COUNTED.fullmatch(line.strip())
        cards += [kit.named(counted[2])] * int(counted[1]) if counted else [kit.named(line)]
        check_owned(len(cards))
    return tuple(cards)


def read_deck(kit: Kit[Any], lines: Sequence[str], rest: Sequence[int]) -> tuple[int, ...]:
    """Top first, with `rest` in the place of the dots."""
    if REST not in lines:
        return read_pile(kit, lines)
    at = lines.index(REST)
    return (*read_pile(kit, lines[:at]), *rest, *read_pile(kit, lines[at + 1 :]))


def unplaced(decklist: Iterable[int], placed: Iterable[int]) -> list[int]:
    """What the dots stand for, before it is shuffled."""
    return sorted((Counter(decklist) - Counter(placed)).elements())


def write_pile(kit: Kit[Any], cards: Iterable[int]) -> list[str]:
    runs = [(kit.name(card), len(list(run))) for card, run in itertools.groupby(cards)]
    return [name if count == 1 else f"{count} {name}" for name, count in runs]


def numbered(labels: Iterable[str]) -> list[str]:
    """Words for objects in play, given each one's label or name: `Name`, `Name #2` and so on."""
    seen: Counter[str] = Counter()
    words = []
    for label in labels:
        seen[label.casefold()] += 1
        count = seen[label.casefold()]
        words.append(label if count == 1 else f"{label} #{count}")
    return words


def write_knows(kit: Kit[Any], piles: Mapping[str, Pile], viewer: int | None) -> list[str]:
    """What a seat knows of face-down piles, called `A.deck` and so on, beyond what all know.

    For `None`, what all know. A seat's own hand goes without saying.
    """
    bit = hidden.viewer_bit(viewer)
    own_hand = "" if viewer is None else f"{SEAT_LETTERS[viewer]}.hand"
    lines = []
    for where, pile in piles.items():
        known = [
            (place, kit.name(hidden.card_of(held)))
            for place, held in enumerate(pile, 1)
            if held & bit and (viewer is None or hidden.knowers_of(held) != EVERYONE)
        ]
        if not where.endswith(".hand"):
            lines += [f"{where} {place}: {name}" for place, name in known]
        elif where != own_hand:
            lines += sorted(f"{where}: {name}" for _place, name in known)
    return lines


def read_knows(
    kit: Kit[Any], piles: Mapping[str, Pile], viewer: int | None, lines: Iterable[str]
) -> dict[str, Pile]:
    """The piles once the viewer knows these cards. Read what all know first, with `None`."""
    knowers = EVERYONE if viewer is None else hidden.viewer_bit(viewer)
    entries = {where: list(pile) for where, pile in piles.items()}
    for line in lines:
        parts = _KNOWN.fullmatch(line.strip())
        pile = entries.get(parts[1], []) if parts else []
        card = kit.named(parts[3]) if parts and pile else None
        places = range(len(pile))
        if parts and parts[2]:
            places = places[int(parts[2]) - 1 : int(parts[2])]
        unknown = (at for at in places if pile[at] & knowers != knowers)
        place = next((at for at in unknown if hidden.card_of(pile[at]) == card), None)
        if place is None:
            raise DataError(_("`knows` names a card that is not there: `{line}`").format(line=line))
        pile[place] |= knowers
    return {
        where: hidden.as_hand(pile) if where.endswith(".hand") else tuple(pile)
        for where, pile in entries.items()
    }
