"""Rules about damage that is taken or done, and the costs of attacking and retreating."""

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, one_of, rule, say
from game.pokemon.cards import Status, Type
from game.pokemon.effects.base import Number, Whose
from game.pokemon.effects.selectors import DEFENDER, IT, Pokemons
from game.pokemon.effects.standing import Aspect, Rule
from game.pokemon.effects.traits import Suffering
from game.pokemon.text.nouns import A_KIND, ALL_OF, EXCLUSION, HOLDER, narrowed
from game.pokemon.text.quantities import FOR_EACH, times
from game.pokemon.text.statics.stating import (
    ANYONE,
    BETWEEN_TURNS,
    ON_HEADS,
    POSSESSIVE,
    SUBJECT,
    Rules,
    stated,
)
from game.pokemon.text.words import ATTACK_NAME, BOTH_SIDES, SYMBOLS

RULES = Part()

OPPONENTS = Pokemons(whose=Whose.OPPONENTS)
_AFTER = say(r"\( after applying weakness and resistance \)")
_BEFORE = say(r"\( before applying weakness and resistance \)")

# Damage that is taken

_ATTACKER = Part(ALL_OF, A_KIND)
ATTACKS = Part()
"""Whose attacks."""
ATTACKS.rule("[an] attack|attacks [<sides>]", lambda sides=True: ANYONE, sides=BOTH_SIDES)
ATTACKS.rule("(your opponent's / an opponent's) attack|attacks", OPPONENTS)
ATTACKS.rule("[attacks from] <who>", lambda who: who, who=_ATTACKER)
_CHANGE = Part()
_CHANGE.rule("reduced by <n>", lambda n: n, n=NUMBER)
_CHANGE.rule("increased by <n>", lambda n: -n, n=NUMBER)
RULES.rule(
    "[any] damage done (to <on> by <versus> / by <versus> to <on>) is <amount> [<each>] <_after>",
    stated(Aspect.TAKES_LESS),
    on=SUBJECT,
    versus=ATTACKS,
    amount=_CHANGE,
    each=FOR_EACH,
    _after=_AFTER,
)
RULES.rule(
    "prevent|prevents all damage done to <on> [by <versus>]",
    stated(Aspect.TAKES_NO_DAMAGE),
    on=SUBJECT,
    versus=ATTACKS,
)
_HARM = Part()
"""Who is damaged, and by whom."""
_HARM.rule(
    "(any damage is done to <on> / [any of] <on> would be damaged) by <versus>",
    lambda on, versus: (on, versus),
    on=SUBJECT,
    versus=ATTACKS,
)
_RELIEF = Part()
"""A rule about that damage, on the Pokémon as it is named the second time."""
_RELIEF.rule(
    "prevent that (damage / attack's damage done to <on>) [if that damage is <amount> or less]",
    lambda on=IT, amount=None: (
        None if amount == 0 else Rule(Aspect.TAKES_NO_DAMAGE, on, amount or 0)
    ),
    on=ALL_OF,
    amount=NUMBER,
)
_RELIEF.rule(
    "reduce that damage by <amount> <after>",
    lambda amount, after: Rule(Aspect.TAKES_LESS, IT, amount),
    amount=NUMBER,
    after=_AFTER,
)


def _relieved(
    harm: tuple[Pokemons, Pokemons], relief: Rule, on_heads: bool = False
) -> Rules | None:
    on, versus = harm
    capped = relief.aspect is Aspect.TAKES_NO_DAMAGE and relief.amount
    if relief.on not in (on, IT) or (capped and on_heads):
        return None
    return stated(relief.aspect)(versus, on=on, amount=relief.amount, on_heads=on_heads)


RULES.rule(
    "if <harm> , [<on_heads>] <relief>", _relieved, harm=_HARM, on_heads=ON_HEADS, relief=_RELIEF
)


def _prevented(
    aspects: tuple[Aspect, ...], on: Pokemons, of: Pokemons = ANYONE, by: Pokemons = ANYONE
) -> Rules | None:
    if of is not ANYONE and by is not ANYONE:
        return None
    versus = by if of is ANYONE else of
    return tuple(each for aspect in aspects for each in stated(aspect)(versus, on=on))


