"""Sentences, and how those of one ability bear on each other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from dataclasses import replace as altered
from typing import Any

from msgspec.structs import replace

from game.collectible.phrases import NotUnderstoodError
from game.magic.model import changes as ch
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.amounts import (
    PREVENTED,
    THAT_MUCH,
    Count,
    Did,
    Event,
    Exists,
    Result,
    When,
    X,
)
from game.magic.model.cards import Card, Prevent, Triggered
from game.magic.model.terms import Amount, Condition, Effect, Ref, Zone
from game.magic.text.changes import still
from game.magic.text.events import Trigger
from game.magic.text.keywords import Gift, granting
from game.magic.text.kinds import Kind
from game.magic.text.scope import Noun, Scope, UnclearError
from game.magic.text.speech import Meaning, Speech, part, series
from game.magic.text.tokens import token_with
from game.magic.text.trees import (
    all_of,
    amend,
    any_of,
    find,
    in_turn,
    names_bound,
    names_used,
    noted_first,
    records,
    steps,
    substitute,
    untrue,
)
from game.magic.text.verbs.spells import one_by_one

SENTENCE, STATEMENT, EFFECT = Speech("sentence"), Speech("statement"), Speech("effect")
part("sentences", series("sentence", "."))


@dataclass(frozen=True, slots=True)
class Amendment:
    """A sentence that changes an earlier one, or returns `None` if that is not the one."""

    change: Callable[[Effect], Effect | None]


STATEMENT.means("<clauses>", lambda clauses: clauses)


@STATEMENT.reads("if <condition> , <statement>")
def _if(condition: Condition, statement: Effect) -> Effect:
    return j.If(condition, statement)


def defining_x(scope: Scope, effect: Effect, amount: Amount) -> Effect:
    """X is worked out once, when the first verb needs it (608.2g)."""
    parts = steps(effect)
    using = [n for n, each in enumerate(parts) if X in records(each)]
    if not using:
        raise UnclearError
    first, note = using[0], j.Note(scope.new_name("x"), amount=amount)
    scope.x = Result(note.name)
    verbs = [each for n in using for each in records(parts[n]) if isinstance(each, Effect)]
    once = sum(X in (getattr(each, name) for name in each.__struct_fields__) for each in verbs) < 2
    direct = once or any(X in records(each) for each in find(effect, r.Target))
    rest = substitute(in_turn(*parts[first:]), X, amount if direct else scope.x)
    return in_turn(*parts[:first], note, rest)


STATEMENT.means(
    "<clauses> , where x is <amount>",
    lambda scope, clauses, amount: defining_x(scope, clauses, amount),
)


@STATEMENT.reads("when|whenever <happening> this turn , <statement>")
def _this_turn(happening: Trigger, statement: Effect) -> Effect:
    return e.Establish(Triggered(happening.when, statement, provided=happening.provided))


@STATEMENT.reads(
    "when you (cast your next <kind> / next cast a|an <kind>) this turn , <effect>", late=["effect"]
)
def _next_cast(scope: Scope, kind: Kind, effect: Meaning) -> Effect:
    scope.mention(Noun(r.OTHER, kind.words))
    when = When(Event.CASTS, r.YOU, kind.every)
    return e.Establish(Triggered((when,), effect(scope)), once=True)


# Sentences that amend the one before


def _amending(kind: type[Any], change: Callable[[Any], Any]) -> Amendment:
    return Amendment(lambda effect: amend(effect, kind, change))


def _verbs(effect: Effect) -> set[type]:
    helpers = (j.Sequence, j.Remember, j.Note, j.Choose)
    return {type(each) for each in find(effect, Effect) if not isinstance(each, helpers)}


@SENTENCE.reads("if <condition> , (instead <statement> / <statement> instead)")
@SENTENCE.reads("<statement> instead if <condition>")
def _instead(scope: Scope, condition: Condition, statement: Effect) -> Amendment:
    def change(old: Effect) -> Effect | None:
        if j.May in _verbs(statement) - _verbs(old):
            declined = j.If(untrue(Did()), old)
            return j.If(condition, in_turn(statement, declined), old)
        # Of a sentence with several verbs, it would not be clear which is replaced.
        if len(_verbs(old)) > 1 and _verbs(old) != _verbs(statement):
            return None
        for new_name in names_bound(statement):
            for old_name in names_bound(old):
                if new_name.split()[0] == old_name.split()[0] != "those":
                    scope.aliases[new_name] = old_name
        return noted_first(old, lambda rest: j.If(condition, statement, rest))

    return Amendment(change)


@SENTENCE.reads("(otherwise / if it doesn't|isn't) , <statement>")
def _otherwise(statement: Effect) -> Amendment:
    def change(old: Effect) -> Effect | None:
        *before, last = steps(old)
        if isinstance(last, j.If) and last.otherwise == j.NOTHING:
            return in_turn(*before, replace(last, otherwise=statement))
        return None

    return Amendment(change)


# "... can't be ...": the subject and the participle must speak of the same verb.
OUTCOME, THWARTED = Speech("outcome"), Speech("thwarted")
OUTCOME.means(
    "(it / they / that creature / (a creature / creatures) destroyed this way)", lambda: e.Destroy
)
OUTCOME.means("(the|that damage / [the] damage dealt this way)", lambda: e.Damage)
THWARTED.means("regenerated", (e.Destroy, "regenerable"))
THWARTED.means("prevented", (e.Damage, "preventable"))


@SENTENCE.reads("<outcome> can't be <thwarted>")
def _for_certain(outcome: type[Effect], thwarted: tuple[type[Effect], str]) -> Amendment | None:
    verb, liable = thwarted
    if verb is not outcome:
        return None
    return _amending(verb, lambda effect: replace(effect, **{liable: False}))


SENTENCE.means("(it 's / they're) still [a|an] <type_words>", lambda type_words: Amendment(_still))
SENTENCE.means(
    "x is <amount>",
    lambda amount: Amendment(lambda old: amend(old, type(X), lambda x: amount if x == X else x)),
)


Speech("copies").means("(the|their|that copy|copies / each copy / each of the|those copies)", True)
SENTENCE.means(
    "(you / they / that player / each of those players) may choose [a] new target|targets"
    " for <copies>",
    _amending(e.CopySpell, lambda copy: replace(copy, new_targets=True)),
)
AIM = Speech("aim")
SENTENCE.means("<copies> target|targets <aim>", lambda copies, aim: aim)


@AIM.reads("<item>")
def _one_target(item: Noun) -> Amendment | None:
    """There is no copy if it could not have that target."""
    if item.ref not in (r.THIS, r.HOST):
        return None

    def aim(copy: e.CopySpell) -> Effect:
        legal = Exists(r.Only(item.ref, r.TargetableBy(copy.what)))
        return j.If(legal, replace(copy, aimed_at=item.ref))

    def change(old: Effect) -> Effect | None:
        copies = find(old, e.CopySpell)
        if any(each.aimed_at or r.is_several(each.what) for each in copies):
            return None
        return amend(old, e.CopySpell, aim)

    return Amendment(change)


@AIM.reads("a different [one of those] <core>")
def _each_its_own_target(scope: Scope, core: Kind) -> Amendment:
    """The copies go on the stack in the order that their controller chooses."""

    def aim(loop: j.Repeat) -> Effect:
        copy = loop.effect
        if not (isinstance(copy, e.CopySpell) and isinstance(loop.times, Count)):
            return loop
        # They must be the ones that were counted, each of which it could target.
        if not {*core.filters, r.TargetableBy(copy.what)} <= set(records(loop.times)):
            return loop
        return one_by_one(scope, loop.times.of, copy.who, lambda one: replace(copy, aimed_at=one))

    return _amending(j.Repeat, aim)


def _still(old: Effect) -> Effect | None:
    return amend(old, ch.SetTypes, still) or (old if find(old, ch.AddTypes) else None)


@SENTENCE.reads(
    "if that spell is countered this way , <action> instead of [putting it] into <own> graveyard"
)
def _countered_elsewhere(action: Effect, own: bool) -> Amendment | None:
    moves = find(action, e.Move)
    if len(moves) != 1 or moves[0] != e.Move(moves[0].what, moves[0].to):
        return None
    return _amending(e.Counter, lambda counter: replace(counter, to=moves[0].to))


@SENTENCE.reads("(it has / they have) <quoted>")
def _token_has(scope: Scope, quoted: tuple[Gift, ...]) -> Amendment:
    def give(made: e.CreateToken) -> Effect:
        if isinstance(made.token, Card):
            return replace(made, token=token_with(made.token, granting(quoted).abilities))
        return replace(made, changes=(*made.changes, granting(quoted)))

    scope.deeds[:] = [
        altered(each, effect=amend(each.effect, e.CreateToken, give) or each.effect)
        for each in scope.deeds
    ]
    return _amending(e.CreateToken, give)


@SENTENCE.reads("if damage is prevented this way , <statement>", late=["statement"])
def _if_prevented(scope: Scope, statement: Meaning) -> Amendment:
    with scope.having(that_much=THAT_MUCH):
        known = len(scope.targets)
        effect = statement(scope)
    # The spell targets now, though the damage is dealt later (615.5).
    notes = [j.Note("", each) for each in scope.targets[known:]]

    def change(old: Effect) -> Effect | None:
        new = amend(old, Prevent, lambda shield: replace(shield, then=effect))
        return new and in_turn(*notes, new)

    return Amendment(change)


def _after_preventing(effect: Effect) -> Amendment:
    """What counts "the damage prevented this way" waits until some has been."""
    return _amending(Prevent, lambda shield: replace(shield, then=effect))


PURPOSE = Speech("purpose")
PURPOSE.means("cast [a|an] <kind>", lambda kind: kind.filter)
PURPOSE.means(
    "activate abilities of <kind>", lambda kind: all_of(kind.filter, r.InZone(Zone.BATTLEFIELD))
)
part("purposes", series("purpose", ",", "or [to]"))
SENTENCE.means(
    "spend this mana only to <purposes>",
    lambda purposes: _amending(e.AddMana, lambda mana: replace(mana, only_for=any_of(*purposes))),
)


# Any other sentence. Of two readings of one length the first wins, so this comes last.
@SENTENCE.reads("[then] <statement>", late=["statement"])
def _sentence(scope: Scope, statement: Meaning) -> Effect:
    return scope.prepared(lambda: statement(scope))


# Putting the sentences together


@dataclass(slots=True)
class _Told:
    """A sentence, with the later ones that happen only if it does."""

    effect: Effect
    introduced: set[Ref]
    dependents: list["_Told"] = field(default_factory=list)

    @property
    def last(self) -> Effect:
        return steps(self.effect)[-1]

    @property
    def delayed(self) -> bool:
        return isinstance(self.last, e.Establish) and isinstance(self.last.ability, Triggered)

    @property
    def conditional(self) -> bool:
        """Whether it is under an "if" of its own, which a later "if you do" is under too."""
        last = self.last
        return isinstance(last, j.If) and self.optional and Did() not in records(last.condition)

    @property
    def may_flip(self) -> bool:
        """Then a flip is won or lost only if it is made."""
        return isinstance(self.last, j.May) and isinstance(self.last.effect, j.Flip)

    @property
    def optional(self) -> bool:
        plain_if = isinstance(self.last, j.If) and self.last.otherwise == j.NOTHING
        return plain_if or self.delayed or isinstance(self.last, j.May)

    def whole(self) -> Effect:
        if not self.dependents:
            return self.effect
        after = in_turn(*(each.whole() for each in self.dependents))
        return in_turn(*steps(self.effect)[:-1], _extended(self.last, after))


def _extended(holder: Any, after: Effect) -> Any:
    if isinstance(holder, e.Establish):
        return replace(holder, ability=_extended(holder.ability, after))
    name = "then" if isinstance(holder, j.If) else "effect"
    return replace(holder, **{name: in_turn(getattr(holder, name), after)})


def _asks_one_thing(effect: Effect) -> bool:
    """After several orders, "if you do" could mean any of them."""
    last = steps(effect)[-1]
    if isinstance(last, e.Establish) and isinstance(last.ability, Triggered):
        return _asks_one_thing(last.ability.effect)
    if isinstance(last, j.If) and Did() not in records(last.condition):
        return last.otherwise == j.NOTHING and _asks_one_thing(last.then)
    return isinstance(last, j.May | j.Pay | j.Flip | j.If) or len(_verbs(effect)) == 1


@EFFECT.reads("<sentences>", late=["sentences"])
def tell(scope: Scope, sentences: list[Meaning]) -> Effect:
    """A sentence that speaks of something from under an "if" or a "may" goes under it too.

    "If you do, tap target creature. It doesn't untap" freezes nothing if you don't.
    """
    top: list[_Told] = []
    level, order = top, list[_Told]()
    for sentence in sentences:
        known, scope.recalled = {each.ref for each in scope.mentions}, []
        said = sentence(scope)
        shielded = any(find(each.effect, Prevent) for each in order)
        if shielded and PREVENTED in records(said) and not find(said, Prevent):
            said = _after_preventing(said)
        if isinstance(said, Amendment):
            _apply(said, order, sentence)
            continue
        last = steps(said)[-1]
        tested = set(records(last.condition)) if isinstance(last, j.If) else set()
        if Did() not in tested:
            level = top
            while level and level[-1].optional and level[-1].introduced & set(scope.recalled):
                level = level[-1].dependents
        elif not level or not _asks_one_thing(level[-1].effect):
            raise NotUnderstoodError(sentence.printed)
        elif level[-1].delayed or level[-1].conditional or level[-1].may_flip:
            level = level[-1].dependents
        new = {each.ref for each in scope.mentions} - known - {r.THIS, r.HOST}
        told = _Told(said, {each for each in new if each not in tested})
        level.append(told)
        order.append(told)
    return in_turn(*(_for_each_player(scope, each.whole()) for each in top))


def _for_each_player(scope: Scope, effect: Effect) -> Effect:
    """A condition that speaks of "a player" is tested for each of them."""
    player = scope.each.get(r.PLAYERS)
    unbound = player and player.name in names_used(effect) - set(names_bound(effect))
    return j.ForEach(player.name, r.PLAYERS, effect) if player and unbound else effect


def _apply(amendment: Amendment, earlier: list[_Told], sentence: Meaning) -> None:
    for told in reversed(earlier):
        if (changed := amendment.change(told.effect)) is not None:
            told.effect = changed
            return
        if "instead" in sentence.printed.lower():
            break
    raise NotUnderstoodError(sentence.printed)
