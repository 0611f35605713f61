"""What to touch next, on any table, to give some answers.

Nothing is remembered from frame to frame. The touches follow from what the table has on screen,
in hand and picked, so they lead through a move of several steps and recover from a wrong one.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from pygame import Vector2

from game.engine.decision import Answer, Decision, Kind
from game.ui.controls import Controls, Key
from game.ui.tables.collectible.table import CardTable
from game.ui.tables.handling import Gesture
from game.ui.tables.pokemon.moves import MORE
from game.ui.tables.table import Table

MAIN: Key = ("button", "main")
_UNFOLD: Key = ("button", "peek")
_ANYWHERE = 6
"""So many alike places that do the same make one area, and its middle is shown."""


class Touch(NamedTuple):
    source: Key
    target: Key | None = None
    """Where it is taken, if a click is not enough."""
    note: str = ""
    """The number that a dial is to show."""


def touches(table: Table, controls: Controls, answers: Sequence[Answer]) -> list[Touch]:
    """Ask once the table is drawn. The first answer is to its decision; the rest follow on.

    There are several touches where things are picked before a button confirms them.
    """
    decision = table.sight.decision
    if decision is None or not answers or table.watching or not decision.allows(answers[0]):
        return []
    if variants := table.handling.variants:
        fitting = _longest(variants, answers)
        return [Touch(("variant", variants.index(each))) for each in fitting[:1]]
    ways = _Ways(table, controls)
    if decision.kind is Kind.ONE:
        found = _for_one(table, ways, answers)
    elif decision.kind is Kind.NUMBER:
        found = _for_number(table, answers[0])
    else:
        found = _for_several(table, ways, decision, answers[0])
    if isinstance(table, CardTable) and table.peeking and table.covers_table(decision):
        found = [Touch(_UNFOLD)]
    return [each for each in found if controls.find(each.source)]


class _Ways:
    """The gestures and buttons that are on screen. A button counts as a click."""

    def __init__(self, table: Table, controls: Controls) -> None:
        self._table, self._controls = table, controls
        shown = {None, *(spot.key for spot in controls.spots)}
        offered = [each for each in table.gestures() if each.answers]
        self.gestures = [each for each in offered if {each.source, each.target} <= shown]
        self.hidden = [each for each in offered if each.source not in shown]
        self.buttons: list[Gesture] = []
        choose = table.choose if isinstance(table, CardTable) else None
        for spot in controls.spots:
            if isinstance(spot.action, partial) and spot.action.func == table.host.play:
                self.buttons.append(Gesture(spot.key, None, tuple(spot.action.args[0])))
            elif isinstance(spot.action, partial) and spot.action.func == choose:
                self.gestures.append(Gesture(spot.key, None, spot.action.args))

    def to_pick(self, option: Answer) -> list[Gesture]:
        return [each for each in self.gestures if each.answers == (option,)]

    def plainest(self, found: Sequence[Gesture]) -> Touch:
        """Of gestures that do the same: with what is in hand, and as the table lists them."""
        table = self._table
        found = [each for each in found if each.source == table.handling.held] or found
        first = next((each for each in found if each.at_once), found[0])
        if first.at_once:
            return Touch(first.source)
        targets = [each.target for each in found if each.source == first.source and each.target]
        if first.target is None:
            # A click on such a card only lifts it, so the drag is what there is to show.
            return Touch(first.source, next((key for key in targets if key[0] == "zone"), None))
        alike = [key for key in targets if key[0] == first.target[0]]
        return Touch(first.source, self._middle(alike) if len(alike) > _ANYWHERE else first.target)

    def _middle(self, keys: Sequence[Key]) -> Key:
        spots = filter(None, map(self._controls.find, keys))
        centres = {spot.key: Vector2(spot.rect.center) for spot in spots}
        middle = sum(centres.values(), Vector2()) / len(centres)
        return min(centres, key=lambda key: centres[key].distance_to(middle))


def _longest(gestures: Sequence[Gesture], answers: Sequence[Answer]) -> list[Gesture]:
    """Those that give the most of the answers and no other; or else, that at least begin right."""
    begun = [each for each in gestures if each.answers[:1] == (answers[0],)]
    within = [each for each in begun if each.answers == tuple(answers[: len(each.answers)])]
    most = max((len(each.answers) for each in within), default=0)
    return [each for each in within if len(each.answers) == most] or begun


def _for_one(table: Table, ways: _Ways, answers: Sequence[Answer]) -> list[Touch]:
    drafts = [each.answers[0] for each in ways.gestures if each.local]
    if table.drafted or answers[0] in drafts:
        wanted = list(takewhile([*drafts, *table.drafted].__contains__, answers))
        return list(_corrections(ways, table.drafted, wanted)) or [Touch(MAIN)]
    if found := _longest([*ways.buttons, *ways.gestures], answers):
        return [ways.plainest(found)]
    if _longest(ways.hidden, answers):
        return [Touch(MORE)]
    # What is left is given by a gold button that asks first, or also makes a plan.
    return [Touch(MAIN)]


def _for_number(table: Table, number: int) -> list[Touch]:
    if not isinstance(table, CardTable) or table.dial.value == number:
        return [Touch(MAIN)]
    dial = table.dial
    step = "more" if number > dial.value else "less"
    name = {dial.least: "least", dial.most: "most"}.get(number, step)
    return [Touch(("button", name), note=str(number))]


def _for_several(
    table: Table, ways: _Ways, decision: Decision, answer: Sequence[Answer]
) -> list[Touch]:
    picked = [each for each in table.drafted if each in decision.options]
    ordered = decision.kind is Kind.ORDER
    wanted = _within_reach(table, ways, decision, answer)
    for each in ways.buttons:
        given = each.answers[0]
        if isinstance(given, tuple) and (
            list(given) == wanted or (not ordered and set(given) == set(wanted))
        ):
            return [Touch(each.source)]
    if ordered:
        in_order = picked == wanted[: len(picked)]
        goal = wanted[: len(picked) + 1] if in_order else picked[:-1]
        return list(_corrections(ways, picked, goal))
    return list(_corrections(ways, picked, wanted)) or [Touch(MAIN)]


def _within_reach(
    table: Table, ways: _Ways, decision: Decision, answer: Sequence[Answer]
) -> list[Answer]:
    """A tray leaves out spare copies of a card, so one that it shows stands in for them."""
    words, wanted = table.sight.world.words, list(answer)
    for index, option in enumerate(wanted):
        if not ways.to_pick(option):
            spare = (each for each in decision.options if each not in wanted and ways.to_pick(each))
            wanted[index] = next((each for each in spare if words(each) == words(option)), option)
    return wanted


def _corrections(
    ways: _Ways, picked: Sequence[Answer], wanted: Sequence[Answer]
) -> Iterator[Touch]:
    """What is picked by mistake is put back first, since it may bar what is wanted."""
    if wrong := [option for option in picked if option not in wanted]:
        yield from (Touch(found[0].source) for found in map(ways.to_pick, wrong) if found)
    else:
        missing = (ways.to_pick(option) for option in wanted if option not in picked)
        yield from (ways.plainest(found) for found in missing if found)