RULES.rule(
    "prevent all effects [of <of>] , <aspects> damage [,] done to <on> [by <by>]",
    _prevented,
    of=ATTACKS,
    by=ATTACKS,
    aspects=one_of(
        {
            "including": (Aspect.TAKES_NO_DAMAGE, Aspect.TAKES_NO_EFFECTS),
            "except|excluding": (Aspect.TAKES_NO_EFFECTS,),
        }
    ),
    on=SUBJECT,
)
RULES.rule(
    "apply weakness for <on> as × <amount> instead",
    stated(Aspect.WEAKNESS_TIMES),
    on=SUBJECT,
    amount=NUMBER,
)
RULES.rule(
    "damage [counters] can't be healed|removed from <on>", stated(Aspect.CANNOT_HEAL), on=SUBJECT
)


def _burning(counters: tuple[int, int, Pokemons]) -> Rules | None:
    n, usual, on = counters
    burned = usual == 2 and on.trait == Suffering(frozenset({Status.BURNED}))
    return (Rule(Aspect.BURN_COUNTERS, on, n),) if burned else None


RULES.rule("put <counters>", _burning, counters=BETWEEN_TURNS)

# Damage that is done

_ITS_ATTACKS = Part()
"""A Pokémon, and the one attack that is meant or ""."""
_ITS_ATTACKS.rule(
    "[each of] <who> attack|attacks [<but>]",
    lambda who, but=None: (narrowed(who, but) if but else who, ""),
    who=POSSESSIVE,
    but=EXCLUSION,
)
_ITS_ATTACKS.rule("[each of] the attacks of <who>", lambda who: (who, ""), who=ALL_OF)
_ITS_ATTACKS.rule(
    "<who> <name> attack", lambda who, name: (who, name), who=POSSESSIVE, name=ATTACK_NAME
)
_ITS_ATTACKS.rule("if <who> attacks , the attack", lambda who: (who, ""), who=HOLDER)
_VICTIM = Part(rule("the active pokemon", DEFENDER), ALL_OF)
_VICTIM.rule("<kind>", lambda kind: replace(DEFENDER, trait=kind.trait), kind=A_KIND)


def _does_more(
    attacks: tuple[Pokemons, str],
    n: int,
    before: bool,
    versus: Pokemons = DEFENDER,
    each: Number | None = None,
) -> Rules:
    return (Rule(Aspect.DOES_MORE, attacks[0], times(n, each), versus=versus, attack=attacks[1]),)


RULES.rule(
    "<attacks> does|do <n> more damage [to <versus> [<each>] / <each> [to <versus>]] <before>",
    _does_more,
    attacks=_ITS_ATTACKS,
    n=NUMBER,
    versus=_VICTIM,
    each=FOR_EACH,
    before=_BEFORE,
)
RULES.rule(
    "any damage done by attack|attacks from <on> is <n> <before>",
    lambda on, n, before: (Rule(Aspect.DOES_MORE, on, -n),),
    on=ALL_OF,
    n=_CHANGE,
    before=_BEFORE,
)
RULES.rule(
    "<attacks> 's base damage is <n>",
    lambda attacks, n: (Rule(Aspect.BASE_DAMAGE, attacks[0], n, attack=attacks[1]),),
    attacks=_ITS_ATTACKS,
    n=NUMBER,
)

# Costs

_SURCHARGE = Part()
_SURCHARGE.rule(
    "<symbols> [energy] <sign> [<each>]",
    lambda symbols, sign, each=None: (
        times(sign * len(symbols), each) if set(symbols) == {Type.COLORLESS} else None
    ),
    symbols=SYMBOLS,
    sign=one_of({"more": 1, "less": -1}),
    each=FOR_EACH,
)
_RETREAT = "(<on> 's retreat cost / the retreat cost of|for <on>) is"
RULES.rule(f"{_RETREAT} 0", stated(Aspect.RETREAT_FREE), on=ALL_OF)
RULES.rule(f"{_RETREAT} <amount>", stated(Aspect.RETREAT_MORE), on=ALL_OF, amount=_SURCHARGE)


def _attack_cost(attacks: tuple[Pokemons, str], more: Number | None = None) -> Rules | None:
    if attacks[1] or not (more is None or (isinstance(more, int) and more > 0)):
        return None
    return (Rule(Aspect.ATTACKS_COST_MORE if more else Aspect.ATTACKS_FREE, attacks[0], more or 0),)


RULES.rule(
    "the attack cost of <attacks> is (0 / <more>)",
    _attack_cost,
    attacks=_ITS_ATTACKS,
    more=_SURCHARGE,
)
