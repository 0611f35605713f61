"""Prevention and replacement (614, 615): "prevent all damage", "if it would die, ... instead"."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.amounts import THAT_MUCH, Event, Sum, When
from game.magic.model.cards import Ability, Instead, Prevent, Unpreventable
from game.magic.model.references import SUBJECT, THIS
from game.magic.model.terms import Amount, Effect, Ref, Zone
from game.magic.text.events import party
from game.magic.text.scope import Noun, Scope, UnclearError
from game.magic.text.speech import Meaning, Speech, many, part
from game.magic.text.trees import in_turn, steps, tidy, times


@dataclass(frozen=True, slots=True)
class Shield:
    ability: Ability
    this_turn: bool = False
    """If not, it is a static ability."""
    once: bool = False


SHIELD = Speech("shield")

# Which damage: its phrases come in any order, and each gives some fields of `Prevent`.

Fields = dict[str, Any]
DETAIL, WOULD = Speech("detail"), Speech("would")
part("details", many("detail"))
DETAIL.means("to <victims>", lambda victims: {"to": victims})
DETAIL.means("by <culprit>", lambda culprit: {"by": culprit})
DETAIL.means("this turn", {"this_turn": True})

VICTIMS, CULPRIT = Speech("victims"), Speech("culprit")
VICTIMS.means("<one>", lambda one: one.ref)
VICTIMS.means("<one> and <one2>", lambda one, one2: r.Together((one.ref, one2.ref)))
CULPRIT.means("<some_source>", lambda some_source: some_source.ref)
CULPRIT.means("<one>", lambda one: one.ref)


def _merged(details: list[Fields]) -> Fields:
    merged = {name: value for each in details for name, value in each.items()}
    if len(merged) < sum(map(len, details)):
        raise UnclearError
    return merged


WOULD.means("that would be dealt <details>", lambda details: _merged(details))
WOULD.means(
    "[that] <culprit> would deal <details>",
    lambda culprit, details: _merged([{"by": culprit}, *details]),
)


def _preventing(fields: Fields, once: bool = False, **more: Any) -> Shield:
    this_turn = fields.get("this_turn", False)
    rest = {name: value for name, value in fields.items() if name != "this_turn"}
    return Shield(Prevent(**rest, **more), this_turn, once)


SHIELD.means("prevent all <damage> <would>", lambda damage, would: _preventing(damage | would))


@SHIELD.reads("prevent the next <count> <damage> <would>")
def _next_damage(scope: Scope, count: Amount, damage: Fields, would: Fields) -> Shield | None:
    # "To each creature" would need a shield for each (615.7).
    return None if scope.each else _preventing(damage | would, amount=count, shield=True)


SHIELD.means(
    "the next <count> <damage> <would> is dealt to <whom> instead",
    lambda count, damage, would, whom: _preventing(
        damage | would, amount=count, shield=True, redirect=whom
    ),
)
SHIELD.means(
    "all <damage> <would> is dealt to <whom> instead",
    lambda damage, would, whom: _preventing(damage | would, redirect=whom),
)


@SHIELD.reads("<damage> [<would>] can't be prevented <details>")
def _unpreventable(
    damage: Fields, details: list[Fields], would: Fields | None = None
) -> Shield | None:
    """The rules can say this of all damage, but not of some."""
    fields = _merged([damage, would or {}, *details])
    return None if set(fields) - {"this_turn"} else Shield(Unpreventable(), bool(fields))


@SHIELD.reads("prevent all <damage> that would be dealt to and dealt by <thing> <details>")
def _both_ways(damage: Fields, thing: Ref, details: list[Fields]) -> tuple[Shield, ...]:
    return tuple(_preventing(_merged([damage, {way: thing}, *details])) for way in ("to", "by"))


# "If it would deal damage, ..."

THREAT = Speech("threat")


@THREAT.reads("<culprit> would deal <damage> <details>")
@THREAT.reads("<damage> would be dealt <details>")
def _threat(
    scope: Scope, damage: Fields, details: list[Fields], culprit: Ref | None = None
) -> Fields:
    scope.that_much = THAT_MUCH
    fields = _merged([damage, *details, {"by": culprit} if culprit else {}])
    if fields.get("to") == THIS:
        scope.mention(Noun(THIS))
    return fields


SHIELD.means("if <threat> , prevent that damage", lambda threat: _preventing(threat))
SHIELD.means(
    "if <threat> , prevent <count> of that damage",
    lambda threat, count: _preventing(threat, amount=count),
)
SHIELD.means(
    "if <threat> , prevent that damage and|. <effect>",
    lambda threat, effect: _preventing(threat, then=effect),
)
SHIELD.means(
    "the next time <threat> , prevent that damage", lambda threat: _preventing(threat, once=True)
)
for _opening, _once in (("if", False), ("the next time", True)):
    SHIELD.means(
        f"{_opening} <threat> , (that damage is dealt / it deals that damage) to <whom> instead",
        lambda threat, whom, once=_once: _preventing(threat, once, redirect=whom),
    )

MORE_DAMAGE = Speech("more_damage")
MORE_DAMAGE.means("(double that / twice that much) damage", times(2, THAT_MUCH))
MORE_DAMAGE.means("that much damage plus <number>", lambda number: Sum((THAT_MUCH, number)))
MORE_DAMAGE.means("that much damage minus <number>", lambda number: Sum((THAT_MUCH, -number)))


def _dealing(threat: Fields) -> When:
    return When(Event.DEALS_DAMAGE, threat.get("by"), threat.get("to"), combat=threat.get("combat"))


@SHIELD.reads(
    "if <threat> , it deals <more_damage> [to that (permanent|creature|player [or player])] instead"
)
def _changed_damage(threat: Fields, more_damage: Amount) -> Shield:
    return Shield(Instead(_dealing(threat), amount=more_damage), threat.get("this_turn", False))


# "If it would die, ..."

FATE = Speech("fate")


@FATE.reads("<one> would <event> <details>", late=["event"])
def _fate(
    scope: Scope, one: Noun, event: Meaning, details: list[Fields]
) -> tuple[When, bool] | None:
    with scope.having(subject=one):
        when = event(scope)
    party(scope, one, SUBJECT)
    replaceable = (Event.MOVES, Event.DRAWS, Event.GAINS_LIFE)
    if (
        not isinstance(when, When)
        or when.event not in replaceable
        or set(_merged(details)) - {"this_turn"}
    ):
        return None
    if when.event is Event.GAINS_LIFE:
        scope.that_much = THAT_MUCH
    return when, bool(details)


def instead_of(when: When, effect: Effect) -> Instead:
    """A move that is replaced by a plain move of the same object only changes its destination."""
    optional = isinstance(effect, j.May)
    effect = tidy(effect.effect if isinstance(effect, j.May) else effect, {})
    first, *rest = steps(effect)
    anywhere = when.subject == THIS and when.origin is not Zone.BATTLEFIELD
    ability = Instead(when, effect, optional=optional, zone=None if anywhere else Zone.BATTLEFIELD)
    if when.event is Event.GAINS_LIFE and isinstance(effect, e.GainLife):
        return replace(ability, effect=None, amount=effect.amount)
    for moved in (THIS,) if when.event is Event.DISCARDS else (SUBJECT, when.subject):
        if isinstance(first, e.Move) and moved and first == e.Move(moved, first.to):
            return replace(ability, effect=in_turn(*rest) if rest else None, destination=first.to)
    return ability


@SHIELD.reads("if <fate> , (<clauses> instead [of putting it anywhere else] / instead <clauses>)")
def _instead(fate: tuple[When, bool], clauses: Effect) -> Shield:
    when, this_turn = fate
    return Shield(instead_of(when, clauses), this_turn)


@SHIELD.reads("if <fate> , you may instead <clauses>")
def _optionally_instead(fate: tuple[When, bool], clauses: Effect) -> Shield:
    return _instead(fate, j.May(clauses))


@SHIELD.reads("if <fate> , <player> skip|skips that draw instead")
def _skipped(fate: tuple[When, bool], player: Ref) -> Shield:
    return Shield(Instead(fate[0]), fate[1])


@SHIELD.reads(
    "if <one> causes you to discard <itself> , <action> instead [of putting it into <own>"
    " graveyard]"
)
def _discarded_elsewhere(
    one: Noun, itself: Noun, action: Effect, own: bool = True
) -> Shield | None:
    cause = one.ref
    if not isinstance(cause, r.Every) or cause != r.Every(zone=Zone.STACK, whose=cause.whose):
        return None
    ability = instead_of(When(Event.DISCARDS, r.YOU, THIS), action)
    return (
        Shield(replace(ability, caused_by=cause.whose, zone=Zone.HAND))
        if ability.destination
        else None
    )
