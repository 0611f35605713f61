"""A table that a Tiled map lays out, and that has a control for any decision."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from game.engine.bundled import LEVELS
from game.engine.decision import Decision, Kind
from game.engine.events import Event
from game.engine.language import _
from game.engine.setup import Setup
from game.maps.layouts import read_layout
from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.controls import KeyHelp, Spot
from game.ui.decks import doors
from game.ui.tables.collectible import choices, tray
from game.ui.tables.collectible.choices import Choice
from game.ui.tables.collectible.tray import Slot
from game.ui.tables.handling import Gesture
from game.ui.tables.layout import Layout
from game.ui.tables.table import Host, Sight, Table
from game.ui.widgets import notes
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.seats import Badge

_GUTTER = 10


class CardTable(Table):
    level: ClassVar[str]
    """A map in `levels/tables`. It covers all that is left of the preview and the log."""
    parts: ClassVar[tuple[str, ...]]
    """The rectangles that the map must name."""

    def __init__(self, host: Host, setup: Setup, settings: Settings) -> None:
        super().__init__(host, setup, settings)
        self._areas = read_layout(LEVELS / "tables" / self.level, self.parts).areas
        self._brought = [doors.deck_badge(setup, seat) for seat in range(len(setup.seats))]
        self.dial = choices.Dial()
        self.peeking = False
        """The question is folded away, to show the table under it."""
        self.slots: Sequence[Slot] = ()
        self.listed: Sequence[Any] = ()
        """The options that nothing on the table stands for, and so are offered in words."""

    def seat_badge(self, seat: int) -> Badge:
        return self._brought[seat] or super().seat_badge(seat)

    # What each game supplies

    @abstractmethod
    def label(self, decision: Decision, option: Any) -> str:
        """An option in words."""

    @abstractmethod
    def draw_mat(self, canvas: Canvas, layout: Layout) -> None:
        """The seats and the area of play."""

    def tray(self, decision: Decision) -> Sequence[Slot]:
        """The cards to lay out for a decision about a pile."""
        return ()

    def tray_title(self, decision: Decision) -> str:
        return ""

    def buttoned(self, decision: Decision) -> Sequence[Any]:
        """The options that the game's own buttons give."""
        return ()

    def first_number(self, decision: Decision) -> int:
        return decision.most

    def write(self, canvas: Canvas, label: str, rect: FRect) -> None:
        """How labels are lettered."""
        choices.write_plainly(canvas, label, rect)

    # What the games use

    @property
    def far(self) -> int:
        return 1 - self.near

    def places(self, layout: Layout) -> dict[str, FRect]:
        """Where each of the map's rectangles is in this window."""
        width, height = layout.preview.left - _GUTTER, layout.left.bottom + layout.left.top
        return {
            name: FRect(area.x * width, area.y * height, area.width * width, area.height * height)
            for name, area in self._areas.items()
        }

    def choose(self, option: Any) -> None:
        """Answer with an option, or pick or drop it if the decision takes several."""
        self.perform(Gesture((), None, (option,)))

    def mark(self, option: Any) -> str:
        """What to write on an option that has been picked: its place, if order matters."""
        decision = self.sight.decision
        if decision is None or option not in self.picked:
            return ""
        return str(self.picked.index(option) + 1) if decision.kind is Kind.ORDER else tray.TICK

    def done_button(self, decision: Decision) -> Button:
        """Gives the answer to any decision but one of the kind ONE."""
        if decision.kind is Kind.NUMBER:
            return Button("main", _("Done"), self.answering(self.dial.value), gold=True)
        answer = tuple(self.picked)
        if decision.kind is Kind.ORDER:
            answer += tuple(option for option in decision.options if option not in answer)
        elif decision.forced and not answer:
            answer = decision.first_answer()
        if decision.allows(answer):
            label = _("Done") if answer else _("Choose none")
            return Button("main", label, self.answering(answer), gold=True)
        lack = _("Choose {n} more first.").format(n=decision.sizes()[0] - len(answer))
        label = f"{len(answer)} / {decision.sizes()[0]}"
        return Button("main", label, None, True, partial(self.handling.complain, lack))

    # What a scene calls

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        before: Sight | None = getattr(self, "sight", None)
        super().show(sight, events)
        decision = sight.decision
        self.slots = self.listed = ()
        if decision is None:
            return
        if before is None or before.decision != decision or events:
            self.peeking, self.picked = False, []
            self.dial = choices.Dial(decision.least, decision.most, self.first_number(decision))
        self.slots = self.tray(decision)
        reached = {gesture.answers[0] for gesture in self.gestures() if gesture.answers}
        reached.update(self.buttoned(decision), (slot.option for slot in self.slots))
        self.listed = [option for option in decision.options if option not in reached]

    def shortcut(self, key: int, pointed: Spot | None) -> bool:
        decision = self.sight.decision
        return decision is not None and decision.kind is Kind.NUMBER and self.dial.key(key)

    def key_help(self) -> Sequence[KeyHelp]:
        return [("0–9, +, −", _("Set a number that is asked for"))]

    def draw_game(self, canvas: Canvas, layout: Layout) -> None:
        self.draw_mat(canvas, layout)
        decision = self.sight.decision
        if decision is not None and not self.animating:
            self._draw_question(canvas, layout, decision)

    def draw_variant(self, canvas: Canvas, rect: FRect, gesture: Gesture) -> None:
        if self.sight.decision is not None:
            label = self.label(self.sight.decision, gesture.answers[0])
            self.write(canvas, label, rect)

    def draw_notes(self, canvas: Canvas, layout: Layout, card: int) -> None:
        """Over the log, where it hides nothing in play, unless something there is being read."""
        pointed = canvas.controls.hovered
        if self.log_covered or (pointed is not None and pointed.key[0] == "log"):
            super().draw_notes(canvas, layout, card)
        elif not self.animating:
            wrap = self.log.wrap
            rest = notes.draw_over(canvas, layout.log, self.keywords(card), self.invitation, wrap)
            notes.draw_column(canvas, self.room_for_notes(canvas, layout), rest, "", wrap)

    def covers_table(self, decision: Decision) -> bool:
        return bool(self.slots or self.listed or decision.kind is Kind.NUMBER)

    def question_places(self, layout: Layout) -> tuple[FRect, FRect]:
        """The room for a question, and the place of the button that folds it away."""
        area = layout.play
        corner = FRect(area.right - 210, area.bottom - 46, 210, 46)
        return FRect(area.topleft, (area.width, area.height - 54)), corner

    def _draw_question(self, canvas: Canvas, layout: Layout, decision: Decision) -> None:
        if not self.covers_table(decision):
            return
        fold = Button(
            "peek", _("Back to the choice") if self.peeking else _("See the table"), self._peek
        )
        free, corner = self.question_places(layout)
        if self.peeking:
            button(canvas, corner, fold)
            return
        if decision.kind is Kind.NUMBER:
            self.dial.draw(canvas, free)
        if self.listed:
            worded = [
                Choice(self.label(decision, each), partial(self.choose, each), self.mark(each))
                for each in self.listed
            ]
            free.height = choices.draw_choices(canvas, free, worded, self.write).top - free.top - 8
        if self.slots:
            tray.draw_tray(canvas, free, self.tray_title(decision), self.slots, self)
        button(canvas, corner, fold)

    def _peek(self) -> None:
        self.peeking = not self.peeking
