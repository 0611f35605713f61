"""Clauses: a subject and its verbs, with "may", "unless", "for each" and "at end of combat"."""

from collections.abc import Callable

from msgspec.structs import replace

from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import Count, Event, Result, When
from game.magic.model.cards import Instead, Triggered
from game.magic.model.changes import Act, Must
from game.magic.model.costs import Cost
from game.magic.model.effects import Duration, Until
from game.magic.model.references import (
    CANDIDATE,
    OPPONENT,
    THIS,
    YOU,
    Every,
    Those,
    Where,
    is_several,
)
from game.magic.model.terms import Amount, Condition, Effect, Quantity, Ref, Step, Wording, Zone
from game.magic.text.kinds import Kind
from game.magic.text.replacements import Shield
from game.magic.text.scope import Noun, Scope, UnclearError, a_player
from game.magic.text.speech import Meaning, Speech, part, series
from game.magic.text.trees import (
    find,
    in_turn,
    names_bound,
    names_used,
    noted_first,
    on_resolution,
    records,
    steps,
    substitute,
    times,
    untrue,
)
from game.magic.text.verbs import ACTION, VERB
from game.magic.text.verbs.lasting import lasting

SIMPLE, CLAUSE, CLAUSES = Speech("simple"), Speech("clause"), Speech("clauses")
_AND_THEN = "(, / [,] and / [,] [and] then)"
part("verbs", series("verb", _AND_THEN))
part("clause_list", series("clause", _AND_THEN))

VERB.add(ACTION)

_COUNTED: dict[type, str] = {
    **dict.fromkeys((e.GainLife, e.LoseLife, e.Damage), "amount"),
    **dict.fromkeys((e.Draw, e.Discard, e.Mill, e.CreateToken, e.SacrificeSome), "count"),
    **dict.fromkeys((e.PutCounters, e.RemoveCounters), "count"),
    e.AddMana: "times",
}


@VERB.reads("<action> for each <tally>")
def _for_each(subject: Noun, action: Effect, tally: Amount) -> Effect | None:
    """ "Draw a card for each Elf" is one draw of so many cards."""
    counted = [each for each in records(action) if type(each) in _COUNTED]
    if len(counted) != 1:
        return None
    verb, field = counted[0], _COUNTED[type(counted[0])]
    if getattr(verb, field) is None or len(getattr(verb, "options", "x")) > 1:
        return None
    return substitute(action, verb, replace(verb, **{field: times(getattr(verb, field), tally)}))


# A subject and its verbs


def _inflected(verb: Meaning) -> bool | None:
    """Whether it is as after "it" rather than after "you"; `None` for "may" and its like."""
    word = verb.opening
    return None if word in ("may", "can", "can't", "must") else word[-1] == "s" or word == "doesn't"


def said_of(scope: Scope, subject: Noun, verbs: list[Meaning]) -> Effect:
    effects = []
    for verb in verbs:
        # In "it deals 2 damage, then draw a card", the second verb is an order to you.
        an_order = _inflected(verbs[0]) and _inflected(verb) is False
        with scope.having(subject=a_player(YOU) if an_order else subject):
            effects.append(verb(scope))
    return in_turn(*effects)


@SIMPLE.reads("<doer> [each|also] <verbs>", late=["doer", "verbs"])
def _subject_and_verbs(scope: Scope, doer: Meaning, verbs: list[Meaning]) -> Effect:
    def work_out() -> Effect:
        subject: Noun = doer(scope)
        if subject.plural and not subject.objects:
            scope.distribute(subject)
            subject = a_player(scope.each[subject.ref])
        return said_of(scope, subject, verbs)

    return scope.prepared(work_out)


SIMPLE.means("<verbs>", lambda scope, verbs: said_of(scope, a_player(YOU), verbs), late=["verbs"])


@VERB.reads("may <payment>")
@VERB.reads("<payment>")
def _may_pay(who: Ref, payment: Cost) -> Effect:
    return j.Pay(payment, who)


@VERB.reads("may <verbs>", late=["verbs"])
def _may(scope: Scope, who: Ref, verbs: list[Meaning]) -> Effect | None:
    said = said_of(scope, scope.subject, verbs)
    *before, last = steps(said)
    # "You may sacrifice it and pay" is all or nothing, and a payment could be refused halfway.
    if isinstance(last, j.Pay) and not all(isinstance(it, j.Choose | j.Note) for it in before):
        return None
    return noted_first(said, lambda effect: j.May(effect, who))


