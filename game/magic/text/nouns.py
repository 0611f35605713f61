"""Noun phrases: a description with its article, a target, or a zone.

| Part | Is |
|---|---|
| `item` | Objects that are definite or targeted: "it", "all Elves", "target land" |
| `person` | Players |
| `noun` | Either of those, some that must be chosen ("two lands"), or several joined by "and" |
| `one` | Whatever fits, in a trigger or a test: "a creature you control" |

`thing`, `player` and `whom` are the references of an object, a player and either.
"""

from dataclasses import replace
from typing import Any

from game.collectible.phrases import one_of
from game.magic.model import references as r
from game.magic.model.amounts import Exists
from game.magic.model.references import PLAYERS, YOU, Every, Only, Target
from game.magic.model.terms import Amount, Ref, Type, Zone
from game.magic.text.kinds import SPELL, Kind, qualified
from game.magic.text.pronouns import CARDS, ITEM, that_one, that_player, them
from game.magic.text.scope import Noun, Scope, a_player
from game.magic.text.speech import PARTS, Meaning, Speech, not_before, part, series
from game.magic.text.trees import any_of, together

PERSON, SOME, PILE = Speech("person"), Speech("some"), Speech("pile")
SINGLE, NOUN, ONE = Speech("single"), Speech("noun"), Speech("one")
EITHER = Speech("either")

Range = tuple[Amount, Amount | None]
"""How many at least, and at most."""

Speech("thing").means("<noun>", lambda noun: noun.as_object)
Speech("player").means("<person>", lambda person: person.ref)
Speech("whom").means("<noun>", lambda noun: noun.ref)

# All that fit


@ITEM.reads("all [the] <kind>")
def _all(scope: Scope, kind: Kind) -> Noun:
    if kind.within is not None and kind.within == scope.pool:
        scope.taken.append(kind.every)
    return scope.group(kind.noun(kind.every, plural=True))


@ITEM.reads("<kinds>")
def _bare_plural(scope: Scope, kinds: Kind) -> Noun:
    return _all(scope, kinds)


ITEM.means("the cards from|in <zone>", lambda scope, zone: _pile(scope, zone))
ITEM.means("each <kind>", lambda scope, kind: scope.distribute(_all(scope, kind)))


@ITEM.reads("the top (card / <count> cards) of <zone>")
def _top(scope: Scope, zone: Every, count: Amount = 1) -> Noun | None:
    if zone.zone is not Zone.LIBRARY or zone.whose is None:
        return None
    top = scope.group(Noun(r.Top(zone.whose, count), CARDS, plural=count != 1))
    scope.look_through(scope.mentions[-1].ref)
    return top


# Targets

RANGE = Speech("range")
RANGE.means("<count>", lambda count: (count, count))
RANGE.means("up to <count>", lambda count: (0, count))
RANGE.means("any number of", (0, None))
RANGE.means("one or more", (1, None))
RANGE.means("one or two", (1, 2))
RANGE.means("one , two , or three", (1, 3))

_ANY_TARGET = Noun(r.CREATURE_OR_PLAYER, frozenset({"creature", "player"}), players=True)


def target(scope: Scope, among: Noun, range: Range = (1, 1), another: bool = False) -> Noun:
    chosen = Target(len(scope.targets), among.ref, *range, another=another)
    scope.targets.append(chosen)
    return scope.mention(replace(among, ref=chosen, plural=range[1] != 1, filter=None))


ITEM.means(
    "[<range>] target <kind>",
    lambda scope, kind, range=(1, 1): target(scope, kind.noun(kind.every, False), range),
)


@ITEM.reads("(another / <range> other / a second|third) target <kind>")
def _another_target(scope: Scope, kind: Kind, range: Range = (1, 1)) -> Noun:
    if not scope.targets:
        kind = kind.that(scope.other_than(kind.words))
    return target(scope, kind.noun(kind.every, False), range, another=bool(scope.targets))


