"""Single words and signs, which mean the same wherever they stand."""

from parsy import Result

from game.collectible.phrases import FAILED, NUMBER, Part, Phrase, Text, one_of, rule, word
from game.magic.model.amounts import Stat
from game.magic.model.costs import KINDS, Mana
from game.magic.model.terms import Colour, Keyword, Quality, Supertype, Type
from game.magic.text.speech import part, series

COLOURS = {each.name.lower(): each for each in Colour}
TYPES = {each.value: each for each in Type}
SUPERTYPES = {each.value: each for each in Supertype}

_COUNTERS_WITH_RULES = {*Keyword, "stun", "shield", "finality", "rad", "energy"}
"""Later rules gave these counters effects of their own."""
_NO_COUNTERS = {"a", "an", "all", "no", "more", "many", "each", "that", "those", "the", "of", "x"}
_SMALL_WORDS = {"of", "the", "to", "from", "'s"}

part("number", NUMBER)
part("colour", word(COLOURS.get))
part("colours", series("colour", ",", "[,] and"))
part("type", word(TYPES.get))
part("supertype", word(SUPERTYPES.get))
part(
    "plain_keyword",
    one_of({each.value: each for each in Keyword} | {"umbra armor": Keyword.TOTEM_ARMOR}),
)
part(
    "stat",
    one_of(
        {
            "power": Stat.POWER,
            "toughness": Stat.TOUGHNESS,
            "mana value / converted mana cost": Stat.MANA_VALUE,
        }
    ),
)
part(
    "quality",
    one_of(
        {
            "color|colors": Quality.COLOUR,
            "creature type|types": Quality.CREATURE_TYPE,
            "basic land type|types": Quality.BASIC_LAND_TYPE,
            "card type|types": Quality.CARD_TYPE,
            "name|names": Quality.NAME,
        }
    ),
)
SIGN = part("sign", one_of({"+": 1, "-": -1}))
part("rounding", one_of({"[,] rounded up": True, "[,] rounded down": False}))


def _named_counter(text: Text, start: int) -> Result:
    """Any word names a counter, so it is not taken as understood until "counter" follows."""
    if text[start + 1 : start + 2] not in (["counter"], ["counters"]):
        return FAILED
    name = text[start]
    if (
        not name.isalpha()
        or name in _COUNTERS_WITH_RULES | _NO_COUNTERS
        or NUMBER(text, start).status
    ):
        return FAILED
    text.reach(start + 2)
    return Result.success(start + 2, name)


def _size_counter(sign: int, number: int, sign2: int, number2: int) -> str:
    return f"{'+' if sign > 0 else '-'}{number}/{'+' if sign2 > 0 else '-'}{number2}"


part(
    "counter",
    Part(
        Phrase(_named_counter, None),
        rule(
            r"<sign> <number> \/ <sign2> <number2> counter|counters",
            _size_counter,
            **dict.fromkeys(("sign", "sign2"), SIGN),
            **dict.fromkeys(("number", "number2"), NUMBER),
        ),
    ),
)


def _mana(text: Text, start: int) -> Result:
    end = start
    while end < len(text) and Mana.parse(text[end]) is not None:
        end += 1
    text.reach(end)
    mana = Mana.parse("".join(text[start:end])) if end > start else None
    return FAILED if mana is None else Result.success(end, mana)


_PRODUCED = {f"{{{each.lower()}}}": each for each in KINDS}


def _produced(text: Text, start: int) -> Result:
    end = start
    while end < len(text) and text[end] in _PRODUCED:
        end += 1
    text.reach(end)
    made = "".join(_PRODUCED[each] for each in text[start:end])
    return Result.success(end, made) if made else FAILED


part("mana", Phrase(_mana, None))
part("produced", Phrase(_produced, None))


def _own_name(text: Text, start: int) -> Result:
    """The longest of the names that this card goes by, spelled as a name."""
    for name in text.context:
        end = start + len(name)
        if text[start:end] == name and text.spelled(start, start + 1)[0] == name.source[0]:
            text.reach(end)
            return Result.success(end, name.source)
    return FAILED


def _card_name(text: Text, start: int) -> Result:
    """Any card's name: a run of words with capitals, and the small words between them."""
    end = start
    for index in range(start, len(text)):
        if text.spelled(index, index + 1)[0].isupper():
            end = index + 1
        elif text[index] not in _SMALL_WORDS:
            break
    own = _own_name(text, start)
    if own.status and own.index >= end:
        return own
    text.reach(end)
    return Result.success(end, text.spelled(start, end)) if end > start else FAILED


part("own_name", Phrase(_own_name, None))
part("card_name", Phrase(_card_name, None))
