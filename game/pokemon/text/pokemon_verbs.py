"""Verbs whose object is a Pokémon in play, and those that say what an attack does."""

from collections.abc import Callable

from msgspec.structs import replace

from game.collectible.phrases import NUMBER, Part, one_of, rule, say
from game.pokemon.board import COUNTER
from game.pokemon.cards import Ignored, Status, Zone
from game.pokemon.effects import fighting
from game.pokemon.effects.amounts import Dealt, Figure, Total
from game.pokemon.effects.base import Number
from game.pokemon.effects.control import Either, Mode, Repeat
from game.pokemon.effects.fighting import Afflict, Choose, Cure, Heal, MoveCounters, PutCounters
from game.pokemon.effects.looking import Draw
from game.pokemon.effects.placing import Goal, To
from game.pokemon.effects.selectors import IT, THIS, Pokemons
from game.pokemon.effects.striking import AddDamage, ChooseAttack, Hit, Nothing, SetDamage
from game.pokemon.text.card_verbs import CLAUSE, Steps
from game.pokemon.text.notes import IGNORED, Base
from game.pokemon.text.nouns import ALL_OF, AMOUNT, PLURAL, WHO
from game.pokemon.text.objects import INTO_DECK, ONE, PILE
from game.pokemon.text.quantities import FOR_EACH, times
from game.pokemon.text.statics import BETWEEN_TURNS
from game.pokemon.text.statics.stating import POSSESSIVE
from game.pokemon.text.words import ANY_WAY, COUNTERS, STATUS, STATUSES, TYPE, chain, series

_NOTHING: frozenset[Ignored] = frozenset()

# Damage

_DOES = say("([this|the attack] does / do)")
_UNAFFECTED = Part(rule("[,] and don't apply <x> to this damage", lambda x: x, x=IGNORED))
_TIMES = Part(FOR_EACH, rule("times <amount>", lambda amount: amount, amount=AMOUNT))


def _damage(
    does: bool,
    n: int,
    each: Number | None = None,
    who: Pokemons | None = None,
    ignores: frozenset[Ignored] = _NOTHING,
) -> Steps:
    return (SetDamage(times(n, each)) if who is None else Hit(who, times(n, each), ignores),)


def _more_damage(does: bool, n: int, base: int | None = None, each: Number | None = None) -> Steps:
    return (*([] if base is None else [Base(base)]), AddDamage(times(n, each)))


CLAUSE.rule(
    "<does> <n> (damage [<each>] [to <who> [<ignores>]] / damage to <who> <each> / <each>)",
    _damage,
    does=_DOES,
    n=NUMBER,
    each=_TIMES,
    who=WHO,
    ignores=_UNAFFECTED,
)
_MODIFIED = {"does": _DOES, "n": NUMBER, "base": NUMBER, "each": FOR_EACH}
CLAUSE.rule("<does> [<base> damage plus] <n> more [damage] [<each>]", _more_damage, **_MODIFIED)
CLAUSE.rule("<does> <base> damage plus <n> damage [<each>]", _more_damage, **_MODIFIED)
CLAUSE.rule(
    "<does> (<base> damage minus <n> / <n> less) damage [<each>]",
    lambda n, **slots: _more_damage(n=-n, **slots),
    **_MODIFIED,
)
CLAUSE.rule(
    "<does> <n> damage instead [of <base>] [to the defending pokemon]",
    lambda does, n, base=None: (*([] if base is None else [Base(base)]), SetDamage(n)),
    does=_DOES,
    n=NUMBER,
    base=NUMBER,
)
CLAUSE.rule(
    "this attack's base damage is <n> instead of <base>",
    lambda n, base: (Base(base), SetDamage(n)),
    n=NUMBER,
    base=NUMBER,
)
CLAUSE.rule(
    "this attack does the same amount of damage done to the defending pokemon",
    (SetDamage(Total(Figure.SUFFERED, THIS)),),
)
CLAUSE.rule("this attack does nothing", (Nothing(),))
# Neither Weakness nor Resistance ever applies to such damage, whether the card says so or not.
CLAUSE.rule(
    "<who> does <n> damage to itself [<ignores>]",
    lambda who, n, ignores=_NOTHING: (Hit(THIS, n),) if who == THIS else None,
    who=WHO,
    n=NUMBER,
    ignores=_UNAFFECTED,
)

# Damage counters


def _put_counters(
    n: int, counters: bool, who: Pokemons, each: Number | None = None, freely: bool = False
) -> Steps | None:
    if freely:
        return (Repeat(times(n, each), (PutCounters(replace(who, choose=1), 1),)),)
    return (PutCounters(who, times(n, each)),)


def _move_counters(
    counters: bool, who: Pokemons, to: Pokemons, n: int | None = None, freely: bool = False
) -> Steps | None:
    if freely:
        return (MoveCounters(replace(who, choose=1), replace(to, choose=1), n, freely=True),)
    return (MoveCounters(who, to, n),) if to.is_one or to.choose == 1 else None


