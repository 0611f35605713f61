"""Keyword abilities (702). Those that the rules do not know by name are spelled out here."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.collectible.phrases import word
from game.magic.model import amounts as a
from game.magic.model import cards as c
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.amounts import Compare, Count, CountersOn, Event, Relation, When
from game.magic.model.cards import Ability, Activated, Card, Enters, Triggered
from game.magic.model.changes import Boost, Grant
from game.magic.model.costs import Cost, Mana, Spend, Way
from game.magic.model.references import CREATURE, SUBJECT, THIS, YOU, Every, Target, Those
from game.magic.model.terms import (
    BASIC_LAND_TYPES,
    LEVEL,
    MINUS,
    PLUS,
    POISON,
    Amount,
    Colour,
    Effect,
    Filter,
    Keyword,
    Quality,
    Ref,
    Step,
    Type,
    Wording,
    Zone,
)
from game.magic.text.costs import paying
from game.magic.text.events import attacks_alone
from game.magic.text.scope import Scope
from game.magic.text.speech import Meaning, Speech, part, series
from game.magic.text.subtypes import SUBTYPES
from game.magic.text.tokens import token
from game.magic.text.trees import all_of, in_turn, times

Gift = Keyword | Ability
"""Something that a card can have or gain."""

KEYWORD, WORDED = Speech("keyword"), Speech("worded_keyword")
part("keywords", series("worded_keyword", ",|;"))


@WORDED.reads("<keyword>", late=["keyword"])
def _worded(scope: Scope, keyword: Meaning) -> tuple[Gift, ...]:
    gifts = keyword(scope)
    wording = Wording(keyword.printed[0].upper() + keyword.printed[1:])
    listed = gifts if isinstance(gifts, tuple) else (gifts,)
    return tuple(x if isinstance(x, Keyword) else replace(x, wording=wording) for x in listed)


def granting(gifts: Iterable[Gift]) -> Grant:
    listed = list(gifts)
    return Grant(
        frozenset(each for each in listed if isinstance(each, Keyword)),
        tuple(each for each in listed if isinstance(each, Ability)),
    )


KEYWORD.means("<plain_keyword>", lambda plain_keyword: plain_keyword)

# Evasion and protection


def _suffixed(suffix: str, subtypes: Iterable[str]) -> Callable[[str], Filter | None]:
    return {each.lower() + suffix: r.HasSubtype(each) for each in subtypes}.get


part("landwalk", word(_suffixed("walk", [*BASIC_LAND_TYPES, "Desert"])))
KEYWORD.means("<landwalk>", lambda landwalk: c.Landwalk(landwalk))
KEYWORD.means("<adjective> landwalk", lambda adjective: c.Landwalk(adjective))

AGAINST = Speech("against")
part("againsts", series("against", ", from", "[,] and from"))
AGAINST.means("<adjective>", lambda adjective: adjective)
for _plural, _type in (("instants", Type.INSTANT), ("sorceries", Type.SORCERY)):
    # Cards of that type too, and not only spells (702.15a).
    AGAINST.means(_plural, r.HasType(_type))
AGAINST.means("<kinds>", lambda kinds: kinds.filter)
AGAINST.means("(all colors / each color)", r.Not(r.Is(r.Status.COLOURLESS)))
AGAINST.means("everything", r.ANYTHING)
AGAINST.means("(the chosen / that) color", r.HasChosen(Quality.COLOUR))
KEYWORD.means("protection from <againsts>", lambda againsts: tuple(map(c.Protection, againsts)))


@AGAINST.reads("the color of your choice")
def _colour_of_choice(scope: Scope) -> Filter:
    scope.first(j.ChooseQuality(Quality.COLOUR))
    return r.HasChosen(Quality.COLOUR)


# Attaching

KEYWORD.means(
    "enchant <kind>", lambda kind: c.Enchant(kind.every) if kind.zone is Zone.BATTLEFIELD else None
)
KEYWORD.means("enchant player", c.Enchant(r.PLAYERS))
KEYWORD.means("enchant opponent", c.Enchant(r.OPPONENT))

FEE = Speech("fee")
FEE.means("<mana>", lambda mana: Cost(mana))
FEE.means("— <cost>", lambda cost: cost)


def _attaching(fee: Cost, host: Filter, keyword: str) -> Activated:
    effect = e.Attach(THIS, Target(0, Every(host, whose=YOU)))
    return Activated(fee, effect, sorcery=True, keyword=keyword)


KEYWORD.means("equip <fee>", lambda fee: _attaching(fee, CREATURE, "equip"))
KEYWORD.means("fortify <fee>", lambda fee: _attaching(fee, r.LAND, "fortify"))

_ENTERS = (When(Event.MOVES, THIS, destination=Zone.BATTLEFIELD),)
_DIES = (When(Event.MOVES, THIS, None, Zone.BATTLEFIELD, Zone.GRAVEYARD),)
_ATTACKS = (When(Event.ATTACKS, THIS),)
_UPKEEP = (When(Event.STEP_BEGINS, YOU, step=Step.UPKEEP),)


@KEYWORD.reads("living weapon")
def _living_weapon() -> Triggered:
    germ = Card(name="Germ", colours=frozenset({Colour.BLACK}), types=frozenset({Type.CREATURE}))
    made = e.CreateToken(token(germ, ["Germ"], italian="Microbo"))
    return Triggered(_ENTERS, in_turn(j.Remember("germ", made), e.Attach(THIS, Those("germ"))))


# Casting

KEYWORD.means("kicker <fee>", lambda fee: c.Kicker(fee))
KEYWORD.means("multikicker <fee>", lambda fee: c.Kicker(fee, multi=True))
KEYWORD.means("buyback <fee>", lambda fee: c.Buyback(fee))
KEYWORD.means("entwine <fee>", lambda fee: c.Entwine(fee))
KEYWORD.means("flashback <fee>", lambda fee: c.Flashback(fee))
KEYWORD.means("splice onto <core> <fee>", lambda core, fee: c.Splice(core.card_filter, fee))
KEYWORD.means(
    "affinity for <kinds>", lambda kinds: c.CostsMore(times(-1, Count(kinds.of(YOU).every)))
)

# From the hand and the graveyard


def _from_hand(fee: Cost, effect: Effect, keyword: str, sorcery: bool = False) -> Activated:
    cost = fee.plus(paying(Spend(Way.DISCARD)))
    return Activated(cost, effect, sorcery, keyword=keyword, zone=Zone.HAND)


def _fetching(wanted: Filter) -> Effect:
    found = Those("found")
    return in_turn(
        e.Search(found.name, wanted), e.Reveal(found), e.Move(found, Zone.HAND), e.Shuffle()
    )


def _mana_value(relation: Relation, amount: Amount) -> Filter:
    return r.Where(Compare(a.Measure(a.Stat.MANA_VALUE, r.CANDIDATE), relation, amount))


part("typecycling", word(_suffixed("cycling", SUBTYPES)))
KEYWORD.means("cycling <fee>", lambda fee: _from_hand(fee, e.Draw(), "cycling"))
KEYWORD.means(
    "<typecycling> <fee>",
    lambda typecycling, fee: _from_hand(fee, _fetching(typecycling), "cycling"),
)
KEYWORD.means(
    "<adjective> landcycling <fee>",
    lambda adjective, fee: _from_hand(fee, _fetching(all_of(adjective, r.LAND)), "cycling"),
)
_SAME_COST = _mana_value(Relation.EQUAL, a.Measure(a.Stat.MANA_VALUE, THIS))
KEYWORD.means(
    "transmute <fee>", lambda fee: _from_hand(fee, _fetching(_SAME_COST), "transmute", sorcery=True)
)
KEYWORD.means(
    "reinforce <count> <fee>",
    lambda count, fee: _from_hand(
        fee, e.PutCounters(PLUS, count, Target(0, Every(CREATURE))), "reinforce"
    ),
)


@KEYWORD.reads("unearth <fee>")
def _unearth(fee: Cost) -> Activated:
    back, end = Those("unearthed"), (When(Event.STEP_BEGINS, step=Step.END),)
    leaving = c.Instead(When(Event.MOVES, back, origin=Zone.BATTLEFIELD), destination=Zone.EXILE)
    effect = in_turn(
        j.Remember(back.name, e.Move(THIS, Zone.BATTLEFIELD)),
        e.Apply(back, (granting([Keyword.HASTE]),), e.Until.FOREVER),
        e.Establish(Triggered(end, e.Move(back, Zone.EXILE)), e.Until.FOREVER, once=True),
        e.Establish(leaving, e.Until.FOREVER, once=True),
    )
    return Activated(fee, effect, sorcery=True, keyword="unearth", zone=Zone.GRAVEYARD)


@KEYWORD.reads("soulshift <number>")
def _soulshift(number: int) -> Triggered:
    spirits = all_of(r.HasSubtype("Spirit"), _mana_value(Relation.AT_MOST, number))
    return Triggered(
        _DIES, j.May(e.Move(Target(0, Every(spirits, Zone.GRAVEYARD, YOU)), Zone.HAND))
    )


KEYWORD.means(
    "persist",
    Triggered(
        _DIES,
        e.Move(THIS, Zone.BATTLEFIELD, controller=None, counters=((MINUS, 1),)),
        Compare(CountersOn(MINUS), Relation.EQUAL, 0),
    ),
)

# Combat


def _boost(who: Ref, power: Amount, toughness: Amount) -> Effect:
    return e.Apply(who, (Boost(power, toughness),))


_ALONE = attacks_alone(Every(CREATURE, whose=YOU))
_OTHER_ATTACKERS = Every(all_of(r.Is(r.Status.ATTACKING), r.Not(r.Among(THIS))))
KEYWORD.means("exalted", Triggered(_ALONE.when, _boost(SUBJECT, 1, 1), provided=_ALONE.provided))
KEYWORD.means("battle cry", Triggered(_ATTACKS, _boost(_OTHER_ATTACKERS, 1, 0)))
KEYWORD.means(
    "annihilator <number>",
    lambda number: Triggered(_ATTACKS, e.SacrificeSome(r.ANYTHING, number, r.DEFENDING)),
)
KEYWORD.means(
    "bushido <number>",
    lambda number: Triggered(
        (When(Event.BLOCKS, THIS), When(Event.BLOCKED, THIS)), _boost(THIS, number, number)
    ),
)
KEYWORD.means(
    "frenzy <number>",
    lambda number: Triggered((When(Event.UNBLOCKED, THIS),), _boost(THIS, number, 0)),
)
KEYWORD.means(
    "poisonous <number>",
    lambda number: Triggered(
        (When(Event.DEALS_DAMAGE, THIS, r.PLAYERS, combat=True),),
        e.PutCounters(POISON, number, r.OTHER),
    ),
)
KEYWORD.means("absorb <number>", lambda number: c.Prevent(THIS, amount=number))


@KEYWORD.reads("rampage <number>")
def _rampage(number: int) -> Triggered:
    bonus = times(number, a.Sum((Count(Every(r.InCombatWith(THIS))), -1)))
    several = Compare(bonus, Relation.MORE, 0)
    return Triggered((When(Event.BLOCKED, THIS),), j.If(several, _boost(THIS, bonus, bonus)))


# Counters

KEYWORD.means(
    "level up <fee>",
    lambda fee: Activated(fee, e.PutCounters(LEVEL), sorcery=True, keyword="level up"),
)

_OPPONENT_HURT = a.ThisTurn(When(Event.IS_DAMAGED, r.OPPONENT))
KEYWORD.means("bloodthirst x", Enters(e.PutCounters(PLUS, _OPPONENT_HURT)))
KEYWORD.means(
    "bloodthirst <number>",
    lambda number: Enters(
        j.If(Compare(_OPPONENT_HURT, Relation.AT_LEAST, 1), e.PutCounters(PLUS, number))
    ),
)


@KEYWORD.reads("graft <number>")
def _graft(number: int) -> tuple[Gift, ...]:
    another = When(
        Event.MOVES, Every(all_of(CREATURE, r.Not(r.Among(THIS)))), destination=Zone.BATTLEFIELD
    )
    move = in_turn(e.RemoveCounters(PLUS), e.PutCounters(PLUS, 1, SUBJECT))
    ready = a.Both(
        tuple(
            a.Exists(r.Only(ref, all_of(r.InZone(Zone.BATTLEFIELD), test)))
            for ref, test in ((THIS, r.HasCounter(PLUS)), (SUBJECT, r.ANYTHING))
        )
    )
    return Enters(e.PutCounters(PLUS, number)), Triggered((another,), j.If(ready, j.May(move)))


@KEYWORD.reads("modular <number>")
def _modular(number: int) -> tuple[Gift, ...]:
    heir = Target(0, Every(all_of(r.HasType(Type.ARTIFACT), CREATURE)))
    return Enters(e.PutCounters(PLUS, number)), Triggered(
        _DIES, j.May(e.PutCounters(PLUS, CountersOn(PLUS), heir))
    )


@KEYWORD.reads("devour <number>")
def _devour(number: int) -> Enters:
    prey = Those("devoured")
    return Enters(
        in_turn(
            j.Choose(prey.name, Every(CREATURE, whose=YOU), 0, None),
            j.Remember("eaten", e.Sacrifice(prey)),
            e.PutCounters(PLUS, times(number, a.Result("eaten"))),
        )
    )


@KEYWORD.reads("fading <number>")
def _fading(number: int) -> tuple[Gift, ...]:
    fades = j.If(
        a.Exists(r.Only(THIS, r.HasCounter("fade"))), e.RemoveCounters("fade"), e.Sacrifice()
    )
    return Enters(e.PutCounters("fade", number)), Triggered(_UPKEEP, fades)


@KEYWORD.reads("cumulative upkeep <mana>")
def _cumulative_upkeep(mana: Mana) -> Triggered:
    due = j.Pay(Cost(mana, times=CountersOn("age")), otherwise=e.Sacrifice())
    present = a.Exists(r.Only(THIS, r.InZone(Zone.BATTLEFIELD)))
    return Triggered(_UPKEEP, in_turn(e.PutCounters("age"), due), present)
