"""What follows "if", "unless" and "as long as"."""

from typing import Any

from game.magic.model import amounts as a
from game.magic.model import references as r
from game.magic.model.amounts import Compare, Count, During, Event, Exists, Relation, When
from game.magic.model.references import OPPONENT, PLAYERS, THIS, YOU, Every, Only
from game.magic.model.terms import POISON, Amount, Condition, Filter, Ref, Step, Zone
from game.magic.text.amounts import life_of
from game.magic.text.kinds import Kind
from game.magic.text.nouns import PERSON
from game.magic.text.pronouns import done_this_way
from game.magic.text.scope import Noun, Scope, a_player
from game.magic.text.speech import Meaning, Predicate, Speech, part, series
from game.magic.text.trees import all_of, substitute, untrue

CONDITION, FACT, STATE = Speech("condition"), Speech("fact"), Predicate("state")

Comparison = tuple[Relation, Amount]
SOME: Comparison = (Relation.AT_LEAST, 1)
NONE: Comparison = (Relation.EQUAL, 0)

FACT.means("(it / <itself>) was kicked", a.KICKED)
FACT.means("(it / <itself>) wasn't kicked", untrue(a.KICKED))


def _that_card(scope: Scope) -> Noun:
    """A token is no card, so one that was just made is not what "it" means here."""
    return scope.recall(lambda x: x.objects and not x.plural and "token" not in x.words)


@FACT.reads("it is|'s a|an <card_kind>")
def _is_a_card(scope: Scope, card_kind: Kind) -> Condition:
    card, test = _that_card(scope), card_kind.card_filter
    return passes(card.ref, test if "card" in card.words else r.Presently(test))


FACT.means(
    "it was a|an <card_kind>",
    lambda scope, card_kind: passes(_that_card(scope).ref, card_kind.card_filter),
)


CONDITION.add(FACT)
CONDITION.means("<fact> and [if] <condition>", lambda fact, condition: a.Both((fact, condition)))
CONDITION.means("<fact> or [if] <condition>", lambda fact, condition: a.Either((fact, condition)))


def numbering(ref: Ref, how_many: Comparison) -> Condition:
    if how_many == SOME:
        return Exists(ref)
    return untrue(Exists(ref)) if how_many == NONE else Compare(Count(ref), *how_many)


def passes(ref: Ref, filter: Filter) -> Condition:
    return Exists(Only(ref, filter))


@FACT.reads("<one> <state>", late=["state"])
def _said_of(scope: Scope, one: Noun, state: Meaning) -> Condition:
    with scope.having(subject=one):
        condition: Condition = state(scope)
    if one.ref == PLAYERS:
        each = tuple(substitute(condition, PLAYERS, player) for player in (YOU, OPPONENT))
        return a.Both(each) if PLAYERS in scope.each else a.Either(each)
    return condition


# How many there are

QUANTITY = Speech("quantity")
QUANTITY.means("<how_many> <kind>", lambda how_many, kind: (how_many, kind))
QUANTITY.means("<counted>", lambda counted: (SOME, counted[1]) if counted[0] == (1, 1) else None)
part("quantities", series("quantity", ",", "[,] and"))
part("alternatives", series("quantity", ",", "[,] or"))


def _joined(join: Any, conditions: list[Condition]) -> Condition:
    return conditions[0] if len(conditions) == 1 else join(tuple(conditions))


def _controls(who: Ref, quantities: list[tuple[Comparison, Kind]]) -> list[Condition]:
    return [numbering(kind.of(who).every, how_many) for how_many, kind in quantities]


STATE.means(
    "control|controls <quantities>",
    lambda who, quantities: _joined(a.Both, _controls(who, quantities)),
)
STATE.means(
    "control|controls <alternatives>",
    lambda who, alternatives: _joined(a.Either, _controls(who, alternatives)),
)
STATE.means(
    "don't|doesn't control <quantity>", lambda who, quantity: untrue(_controls(who, [quantity])[0])
)
STATE.means(
    "control|controls <item>",
    lambda who, item: passes(item.ref, all_of(r.InZone(Zone.BATTLEFIELD), r.ControlledBy(who))),
)
STATE.means(
    "control|controls <core> named <card_name> and <card_name2>",
    lambda who, core, card_name, card_name2: a.Both(
        tuple(Exists(core.of(who).that(r.Named(each)).every) for each in (card_name, card_name2))
    ),
)
FACT.means("there is|are|'s <quantity>", lambda quantity: numbering(quantity[1].every, quantity[0]))
FACT.means(
    "<quantity> is|are <qualifier>",
    lambda quantity, qualifier: numbering(
        (
            quantity[1].that(qualifier) if isinstance(qualifier, Filter) else qualifier(quantity[1])
        ).every,
        quantity[0],
    ),
)
FACT.means(
    "<quantity> is|are <adjective>",
    lambda quantity, adjective: numbering(quantity[1].that(adjective).every, quantity[0]),
)
FACT.means(
    "there is|are <how_many> <counter> on <thing>",
    lambda how_many, counter, thing: Compare(a.CountersOn(counter, thing), *how_many),
)
FACT.means(
    "a graveyard has <how_many> cards in it",
    lambda how_many: a.Either(
        tuple(numbering(Every(zone=Zone.GRAVEYARD, whose=who), how_many) for who in (YOU, OPPONENT))
    ),
)
FACT.means("<term> is <comparison>", lambda term, comparison: Compare(term, *comparison))

