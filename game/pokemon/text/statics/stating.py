"""What the phrases that state a rule have in common: their subjects and their builder."""

from collections.abc import Callable

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, rule, say
from game.pokemon.effects.base import Number, Whose
from game.pokemon.effects.selectors import EVERY, IT, THIS, Pokemons
from game.pokemon.effects.standing import Aspect, Rule
from game.pokemon.text.nouns import ALL_OF
from game.pokemon.text.quantities import times
from game.pokemon.text.words import BOTH_SIDES

Rules = tuple[Rule, ...]

ANYONE = Pokemons(choose=0)
"""Stands for no `versus` while a phrase is being read."""

SUBJECT = Part(ALL_OF, rule("any pokemon <sides>", lambda sides: EVERY, sides=BOTH_SIDES))
POSSESSIVE = Part(rule("<who> 's", lambda who: who, who=ALL_OF), rule("its", IT))
ON_HEADS = say("flip a coin . if heads ,")
BETWEEN_TURNS = Part()
"""How many damage counters, in place of how many, and on whom."""
BETWEEN_TURNS.rule(
    "<n> damage counters instead of <usual> on <who> between turns",
    lambda n, usual, who: (n, usual, who),
    n=NUMBER,
    usual=NUMBER,
    who=SUBJECT,
)


def is_yours(who: Pokemons) -> bool:
    return who == THIS or (who.role is None and who.whose is Whose.YOURS)


def stated(aspect: Aspect) -> Callable[..., Rules]:
    """A builder whose slots are the rule's fields. A slot that opens with `_` only pads."""

    def build(versus: Pokemons = ANYONE, each: Number | None = None, **slots: object) -> Rules:
        fields = {name: each for name, each in slots.items() if name[0] != "_"}
        made = replace(Rule(aspect), versus=None if versus is ANYONE else versus, **fields)
        if each is not None and isinstance(made.amount, int):
            made = replace(made, amount=times(made.amount, each))
        return (made,)

    return build
