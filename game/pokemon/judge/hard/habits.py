"""The numbers behind the rules of thumb, in points of about one damage each.

`tools/pokemon_habits.py` tunes them. It takes a number below one for a share.
"""

from msgspec import Struct


class Habits(Struct, frozen=True):
    # What a Pokémon is worth to Knock Out
    prize: float = 110
    energy: float = 13
    stage: float = 18
    wound: float = 0.64
    """The share of that which damage short of a Knock Out can earn."""
    finish: float = 20

    # What it promises as an attacker
    waiting: float = 0.69
    """What is left of an attack's worth for each Energy that it lacks."""
    heir: float = 0.61
    heir_in_hand: float = 0.86
    matchup: float = 0.5
    reserve: float = 1.0
    future: float = 1.4
    """Promise against what can be done this turn."""
    frailty: float = 0.61
    doom: float = 0.83
    """The share of its promise that a Pokémon loses by facing a Knock Out."""

    # Who should be Active
    threat: float = 0.39
    fare: float = 17
    """Each Energy that a retreat costs."""
    inertia: float = 8.9
    shelter: float = 0.19
    """The share of its unready promise for which a Pokémon is kept on the Bench."""
    nimble: float = 4.3
    status: float = 1.3
    burn: float = 9.6

    # Cards
    card: float = 9.2
    first_energy: float = 21
    first_supporter: float = 24
    evolution: float = 30
    basic: float = 26
    half: float = 12
    keep: float = 0.76
    """The share of a hand's worth that is lost by shuffling it away."""
    item: float = 4.7
    """What an Item must gain to be played."""
    gust: float = 45
    heal: float = 0.47
    charge: float = 17
    bench: float = 6.2
    """The size of a team beyond which only a Pokémon with a future is benched."""
    margin: float = 1.9
    """The cards to keep in the deck for each Prize still to take."""


HABITS = Habits()