@VERB.reads("may <action> or <action2>", late=["action", "action2"])
def _may_either(scope: Scope, who: Ref, action: Meaning, action2: Meaning) -> Effect:
    return noted_first(_either(scope, who, action, action2), lambda effect: j.May(effect, who))


@VERB.reads("<action> or <action2>", late=["action", "action2"])
def _either(scope: Scope, who: Ref, action: Meaning, action2: Meaning) -> Effect:
    modes = (j.Mode(each(scope), Wording(each.printed.capitalize())) for each in (action, action2))
    return on_resolution(*modes, who=who)


ACTION.means("have <simple>", lambda who, simple: simple)

# Clauses with subjects of other kinds

SIMPLE.means(
    "<whose> life total become|becomes <amount>", lambda whose, amount: e.SetLife(amount, whose)
)

PHASE, THIS_PHASE = Speech("added_phase"), Speech("this_phase")
part("added_phases", series("added_phase", "[,] followed by"))
PHASE.means("an additional combat phase", Step.BEGIN_COMBAT)
PHASE.means("an additional main phase", Step.SECOND_MAIN)
THIS_PHASE.means("this phase", True)


@THIS_PHASE.reads("this main phase")
def _this_main_phase(scope: Scope) -> bool | None:
    """The rules do not ask which phase it is, so it must be sure to be a main one."""
    return "Sorcery" in scope.record["types"] or "only as a sorcery" in scope.wording.text or None


@SIMPLE.reads("after <this_phase> , there is|'s <added_phases>")
@SIMPLE.reads("there is|'s <added_phases> after <this_phase>")
def _more_phases(this_phase: bool, added_phases: list[Step]) -> Effect | None:
    if added_phases == [Step.BEGIN_COMBAT, Step.SECOND_MAIN]:
        return e.ExtraCombat(then_main=True)
    return e.ExtraCombat() if added_phases == [Step.BEGIN_COMBAT] else None


SIMPLE.means(
    "<entering> this turn", lambda entering: None if entering.who == THIS else e.Establish(entering)
)


@SIMPLE.reads("<claim> [<duration>]", late=["claim"])
def _claim(scope: Scope, claim: Meaning, duration: Duration | None = None) -> Effect:
    def work_out() -> Effect:
        affected, changes = claim(scope)
        return lasting(scope, affected, changes, duration)

    return scope.prepared(work_out)


@SIMPLE.reads("all <kinds> able to block <thing> <duration> do so")
def _lured(scope: Scope, kinds: Kind, thing: Ref, duration: Duration) -> Effect:
    return lasting(scope, thing, (Must(Act.BE_BLOCKED, kinds.filter),), duration)


@SIMPLE.reads("<shield>", late=["shield"])
def _shield(scope: Scope, shield: Meaning) -> Effect:
    def establish(each: Shield) -> Effect:
        follows_a_card = (
            isinstance(each.ability, Instead) and each.ability.when.event is Event.MOVES
        )
        duration = Until.END_OF_TURN if each.this_turn else scope.duration
        if duration is None and not follows_a_card:
            raise UnclearError
        return e.Establish(each.ability, duration or Until.FOREVER, each.once)

    def work_out() -> Effect:
        found = shield(scope)
        return in_turn(*map(establish, found if isinstance(found, tuple) else (found,)))

    return scope.prepared(work_out)


# "Each": a verb acts on them all at once, unless it speaks of each one singly.

_BY_ALL_AT_ONCE = (
    e.Draw,
    e.Discard,
    e.Mill,
    e.GainLife,
    e.LoseLife,
    e.SetLife,
    e.SacrificeSome,
    j.Choose,
    e.Shuffle,
)


def _distributed(effect: Effect, group: Ref, one: Those) -> Effect:
    if one.name not in names_used(effect):
        return effect
    parts = steps(effect)
    spread = [_spread(each, group, one) for each in parts]
    in_turns = any(isinstance(each, j.ForEach) for each in spread)
    recalls = names_used(effect) & set(names_bound(effect))
    totals = {each.name for each in find(effect, Result)} & recalls
    if totals or (in_turns and recalls):
        return j.ForEach(one.name, group, substitute(effect, group, one))
    return in_turn(*spread)


