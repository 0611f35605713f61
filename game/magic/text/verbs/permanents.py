"""What is done to permanents, and the making of tokens."""

from dataclasses import replace as altered

from msgspec.structs import replace

from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.amounts import CountersOn, Result, X
from game.magic.model.references import THIS
from game.magic.model.terms import Amount, Effect, Ref, Wording
from game.magic.text.bodies import Body
from game.magic.text.changes import Changes
from game.magic.text.keywords import granting
from game.magic.text.kinds import Kind, names_of
from game.magic.text.nouns import Range
from game.magic.text.pronouns import that_player
from game.magic.text.scope import Noun, Scope
from game.magic.text.speech import Meaning, Predicate, Speech, part, series
from game.magic.text.trees import in_turn, on_resolution, times
from game.magic.text.verbs import ACTION


@ACTION.reads("tap x <kind>")
def _taps_x(scope: Scope, kind: Kind) -> Effect:
    """Where nothing else says what X is, its player does (107.3e)."""
    noun = kind.noun(kind.every, plural=True)
    if scope.x_is_announced:
        return e.Tap(scope.choose(noun, X, X, False).ref)
    tapped = scope.remember("tapped", e.Tap(scope.choose(noun, 0, None, False).ref))
    scope.x = Result(tapped.name)
    return tapped


ACTION.means(
    "destroy|destroys <thing>",
    lambda scope, who, thing: scope.remember("destroyed", e.Destroy(thing)),
)
ACTION.means("tap|taps <thing>", lambda scope, who, thing: scope.remember("tapped", e.Tap(thing)))
ACTION.means(
    "untap|untaps <thing>", lambda scope, who, thing: scope.remember("untapped", e.Untap(thing))
)
ACTION.means("regenerate <thing>", lambda thing: e.Regenerate(thing))
ACTION.means("remove <thing> from combat", lambda thing: e.RemoveFromCombat(thing))
ACTION.means("unattach <thing>", lambda thing: e.Attach(thing, None))
ACTION.means(
    "unattach all <core> from <thing>",
    lambda core, thing: e.Attach(core.that(r.AttachedTo(thing)).every, None),
)
ACTION.means("exchange control of <thing>", lambda thing: e.ExchangeControl(thing))
ACTION.means(
    "tap or untap <thing>",
    lambda thing: on_resolution(
        j.Mode(e.Tap(thing), Wording("Tap", "TAPpa")),
        j.Mode(e.Untap(thing), Wording("Untap", "STAPpa")),
    ),
)
ACTION.means(
    "doesn't|don't untap during its|their controller|controllers 's|' next untap step|steps",
    lambda it: e.Freeze(it),
)
ACTION.means("doesn't|don't untap during your next untap step", lambda it: e.Freeze(it, r.YOU))
ACTION.means(
    "doesn't|don't untap during that player 's next untap step",
    lambda scope, it: e.Freeze(it, that_player(scope).ref),
)


@ACTION.reads("attach <noun> to <thing>", late=["thing"])
def _attach(scope: Scope, noun: Noun, thing: Meaning) -> Effect:
    with scope.having(mentions=[each for each in scope.mentions if each.ref != noun.ref]):
        return e.Attach(noun.as_object, thing(scope))


# Sacrificing


@ACTION.reads("sacrifice|sacrifices <counted> [of (their / his or her) choice]")
def _sacrifices_some(scope: Scope, who: Ref, counted: tuple[Range, Kind]) -> Effect:
    (least, most), kind = counted
    noun = kind.noun(kind.of(who).every, plural=most != 1)
    if least != most:
        return scope.remember("sacrificed", e.Sacrifice(scope.choose(noun, least, most, False).ref))
    return scope.remember("sacrificed", e.SacrificeSome(kind.filter, least, who), noun)


@ACTION.reads("sacrifice|sacrifices all <kind>")
def _sacrifices_all(scope: Scope, who: Ref, kind: Kind) -> Effect:
    theirs = kind if kind.whose == who else kind.of(who)
    return scope.remember("sacrificed", e.Sacrifice(theirs.every))


@ACTION.reads("sacrifice|sacrifices <item>")
def _sacrifices(scope: Scope, who: Ref, item: Noun) -> Effect:
    """Nobody can sacrifice what they do not control (701.13a)."""
    theirs = who == r.ControllerOf(item.ref) or (item.ref, who) == (THIS, r.YOU)
    what = item.ref if theirs else r.Only(item.ref, r.ControlledBy(who))
    return scope.remember("sacrificed", e.Sacrifice(what))


# Counters

