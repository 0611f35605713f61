"""What a delayed trigger or a shield recalls of the event that it was set up after.

Each has an event of its own, whose parties and amount hide those of the first. So "destroy that
creature at end of combat" notes the creature beforehand (603.7c).
"""

from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from game.magic.model.amounts import THAT_MUCH, Event, Result
from game.magic.model.cards import Ability, Instead, Prevent, Triggered
from game.magic.model.effects import Establish
from game.magic.model.joining import Note
from game.magic.model.references import OTHER, SUBJECT, Those
from game.magic.model.terms import Record
from game.magic.text.trees import in_turn, records, rewrite, substitute

_Tree = TypeVar("_Tree", bound=Record)


def with_parties_noted(tree: _Tree) -> _Tree:
    numbers = count()

    def noting(made: Record) -> Record:
        if not isinstance(made, Establish):
            return made
        fields = {name: getattr(made.ability, name) for name in _looking_back(made.ability)}
        notes = []
        for note in (Note("", SUBJECT), Note("", OTHER), Note("", amount=THAT_MUCH)):
            old = note.what or THAT_MUCH
            if old in records(tuple(fields.values())):
                name = f"that #{next(numbers)}"
                new = Those(name) if note.what else Result(name)
                notes.append(replace(note, name=name))
                fields = {at: substitute(it, old, new) for at, it in fields.items()}
        return in_turn(*notes, replace(made, ability=replace(made.ability, **fields)))

    return rewrite(tree, noting)


def _looking_back(ability: Ability) -> tuple[str, ...]:
    """The fields that cannot be speaking of the ability's own event."""
    if isinstance(ability, Prevent):
        return ("to", "by", "amount")
    if isinstance(ability, Triggered) and ability.when[0].event is Event.STEP_BEGINS:
        return ("when", "effect")
    return ("when",) if isinstance(ability, Instead | Triggered) else ()
