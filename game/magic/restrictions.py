"""What the continuous effects forbid, demand and allow. "Can't" beats "can" (101.2)."""

from typing import TypeVar

from msgspec.structs import replace

from game.magic.meaning import holds, passes
from game.magic.model.cards import Enchant, Protection
from game.magic.model.changes import Act, Allow, Cannot, Liberty, Limit, Rule, SetLimit
from game.magic.model.terms import Filter, Keyword, Type
from game.magic.objects import SEATS, Scope
from game.magic.state import Game

R = TypeVar("R", bound=Rule)


def rules(state: Game, thing: int, kind: type[R]) -> list[tuple[R, Scope]]:
    found = state.board.rules.get(thing)
    return [(rule, scope) for rule, scope in found if isinstance(rule, kind)] if found else []


def concerns(state: Game, scope: Scope, what: Filter | None, thing: int, other: int | None) -> bool:
    """Whether a rule about `thing` has this other party in mind."""
    if what is None or other is None:
        return what is None
    return passes(state, replace(scope, candidate=thing), what, other)


def cannot(state: Game, thing: int, act: Act, other: int | None = None) -> bool:
    for rule, scope in state.board.rules.get(thing, ()):
        forbids = type(rule) is Cannot and rule.act is act and rule.unless_pays is None
        if forbids and concerns(state, scope, rule.what, thing, other):  # type: ignore[attr-defined]
            return True
    return False


def allowed(state: Game, thing: int, liberty: Liberty) -> bool:
    if thing not in state.board.rules:
        return False
    return any(rule.liberty is liberty for rule, _scope in rules(state, thing, Allow))


def limits(state: Game, thing: int, limit: Limit) -> list[int]:
    return [rule.amount for rule, _scope in rules(state, thing, SetLimit) if rule.limit is limit]


def fewest_blockers(state: Game, attacker: int) -> int:
    menace = 1 + (Keyword.MENACE in state.card(attacker).keywords)
    return max([menace, *limits(state, attacker, Limit.FEWEST_BLOCKERS)])


def is_sick(state: Game, thing: int) -> bool:
    """Summoning sickness (302.6)."""
    found = state.objects[thing]
    if not found.sick and found.held == state.controller(thing):
        return False
    card = state.card(thing)
    return Type.CREATURE in card.types and Keyword.HASTE not in card.keywords


def ability_scope(state: Game, thing: int, place: int) -> Scope:
    """A granted ability knows what was chosen for the effect that granted it."""
    scope, granter = state.scope_of(thing), state.board.granters.get((thing, place))
    if granter is None:
        return scope
    chosen = granter.chosen + state.object(granter.this).chosen
    return replace(scope, chosen=chosen, names=granter.names)


def is_protected(state: Game, thing: int, source: int) -> bool:
    for place, ability in enumerate(state.card(thing).abilities):
        if type(ability) is Protection and (thing in SEATS or state.is_permanent(thing)):
            scope = ability_scope(state, thing, place)
            if passes(state, scope, ability.against, source):
                return True
    return False


def can_target(state: Game, scope: Scope, thing: int) -> bool:
    """Whether anything about it keeps this spell or ability from targeting it."""
    if thing == scope.item:
        return False
    card = state.card(thing)
    if card.keywords and (thing in SEATS or state.is_permanent(thing)):
        if Keyword.SHROUD in card.keywords:
            return False
        if Keyword.HEXPROOF in card.keywords and state.controller(thing) != scope.you:
            return False
    return not (is_protected(state, thing, scope.this) or shuns(state, scope, thing))


def shuns(state: Game, scope: Scope, thing: int) -> bool:
    """Whether an effect says that it can't be the target of this spell or ability."""
    return thing in state.board.rules and (
        cannot(state, thing, Act.BE_TARGETED, scope.this)
        or cannot(state, thing, Act.BE_TARGETED_BY_PLAYER, scope.you)
        or (scope.ability is None and cannot(state, thing, Act.BE_TARGETED_BY_SPELL, scope.this))
    )


def can_attach(state: Game, thing: int, host: int) -> bool:
    """Whether an Aura, Equipment or Fortification may be on this host (301.5, 303.4)."""
    card = state.card(thing)
    if Type.CREATURE in card.types or host == thing:
        return False
    if host not in SEATS and host not in state.objects:
        return False
    if is_protected(state, host, thing) or cannot(state, host, Act.BE_ATTACHED, thing):
        return False
    if "Aura" in card.subtypes:
        scope = state.scope_of(thing)
        enchants = [each for each in card.abilities if isinstance(each, Enchant)]
        return all(holds(state, scope, each.among, host) for each in enchants)
    types = state.card(host).types if state.is_permanent(host) else ()
    return ("Equipment" in card.subtypes and Type.CREATURE in types) or (
        "Fortification" in card.subtypes and Type.LAND in types
    )
