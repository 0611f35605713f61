"""The built-in cards and decks, as the title, the set-up screen and the benchmark show them."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec.structs import replace

from game.engine.files import Data
from game.engine.setup import HUMAN, Setup
from game.magic.rules import RULES
from game.registry import make_setup
from game.ui.tables.magic import faces
from game.ui.tables.table import DeckLook
from game.ui.theme import darker
from game.ui.widgets.cards import Picture
from game.ui.widgets.seats import Badge


def look(deck: str) -> DeckLook:
    known = RULES.built_in_decks().get(deck)
    if known is None:
        return DeckLook(deck.strip("-"), Badge("spades-card", faces.COLOURLESS), "")
    tint = darker(faces.TINTS.get(known.colour[:1], faces.MANY), 0.1)
    return DeckLook(known.blurb.title, Badge(known.emblem, tint), known.blurb.summary)


def showcase() -> list[Picture]:
    return [faces.face(record) for record in _showcased()]


@cache
def _showcased() -> list[Data]:
    records = RULES.built_in_cards().values()
    return [found for colour in "URG" if (found := most_powerful(records, colour))]


def most_powerful(records: Iterable[Data], colour: str) -> Data | None:
    own = (each for each in records if f"{{{colour}}}" in each.get("manaCost", ""))
    sized = (each for each in own if str(each.get("power")).isdecimal())
    return max(sized, key=lambda each: (int(each["power"]), each["name"]), default=None)


def set_up(position: Data, players: Sequence[str], decks: Sequence[str] = ()) -> Setup:
    """A game from a position that may name any built-in card."""
    setup = make_setup(RULES.id, players, decks=decks, seed=1, first=0)
    return replace(setup, cards=setup.cards | {"cards": RULES.built_in_cards()}, position=position)


def crowded() -> Setup:
    """Forty permanents a side, all but the basic lands different, and a hand to drag."""
    records = RULES.built_in_cards()

    def named(kind: str) -> list[str]:
        plain = (name for name, each in records.items() if each.get("toughness") != "0")
        return [name for name in plain if records[name]["type"].split(" —")[0] == kind]

    creatures, others = named("Creature"), named("Artifact")
    lands = [*named("Land"), *named("Basic Land"), *named("Basic Land")][:14]
    halves = {
        letter: {
            "battlefield": [*creatures[seat::2][:22], *others[seat::2][:4], *lands],
            "hand": named("Instant")[seat::2][-7:],
            "library": ["20 Island"],
        }
        for seat, letter in enumerate("AB")
    }
    return set_up(halves, [HUMAN, "normal"])