CLAUSE.rule(
    "put <n> <counters> on <who> [<each> / <freely>]",
    _put_counters,
    n=ONE,
    counters=COUNTERS,
    who=WHO,
    each=FOR_EACH,
    freely=ANY_WAY,
)
_THAT_MANY = Part(rule("draw that many cards", lambda: Draw))
"""A step that waits for its amount."""
_THAT_MANY.rule(
    "put that many <counters> on <who>",
    lambda counters, who: lambda n: PutCounters(who, n),
    counters=COUNTERS,
    who=WHO,
)
CLAUSE.rule("count <n> (. / and) <step>", lambda n, step: (step(n),), n=AMOUNT, step=_THAT_MANY)
_HP_LEFT = Part()
_HP_LEFT.rule(
    "<whose> remaining hp is <hp>", lambda whose, hp: (whose, hp), whose=POSSESSIVE, hp=NUMBER
)
CLAUSE.rule(
    "put <counters> on <who> until <left>",
    lambda counters, who, left: (
        (fighting.LeaveHp(who, left[1]),)
        if left[0] == IT or (who.is_one and left[0] == who)
        else None
    ),
    counters=COUNTERS,
    who=WHO,
    left=_HP_LEFT,
)
_MOVED = {"counters": COUNTERS, "who": WHO, "to": WHO, "n": NUMBER}
CLAUSE.rule("move (<n> / all) <counters> from <who> to <to>", _move_counters, **_MOVED)
CLAUSE.rule(
    "move (up to <n> <counters> from <who> / as many <counters> on <who> as you like)"
    " to <to> <freely>",
    _move_counters,
    freely=ANY_WAY,
    **_MOVED,
)

# Healing

Remedy = Callable[[Pokemons], Steps]


def _heal(amount: Number | None) -> tuple[Remedy]:
    return (lambda who: (Heal(who, amount),),)


def _cure(*statuses: Status) -> tuple[Remedy]:
    return (lambda who: (Cure(who, frozenset(statuses)),),)


def _cure_one(who: Pokemons) -> Steps:
    return (Either(tuple(Mode(s.value, (Cure(who, frozenset({s})),)) for s in Status)),)


_REMOVED = Part(one_of({"all damage counters": _heal(None), "a special condition": (_cure_one,)}))
_REMOVED.rule("<n> <counters>", lambda n, counters: _heal(n * COUNTER), n=ONE, counters=COUNTERS)
_REMOVED.rule("all special conditions", lambda: _cure(*Status))
_REMOVED.rule("the special condition <status>", lambda status: _cure(status), status=STATUS)
_REMEDY = Part(rule("heal (<n> / all) damage", lambda n=None: _heal(n), n=NUMBER))
_REMEDY.rule("remove <all>", lambda all: sum(all, ()), all=series(_REMOVED, "and"))


def _treat(remedies: tuple[tuple[Remedy, ...], ...], who: Pokemons, floor: int = 0) -> Steps:
    each = [remedy for some in remedies for remedy in some]
    if len(each) > 1 and who.choose is not None:
        return (Choose(who), *_treat(remedies, IT))
    return tuple(step for remedy in each for step in remedy(who))


CLAUSE.rule(
    r"<remedies> from <who> [\( all if there are less than <floor> \)]",
    _treat,
    remedies=series(_REMEDY, "and"),
    who=WHO,
    floor=NUMBER,
)
CLAUSE.rule(
    "(heal from <who> the same amount of damage / remove from <who> the number of damage counters"
    " equal to the damage) you did to the defending pokemon",
    lambda who: (Heal(who, Dealt()),),
    who=WHO,
)

# Special Conditions, and other things that befall a Pokémon

CLAUSE.rule(
    "<who> is|are [now|also] <statuses>",
    lambda who, statuses: (Afflict(who, statuses),),
    who=PLURAL,
    statuses=STATUSES,
)


def _envenom(counters: tuple[int, int, Pokemons]) -> Steps | None:
    n, usual, who = counters
    return (fighting.Envenom(who, n),) if usual == 1 and who.is_one else None


CLAUSE.rule("put <counters>", _envenom, counters=BETWEEN_TURNS)
CLAUSE.rule(
    "choose 1|a special condition . <who> is now affected by that special condition",
    lambda who: (Either(tuple(Mode(each.value, (Afflict(who, (each,)),)) for each in Status)),),
    who=ALL_OF,
)
CLAUSE.rule("<who> is knocked out", lambda who: (fighting.KnockOut(who),), who=WHO)
CLAUSE.rule("choose <who>", lambda who: (Choose(who),) if who.choose is not None else None, who=WHO)

_SWITCHED = Part(WHO, rule("it", IT))
CLAUSE.rule(
    "switch|switches <who> with <other>",
    lambda who, other: (fighting.Switch(who, other),),
    who=_SWITCHED,
    other=WHO,
)
CLAUSE.rule(
    "(devolve <who> and put the highest stage evolution card on it / remove the highest stage"
    " evolution card from <who> and put those cards) <to>",
    lambda who, to: (fighting.Devolve(who),) if to.goal is Goal.HAND else None,
    who=WHO,
    to=PILE,
)


def _withdraw(who: Pokemons, to: To) -> Steps | None:
    zone = {Goal.HAND: Zone.HAND, Goal.LOST: Zone.LOST, Goal.DECK: Zone.DECK}.get(to.goal)
    return (fighting.Withdraw(who, zone),) if zone else None


_WHOLE = Part(rule("<who> and all cards attached to it", lambda who: who, who=WHO))
CLAUSE.rule("put|puts|return|returns <who> <to>", _withdraw, who=_WHOLE, to=PILE)
CLAUSE.rule("shuffle|shuffles <who> <to>", _withdraw, who=_WHOLE, to=INTO_DECK)
CLAUSE.rule(
    "discard|discards <who>", lambda who: (fighting.Withdraw(who, Zone.DISCARD),), who=_WHOLE
)

# Choices of an attack or a type

CLAUSE.rule(
    "choose 1 of <of> 's attacks [<copied>]",
    lambda of, copied=False: (ChooseAttack(of, copied),),
    of=ALL_OF,
    copied=say("and use it as this attack"),
)
_TYPES = chain(
    rule("<t>", lambda t: (t,), t=TYPE), rule("[,] [or] <t>", lambda t: (t,), t=TYPE), tuple.__add__
)
CLAUSE.rule(
    "choose <types> type",
    lambda types: (Either(tuple(Mode(each.value) for each in types)),),
    types=_TYPES,
)
