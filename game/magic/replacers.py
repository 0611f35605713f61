"""Which replacement and prevention effects apply to what is about to happen (614, 615)."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.effort import work
from game.magic.events import Why
from game.magic.layers import Source
from game.magic.meaning import holds, is_true, matches, present
from game.magic.meaning.filters import attachments
from game.magic.model.amounts import Event
from game.magic.model.cards import Instead, Prevent, Unpreventable
from game.magic.model.changes import Act
from game.magic.model.references import THIS
from game.magic.model.terms import Keyword, Type, Zone
from game.magic.objects import NOBODY, SEATS, Happening, Pairs, Scope
from game.magic.restrictions import cannot, is_protected
from game.magic.state import Game

DESTRUCTION = frozenset({Why.DESTROYED, Why.LETHAL_DAMAGE, Why.DEATHTOUCH})
_MOVES, _DEALS_DAMAGE, _BATTLEFIELD = Event.MOVES, Event.DEALS_DAMAGE, Zone.BATTLEFIELD


class Proposal(Struct, frozen=True):
    """An event that is about to happen."""

    happening: Happening
    why: Why = Why.EFFECT
    detail: Any = None
    """Whatever else its `Commit` needs to know."""
    avoidable: bool = True
    """It can be prevented, or regenerated from."""
    is_cost: bool = False
    applied: Pairs[int, int] = ()


class Innate(StrEnum):
    """The replacements that the rules themselves provide."""

    PROTECTION = "protection"
    REDIRECTION = "planeswalker"
    REGENERATION = "regeneration"
    TOTEM_ARMOR = "totem armor"


_INNATE_PLACES = {each: -1 - number for number, each in enumerate(Innate)}


def _innate(holder: int, innate: Innate) -> Source:
    return Source(holder, _INNATE_PLACES[innate], innate)


def replacers_of(state: Game, proposal: Proposal) -> list[Source]:
    happening, sources = proposal.happening, state.board.sources
    subject, other = happening.subject, happening.other
    found = sources.get(Instead, [])
    work(3 + 4 * (len(found) + len(sources.get(Prevent, ()))))
    arrives = happening.event is _MOVES and happening.origin is not _BATTLEFIELD
    if arrives and (own := state.object(subject).card.abilities):
        found = found + [
            source
            for place, each in enumerate(own)
            if type(each) is Instead
            and THIS in (each.when.subject, each.when.other)
            and (each.zone in (None, happening.origin) or each.when.event is Event.DISCARDS)
            and (source := Source(subject, place, each)) not in found
        ]
    found = [each for each in found if _replaces(state, each, proposal)] if found else []
    if happening.event is _DEALS_DAMAGE:
        preventable = is_preventable(state, proposal)
        for each in sources.get(Prevent, ()):
            # What a static ability does besides is done even if it prevents nothing (615.11).
            applies = (
                preventable or each.ability.redirect or (each.ability.then and not each.lasting)
            )
            if applies and _prevents(state, each, happening):
                found.append(each)
        if preventable and is_protected(state, other, subject):
            found.insert(0, _innate(other, Innate.PROTECTION))
        redirectable = other in SEATS and not happening.combat
        if redirectable and state.controller(subject) != other and planeswalkers(state, other):
            found.append(_innate(subject, Innate.REDIRECTION))
    elif proposal.why in DESTRUCTION:
        shielded = state.objects[subject].shields and proposal.avoidable
        if shielded and not cannot(state, subject, Act.BE_REGENERATED):
            found.append(_innate(subject, Innate.REGENERATION))
        for aura in attachments(state, subject):
            if Keyword.TOTEM_ARMOR in state.card(aura).keywords:
                found.append(_innate(aura, Innate.TOTEM_ARMOR))
    return found and [each for each in found if (each.holder, each.place) not in proposal.applied]


def is_preventable(state: Game, proposal: Proposal) -> bool:
    return proposal.avoidable and Unpreventable not in state.board.sources


def planeswalkers(state: Game, seat: int) -> list[int]:
    board = state.board
    return [
        each
        for each, controller in board.control.items()
        if controller == seat and Type.PLANESWALKER in board.cards[each].types
    ]


def scope_for(state: Game, source: Source, happening: Happening) -> Scope:
    return replace(
        source.scope(state),
        ability=source.ability,
        subject=(happening.subject,),
        other=() if happening.other == NOBODY else (happening.other,),
        amount=happening.amount,
    )


def as_seen(instead: Instead, proposal: Proposal) -> Happening:
    """A discard is a move, with the player as its subject."""
    seen = proposal.happening
    if instead.when.event is Event.DISCARDS and proposal.why is Why.DISCARDED:
        return replace(seen, event=Event.DISCARDS, subject=seen.other, other=seen.subject)
    return seen


def _replaces(state: Game, source: Source, proposal: Proposal) -> bool:
    instead: Instead = source.ability
    happening = as_seen(instead, proposal)
    if instead.when.event is not happening.event:
        return False
    scope = scope_for(state, source, happening)
    return (
        matches(state, scope, instead.when, happening)
        and is_true(state, scope, instead.condition)
        and (
            instead.caused_by is None
            or (not proposal.is_cost and holds(state, scope, instead.caused_by, state.scope.you))
        )
    )


def _prevents(state: Game, source: Source, happening: Happening) -> bool:
    prevent: Prevent = source.ability
    scope = scope_for(state, source, happening)
    return (
        prevent.combat in (None, happening.combat)
        and (prevent.to is None or holds(state, scope, prevent.to, happening.other))
        and (prevent.by is None or holds(state, scope, prevent.by, happening.subject))
        and is_true(state, scope, prevent.condition)
        and (prevent.redirect is None or new_victim(state, scope, prevent) is not None)
    )


def can_be_damaged(state: Game, thing: int) -> bool:
    types = state.card(thing).types
    return thing in SEATS or (
        state.is_permanent(thing) and (Type.CREATURE in types or Type.PLANESWALKER in types)
    )


def new_victim(state: Game, scope: Scope, prevent: Prevent) -> int | None:
    things = present(state, scope, prevent.redirect) if prevent.redirect else ()
    return next((each for each in things if can_be_damaged(state, each)), None)
