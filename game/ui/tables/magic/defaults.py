"""The answers that the table offers before a player has picked anything."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.engine.decision import Answer, Decision
from game.engine.language import _
from game.magic.judge.answers import worth_trying
from game.magic.judge.foresight import Foresight
from game.magic.objects import NOBODY
from game.magic.options import YES, Ask
from game.magic.state import Game
from game.ui.tables.magic import looks, previews

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable


class Default(NamedTuple):
    label: str
    answer: Answer


def default_for(world: Game, decision: Decision) -> Default | None:
    """`world` is the game as the player may know it, so a default gives nothing away."""
    match decision.reason:
        case Ask.MAY if decision.allows(YES):
            return Default(_("Yes"), YES)
        case Ask.MODE:
            foresight = Foresight(world, decision.seat)
            modes = max(worth_trying(world, decision), key=lambda it: foresight.after(world, it))
            numbers = " + ".join(str(mode.number + 1) for mode in modes)
            return Default(_("Mode {n}").format(n=numbers), modes) if modes else None
        case Ask.PROLIFERATE if things := worth_trying(world, decision)[0]:
            return Default(_("All that help: {n}").format(n=len(things)), things)
        case Ask.SEARCH if len({world.card(each).name for each in decision.options}) == 1:
            found = tuple(decision.options[: decision.most])
            return Default(_("Take {n}").format(n=len(found)), found) if found else None
    return None


def first_number(table: MagicTable, decision: Decision) -> int:
    """All that can be afforded, no life, and just enough to kill."""
    prompt, things = table.prompt, table.objects.things
    victim = things.get((table.aimed if prompt.ask is Ask.X else prompt.subject) or NOBODY)
    if prompt.ask in (Ask.X, Ask.DIVIDE) and victim is not None and looks.is_creature(victim):
        lethal = max(decision.least, min(decision.most, victim.card.toughness - victim.damage))
        if prompt.ask is Ask.DIVIDE:
            return lethal
        if (
            victim.id
            in previews.of_move(table.sight.world, table.view, [lethal, (victim.id,)]).leaving
        ):
            return lethal
    return decision.most if prompt.ask in (Ask.X, Ask.KICKS, Ask.PREVENT) else decision.least
