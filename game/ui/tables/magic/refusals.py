"""Why a drop or a click came to nothing. The rules know most of the reasons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.decision import Answer, Decision
from game.engine.language import _
from game.magic import refusals
from game.magic.model.cards import Activated
from game.magic.model.terms import Step, Type
from game.magic.options import Ask
from game.magic.sight import View
from game.ui.controls import Key
from game.ui.tables.magic import gestures, keys, previews
from game.ui.tables.table import index_of
from game.ui.tables.trying import tried

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_OBJECTS = ("card", "permanent", "stack", "seat")


def why_not(table: MagicTable, source: Key, target: Key | None) -> str:
    decision = table.sight.decision
    if not table.sight.playing or source[0] not in _OBJECTS or table.view.deciding is None:
        return ""
    if decision is None:
        return _("Wait until you have priority.") if target is not None else ""
    thing = index_of(source)
    aimed = index_of(target) if target is not None and target[0] in _OBJECTS else None
    if decision.reason == Ask.PRIORITY:
        return _with_priority(table, decision, source, target, aimed)
    if decision.reason == Ask.TARGET:
        thing = thing if aimed is None else aimed
        hint = _redirection(table, thing, decision.options)
        return hint or refusals.why_not_target(table.sight.world, thing)
    if source[0] == "permanent" and decision.reason == Ask.ATTACK:
        return _no_attack(table, decision, thing, target)
    if source[0] == "permanent" and decision.reason == Ask.BLOCK:
        return _no_block(table, decision, thing, aimed)
    if source[0] == "card" and target is not None:
        return _("Answer the question first.")
    return _("{name} is not one of the choices.").format(name=table.objects.name(thing))


def _with_priority(
    table: MagicTable, decision: Decision, source: Key, target: Key | None, aimed: int | None
) -> str:
    thing, world = index_of(source), table.sight.world
    if table.sight.viewer is None:
        return _("Choose Respond first, to see your cards.")
    options = [each for each in decision.options if gestures.source_of(each) == thing]
    if thing in gestures.fighters(table) and not table.handling.targets(source):
        idle = not any(
            type(each) is Activated for each in table.objects.things[thing].card.abilities
        )
        if target is not None or idle:
            return _not_in_combat(table.view, decision.seat)
    if options and aimed is not None:
        return _no_target(table, options[0], aimed)
    if options:
        return _("Drop it on its target.") if source[0] == "permanent" else ""
    owned = table.objects.things.get(thing)
    if source[0] in ("stack", "seat") or owned is None or owned.controller != decision.seat:
        return ""
    return refusals.why_not(world, decision.seat, thing)


def _not_in_combat(view: View, seat: int) -> str:
    if view.active != seat:
        return _("You will be asked for blockers when you are attacked.")
    if view.step in (Step.UPKEEP, Step.DRAW, Step.MAIN, Step.BEGIN_COMBAT):
        return _("To attack, go to combat first.")
    return _("It is too late to attack this turn.")


def _redirection(table: MagicTable, thing: int, targets: Sequence[Answer]) -> str:
    """What players most often take for a fault."""
    found = table.objects.things.get(thing)
    if found and Type.PLANESWALKER in found.card.types and found.controller in targets:
        return _("Target the player: damage is then redirected to a planeswalker (306.7).")
    return ""


def _no_target(table: MagicTable, option: Answer, thing: int) -> str:
    world = table.sight.world
    if hint := _redirection(
        table, thing, previews.aim_of(world, option, world.decision.seat).targets
    ):
        return hint
    twin = tried(world, [option])
    if twin.decision is not None and twin.decision.reason == Ask.TARGET:
        return refusals.why_not_target(twin, thing)
    return _("{name} is not a legal target.").format(name=table.objects.name(thing))


def _no_attack(table: MagicTable, decision: Decision, creature: int, target: Key | None) -> str:
    if creature in table.prompt.bound and target is None:
        return _("{name} must attack this turn.").format(name=table.objects.name(creature))
    if creature in (*decision.options, *table.prompt.bound):
        return _("Creatures attack players and planeswalkers. The defender chooses who blocks.")
    return refusals.why_not(table.sight.world, decision.seat, creature)


def _no_block(table: MagicTable, decision: Decision, blocker: int, aimed: int | None) -> str:
    things, world = table.objects.things, table.sight.world
    if things[blocker].controller != decision.seat:
        return _("Drag one of your creatures onto the attacker.")
    if aimed in things and things[aimed].attacking is not None:
        return refusals.why_not_block(world, blocker, aimed)
    if table.handling.targets(keys.permanent(blocker)):
        return _("Drop it on an attacking creature.")
    return refusals.why_not(world, decision.seat, blocker)
