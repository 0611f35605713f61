"""Single words and names, and the means of stringing phrases together."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from parsy import Parser, Result

from game.collectible.phrases import FAILED, Part, Phrase, Text, one_of, rule, say, word
from game.pokemon.cards import Power, Status, Type
from game.pokemon.effects.base import Whose

_TYPES = {each.lower(): each for each in Type}
_SYMBOL = re.compile("|".join(_TYPES))
_TERMS = """pokemon energy trainer item supporter stadium tool basic stage evolution special active
    benched bench defending attacking prize weakness resistance retreat hp ability abilities
    knocked lost legend restored evolved team ace"""
_RESERVED = frozenset([*_TERMS.split(), *_TYPES, *(each.lower() for each in Status)])


class Context(NamedTuple):
    """What the grammar knows of the card that it reads."""

    name: str
    is_pokemon: bool
    old_wording: bool
    """Before Black & White, "Trainer card" meant what is now an Item."""
    ability: str = ""
    """The name of the Ability that is being read."""


def chain(first: Parser, more: Parser, join: Callable[[Any, Any], Any]) -> Part:
    """One phrase and any that follow, folded together. A `None` from `join` stops short."""

    def read(text: Text, index: int) -> Result:
        result = first(text, index)
        while result.status:
            further = more(text, result.index)
            joined = join(result.value, further.value) if further.status else None
            if joined is None:
                break
            result = Result.success(further.index, joined)
        return result

    return Part(Phrase(read, getattr(first, "starts", None)))


def series(item: Parser, separator: str) -> Part:
    """A tuple of one or more."""
    first = rule("<item>", lambda item: (item,), item=item)
    more = rule(f"{separator} <item>", lambda item: (item,), item=item)
    return chain(first, more, lambda some, others: some + others)


def where(test: Callable[[Context], bool], phrase: Parser) -> Phrase:
    """A phrase that only some cards use."""
    return Phrase(lambda text, at: phrase(text, at) if test(text.context) else FAILED, None)


def _own(named: Callable[[Context], str]) -> Phrase:
    def read(text: Text, index: int) -> Result:
        name = Text(named(text.context))
        if not name or text[index : index + len(name)] != name:
            return FAILED
        text.reach(index + len(name))
        return Result.success(index + len(name), name.source)

    return Phrase(read, None)


def _capitalised(reserved: frozenset[str]) -> Phrase:
    def read(text: Text, start: int) -> Result:
        end = start
        while end < len(text):
            spelled = text.spelled(end, end + 1)
            glued = end > start and " " not in text.spelled(end - 1, end + 1)
            suffix = end > start and (spelled in "♀♂" or (glued and spelled.isdecimal()))
            game_term = text[end] in reserved or (bool(reserved) and text[end][:4] == "poke")
            if not suffix and (game_term or not spelled[0].isupper()):
                break
            end += 1
        return Result.success(end, text.spelled(start, end)) if end > start else FAILED

    return Phrase(read, None)


def _symbols(spelled: str) -> tuple[Type, ...] | None:
    parts = _SYMBOL.findall(spelled)
    return tuple(_TYPES[part] for part in parts) if "".join(parts) == spelled else None


OWN_NAME = _own(lambda card: card.name)
CARD_NAME = Part(_capitalised(_RESERVED), OWN_NAME)
ATTACK_NAME = _capitalised(frozenset())

TYPE = word(_TYPES.get)
SYMBOLS = word(_symbols)
"""Energy symbols, which the databases run together: `ColorlessColorless`."""
STATUS = one_of({each.value: each for each in Status})
STATUSES = series(STATUS, "(, / and / , and)")
POWER = one_of(
    {
        "ability|abilities": Power.ABILITY,
        "poke-power|poke-powers": Power.POKE_POWER,
        "poke-body|poke-bodies": Power.POKE_BODY,
    }
)
OWNER = one_of(
    {
        "your": Whose.YOURS,
        "your opponent's": Whose.OPPONENTS,
        "(his or her / their)": Whose.THEIRS,
    }
)
PLAYER = one_of(
    {
        "(you / that player / the player / he or she)": Whose.YOURS,
        "(your opponent / that player's opponent)": Whose.OPPONENTS,
        "each player": Whose.BOTH,
    }
)
BOTH_SIDES = say(r"\( (both yours and / yours or) your opponent's \)")
COUNTERS = say("damage counter|counters")
AT_WILL = say("as (you like / he or she likes)")
ANY_WAY = say("in any way you like")
LAST_TURN = say("during (your opponent's / his or her) last turn")

NAMESAKES = Part(say("an ability with the same name"))
"""Further copies of the Ability that is being read."""
NAMESAKES.rule(
    "more than 1 <name> [<power>]",
    lambda name, power=None: True,
    name=_own(lambda card: card.ability),
    power=POWER,
)
ONCE_BY_NAME = Part()
ONCE_BY_NAME.rule(
    "you (can't / may not) use <others> (each turn / during your turn)", True, others=NAMESAKES
)
