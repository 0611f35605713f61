"""Rules about what Energy cards provide."""

from game.collectible.phrases import Part, rule, say
from game.pokemon.cards import Type
from game.pokemon.effects.standing import Aspect, Rule
from game.pokemon.effects.traits import ThisCard
from game.pokemon.text.nouns import ALL_OF, ENERGY_NOUN
from game.pokemon.text.words import NAMESAKES, OWN_NAME, SYMBOLS, TYPE, series, where

RULES = Part()


def units_of(symbols: tuple[Type, ...]) -> tuple[frozenset[Type], ...]:
    return tuple(frozenset({each}) for each in symbols)


THIS_ENERGY = Part(say("this card"), where(lambda card: not card.is_pokemon, OWN_NAME))
_ONE_AT_A_TIME = Part(rule("every type of", frozenset(Type)))
_ONE_AT_A_TIME.rule(
    "<types>", lambda types: frozenset(types), types=series(TYPE, "(, / or / , or)")
)
RULES.rule(
    "[(while in play / when this card is attached to a pokemon) ,] <card> provides <unit> energy"
    " but provides only 1 energy at a time",
    lambda card, unit: (Rule(Aspect.ENERGY_PROVIDES, cards=ThisCard(), units=(unit,)),),
    card=THIS_ENERGY,
    unit=_ONE_AT_A_TIME,
)
RULES.rule(
    "each <cards> attached to <on> provides <symbols> energy [. <unstacked>]",
    lambda cards, on, symbols, unstacked=True: (
        Rule(Aspect.ENERGY_PROVIDES, on, cards=cards, units=units_of(symbols)),
    ),
    cards=ENERGY_NOUN,
    on=ALL_OF,
    symbols=SYMBOLS,
    unstacked=rule("you can't apply <others> at a time", True, others=NAMESAKES),
)
RULES.rule(
    "all energy attached to <on> are <type> energy instead of their usual type",
    lambda on, type: (Rule(Aspect.ENERGY_BECOMES, on, units=units_of((type,))),),
    on=ALL_OF,
    type=TYPE,
)
