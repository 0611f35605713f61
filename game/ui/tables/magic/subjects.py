"""The article or the term of the reference that explains each event."""

from enum import Enum

from game.engine.events import Conceded, Ended, Event
from game.magic import events as v
from game.magic.events import Failure, Fate, Stacking, Why
from game.magic.model.terms import LOYALTY, Zone

_KINDS: dict[str, tuple[type[Event], ...]] = {
    "turn": (v.TurnBegan, v.StepBegan),
    "start": (v.Mulliganed,),
    "zones": (v.Moved, v.Shown, v.Searched, v.Shuffled),
    "lands": (v.ManaAdded,),
    "casting": (v.Stacked,),
    "stack": (v.Resolving, v.Failed, v.Chose, v.Flipped),
    "combat": (v.Attacked, v.Blocked),
    "damage": (v.Damaged, v.LifeChanged),
    "replacement": (v.Prevented,),
    "counters": (v.CountersChanged,),
    "layers": (v.Befell,),
    "winning": (v.Looped, v.Lost, Conceded, Ended),
}
_SUBJECTS = {kind: subject for subject, kinds in _KINDS.items() for kind in kinds}
_CAUSES: dict[str, tuple[Enum, ...]] = {
    "lands": (Why.PLAYED,),
    "types": (Why.CREATED, Fate.CONTROLLED, Fate.COPYING, Stacking.COPIED),
    "damage": (Why.DESTROYED, Why.SACRIFICED),
    "state-based": (Why.NO_TOUGHNESS, Why.LETHAL_DAMAGE, Why.WORLD_RULE),
    "planeswalkers": (Why.NO_LOYALTY, Why.SAME_PLANESWALKER, Fate.REDIRECTED),
    "attachments": (Why.LOOSE_AURA, Fate.ATTACHED, Fate.UNATTACHED),
    "abilities": (Stacking.ACTIVATED, Stacking.TRIGGERED, Failure.UNTARGETED, Failure.CONDITION),
    "targets": (Stacking.RETARGETED, Failure.NO_TARGET),
    "stack": (Why.RESOLVED, Why.COUNTERED),
    "casting": (Failure.UNPAID,),
    "overview": (Failure.UNCOUNTERABLE,),
    "combat": (Failure.ILLEGAL_ATTACK,),
    "replacement": (Fate.REPLACED,),
    "Mill": (Why.MILLED,),
    "Deathtouch": (Why.DEATHTOUCH,),
    "Legendary": (Why.LEGEND_RULE,),
    "Regenerate": (Fate.REGENERATED,),
    "Indestructible": (Fate.INDESTRUCTIBLE,),
}


def subject(event: Event) -> str:
    match event:
        case v.Moved(destination=Zone.COMMAND):
            return "planeswalkers"
        case v.CountersChanged(kind=kind) if kind == LOYALTY:
            return "planeswalkers"
        case v.Moved(why=cause) | v.Stacked(how=cause) | v.Failed(failure=cause):
            return _for_cause(event, cause)
        case v.Befell(fate=fate):
            return _for_cause(event, fate)
    return _SUBJECTS.get(type(event), "")


def _for_cause(event: Event, cause: Enum) -> str:
    # By identity: members of two enums of strings are equal if they are spelled alike.
    found = (name for name, causes in _CAUSES.items() if any(cause is each for each in causes))
    return next(found, _SUBJECTS[type(event)])
