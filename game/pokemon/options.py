"""What a player can be asked, and what they can answer."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.pokemon.cards import Zone

NONE = -1
"""No card, no Pokémon or no seat."""


class Verb(StrEnum):
    START = "start"
    """`card` goes face down as the first Active Pokémon."""
    BENCH = "bench"
    """`card` goes from the hand to the Bench. Either half of a LEGEND brings the other."""
    EVOLVE = "evolve"
    """`card` from the hand onto `pokemon`."""
    ATTACH = "attach"
    """`card`, an Energy or a Tool, from the hand onto `pokemon`."""
    PLAY = "play"
    """`card` is an Item, a Supporter or a Stadium."""
    RETREAT = "retreat"
    """`pokemon` is the Benched one that comes forward."""
    USE = "use"
    """Ability `index` of `card`: on `pokemon`, or else in `zone` (Stadium, hand or discard)."""
    ATTACK = "attack"
    """Attack `index` of `card`, which is not always the attacker's own card."""
    END = "end"
    DONE = "done"
    YES = "yes"
    NO = "no"
    CARD = "card"
    """`card` in `zone` of `seat`, or attached to `pokemon`. `index` counts its copies there."""
    PRIZE = "prize"
    """The Prize card at `index`."""
    POKEMON = "pokemon"
    """`pokemon`, in play."""
    MODE = "mode"
    """One of a few alternatives, by `index`. `word` names it, and `prompts.label` translates it."""


class Option(NamedTuple):
    verb: Verb
    card: int = NONE
    pokemon: int = NONE
    """The id of a Pokémon in play."""
    index: int = 0  # type: ignore[assignment]
    zone: Zone | None = None
    seat: int = NONE
    word: str = ""


shared_option = lru_cache(maxsize=1 << 14)(Option)
"""The same, made once: building a named tuple takes longer than finding it."""

END = Option(Verb.END)
DONE = Option(Verb.DONE)
YES = Option(Verb.YES)
NO = Option(Verb.NO)


FROM_HAND = (Verb.BENCH, Verb.EVOLVE, Verb.ATTACH, Verb.PLAY)
"""The verbs of a turn that play a card from the hand."""


class Reason(StrEnum):
    """Why a decision is asked. A table needs only its kind and its options' verbs."""

    START = "start"
    """ONE of START."""
    SET_UP = "set-up"
    """ONE of BENCH or DONE, until DONE. A `stop`."""
    EXTRA = "extra"
    """A NUMBER of cards to draw for the opponent's mulligans."""
    ACTION = "action"
    """ONE of BENCH, EVOLVE, ATTACH, PLAY, RETREAT, USE, ATTACK or END. A `stop`."""
    MAY = "may"
    """ONE of YES or NO."""
    LOOK = "look"
    """ONE, DONE, while `View.browsing` is shown. A `stop`."""
    MODE = "mode"
    """ONE of MODE."""
    ATTACK = "attack"
    """ONE of ATTACK: to copy it, or to forbid it."""
    PRIZE = "prize"
    """SOME of PRIZE."""
    ORDER = "order"
    """An ORDER of CARD, top first."""

    # SOME of CARD. In a deck or another's hand it is a `stop`, and `View.browsing` is shown.
    TAKE = "take"
    DISCARD = "discard"
    PICK = "pick"

    # SOME of POKEMON.
    PROMOTE = "promote"
    SWITCH = "switch"
    DAMAGE = "damage"
    HEAL = "heal"
    ONTO = "onto"
    CHOOSE = "choose"
