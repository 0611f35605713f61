"""Whether an object or player passes each kind of test."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.magic.meaning.lookup import MEANINGS, follow, holds, is_true, means, named, passes
from game.magic.meaning.nouns import targets_of
from game.magic.model import references as r
from game.magic.model.cards import Activated, Card, Landwalk, Triggered
from game.magic.model.references import Status
from game.magic.model.terms import (
    BASIC_LAND_TYPES,
    LAND_TYPES,
    OTHER_SUBTYPES,
    PERMANENT_TYPES,
    Keyword,
    Quality,
    Step,
    Type,
    Zone,
)
from game.magic.objects import FIRST_ID, NO_SCOPE, SEATS, Scope, look_up

if TYPE_CHECKING:
    from game.magic.state import Game

NOT_CREATURE_TYPES = LAND_TYPES | OTHER_SUBTYPES


def has_subtype(card: Card, subtype: str) -> bool:
    return subtype in card.subtypes or (
        Keyword.CHANGELING in card.keywords and subtype not in NOT_CREATURE_TYPES
    )


def qualities(card: Card, quality: Quality) -> Set[str]:
    match quality:
        case Quality.COLOUR:
            return card.colours
        case Quality.CARD_TYPE:
            return card.types
        case Quality.BASIC_LAND_TYPE:
            return card.subtypes & BASIC_LAND_TYPES.keys()
        case Quality.NAME:
            return {card.name} - {""}
    tribal = Type.CREATURE in card.types or Type.TRIBAL in card.types
    return card.subtypes - NOT_CREATURE_TYPES if tribal else frozenset()


def chosen(state: Game, scope: Scope, quality: Quality) -> str:
    """What was chosen for this effect, or else for its source. Empty if nothing was."""
    return look_up(scope.chosen + state.object(scope.this).chosen, quality, "")


def attachments(state: Game, host: int) -> list[int]:
    return state.board.attached.get(host, [])


def _has_quality(card: Card, quality: Quality, word: str) -> bool:
    if quality is Quality.CREATURE_TYPE and word:
        return has_subtype(card, word)
    return word in qualities(card, quality)


def _ability(state: Game, thing: int) -> object:
    play = state.object(thing).play
    return play and play.scope.ability


def _wears(state: Game, thing: int, subtype: str) -> bool:
    return any(subtype in state.card(each).subtypes for each in attachments(state, thing))


def _is_unblocked(state: Game, thing: int) -> bool:
    found = state.object(thing)
    declared = state.step not in (Step.ATTACKERS, Step.BEGIN_COMBAT)
    return found.attacking is not None and declared and not found.blocked


def _is_spell(state: Game, thing: int) -> bool:
    """Or a card that could become one, as when asking whether it can be cast."""
    zone = state.object(thing).zone
    return (
        (zone is Zone.STACK or (zone is not Zone.BATTLEFIELD and thing in state.objects))
        and not state.card(thing).types <= {Type.LAND}
        and not _ability(state, thing)
    )


_STATUSES: dict[Status, Callable[[Game, int], bool]] = {
    Status.TAPPED: lambda state, it: state.object(it).tapped,
    Status.ATTACKING: lambda state, it: state.object(it).attacking is not None,
    Status.BLOCKING: lambda state, it: state.object(it).blocking,
    Status.BLOCKED: lambda state, it: state.object(it).blocked,
    Status.UNBLOCKED: _is_unblocked,
    Status.TOKEN: lambda state, it: (
        it >= FIRST_ID and state.object(it).index is None and state.object(it).play is None
    ),
    Status.PERMANENT: lambda state, it: not PERMANENT_TYPES.isdisjoint(state.card(it).types),
    Status.SPELL: _is_spell,
    Status.SINGLE_TARGET: lambda state, it: len(targets_of(state, NO_SCOPE, it)) == 1,
    Status.ACTIVATED_ABILITY: lambda state, it: isinstance(_ability(state, it), Activated),
    Status.TRIGGERED_ABILITY: lambda state, it: isinstance(_ability(state, it), Triggered),
    Status.PLAYER: lambda state, it: it in SEATS,
    Status.COLOURLESS: lambda state, it: it >= FIRST_ID and not state.card(it).colours,
    Status.MONOCOLOURED: lambda state, it: len(state.card(it).colours) == 1,
    Status.MULTICOLOURED: lambda state, it: len(state.card(it).colours) > 1,
    Status.ENCHANTED: lambda state, it: _wears(state, it, "Aura"),
    Status.EQUIPPED: lambda state, it: _wears(state, it, "Equipment"),
    Status.KICKED: lambda state, it: state.object(it).kicks > 0,
    Status.LEVELER: lambda state, it: any(
        isinstance(each, Activated) and each.keyword == "level up"
        for each in state.card(it).abilities
    ),
    Status.CAST_FROM_HAND: lambda state, it: state.object(it).cast_from is Zone.HAND,
    Status.PHYREXIAN_COST: lambda state, it: "/P" in str(state.card(it).cost),
}


@means(r.AllOf)
def _all_of(state: Game, scope: Scope, test: r.AllOf, thing: int) -> bool:
    for each in test.filters:  # noqa: SIM110 - a generator costs more than these tests do
        if not MEANINGS[type(each)](state, scope, each, thing):
            return False
    return True


@means(r.AnyOf)
def _any_of(state: Game, scope: Scope, test: r.AnyOf, thing: int) -> bool:
    return any(passes(state, scope, each, thing) for each in test.filters)


@means(r.Not)
def _not(state: Game, scope: Scope, test: r.Not, thing: int) -> bool:
    return not passes(state, scope, test.filter, thing)


@means(r.HasType)
def _has_type(state: Game, scope: Scope, test: r.HasType, thing: int) -> bool:
    return test.type in state.card(thing).types


@means(r.HasSupertype)
def _has_supertype(state: Game, scope: Scope, test: r.HasSupertype, thing: int) -> bool:
    return test.supertype in state.card(thing).supertypes


@means(r.HasSubtype)
def _has_subtype(state: Game, scope: Scope, test: r.HasSubtype, thing: int) -> bool:
    return has_subtype(state.card(thing), test.subtype)


@means(r.HasColour)
def _has_colour(state: Game, scope: Scope, test: r.HasColour, thing: int) -> bool:
    return test.colour in state.card(thing).colours


@means(r.HasKeyword)
def _has_keyword(state: Game, scope: Scope, test: r.HasKeyword, thing: int) -> bool:
    return test.keyword in state.card(thing).keywords


@means(r.HasLandwalk)
def _has_landwalk(state: Game, scope: Scope, test: r.HasLandwalk, thing: int) -> bool:
    return Landwalk(test.land) in state.card(thing).abilities


@means(r.HasCounter)
def _has_counter(state: Game, scope: Scope, test: r.HasCounter, thing: int) -> bool:
    return any(test.kind in (None, kind) for kind, _count in state.counters(thing))


@means(r.Named)
def _named(state: Game, scope: Scope, test: r.Named, thing: int) -> bool:
    return state.card(thing).name.casefold() == test.name.casefold()


@means(r.Is)
def _is(state: Game, scope: Scope, test: r.Is, thing: int) -> bool:
    return _STATUSES[test.status](state, thing)


@means(r.Among)
def _among(state: Game, scope: Scope, test: r.Among, thing: int) -> bool:
    return holds(state, scope, test.ref, thing)


@means(r.ControlledBy)
def _controlled_by(state: Game, scope: Scope, test: r.ControlledBy, thing: int) -> bool:
    return state.controller(thing) in named(state, scope, test.who)


@means(r.OwnedBy)
def _owned_by(state: Game, scope: Scope, test: r.OwnedBy, thing: int) -> bool:
    return state.object(thing).owner in named(state, scope, test.who)


@means(r.Presently)
def _presently(state: Game, scope: Scope, test: r.Presently, thing: int) -> bool:
    return passes(state, scope, test.filter, follow(state, scope, thing))


@means(r.InZone)
def _in_zone(state: Game, scope: Scope, test: r.InZone, thing: int) -> bool:
    now = follow(state, scope, thing)
    found = state.object(now)
    # A token that died has reached the graveyard, although it is there no longer.
    return found.zone is test.zone and (
        now in state.objects or (now != thing and found.index is None)
    )


@means(r.AttachedTo)
def _attached_to(state: Game, scope: Scope, test: r.AttachedTo, thing: int) -> bool:
    found = state.object(thing)
    if found.host is None or found.zone is not Zone.BATTLEFIELD:
        return False
    return holds(state, scope, test.host, found.host)


@means(r.InCombatWith)
def _in_combat_with(state: Game, scope: Scope, test: r.InCombatWith, thing: int) -> bool:
    return any(holds(state, scope, test.ref, foe) for foe in state.object(thing).foes)


@means(r.Targeting)
def _targeting(state: Game, scope: Scope, test: r.Targeting, thing: int) -> bool:
    targets = targets_of(state, scope, thing)
    return any(
        (each in SEATS or each in state.objects) and holds(state, scope, test.ref, each)
        for each in targets
    )


@means(r.Shares)
def _shares(state: Game, scope: Scope, test: r.Shares, thing: int) -> bool:
    card, quality = state.card(thing), test.quality
    return any(
        _has_quality(one, quality, word)
        for other in map(state.card, named(state, scope, test.ref))
        for one, two in ((card, other), (other, card))
        for word in qualities(two, quality)
    )


@means(r.HasChosen)
def _has_chosen(state: Game, scope: Scope, test: r.HasChosen, thing: int) -> bool:
    if test.by is None:
        words = [chosen(state, scope, test.quality)]
    else:
        words = [look_up(scope.chosen_by, seat, "") for seat in named(state, scope, test.by)]
    return any(_has_quality(state.card(thing), test.quality, word) for word in words)


@means(r.Where)
def _where(state: Game, scope: Scope, test: r.Where, thing: int) -> bool:
    return is_true(state, replace(scope, candidate=thing), test.condition)
