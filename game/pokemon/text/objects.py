"""Noun phrases for cards: how many, of what kind, where from and where to."""

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, one_of, rule, say
from game.pokemon.cards import Kind
from game.pokemon.effects.base import Number, Trait, Whose
from game.pokemon.effects.placing import Goal, To
from game.pokemon.effects.selectors import IT, THEM, Cards, Pokemons, Source
from game.pokemon.effects.traits import both, either
from game.pokemon.text.nouns import AMOUNT, CARD_NOUN, ENERGY_NOUN, PLURAL, WHO, evolving, kind
from game.pokemon.text.words import ANY_WAY, AT_WILL, OWNER, PLAYER

LOOKED_AT = Cards(Source.LOOKED_AT)
STADIUM = Cards(Source.STADIUM, Whose.BOTH)

NOUN = Part()
"""Cards of a kind, as yet without a place or a number."""
NOUN.rule(
    "<noun>", lambda noun: replace(LOOKED_AT, trait=both(noun), by_units=True), noun=ENERGY_NOUN
)
NOUN.rule("<noun>", lambda noun: replace(LOOKED_AT, trait=both(noun)), noun=CARD_NOUN)

PLACE = Part()
"""Where cards are, as `Cards` that say nothing else."""
PLACE.rule("from|in <whose> hand", lambda whose: Cards(Source.HAND, whose), whose=OWNER)
PLACE.rule(
    "from <whose> hand without looking",
    lambda whose: Cards(Source.HAND, whose, at_random=True),
    whose=OWNER,
)
PLACE.rule(
    "from|in (<whose> / the) discard pile",
    lambda whose=Whose.YOURS: Cards(Source.DISCARD, whose),
    whose=OWNER,
)
PLACE.rule("[that was] attached to <on>", lambda on: Cards(Source.ATTACHED, on=on), on=WHO)
PLACE.rule("from <on>", lambda on: Cards(Source.ATTACHED, on=on), on=WHO)
PLACE.rule("(you find there / from there)", LOOKED_AT)


def placed(cards: Cards, place: Cards) -> Cards:
    return replace(
        cards,
        source=place.source,
        whose=place.whose,
        on=place.on,
        by_units=cards.by_units and place.on is not None,
        at_random=cards.at_random or place.at_random,
    )


def _counted(noun: Cards, count: Number | None, place: Cards = LOOKED_AT, **marks: bool) -> Cards:
    return replace(placed(noun, place), count=count, **marks)


def _combined(
    n: int, one: Trait, other: Trait, place: Cards = LOOKED_AT, up_to: bool = False
) -> Cards:
    return replace(place, trait=either(one, other), count=n, up_to=up_to)


SOME = Part()
"""So many cards of a kind. With no place given they are among those being looked at."""
ONE = Part(one_of({"(a|an / any)": 1}), NUMBER, rule("any <n>", lambda n: n, n=NUMBER))
_SLOTS = {"noun": NOUN, "place": PLACE}
SOME.rule("<count> <noun> [<place>]", _counted, count=ONE, **_SLOTS)
SOME.rule(
    "any number of <noun> [<place>]",
    lambda **slots: _counted(count=None, up_to=True, **slots),
    **_SLOTS,
)
SOME.rule("all <noun> [<place>]", lambda **slots: _counted(count=None, **slots), **_SLOTS)
SOME.rule(
    "(up to <count> <noun> [<place>] / a number of <noun> [<place>] up to <count>)",
    lambda **slots: _counted(up_to=True, **slots),
    count=AMOUNT,
    **_SLOTS,
)
SOME.rule(
    "as many <noun> (<will> [<place>] / <place> [<will>])",
    lambda will=True, **slots: _counted(count=None, up_to=True, **slots),
    will=AT_WILL,
    **_SLOTS,
)
SOME.rule(
    "<count> different types of <noun> [<place>]",
    lambda **slots: _counted(different=True, **slots),
    count=NUMBER,
    **_SLOTS,
)
SOME.rule(
    "<count> (random <noun> / <noun> at random) <place>",
    lambda **slots: _counted(at_random=True, **slots),
    count=ONE,
    **_SLOTS,
)
SOME.rule(
    "[<up_to>] <n> in any combination of <one> and <other> [<place>]",
    _combined,
    up_to=say("up to"),
    n=NUMBER,
    one=CARD_NOUN,
    other=CARD_NOUN,
    place=PLACE,
)