@EITHER.reads("(any target / target creature or player)")
@EITHER.reads("[each of] <range> (targets / target creatures and/or players)")
def _any_target(scope: Scope, range: Range = (1, 1)) -> Noun:
    return target(scope, _ANY_TARGET, range)


@EITHER.reads("(another / any other / a third) target [creature or player]")
def _any_other_target(scope: Scope) -> Noun | None:
    return target(scope, _ANY_TARGET, another=True) if scope.targets else None


EITHER.means(
    "that permanent|creature or player",
    lambda scope: scope.recall(lambda x: x.players and x.objects),
)


@EITHER.reads("the player or planeswalker (it 's / <item> is) attacking")
def _attacked(scope: Scope, item: Noun | None = None) -> Noun:
    # In 2011 such damage goes to the player, and may be redirected from there (306.7).
    return scope.mention(a_player(r.DEFENDING))


# Zones

part(
    "zone_word",
    one_of(
        {
            "hand|hands": Zone.HAND,
            "graveyard|graveyards": Zone.GRAVEYARD,
            "library|libraries": Zone.LIBRARY,
        }
    ),
)
part("zone_words", series("zone_word", ",", "[,] (and / and/or)"))
ZONE = Speech("zone")
ZONE.means("<whose> <zone_word>", lambda whose, zone_word: Every(zone=zone_word, whose=whose))
ZONE.means("(a / all / each / a player 's) graveyard|graveyards", Every(zone=Zone.GRAVEYARD))
ZONE.means("exile", Every(zone=Zone.EXILE))
ZONE.means(
    "that <zone_word>", lambda scope, zone_word: Every(zone=zone_word, whose=that_player(scope).ref)
)


def _pile(scope: Scope, zone: Every) -> Noun:
    scope.mention(Noun(zone, frozenset({str(zone.zone)})))
    return Noun(zone, CARDS, plural=True)


PILE.means(
    "<whose> <zone_words>",
    lambda scope, whose, zone_words: Noun(
        together(*(_pile(scope, Every(zone=each, whose=whose)).ref for each in zone_words)),
        CARDS,
        plural=True,
    ),
)
PILE.means("all graveyards", Noun(Every(zone=Zone.GRAVEYARD), CARDS, plural=True))

# Some, to be chosen as the effect is carried out

COUNTED = Speech("counted")
COUNTED.means("<range> <kind>", lambda range, kind: (range, kind))
COUNTED.means(
    "another <core> <qualifiers>",
    lambda scope, core, qualifiers: (
        (1, 1),
        qualified(replace(core, other=True), qualifiers, scope),
    ),
    late=["qualifiers"],
)


def _choice(scope: Scope, counted: tuple[Range, Kind], at_random: bool = False) -> Noun:
    range, kind = counted
    if (from_hand := r.Is(r.Status.CAST_FROM_HAND)) in kind.filters:
        # "Cast a spell from your hand" chooses a card, which is no spell yet.
        tests = (r.Not(r.LAND) if it == SPELL else it for it in kind.filters if it != from_hand)
        kind = replace(kind, filters=tuple(tests), zone=Zone.HAND, whose=scope.subject.as_player)
    return scope.choose(kind.noun(kind.every, False), *range, at_random)


SOME.means("<counted>", lambda scope, counted: _choice(scope, counted))
SOME.means(
    "<counted> of (their / his or her / your) choice",
    lambda scope, counted: _choice(scope, counted),
)
SOME.means("<counted> [chosen] at random", lambda scope, counted: _choice(scope, counted, True))
SOME.means(
    "<range> <core> at random <qualifiers>",
    lambda scope, range, core, qualifiers: _choice(
        scope, (range, qualified(core, qualifiers, scope)), at_random=True
    ),
    late=["qualifiers"],
)
SOME.means(
    "a number of <kind> equal to <amount>",
    lambda scope, kind, amount: _choice(scope, ((amount, amount), kind)),
)
SOME.means("<range> [of] <those>", lambda scope, range, those: scope.choose(those, *range, False))
SOME.means(
    "<range> of <those> at random", lambda scope, range, those: scope.choose(those, *range, True)
)
SOME.means("one", lambda scope: scope.choose(them(scope), 1, 1, False))

