"""What is said to be so for a while: "gets +1/+1", "has flying", "can't block".

The same words make a static ability, or, with a duration, the effect of a spell.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from game.magic.model import changes as ch
from game.magic.model import references as r
from game.magic.model.amounts import Relation, Stat
from game.magic.model.changes import Act, Allow, Cannot, Liberty, Limit, Must, SetLimit
from game.magic.model.costs import Cost, Mana
from game.magic.model.effects import Until
from game.magic.model.joining import ChooseQuality
from game.magic.model.references import PLAYERS, YOU, Every
from game.magic.model.terms import Amount, Change, Filter, Keyword, Quality, Ref, Zone
from game.magic.text.bodies import Body
from game.magic.text.keywords import Gift, granting
from game.magic.text.kinds import Kind, qualified
from game.magic.text.qualifiers import chosen_type
from game.magic.text.scope import Noun, Scope
from game.magic.text.speech import Meaning, Predicate, Speech, part, series
from game.magic.text.trees import times

Changes = tuple[Change, ...]
Claim = tuple[Ref, Changes]
"""Who is affected, and how."""

CHANGE, CHANGES, CLAIM = Predicate("change"), Speech("changes"), Speech("claim")
part("change_list", series("change", "(, / [,] and)"))


def _flat(groups: Iterable[Change | Changes]) -> Changes:
    return tuple(x for each in groups for x in (each if isinstance(each, tuple) else (each,)))


CHANGES.means("<change_list>", lambda change_list: _flat(change_list))

DURATION = Speech("duration")
DURATION.means("(until end of turn / this turn)", Until.END_OF_TURN)
DURATION.means("(until end of combat / this combat)", Until.END_OF_COMBAT)
DURATION.means("until your next turn", Until.YOUR_NEXT_TURN)
DURATION.means("until your next upkeep", Until.YOUR_NEXT_UPKEEP)
DURATION.means("for the rest of the game", Until.FOREVER)
DURATION.means("for as long as <condition>", lambda condition: condition)

# Power and toughness


def boosted(boost: ch.Boost, tally: Amount) -> ch.Boost:
    return ch.Boost(times(boost.power, tally), times(boost.toughness, tally))


CHANGE.means(
    "get|gets [an additional] <boost> [for each <tally>]",
    lambda it, boost, tally=1: boosted(ch.Boost(*boost), tally),
)
CHANGE.means("has|have base power and toughness <size>", lambda it, size: ch.SetSize(*size))
CHANGE.means("has|have base power <count>", lambda it, count: ch.SetSize(count, None))
CHANGE.means("is|'s <size>", lambda it, size: ch.SetSize(*size))

# Abilities

CHANGE.means("has|have|gain|gains <gifts>", lambda subject, gifts: granting(gifts))
CHANGE.means("lose|loses all abilities", lambda it: ch.Lose())


@CHANGE.reads("lose|loses <gifts>")
def _loses(it: Ref, gifts: tuple[Gift, ...]) -> Change | None:
    lost = granting(gifts)
    return None if lost.abilities else ch.Lose(lost.keywords)


# Types and colours

_BE = "is|are|'s|become|becomes"
_IN_ADDITION = "in addition to its|their other"

CHANGE.means(f"{_BE} [a|an] <body>", lambda it, body: body.changes(in_addition=False))
CHANGE.means(
    f"{_BE} [a|an] <body> ({_IN_ADDITION} [creature|land] types / that 's|are still [a|an]"
    " <type_words>)",
    lambda it, body, type_words=(): body.changes(in_addition=True),
)
CHANGE.means(f"{_BE} <paint>", lambda it, paint: ch.Recolour(paint))
CHANGE.means(f"{_BE} <paint> {_IN_ADDITION} colors", lambda it, paint: ch.Recolour(paint, add=True))
CHANGE.means(f"{_BE} the chosen color", lambda it: ch.Recolour(chosen=True))
CHANGE.means(f"{_BE} the chosen type", lambda scope, it: ch.SetTypes(chosen=chosen_type(scope)))
CHANGE.means(
    f"{_BE} the chosen type {_IN_ADDITION} types",
    lambda scope, it: ch.AddTypes(chosen=chosen_type(scope)),
)
CHANGE.means("is|are indestructible", lambda it: granting([Keyword.INDESTRUCTIBLE]))
CHANGE.means(
    "(isn't / is no longer) a|an <type>", lambda it, type: ch.RemoveTypes(frozenset({type}))
)


@CHANGE.reads(f"{_BE} [a|an] <body> {_IN_ADDITION} colors and types")
def _also_is(it: Ref, body: Body) -> Changes:
    changes = body.changes(in_addition=True)
    return tuple(replace(x, add=True) if isinstance(x, ch.Recolour) else x for x in changes)


@CHANGE.reads("become|becomes the <quality> of your choice")
def _becomes_chosen(scope: Scope, it: Ref, quality: Quality) -> Change | None:
    scope.first(ChooseQuality(quality))
    if quality is Quality.COLOUR:
        return ch.Recolour(chosen=True)
    subtype = quality in (Quality.CREATURE_TYPE, Quality.BASIC_LAND_TYPE)
    return ch.SetTypes(chosen=quality) if subtype else None


def still(change: ch.SetTypes) -> Change:
    """After "it's still a land"."""
    return ch.AddTypes(change.types, change.subtypes, chosen=change.chosen)


# What it can't do

BAN = Predicate("ban")
part("bans", series("ban", ",", "[,] or"))
CHANGE.means("can't <bans>", lambda subject, bans: _flat(bans))

BAN.means("attack [<one>]", lambda it, one=None: Cannot(Act.ATTACK, one and one.as_filter))
BAN.means(
    "block [<besides>]", lambda it, besides=None: Cannot(Act.BLOCK, besides and besides.as_filter)
)
BAN.means("attack alone", lambda it: Cannot(Act.ATTACK_ALONE))
BAN.means("block alone", lambda it: Cannot(Act.BLOCK_ALONE))
BAN.means("attack or block alone", lambda it: (Cannot(Act.ATTACK_ALONE), Cannot(Act.BLOCK_ALONE)))
BAN.means(
    "be blocked [by <one>]", lambda it, one=None: Cannot(Act.BE_BLOCKED, one and one.as_filter)
)
BAN.means(
    "be blocked except by <one>", lambda it, one: Cannot(Act.BE_BLOCKED, r.Not(one.as_filter))
)
BAN.means(
    "be blocked except by <number> or more creatures",
    lambda it, number: SetLimit(Limit.FEWEST_BLOCKERS, number),
)
BAN.means(
    "be blocked by more than <number> creature|creatures",
    lambda it, number: SetLimit(Limit.MOST_BLOCKERS, number),
)
BAN.means("be regenerated", lambda it: Cannot(Act.BE_REGENERATED))
BAN.means(
    "be countered [by <kinds>]",
    lambda it, kinds=None: Cannot(Act.BE_COUNTERED, kinds and kinds.filter),
)
BAN.means("be enchanted", lambda it: Cannot(Act.BE_ATTACHED, r.HasSubtype("Aura")))
BAN.means("be equipped", lambda it: Cannot(Act.BE_ATTACHED, r.HasSubtype("Equipment")))
BAN.means("have counters put on it|them", lambda it: Cannot(Act.GET_COUNTERS))
BAN.means(
    "have more than <number> <counter> on it",
    lambda it, number, counter: ch.CounterLimit(counter, number),
)


@BAN.reads("be the target|targets of <kind>")
def _no_target(subject: Noun, kind: Kind) -> Change | None:
    if "ability" not in kind.words:
        return Cannot(Act.BE_TARGETED_BY_SPELL, kind.filter)
    if kind.filters:
        return None
    return Cannot(Act.BE_TARGETED_BY_PLAYER, r.Among(kind.whose or PLAYERS))


@BAN.reads("be the target of <adjective> spells or abilities from <adjective2> sources")
def _untargetable(it: Ref, adjective: Filter, adjective2: Filter) -> Change | None:
    return Cannot(Act.BE_TARGETED, adjective) if adjective == adjective2 else None


@BAN.reads("attack <one> unless their controller pays <mana> for each <attacker>")
def _attack_tax(it: Ref, one: Noun, mana: Mana, attacker: bool) -> Change:
    return Cannot(Act.ATTACK, one.as_filter, Cost(mana))


Speech("attacker").means("(of those creatures / creature they control that 's attacking you)", True)


@Speech("besides").reads("<one>", late=["one"])
def _besides(scope: Scope, one: Meaning) -> Noun:
    """In "target creature blocks it", "it" is not the one that blocks."""
    subject = {scope.subject.ref, scope.each.get(scope.subject.ref)}
    with scope.having(mentions=[each for each in scope.mentions if each.ref not in subject]):
        noun: Noun = one(scope)
    return noun


BAN.means("cast <kinds>", lambda who, kinds: Cannot(Act.CAST, kinds.card_filter))
BAN.means(
    "cast more than <number> spell|spells each turn",
    lambda who, number: SetLimit(Limit.MOST_SPELLS, number),
)
for _template, _act in {
    "play lands": Act.PLAY_LAND,
    "gain life": Act.GAIN_LIFE,
    "draw cards": Act.DRAW,
    "search libraries": Act.SEARCH,
    "win the game": Act.WIN,
    "lose the game": Act.LOSE,
    "get poison counters": Act.GET_COUNTERS,
}.items():
    BAN.means(_template, lambda who, act=_act: Cannot(act))

CHANGE.means("is|are unblockable", lambda it: Cannot(Act.BE_BLOCKED))
CHANGE.means("can block only <kinds>", lambda it, kinds: Cannot(Act.BLOCK, r.Not(kinds.filter)))
CHANGE.means(
    "doesn't|don't untap during (your / its controller 's / their controllers|controller"
    " 's|') untap step|steps",
    lambda it: Cannot(Act.UNTAP),
)

# What it must do. A duration stands inside these, before "if able".

DUTY = Predicate("duty")
DUTY.means("attack|attacks [<one>]", lambda it, one=None: Must(Act.ATTACK, one and one.as_filter))
DUTY.means(
    "block|blocks [<besides>]",
    lambda it, besides=None: Must(Act.BLOCK, besides and besides.as_filter),
)
DUTY.means("must be blocked", lambda it: Must(Act.BE_BLOCKED))
CHANGE.means("<duty> [each combat|turn] if able", lambda subject, duty: duty)

# What it may do

_MANY = 1000
CHANGE.means(
    "can block an additional creature [each combat]", lambda it: SetLimit(Limit.EXTRA_BLOCKS, 1)
)
CHANGE.means("can block any number of creatures", lambda it: SetLimit(Limit.EXTRA_BLOCKS, _MANY))
CHANGE.means(
    "can attack as though it|they didn't have defender",
    lambda it: Allow(Liberty.ATTACK_DESPITE_DEFENDER),
)
CHANGE.means(
    "assign|assigns combat damage equal to its|their <stat> rather than its|their <stat2>",
    lambda it, stat, stat2: (
        Allow(Liberty.ASSIGN_BY_TOUGHNESS)
        if (stat, stat2) == (Stat.TOUGHNESS, Stat.POWER)
        else None
    ),
)
CHANGE.means("has|have no maximum hand size", lambda who: Allow(Liberty.NO_HAND_LIMIT))
CHANGE.means(
    "play|plays with your|their hand|hands revealed", lambda who: Allow(Liberty.REVEAL_HAND)
)
CHANGE.means(
    "play|plays with the top card of your|their library|libraries revealed",
    lambda who: Allow(Liberty.REVEAL_TOP),
)
CHANGE.means(
    "may look at <thing> [at] any time",
    lambda thing: Allow(Liberty.SEE_TOP) if thing == r.Top() else None,
)
CHANGE.means(
    "may play [up to] <count> additional land|lands [on each of your|their turns]",
    lambda who, count: SetLimit(Limit.EXTRA_LANDS, count) if isinstance(count, int) else None,
)
CHANGE.means(
    "may cast <kinds> as though they had flash",
    lambda who, kinds: ch.AsThoughFlash(kinds.card_filter),
)
CHANGE.means(
    "may play|cast <plural_core> from the top of your library",
    lambda plural_core: ch.MayPlay(r.Only(r.Top(), plural_core.card_filter)),
)
CHANGE.means(
    "may play <plural_core> from your graveyard",
    lambda plural_core: ch.MayPlay(Every(plural_core.card_filter, Zone.GRAVEYARD, YOU)),
)
CHANGE.means("may play <item>", lambda who, item: ch.MayPlay(item.ref))
CHANGE.means("skip|skips your|their <step>", lambda who, step: ch.Skip(step))

CHANGE.means("may cast <item>", lambda who, item: ch.MayPlay(r.Only(item.ref, r.Not(r.LAND))))
CHANGE.means("may look at and play <item>", lambda who, item: ch.MayPlay(item.ref))

# Claims whose grammatical subject is not the one affected

CLAIM.means(
    "<player> control|controls <item>", lambda player, item: (item.ref, (ch.Control(player),))
)
CLAIM.means(
    "all <kinds> able to block <thing> do so",
    lambda kinds, thing: (thing, (Must(Act.BE_BLOCKED, kinds.filter),)),
)
CLAIM.means(
    "you may choose not to untap <thing> during your untap step",
    lambda thing: (thing, (Allow(Liberty.STAY_TAPPED),)),
)
CLAIM.means(
    "you may have <thing> assign its|his|her combat damage as though it|he|she weren't blocked",
    lambda thing: (thing, (Allow(Liberty.ASSIGN_AS_UNBLOCKED),)),
)
CLAIM.means(
    "<player> can't attack with <kinds>",
    lambda player, kinds: (kinds.of(player).every, (Cannot(Act.ATTACK),)),
)

# A number that a player has, and what is said of it

GAUGE, TREND = Speech("gauge"), Speech("trend")
GAUGE.means("life total", Stat.LIFE)
GAUGE.means("maximum hand size", Limit.HAND_SIZE)
TREND.means("can't change", Cannot(Act.CHANGE_LIFE))
TREND.means("is increased by <number>", lambda number: number)
TREND.means("is reduced by <number>", lambda number: -number)


@CLAIM.reads("<whose> <gauge> <trend>")
def _gauged(whose: Ref, gauge: Stat | Limit, trend: Change | int) -> Claim | None:
    if isinstance(gauge, Limit):
        return (whose, (SetLimit(gauge, trend),)) if isinstance(trend, int) else None
    return None if isinstance(trend, int) else (whose, (trend,))


ABILITIES_OF = Speech("abilities_of")
ABILITIES_OF.means("activated abilities of <thing>", lambda thing: thing)
ABILITIES_OF.means("<its> activated abilities", lambda its: its)
CLAIM.means(
    "<abilities_of> can't be activated",
    lambda abilities_of: (abilities_of, (Cannot(Act.ACTIVATE),)),
)
CLAIM.means(
    "<abilities_of> can't be activated unless they're mana abilities",
    lambda abilities_of: (abilities_of, (Cannot(Act.ACTIVATE_NONMANA),)),
)

DEARER = Speech("dearer")


@DEARER.reads("cost|costs <mana> <more> to cast [for each <tally>]")
def _dearer(mana: Mana, more: str, tally: Amount = 1) -> Amount | None:
    if mana.symbols or mana.xs:
        return None
    return times(mana.generic if more == Relation.MORE else -mana.generic, tally)


@CLAIM.reads("[each] <core> [<player> cast|casts] <qualifiers> <dearer>", late=["qualifiers"])
def _spells_cost(
    scope: Scope, core: Kind, qualifiers: list[Meaning], dearer: Amount, player: Ref = PLAYERS
) -> Claim | None:
    kind = qualified(core, qualifiers, scope)
    return (player, (ch.SpellsCost(kind.card_filter, dearer),)) if "spell" in kind.words else None
