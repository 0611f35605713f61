"""The article or the term of the reference that explains each event."""

from game.engine.events import Conceded, Ended, Event
from game.tashkalar import events as v

_KINDS: dict[str, tuple[type[Event], ...]] = {
    "turn": (v.TurnBegan, v.Discarded, v.Returned, v.GainedActions, v.LostActions, v.Slowed),
    "cards": (v.Drew, v.Recalled, v.WentUnder, v.Revealed, v.Dropped),
    "pieces": (v.Placed, v.Lifted),
    "summoning": (v.Summoned,),
    "effects": (v.Destroyed,),
    "moves": (v.Moved, v.Swapped),
    "changes": (v.Changed,),
    "flares": (v.Flared,),
    "tasks": (v.Claimed, v.TaskTurned, v.TaskBuried),
    "winning": (v.EndTriggered, Conceded, Ended),
    "teams": (v.HandedOver, v.PassedLegends),
    "everfrost": (v.Froze, v.Thawed, v.Banished),
    "etherweave": (v.Warped, v.Repeated, v.TookBack, v.Stored, v.Released, v.Doubled),
    "Gateway": (v.GatewayMoved,),
    "Improvising": (v.Improvised,),
}
_SUBJECTS = {kind: subject for subject, kinds in _KINDS.items() for kind in kinds}
_SCORES = {v.Cause.KILLS: "Kills", v.Cause.LEGEND: "legends", v.Cause.FLARE: "flares"}


def subject(event: Event) -> str:
    if isinstance(event, v.Scored):
        return _SCORES.get(event.cause, "melee") if event.track is None else "melee"
    return _SUBJECTS.get(type(event), "")