def _evolving_from(count: int, noun: Trait, place: Cards, lower: Pokemons) -> Cards | None:
    trait = evolving(noun, lower)
    return replace(place, trait=trait, count=count) if trait else None


SOME.rule(
    "<count> <noun> <place> that evolves from <lower>",
    _evolving_from,
    count=ONE,
    noun=CARD_NOUN,
    place=PLACE,
    lower=WHO,
)

_END = one_of({"top": Source.TOP, "bottom": Source.BOTTOM})
DECK_END = Part(
    rule("the <end> of <whose> deck", lambda end, whose: Cards(end, whose), end=_END, whose=OWNER)
)
END_OF_DECK = Part()
END_OF_DECK.rule(
    "the <end> (card / <count> cards) of|from <whose> deck",
    lambda end, whose, count=1: Cards(end, whose, count=count),
    end=_END,
    count=NUMBER,
    whose=OWNER,
)
HAND = Part(rule("<whose> hand", lambda whose: Cards(Source.HAND, whose), whose=OWNER))
PRONOUN = one_of(
    {"(it / them / that card / those cards / the|that pokemon|card|cards you chose)": THEM}
)

CARDS = Part(SOME, END_OF_DECK, HAND, PRONOUN)
CARDS.rule("the other|remaining card|cards", LOOKED_AT)
CARDS.rule("<n> of them", lambda n: replace(LOOKED_AT, count=n), n=NUMBER)
CARDS.rule("as many of them <will>", lambda will: replace(LOOKED_AT, up_to=True), will=AT_WILL)
CARDS.rule("(any stadium card in play / that stadium card)", STADIUM)

EVERY = Part()
"""Cards that are counted: "Fire Energy attached to this Pokémon"."""
EVERY.rule("<noun> <place>", lambda noun, place: placed(noun, place), **_SLOTS)
EVERY.rule(
    "<noun> attached to <on>",
    lambda noun, on: placed(noun, Cards(Source.ATTACHED, on=on)),
    noun=NOUN,
    on=PLURAL,
)
EVERY.rule(
    "<noun> attached to it", lambda noun: placed(noun, Cards(Source.ATTACHED, on=IT)), noun=NOUN
)
EVERY.rule(
    "[of] <whose> <noun> in the lost zone",
    lambda whose, noun: placed(noun, Cards(Source.LOST, whose)),
    whose=OWNER,
    noun=NOUN,
)
TRAINERS_IN_PLAY = Part()
TRAINERS_IN_PLAY.rule(
    "all trainer and stadium cards <whose> has|have in play",
    lambda whose: (
        Cards(Source.ATTACHED, trait=kind(Kind.TOOL), on=Pokemons(whose=whose)),
        Cards(Source.STADIUM, whose),
    ),
    whose=PLAYER,
)

# Cards go to their owner's piles, so the possessive adds nothing.
ITS_OWNERS = Part(OWNER, say("(that player's / its owner's / its player's)"))
PILE = Part()
PILE.rule("[back] into|in|to <owners> hand", lambda owners: To(Goal.HAND), owners=ITS_OWNERS)
PILE.rule("in the lost zone", To(Goal.LOST))
PILE.rule(
    "[back] on (<goal> of / the <goal> of) <owners> deck [in any order]",
    lambda goal, owners: To(goal),
    goal=one_of({"top": Goal.TOP, "bottom": Goal.BOTTOM}),
    owners=ITS_OWNERS,
)
PILE.rule("to <owners> prize cards", lambda owners: To(Goal.PRIZES), owners=ITS_OWNERS)
INTO_DECK = Part(rule("[back] into <owners> deck", lambda owners: To(Goal.DECK), owners=ITS_OWNERS))

GOAL = Part(PILE)
GOAL.rule("onto|into (your / his or her / their) bench", To(Goal.BENCH))
GOAL.rule("on|onto <who>", lambda who: To(Goal.EVOLVING, who) if who.is_one else None, who=WHO)


def _onto(who: Pokemons, freely: bool = False) -> To | None:
    if freely:
        return To(Goal.ATTACHED, replace(who, choose=1), spread=True)
    return To(Goal.ATTACHED, who) if who.is_one or who.choose == 1 else None


RECEIVER = Part()
RECEIVER.rule("to <who> [<freely>]", _onto, who=WHO, freely=ANY_WAY)