THOSE = Speech("those")
THOSE.means("them", them)
THOSE.means("those <core>", that_one)


@Speech("some_source").reads("a [<adjective>] source of your choice")
def _source(scope: Scope, adjective: Any = r.ANYTHING) -> Noun:
    """An ability stands for its source, which may have gone; it is tested again later (609.7)."""

    def fitting(ref: Ref) -> Ref:
        return r.SourceOf(ref) if adjective == r.ANYTHING else Only(r.SourceOf(ref), adjective)

    spells = Every(r.Where(Exists(fitting(r.CANDIDATE))), Zone.STACK)
    with scope.having(subject=a_player(YOU)):
        sources = Noun(together(Every(adjective), spells), frozenset({"source"}))
        chosen = scope.choose(sources, 1, 1, False)
    return replace(chosen, ref=fitting(chosen.ref))


@Speech("another_thing").reads("<thing>", late=["thing"])
def _another_thing(scope: Scope, thing: Meaning) -> Ref:
    """In "target creature fights that creature", a pronoun is not the verb's own subject."""
    others = [each for each in scope.mentions if each.ref != scope.subject.ref]
    known = len(others)
    with scope.having(mentions=others):
        ref: Ref = thing(scope)
    scope.mentions += others[known:]
    return ref


# Several joined


def _joined(nouns: list[Noun]) -> Noun:
    if len(nouns) == 1:
        return nouns[0]
    return Noun(
        together(*(each.ref for each in nouns)),
        frozenset().union(*(each.words for each in nouns)),
        plural=True,
        players=any(each.players for each in nouns),
        objects=any(each.objects for each in nouns),
        filter=any_of(*(each.as_filter for each in nouns)),
    )


for _name in ("item", "person", "either", "pile", "some"):
    SINGLE.add(PARTS[_name])
NOUN.add(SINGLE)
JOINED = Speech("joined")
part("singles", series("single", ",", "[,] (and / and/or)"))


@JOINED.reads("<singles>")
def _several(scope: Scope, singles: list[Noun]) -> Noun:
    noun = _joined(singles)
    if len(singles) > 1:
        later = together(*(each.later or each.ref for each in singles))
        scope.mention(replace(noun, ref=later, filter=None))
    return noun


# In "destroy it and you gain 2 life", "you" opens a new clause.
NOUN.add(not_before(JOINED, "<verb>"))


DOER = Speech("doer")


@DOER.reads("a|an <kind>")
def _each_such(scope: Scope, kind: Kind) -> Noun | None:
    """ "A creature dealt damage this way" is every such creature."""
    return None if kind.within is None else _all(scope, kind)


DOER.add(SINGLE, JOINED)

# Whatever fits

FITTING = Speech("fitting")
part("fittings", series("fitting", ",", "[,] (or / and/or)"))


def _whatever(kind: Kind) -> Noun:
    return kind.noun(kind.anywhere, plural=False)


FITTING.means("a|an|any <kind>", lambda kind: _whatever(kind))
FITTING.means("<kinds>", lambda kinds: _whatever(kinds))
FITTING.means(
    "another <core> <qualifiers>",
    lambda scope, core, qualifiers: _whatever(
        qualified(replace(core, other=True), qualifiers, scope)
    ),
    late=["qualifiers"],
)
FITTING.means("a|any player", a_player(PLAYERS))
FITTING.means(
    "a permanent or player",
    Noun(together(Every(), PLAYERS), frozenset({"permanent", "player"}), players=True),
)
FITTING.means("a creature or player", _ANY_TARGET)
FITTING.means(
    "a player or planeswalker",
    a_player(together(PLAYERS, Every(r.HasType(Type.PLANESWALKER)))),
)
FITTING.add(ITEM, PERSON, EITHER)
ONE.means("<fittings>", lambda fittings: replace(_joined(fittings), plural=False))