ACTION.means(
    "put|puts <count> <counter> on <thing>",
    lambda who, count, counter, thing: e.PutCounters(counter, count, thing),
)
ACTION.means(
    "put a number of <counter> on <thing> equal to <amount>",
    lambda counter, thing, amount: e.PutCounters(counter, amount, thing),
)
ACTION.means(
    "distribute <count> <counter> among <thing>",
    lambda count, counter, thing: (
        e.Divide(count, thing, counter) if isinstance(thing, r.Target) else None
    ),
)
ACTION.means(
    "remove|removes (all / <count>) <counter> from <thing>",
    lambda scope, who, counter, thing, count=None: scope.remember(
        "removed", e.RemoveCounters(counter, count, thing)
    ),
)
ACTION.means(
    "remove all counters from <thing>",
    lambda scope, thing: scope.remember("removed", e.RemoveCounters(None, None, thing)),
)
ACTION.means(
    "double the number of <counter> on <noun>",
    lambda counter, noun: (
        None if noun.plural else e.PutCounters(counter, CountersOn(counter, noun.ref), noun.ref)
    ),
)

# Tokens and copies

EXCEPT = Speech("exception")
part("exceptions", series("exception", "(, / [,] and)"))


@EXCEPT.reads("it <changes>", late=["changes"])
def _except(scope: Scope, changes: Meaning) -> Changes:
    with scope.having(subject=Noun(THIS)):
        found: Changes = changes(scope)
    return found


COPY = Speech("copy")
COPY.means(
    "(a copy / copies) of <original> [, except <exceptions>]",
    lambda original, exceptions=(): (original, tuple(x for each in exceptions for x in each)),
)
ORIGINAL = Speech("original")
ORIGINAL.means("<another_thing>", lambda another_thing: another_thing)
ORIGINAL.means(
    "any <kind>", lambda scope, kind: scope.choose(kind.noun(kind.every, False), 1, 1, False).ref
)

MADE = Speech("made")
part("mades", series("made", ",", "[,] and"))


def _made(scope: Scope, count: Amount, token: Body, **how: bool) -> e.CreateToken:
    card, changes = token.as_token(scope)
    return replace(e.CreateToken(card, count, changes=changes), **how)


MADE.means("<count> <token>", lambda scope, count, token: _made(scope, count, token))
MADE.means(
    "<count> tapped <token>", lambda scope, count, token: _made(scope, count, token, tapped=True)
)
MADE.means(
    "a number of <token> equal to <amount>",
    lambda scope, token, amount: _made(scope, amount, token),
)
MADE.means(
    "<count> <token> that 's|are tapped and attacking",
    lambda scope, count, token: _made(scope, count, token, tapped=True, attacking=True),
)
MADE.means(
    "<card_name> , a <token>",
    lambda scope, card_name, token: _made(scope, 1, altered(token, name=card_name)),
)
MADE.means(
    "<count> token|tokens that 's|are <copy>",
    lambda count, copy: e.CreateToken(copy[0], count, changes=copy[1]),
)


@MADE.reads("<count> of those tokens")
def _more_of_those(scope: Scope, count: Amount) -> Effect | None:
    deed = scope.deed("created")
    return (
        replace(deed.effect, count=count)
        if deed and isinstance(deed.effect, e.CreateToken)
        else None
    )


@ACTION.reads("create|creates <mades>")
def _creates(scope: Scope, who: Ref, mades: list[e.CreateToken]) -> Effect:
    words = {"token", "creature", "permanent"}
    for each in mades:
        words.update(*map(names_of, getattr(each.token, "subtypes", ())))
    noun = Noun(THIS, frozenset(words), plural=len(mades) > 1 or mades[0].count != 1)
    return scope.remember("created", in_turn(*(replace(each, who=who) for each in mades)), noun)


@ACTION.reads("become|becomes <copy> [<duration>]")
def _becomes_copy(
    scope: Scope, it: Ref, copy: tuple[Ref, Changes], duration: e.Duration | None = None
) -> Effect | None:
    lasting = duration or scope.duration or e.Until.FOREVER
    if lasting is not e.Until.FOREVER and lasting is not e.Until.END_OF_TURN:
        return None
    return e.BecomeCopy(it, *copy, lasting)


ACTION.means(
    "become|becomes a copy of <thing> , except it has this ability",
    lambda it, thing: e.BecomeCopy(it, thing, keeps_ability=True),
)

# Entering the battlefield. These make sense only in an `Enters` ability.

ARRIVAL = Predicate("arrival")
part("arrivals", series("arrival", "[and]"))
ARRIVAL.means("tapped", lambda it: e.Tap(it))
ARRIVAL.means(
    "with <count> [additional] <counter> on it|them [for each <tally>]",
    lambda it, count, counter, tally=1: e.PutCounters(counter, times(count, tally), it),
)
ARRIVAL.means(
    "with a number of <counter> on it equal to <amount>",
    lambda it, counter, amount: e.PutCounters(counter, amount, it),
)
ARRIVAL.means("with <gifts>", lambda it, gifts: e.Apply(it, (granting(gifts),), e.Until.FOREVER))
ARRIVAL.means("as <copy>", lambda it, copy: e.BecomeCopy(it, *copy))
ACTION.means(
    "enter|enters [the battlefield] <arrivals>",
    lambda scope, it, arrivals: in_turn(*arrivals) if scope.arriving else None,
)
