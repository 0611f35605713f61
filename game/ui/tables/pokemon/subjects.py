"""The article or the term of the reference that explains each event."""

from collections.abc import Sequence

from game.engine.events import Conceded, Ended, Event
from game.engine.files import Data
from game.pokemon import events as v
from game.pokemon.cards import Status, Zone
from game.pokemon.events import Cause

_KINDS: dict[str, tuple[type[Event], ...]] = {
    "set-up": (v.Mulligan, v.Tossed, v.TurnedUp),
    "turn": (v.TurnBegan,),
    "zones": (v.Shown, v.Searched, v.Shuffled, v.Reordered),
    "evolving": (v.Evolved,),
    "retreating": (v.Switched,),
    "abilities": (v.Used,),
    "attacking": (v.Attacked, v.Failed, v.Flipped, v.Affected, v.Shielded, v.Chose),
    "damage": (v.Damaged, v.Healed),
    "knock-outs": (v.KnockedOut,),
    "winning": (v.SuddenDeath, Conceded, Ended),
}
_SUBJECTS = {kind: subject for subject, kinds in _KINDS.items() for kind in kinds}
_HARMS = {
    Cause.COUNTERS: "Damage counter",
    Cause.POISON: Status.POISONED,
    Cause.BURN: Status.BURNED,
    Cause.CONFUSION: Status.CONFUSED,
}
_TOOL = "Pokémon Tool"
_ARRIVALS = {
    Zone.LOST: "Lost Zone",
    Zone.PRIZES: "set-up",
    Zone.ATTACHED: "energy",
    Zone.STADIUM: "Stadium",
    Zone.PLAYED: "trainers",
}


def subject(event: Event, records: Sequence[Data]) -> str:
    match event:
        case v.Moved(origin=origin) if origin.zone is Zone.PRIZES:
            return "knock-outs"
        case v.Moved(cards=(int(card), *_), to=v.Place(Zone.ATTACHED)):
            return _TOOL if _TOOL in records[card].get("subtypes", ()) else "energy"
        case v.Moved(to=to, drawn=drawn):
            return "turn" if drawn else _ARRIVALS.get(to.zone, "zones")
        case v.Afflicted(status=status) | v.Recovered(status=status):
            return status
        case v.Flipped(status=Status() as cause):
            return cause
        case v.Damaged(cause=harm) if harm in _HARMS:
            return _HARMS[harm]
        case v.Damaged(weak=weak, resisted=resisted) if weak or resisted:
            return "Weakness" if weak else "Resistance"
        case v.Switched(benched=None):
            return "knock-outs"
    return _SUBJECTS.get(type(event), "")
