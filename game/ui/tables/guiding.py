"""At a table, the focus goes by itself to where the next choice is to be made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.decision import Decision
from game.ui import steering
from game.ui.controls import Controls, Key, Spot
from game.ui.focus import Focus
from game.ui.tables.table import Table

_ANSWERS = ("tray", "choice")
"""The kinds of spot that answer a decision by their own action, with no gesture."""


class _Moment(NamedTuple):
    decision: Decision | None
    held: Key | None
    variants: int
    animating: bool


class Guiding:
    def __init__(self, table: Table, controls: Controls, focus: Focus) -> None:
        self._table, self._controls, self._focus = table, controls, focus
        self._moment: _Moment | None = None
        self._held: Key | None = None

    def choices(self) -> list[Spot]:
        """What the player is to choose among just now, the likeliest first."""
        handling = self._table.handling
        spots = list({spot.key: spot for spot in self._controls.spots}.values())
        if handling.variants:
            return [spot for spot in spots if spot.key[0] == "variant"]
        if handling.held is not None:
            outcomes = set(handling.outcomes())
            return sorted((spot for spot in spots if spot.key in outcomes), key=_reading_order)
        found = [
            spot
            for spot in spots
            if handling.invites(spot.key) or (spot.key[0] in _ANSWERS and spot.action)
        ]
        return sorted(found, key=lambda spot: spot.key[0] != "card")

    def stops(self) -> Sequence[Spot]:
        choices, handling = self.choices(), self._table.handling
        if choices and (handling.held or handling.variants):
            return choices
        spots = self._controls.spots
        return choices + [spot for spot in spots if spot.key[0] == "button" and spot.stop]

    def read_log(self) -> None:
        if lines := [spot for spot in self._controls.spots if spot.key[0] == "log"]:
            self._focus.put(lines[-1])

    def yield_to_player(self) -> None:
        """They have moved the focus themselves: leave it there until something else is asked."""
        self._moment = self._now()

    def _now(self) -> _Moment:
        table, handling = self._table, self._table.handling
        return _Moment(table.sight.decision, handling.held, len(handling.variants), table.animating)

    def lead(self) -> None:
        """Move the focus if what is asked has changed since the last frame."""
        table, focus, handling = self._table, self._focus, self._table.handling
        moment = self._now()
        if moment == self._moment and focus.spot is not None:
            return
        earlier, self._moment = self._moment, moment
        released, self._held = (
            self._held,
            handling.held or (self._held if moment.variants else None),
        )
        choices, at = self.choices(), focus.spot
        same_question = earlier is not None and earlier.decision == moment.decision
        if handling.held or handling.variants:
            if choices and (at is None or at.key not in {spot.key for spot in choices}):
                focus.enter(steering.tab_stops(choices)[0])
        elif same_question and (source := self._controls.find(released)):
            focus.put(source)
        elif choices:
            self._go_among(choices, at)
        elif (table.sight.decision and not table.animating) or at is None:
            gold = [spot for spot in self._controls.spots if spot.key == ("button", "main")]
            if gold:
                focus.put(gold[0])

    def _go_among(self, choices: Sequence[Spot], at: Spot | None) -> None:
        alike = [spot for spot in choices if at is not None and spot.key[0] == at.key[0]]
        if at is None or not alike:
            # Someone who is pressing a button, to pass or to undo, may want to again.
            if not (at and at.key[0] == "button" and at.stop and not self._is_urgent(choices)):
                self._focus.enter(steering.tab_stops(choices)[0])
        elif len(alike) <= steering.MANY:
            self._focus.put(steering.nearest(alike, at.rect.center))

    def _is_urgent(self, choices: Sequence[Spot]) -> bool:
        """Whether a question lies over the table, or the gold button cannot answer."""
        gold = self._controls.find(("button", "main"))
        return not (gold and gold.stop) or any(spot.key[0] in _ANSWERS for spot in choices)


def _reading_order(spot: Spot) -> tuple[bool, float, float]:
    """Things before zones, and the rival's, which lie higher, before one's own."""
    return spot.key[0] == "zone", spot.rect.top // 40, spot.rect.left
