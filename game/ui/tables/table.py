"""What a game's table supplies, and the frame that is the same for all of them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, Protocol

from pygame import FRect

from game.engine.decision import Answer, Decision, Kind
from game.engine.events import Event, Line
from game.engine.files import Data
from game.engine.language import _
from game.engine.setup import Setup
from game.storage.settings import Settings
from game.ui.canvas import Canvas, columns
from game.ui.controls import Key, KeyHelp, Spot
from game.ui.tables.handling import Gesture, Handling
from game.ui.tables.layout import Layout
from game.ui.theme import EDGE, GOLD, MUTED, NIGHT, RAISED, Colour
from game.ui.widgets import cards, hand, notes, notices
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Picture
from game.ui.widgets.effects import Cue, Effects
from game.ui.widgets.log import Log
from game.ui.widgets.motion import Glides, Timeline
from game.ui.widgets.seats import Badge

_REPLAY_ROW = 58
"""A replay has one more row of buttons, under the log."""


class Sight(NamedTuple):
    """All that a table is given of a game. None of it is hidden from the viewer."""

    viewer: int | None
    view: Any
    world: Any
    """A re-dealt copy of the state, for trying choices out."""
    decision: Decision | None
    """Set when it is to be made now: by the viewer, or in the open if there is no viewer."""
    playing: bool
    """False in a replay."""
    history: Sequence[Event]
    log: Sequence[Line]


class DeckLook(NamedTuple):
    title: str
    badge: Badge
    summary: str


class Heap(NamedTuple):
    """Cards to look through, under a heading that may be empty. `None` lies face down."""

    heading: str
    cards: Sequence[int | None]


class Host(Protocol):
    """The scene that a table is in."""

    def play(self, answers: Sequence[Answer]) -> None: ...

    def browse(self, title: str, heaps: Sequence[Heap]) -> None: ...

    def confirm(self, title: str, text: str, action: Callable[[], None]) -> None:
        """Ask before doing something. `title` also names the button that does it."""

    def retract(self) -> bool:
        """Give up a move that is half made. Says whether there was one to give up."""

    def uncover(self) -> None:
        """Let whoever is deciding in the open see their hand, behind the curtain."""

    def keep_settings(self) -> None: ...


class Table(ABC):
    badge: ClassVar[Badge]
    tagline: ClassVar[str]
    """English, and translated when shown; so is the guide."""
    guide: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The headings and paragraphs of the help sheet."""
    backdrop: ClassVar[Colour] = NIGHT

    sight: Sight

    def __init__(self, host: Host, setup: Setup, settings: Settings) -> None:
        self.host = host
        self.setup = setup
        self.settings = settings
        self.handling = Handling(self)
        self.glides = Glides()
        self.timeline: Timeline[Any] = Timeline()
        self.effects = Effects()
        self.log = Log()
        self.picked: list[Any] = []
        """The options chosen so far, in a decision that takes several."""
        self.inspected: int | None = None
        self.log_covered = False
        """The scene draws a note of its own over the log."""
        self.wordy = False
        """That note is what the player is there to read."""
        self._said = "", False

    # What each game supplies

    @staticmethod
    @abstractmethod
    def deck_look(deck: str) -> DeckLook: ...

    @staticmethod
    @abstractmethod
    def showcase() -> Sequence[Picture]:
        """A few cards for the title screen."""

    @abstractmethod
    def picture(self, card: int) -> Picture: ...

    @abstractmethod
    def keywords(self, card: int) -> Sequence[tuple[str, str]]:
        """The terms that a card uses, each with what it means."""

    @staticmethod
    @abstractmethod
    def terms() -> Iterable[tuple[str, str]]:
        """Every term that it explains, in English. The reference has an article for each."""

    @abstractmethod
    def subject(self, event: Event) -> str:
        """The article or the term of the reference that explains an event."""

    @abstractmethod
    def beats(self, before: Sight, events: Sequence[Event]) -> Iterable[tuple[Any, float]]:
        """The animations that lead from one sight to the present one, with their seconds."""

    @abstractmethod
    def gestures(self) -> Iterable[Gesture]: ...

    @abstractmethod
    def can_lift(self, key: Key) -> bool: ...

    @abstractmethod
    def why_not(self, source: Key, target: Key | None) -> str: ...

    @abstractmethod
    def asked(self, decision: Decision, pointed: Spot | None) -> str:
        """The line that tells the viewer what to do about their decision."""

    @abstractmethod
    def main_button(self) -> Button: ...

    @abstractmethod
    def draw_game(self, canvas: Canvas, layout: Layout) -> None:
        """The seats and the area of play."""

    @abstractmethod
    def hand(self) -> Sequence[hand.Held]: ...

    @abstractmethod
    def draw_variant(self, canvas: Canvas, rect: FRect, gesture: Gesture) -> None: ...

    @abstractmethod
    def verdict(self) -> tuple[str, Sequence[tuple[str, Sequence[int]]]]:
        """Why the game ended as it did, and rows of figures with one for each side."""

    @staticmethod
    def teams(mode: str, seats: int) -> Sequence[int]:
        """The team of each seat, if the mode is played in teams by so many."""
        return ()

    @staticmethod
    def mode_summary(mode: str, seats: int) -> str:
        """A line for the set-up screen, if the game has several modes."""
        return ""

    @staticmethod  # noqa: B027 - few games have levels
    def draw_level(canvas: Canvas, rect: FRect, level: Data, mode: str) -> None:
        """A thumbnail of an arena."""

    def topics(self) -> Sequence[tuple[str, str]]:
        """The guide, as it applies to this game."""
        return self.guide

    def seat_badge(self, seat: int) -> Badge:
        return self.deck_look(self.setup.seats[seat].deck).badge

    def layout(self, window: FRect) -> Layout:
        layout = Layout.of(window, self.settings.text_size, self.wordy)
        layout.log.height -= _REPLAY_ROW * (not self.sight.playing)
        return layout

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """What lies over everything else: a dragged card, arrows, banners."""
        held = self.handling.held
        if held is not None and canvas.controls.dragging and held[0] == "card":
            hand.draw_dragged(canvas, held, self.picture(index_of(held)), self.glides)

    def notes_at(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return () if spot.card is None else self.keywords(spot.card)

    @property
    def activity(self) -> str:
        """What is said in play while nothing is asked, if not who is playing."""
        return ""

    @property
    def invitation(self) -> str:
        """How to get from the help for a card to the rules."""
        decision = self.sight.decision
        if decision is not None and self.is_midway(decision, self.sight.view):
            return _("Press “I” for the rules")
        return _("Right click or “I”: the rules")

    def draw_notes(self, canvas: Canvas, layout: Layout, card: int) -> None:
        """The help for the card that is pointed at."""
        room = self.room_for_notes(canvas, layout)
        notes.draw_column(canvas, room, self.keywords(card), self.invitation, self.log.wrap)

    def room_for_notes(self, canvas: Canvas, layout: Layout) -> list[FRect]:
        """The places for that help, the one that hides least first."""
        return [layout.beside(canvas)]

    @staticmethod
    def crowded() -> Setup | None:
        """A position that is harder to draw than those of ordinary play, for the benchmark."""
        return None

    def draw_key(self, canvas: Canvas, rect: FRect) -> None:  # noqa: B027 - a table may have none
        """A strip at the foot of the help sheet that says what the table's signs mean."""

    def shortcut(self, key: int, pointed: Spot | None) -> bool:
        return False

    def cue(self, beat: Any) -> Cue | None:
        """The sound of a beat."""
        return None

    def key_help(self) -> Sequence[KeyHelp]:
        """What `shortcut` answers to."""
        return ()

    def featured(self) -> int | None:
        """The card that is doing something now, to be shown large."""
        return None

    # What a game with interruptions supplies. `view` is the decider's, and is never drawn.

    def unasked(self, decision: Decision, view: Any) -> Sequence[Answer]:
        """The answer that the table gives for a person, if they need not be asked."""
        return ()

    def in_the_open(self, decision: Decision, view: Any) -> Decision | None:
        """The part of a decision that may be made in hot-seat with both hands covered."""
        return None

    def is_midway(self, decision: Decision, view: Any) -> bool:
        """Whether a decision is the middle of a move, which is undone as a whole."""
        return False

    def undone(self) -> None:  # noqa: B027 - few tables make plans
        """Play has gone back: whatever the person had asked to skip is to be asked again."""

    # What a scene calls

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        """Take up a new position, reached by these events."""
        before: Sight | None = getattr(self, "sight", None)
        self.sight = sight
        self.timeline = Timeline(self.beats(before, events) if before and events else ())
        if before is None or before.viewer != sight.viewer:
            self.inspected = None
            self.effects.clear()
            self.handling.cancel()
        if before is None or before.decision != sight.decision:
            self.picked = []
        self.log.show(sight.log)
        self.handling.offer(self.gestures())

    @property
    def near(self) -> int:
        """The seat at the bottom of the screen."""
        return self.sight.viewer or 0

    @property
    def animating(self) -> bool:
        return self.timeline.current is not None

    @property
    def watching(self) -> bool:
        """Whether the viewer's decision is held back while someone else's doing is shown."""
        return False

    @property
    def drafted(self) -> Sequence[Any]:
        """The options that are marked on the table, and wait for a button to confirm them."""
        return self.picked

    @property
    def moving(self) -> bool:
        """Whether something that nobody waits for is still on its way."""
        return self.glides.moving or self.effects.busy

    def skip(self) -> None:
        self.timeline = Timeline()
        self.effects.clear()

    def update(self, seconds: float) -> None:
        speed = self.settings.animation_speed
        self.effects.voice(self.timeline, self.cue)
        if not speed:
            self.skip()
        self.timeline.advance(seconds * speed)
        self.effects.advance(seconds * speed)
        self.glides.advance(seconds if speed else 10)

    def perform(self, gesture: Gesture) -> None:
        decision = self.sight.decision
        if gesture.local is not None:
            gesture.local()
        elif decision is not None and decision.kind in (Kind.SOME, Kind.ORDER):
            (option,) = gesture.answers
            if option in self.picked:
                self.picked.remove(option)
            else:
                self.picked = [*self.picked, option][-decision.sizes()[-1] :]
        else:
            self.host.play(gesture.answers)

    def answering(self, *answers: Answer) -> Callable[[], None]:
        return partial(self.host.play, answers)

    def draw(self, canvas: Canvas, status: str, buttons: Callable[[FRect], None]) -> None:
        """`status` is said while nothing is asked. `buttons` draws the corner under the log."""
        layout, handling = self.layout(canvas.rect), self.handling
        canvas.backdrop(self.backdrop)
        self.draw_game(canvas, layout)
        if handling.variants:
            self._draw_variants(canvas, layout.hand)
        else:
            hand.draw_hand(canvas, layout.hand, self.hand(), self.glides, handling.held)
        colours = [self.seat_badge(seat).colour for seat in range(len(self.setup.seats))]
        self.log.draw(canvas, layout.log, colours)
        buttons(layout.buttons)
        self._draw_preview(canvas, layout)
        self.effects.draw(canvas)
        self.draw_over(canvas, layout)
        # Last, so that a dragged card never hides what it would do.
        decision = None if self.watching else self.sight.decision
        line = self.asked(decision, canvas.controls.hovered) if decision else status
        self._said = handling.complaint or line, bool(handling.complaint)
        self.draw_prompt(canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        """A scene calls it again if it has drawn across the line."""
        place = self.layout(canvas.rect).prompt
        notices.prompt(canvas, place.center, place.width, *self._said, self.log.wrap)

    def _draw_preview(self, canvas: Canvas, layout: Layout) -> None:
        pointed, held, rect = canvas.controls.hovered, self.handling.held, layout.preview
        card = pointed.card if pointed else None
        if card is not None and held is None:
            self.draw_notes(canvas, layout, card)
        if card is None:
            card = index_of(held) if held and held[0] == "card" else self.featured()
        if card is not None:
            self.inspected = card
        picture = cards.BACK if self.inspected is None else self.picture(self.inspected)
        cards.draw(canvas, picture, rect.center, rect.width)
        if self.inspected is None:
            caption = FRect(rect.left + 36, rect.bottom - 112, rect.width - 72, 76)
            canvas.paragraph(_("Point at a card to read it here"), caption, 23, MUTED, "center")

    def _draw_variants(self, canvas: Canvas, area: FRect) -> None:
        variants = self.handling.variants
        row = area.inflate(0, -20)
        row.width = min(area.width, len(variants) * (row.height + 12))
        row.centerx = area.centerx
        for index, place in enumerate(columns(row, len(variants), 12)):
            spot = Spot(("variant", index), place, partial(self.handling.pick, variants[index]))
            hovered = canvas.controls.add(spot)
            canvas.box(place, RAISED, 14, GOLD if hovered else EDGE, 3 if hovered else 1.5)
            self.draw_variant(canvas, place.inflate(-20, -20), variants[index])


def index_of(key: Key) -> int:
    """The number in a key such as `("card", 12)`."""
    index = key[1]
    assert isinstance(index, int)
    return index