# Players

MORE = Speech("more")
MORE.means("more", Relation.MORE)
MORE.means("fewer|less", Relation.LESS)


def _hand(who: Ref) -> Ref:
    return Every(zone=Zone.HAND, whose=who)


STATE.means(
    "control|controls <more> <kind> than <player>",
    lambda who, more, kind, player: Compare(
        Count(kind.of(who).every), more, Count(kind.of(player).every)
    ),
)
STATE.means("has|have <how_many> life", lambda who, how_many: Compare(life_of(who), *how_many))
STATE.means(
    "has|have <more> life than <player>",
    lambda who, more, player: Compare(life_of(who), more, life_of(player)),
)
STATE.means(
    "has|have <how_many> card|cards in hand", lambda who, how_many: numbering(_hand(who), how_many)
)
STATE.means(
    "has|have <more> cards in hand than <player>",
    lambda who, more, player: Compare(Count(_hand(who)), more, Count(_hand(player))),
)
STATE.means(
    "has|have <quantity>",
    lambda who, quantity: (
        numbering(quantity[1].every, quantity[0]) if quantity[1].whose == who else None
    ),
)
STATE.means("is|are poisoned", lambda who: Compare(a.CountersOn(POISON, who), *SOME))
FACT.means("you're the defending player", During(OPPONENT))

# Objects

STATE.means("is|are|'s <adjective>", lambda it, adjective: passes(it, adjective))
STATE.means("was <adjective>", lambda it, adjective: passes(it, adjective))
STATE.means("(isn't / is|'s not) <adjective>", lambda it, adjective: untrue(passes(it, adjective)))
STATE.means("is|was|'s a|an <kind>", lambda it, kind: passes(it, kind.card_filter))
STATE.means(
    "(isn't / is|'s not) a|an <kind>", lambda it, kind: untrue(passes(it, kind.card_filter))
)
STATE.means(
    "has|have <traits>", lambda it, traits: _joined(a.Either, [passes(it, each) for each in traits])
)
STATE.means("doesn't have <trait>", lambda it, trait: untrue(passes(it, trait)))
STATE.means(
    "has|had <how_many> <counter> [on it]",
    lambda subject, how_many, counter: Compare(a.CountersOn(counter, subject.ref), *how_many),
)
STATE.means("is|remains|'s on the battlefield", lambda it: passes(it, r.InZone(Zone.BATTLEFIELD)))
STATE.means(
    "remains tapped",
    lambda it: passes(it, all_of(r.InZone(Zone.BATTLEFIELD), r.Is(r.Status.TAPPED))),
)
STATE.means("remains exiled", lambda it: passes(it, r.InZone(Zone.EXILE)))
STATE.means("targets <one>", lambda it, one: passes(it, r.Targeting(one.ref)))
STATE.means(
    "cast <item> from your hand", lambda item: passes(item.ref, r.Is(r.Status.CAST_FROM_HAND))
)
STATE.means(
    "is|are|was <participle> this way / dies this way",
    lambda scope, subject, participle="buried": (
        (done := done_this_way(scope, participle)) and passes(done, subject.as_filter)
    ),
)


@STATE.reads("is in <zone>")
def _is_in(scope: Scope, it: Ref, zone: Every) -> Condition | None:
    if zone.zone and it == THIS:
        scope.zone = zone.zone
    return passes(it, r.InZone(zone.zone)) if zone.zone else None


FACT.means(
    "<produced> was spent to cast (it / <itself>)",
    lambda produced, itself=None: _joined(
        a.Both,
        [
            Compare(a.ManaSpent(kind), Relation.AT_LEAST, produced.count(kind))
            for kind in dict.fromkeys(produced)
        ],
    ),
)
FACT.means(
    "this ability has been activated <how_many> times this turn",
    lambda how_many: Compare(a.Value(a.Variable.ACTIVATIONS), *how_many),
)

# What was just done


def _undone(scope: Scope, participle: str) -> Condition | None:
    done = done_this_way(scope, participle)
    return untrue(Exists(done)) if done else None


@FACT.reads("you search your library this way")
def _searched(scope: Scope) -> Condition | None:
    deed = scope.deed("searched")
    return Compare(a.Result(deed.name), *SOME) if deed else None


DID = Speech("did")
DID.means("<person> do|does", a.Did())
DID.means("<person> don't|doesn't|can't", untrue(a.Did()))
DID.means("you can't sacrifice a <core>", lambda scope, core: _undone(scope, "sacrificed"))
DID.means("no player|one does", untrue(a.Did()))
DID.means("you win the flip", a.Did())
DID.means("you lose the flip", untrue(a.Did()))
FACT.add(DID)