def _spread(effect: Effect, group: Ref, one: Those) -> Effect:
    if one.name not in names_used(effect):
        return effect
    if isinstance(effect, j.Remember):
        return replace(effect, effect=_spread(effect.effect, group, one))
    tested = any(one.name in names_used(each) for each in find(effect, Where))
    if isinstance(effect, _BY_ALL_AT_ONCE) and effect.who == one and not tested:
        return replace(substitute(effect, one, CANDIDATE), who=group)
    if (
        isinstance(effect, e.Damage)
        and effect.source in (one, group)
        and is_several(group)
        and not (tested or effect.also or one.name in names_used(effect.to))
    ):
        return replace(substitute(effect, one, CANDIDATE), source=group)
    chooses = isinstance(effect, e.Move) and effect.controller == one
    if isinstance(effect, e.Move | e.Sacrifice | e.Reveal | j.Note) and not (
        tested or chooses or find(effect, Quantity)
    ):
        return substitute(effect, one, group)
    if chooses and isinstance(effect, e.Move):
        what = effect.what
        owned = isinstance(what, Every) and what.whose == one and what.zone is Zone.GRAVEYARD
        if one.name not in names_used(what.filter if owned and isinstance(what, Every) else what):
            return replace(effect, what=substitute(what, one, group), controller=None)
    return j.ForEach(one.name, group, substitute(effect, group, one))


def distributing(scope: Scope, work_out: Callable[[], Effect]) -> Effect:
    known = dict(scope.each)
    effect = work_out()
    for group, one in reversed(list(scope.each.items())):
        if group not in known:
            effect = _distributed(effect, group, one)
            scope.mentions[:] = [each for each in scope.mentions if each.ref != one]
    scope.each = known
    return effect


# What may close a clause


def delayed(later: When, effect: Effect) -> Effect:
    return e.Establish(Triggered((later,), effect), Until.FOREVER, once=True)


CLOSED = Speech("closed")
CLOSED.add(SIMPLE)
CLOSED.means(
    "unless <player> <cost> , <clauses>",
    lambda player, cost, clauses: j.Pay(cost, player, otherwise=clauses),
)
CLOSED.means("<simple> <later>", lambda simple, later: delayed(later, simple))
CLOSED.means("<later> , <clauses>", lambda later, clauses: delayed(later, clauses))
CLOSED.means(
    "<simple> [only] if <condition>",
    lambda simple, condition: noted_first(simple, lambda x: j.If(condition, x)),
)


@CLOSED.reads("<simple> unless <player> <cost>", late=["player", "cost"])
def _unless_pays(scope: Scope, simple: Effect, player: Meaning, cost: Meaning) -> Effect:
    # The payment comes first, so it cannot speak of what the verb would make.
    unmade = {Those(each.name) for each in find(simple, j.Remember)}
    with scope.having(mentions=[each for each in scope.mentions if each.ref not in unmade]):
        who, price = player(scope), cost(scope)
    return noted_first(simple, lambda effect: j.Pay(price, who, otherwise=effect))


@CLOSED.reads("<simple> unless <condition>")
def _unless(simple: Effect, condition: Condition) -> Effect:
    return noted_first(simple, lambda effect: j.If(untrue(condition), effect))


CLAUSE.means(
    "<closed>",
    lambda scope, closed: distributing(scope, lambda: scope.prepared(lambda: closed(scope))),
    late=["closed"],
)
CLAUSES.means("<clause_list>", lambda clause_list: in_turn(*clause_list))


@CLAUSES.reads("<duration> , <clauses>", late=["clauses"])
def _for_a_while(scope: Scope, duration: Duration, clauses: Meaning) -> Effect:
    with scope.having(duration=duration):
        effect: Effect = clauses(scope)
    return effect


@CLAUSES.reads("during <person> 's next turn , <clauses>", late=["clauses"])
def _next_turn(scope: Scope, person: Noun, clauses: Meaning) -> Effect | None:
    if OPPONENT not in (person.ref, getattr(person.ref, "among", None)):
        return None
    return _for_a_while(scope, Until.END_OF_NEXT_TURN, clauses)


@CLAUSES.reads("for each <kind> , <clauses>", late=["clauses"])
def _for_each_one(scope: Scope, kind: Kind, clauses: Meaning) -> Effect:
    one = Those(scope.new_name("each"))
    scope.mention(Noun(one, kind.words))
    effect = j.ForEach(one.name, kind.every, clauses(scope))
    scope.mentions[:] = [each for each in scope.mentions if each.ref != one]
    # What never speaks of the single one is done once, so many times over (118.9).
    whole = [_for_each(scope.subject, each, Count(kind.every)) for each in steps(effect.effect)]
    if one.name in names_used(effect) or None in whole or (whole[1:] and kind.within is None):
        return effect
    return in_turn(*filter(None, whole))


CLAUSES.means("for each <tally> , <clauses>", lambda tally, clauses: j.Repeat(tally, clauses))