# When it is

TIME = Speech("time")
TIME.means("<whose> turn", lambda whose: During(whose))
TIME.means("<whose> upkeep", lambda whose: During(whose, (Step.UPKEEP,)))
TIME.means("any upkeep step", During(None, (Step.UPKEEP,)))
_COMBAT = tuple(Step)[list(Step).index(Step.BEGIN_COMBAT) : list(Step).index(Step.SECOND_MAIN)]
_EARLY = (Step.UPKEEP, Step.DRAW, Step.MAIN, Step.BEGIN_COMBAT)
TIME.means("combat", During(None, _COMBAT))
TIME.means("combat before blockers are declared", During(None, (Step.BEGIN_COMBAT, Step.ATTACKERS)))
TIME.means("<whose> turn , before attackers are declared", lambda whose: During(whose, _EARLY))
TIME.means("combat after blockers are declared", During(None, _COMBAT[2:]))
TIME.means("the declare attackers step", During(None, (Step.ATTACKERS,)))
TIME.means("the declare blockers step", During(None, (Step.BLOCKERS,)))
FACT.means("it 's <time>", lambda time: time)
FACT.means("(it 's not / it isn't) <time>", lambda time: untrue(time))

# What has happened this turn


def _happened(when: When, how_many: Comparison = SOME) -> Condition:
    return Compare(a.ThisTurn(when), *how_many)


PAST = Predicate("past")
STATE.means("[has|have|'ve] <past> this turn", lambda subject, past: _happened(*past))
STATE.means(
    "didn't|haven't|hasn't <past> this turn", lambda subject, past: untrue(_happened(*past))
)
FACT.means("you've <past> this turn", lambda past: _happened(*past))

for _verb, _event in {"gained|gain": Event.GAINS_LIFE, "lost|lose": Event.LOSES_LIFE}.items():
    PAST.means(
        f"{_verb} [<how_many>] life",
        lambda who, how_many=SOME, event=_event: (When(event, who), how_many),
    )
PAST.means(
    "drew|drawn <how_many> card|cards", lambda who, how_many: (When(Event.DRAWS, who), how_many)
)
PAST.means(
    "cast <quantity>",
    lambda who, quantity: (When(Event.CASTS, who, quantity[1].every), quantity[0]),
)
PAST.means("searched their|your library", lambda who: (When(Event.SEARCHES, who, who), SOME))
PAST.means("played|play a land", lambda who: (When(Event.PLAYS_LAND, who), SOME))
PAST.means("attacked|attack", lambda it: (When(Event.ATTACKS, it), SOME))
PAST.means(
    "attacked|attack with <quantity>",
    lambda who, quantity: (When(Event.ATTACKS, quantity[1].of(who).every), quantity[0]),
)
PAST.means(
    "been|was|were dealt [<how_many>] damage",
    lambda subject, how_many=SOME: (When(Event.IS_DAMAGED, subject.ref), how_many),
)
PAST.means("dealt damage to <one>", lambda it, one: (When(Event.DEALS_DAMAGE, it, one.ref), SOME))
PAST.means("died", lambda it: (When(Event.MOVES, it, None, Zone.BATTLEFIELD, Zone.GRAVEYARD), SOME))


@PERSON.reads("each opponent who <past> this turn", late=["past"])
def _players_who(scope: Scope, past: Meaning) -> Noun:
    with scope.having(subject=a_player(r.CANDIDATE)):
        return a_player(Only(OPPONENT, r.Where(_happened(*past(scope)))))


@STATE.reads("started|began the|this turn <adjective>")
def _started_the_turn(it: Ref, adjective: Filter) -> Condition | None:
    """Worked back from how one permanent is now, and how often it has turned since."""
    tapped = r.Is(r.Status.TAPPED)
    single = it in (THIS, r.HOST, r.SUBJECT) or (isinstance(it, r.Target) and it.most == 1)
    if adjective not in (tapped, r.Not(tapped)) or not single:
        return None
    untapped = Count(Only(it, r.Not(tapped)))
    taps, untaps = (a.ThisTurn(When(each, it)) for each in (Event.TAPS, Event.UNTAPS))
    arrived = _happened(When(Event.MOVES, it, destination=Zone.BATTLEFIELD))
    relation = Relation.AT_MOST if adjective == tapped else Relation.MORE
    return a.Both((untrue(arrived), Compare(a.Sum((untapped, taps)), relation, untaps)))


@PAST.reads("had <quantity> enter [the battlefield] under your|their control")
def _had_enter(who: Ref, quantity: tuple[Comparison, Kind]) -> tuple[When, Comparison]:
    how_many, kind = quantity
    return When(Event.MOVES, kind.every, who, destination=Zone.BATTLEFIELD), how_many


PAST.means(
    "had <quantity> <burial>",
    lambda who, quantity, burial: (
        burial(quantity[1].noun(quantity[1].anywhere, False)),
        quantity[0],
    ),
)
