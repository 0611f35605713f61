"""Tash-Kalar's table: it ties the board, the seats and the hand to the game's choices."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine.decision import Decision
from game.engine.events import Event
from game.engine.files import Data
from game.engine.language import N_, _
from game.engine.setup import Setup
from game.storage.settings import Settings
from game.tashkalar import flares, zones
from game.tashkalar.arena import Arena
from game.tashkalar.cards import Being, Flare
from game.tashkalar.events import TaskBuried, TaskTurned
from game.tashkalar.forms import form_of
from game.tashkalar.state import TashKalar
from game.tashkalar.view import View
from game.ui.canvas import Canvas
from game.ui.controls import Key, KeyHelp, Spot
from game.ui.tables.handling import Gesture
from game.ui.tables.layout import Layout
from game.ui.tables.table import DeckLook, Host, Sight, Table, index_of
from game.ui.tables.tashkalar import (
    animation,
    board,
    faces,
    glossary,
    legend,
    modes,
    notes,
    overlays,
    planning,
    previews,
    prompts,
    refusals,
    seats,
    stocks,
    subjects,
    tasks,
    tokens,
    trays,
    variants,
)
from game.ui.tables.tashkalar.field import draw_field
from game.ui.tables.tashkalar.gestures import (
    GHOST,
    PLAN,
    card_key,
    for_decision,
    picked_cards,
    square_key,
)
from game.ui.tables.tashkalar.ghost import Plan
from game.ui.tables.tashkalar.places import Places
from game.ui.tables.tashkalar.planning import Hints
from game.ui.tables.tashkalar.previews import Preview
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Picture
from game.ui.widgets.effects import Cue
from game.ui.widgets.hand import Held
from game.ui.widgets.seats import Badge


class TashKalarTable(Table):
    badge = Badge("dragon", (150, 104, 62))
    tagline = N_("Lay out patterns of stones in the arena, and summon legends from them.")
    backdrop = (40, 39, 48)

    def __init__(self, host: Host, setup: Setup, settings: Settings) -> None:
        super().__init__(host, setup, settings)
        self.form = form_of(setup.mode, len(setup.seats))
        schools = [seat.deck for seat in setup.seats]
        # A team's pieces have the colour of its first player's school.
        looks = map(self.deck_look, schools[: self.form.sides])
        self.army = tokens.Army(tuple(look.badge.colour for look in looks))
        self._plans = [Plan(self, self.form.side_of(seat)) for seat in range(len(schools))]
        """A plan gives away a card, so it is as secret as the hand."""

    @staticmethod
    def deck_look(deck: str) -> DeckLook:
        return tokens.school_look(deck)

    @staticmethod
    def showcase() -> Sequence[Picture]:
        return faces.showcase()

    @staticmethod
    def draw_level(canvas: Canvas, rect: FRect, level: Data, mode: str) -> None:
        board.draw_thumbnail(canvas, Arena.from_data(level), mode, rect)

    @staticmethod
    def teams(mode: str, seats: int) -> Sequence[int]:
        form = form_of(mode, seats)
        return [form.side_of(seat) for seat in range(seats) if form.teams]

    @staticmethod
    def mode_summary(mode: str, seats: int) -> str:
        return modes.summary(form_of(mode, seats))

    def seat_badge(self, seat: int) -> Badge:
        return super().seat_badge(seat)._replace(colour=self.army.of_seat(seat))

    def topics(self) -> Sequence[tuple[str, str]]:
        return list(modes.guide(self.world.kit))

    # What is known of the position

    @property
    def world(self) -> TashKalar:
        world: TashKalar = self.sight.world
        return world

    @property
    def view(self) -> View:
        view: View = self.sight.view
        return view

    @property
    def side(self) -> int:
        """The near seat's."""
        return self.form.side_of(self.near)

    @property
    def rivals(self) -> list[int]:
        """The other sides, in their order of play."""
        return [(self.side + step) % self.form.sides for step in range(1, self.form.sides)]

    def is_viewers(self, side: int) -> bool:
        return self.sight.viewer is not None and side == self.side

    @property
    def own_hand(self) -> tuple[int, ...]:
        """With the pending being, which can be summoned as if it were still there."""
        own = self.view.seats[self.near]
        return (
            own.hand
            if own.pending is None or self.sight.viewer is None
            else (*own.hand, own.pending)
        )

    @property
    def own_row(self) -> tuple[int, ...]:
        frozen = () if self.sight.viewer is None else self.view.seats[self.near].frozen
        return (*self.own_hand, *frozen)

    @property
    def plan(self) -> Plan:
        return self._plans[self.near]

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        super().show(sight, events)
        self._hints: dict[int, Hints] = {}
        self._previews: dict[tuple[object, ...], Preview] = {}
        self.last_changes = animation.last_changes(sight.history, sight.viewer)
        self.progress = {
            (card, side): tasks.progress_of(self.world, self.world.kit.task(card), side)
            for card in self.view.tasks
            for side in range(self.form.sides)
        }
        self._carried = overlays.CarriedPiece()

    def hints(self, card: int) -> Hints:
        if card not in self._hints:
            self._hints[card] = planning.hints(self.world, self.side, card)
        found = self._hints[card]
        return found if self.settings.pattern_hints else found._replace(one_short=0, missing=0)

    def studied(self, pointed: Spot | None) -> int | None:
        """The being in hand that is held or pointed at."""
        key = self.handling.held or (pointed.key if pointed else None)
        if key is None or key[0] != "card" or self.picking:
            return None
        card = index_of(key)
        return card if card in self.own_hand and self.world.kit.is_being(card) else None

    @property
    def picking(self) -> bool:
        """Whether a click on a card in the row picks it, and does not lift it."""
        return bool(picked_cards(self.sight.decision))

    def pointed_gestures(self, pointed: Spot | None) -> list[Gesture]:
        """Those to preview on the board."""
        if pointed is None:
            return []
        if pointed.key[0] == "variant":
            return self.handling.variants[index_of(pointed.key) :][:1]
        if self.handling.variants or pointed.key[0] not in ("square", "aim", "mode", "apply"):
            return []
        return [each for each in self.handling.pointed_at(pointed.key) if each.answers]

    def preview(self, found: Sequence[Gesture]) -> Preview:
        """Of several variants, only what they have in common."""
        for gesture in found:
            if gesture.answers not in self._previews:
                self._previews[gesture.answers] = previews.preview(self.world, gesture.answers)
        return previews.shared([self._previews[gesture.answers] for gesture in found])

    # Handling

    def gestures(self) -> Iterator[Gesture]:
        if self.sight.decision is not None:
            yield from for_decision(self.world, self.sight.decision)
        if not self.picking:
            for card in filter(self.world.kit.is_being, self.own_hand):
                yield Gesture(card_key(card), PLAN, local=partial(self.plan.pin, card))
        for square in self.world.kit.arena.listed:
            yield Gesture(GHOST, square_key(square), local=partial(self.plan.move_to, square))

    def can_lift(self, key: Key) -> bool:
        if key[0] == "card":
            return index_of(key) in self.own_row and not self.picking
        return key[0] == "stock" and self.sight.playing and self.is_viewers(index_of(key) // 2)

    def why_not(self, source: Key, target: Key | None) -> str:
        if not self.sight.playing:
            return ""
        return refusals.why_not(self.world, self.sight.decision, source, target)

    def asked(self, decision: Decision, pointed: Spot | None) -> str:
        return prompts.asked(self, decision, pointed)

    def main_button(self) -> Button:
        return prompts.main_button(self)

    def shortcut(self, key: int, pointed: Spot | None) -> bool:
        return self.plan.shortcut(key, self.studied(pointed))

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            ("P", _("Pin a being’s pattern on the board, or unpin it")),
            ("R, M", _("Rotate or mirror the pinned pattern")),
        ]

    # Drawing

    def picture(self, card: int) -> Picture:
        kit = self.world.kit
        face = kit.cards[card]
        if isinstance(face, Being):
            decks = [zones.deck(seat) for seat in range(self.world.seats)]
            owner = decks.index(kit.homes[card]) if kit.homes[card] in decks else 0
            picture = faces.being(face, self.army.of_seat(owner))
            if card in self.view.seats[owner].frozen:
                return faces.tagged(picture, _("Frozen"), faces.FROZEN)
            if card == self.view.seats[owner].pending:
                return faces.tagged(picture, notes.pending_label(), faces.WARP)
            return picture
        if isinstance(face, Flare):
            gaps = flares.gaps(self.world, self.side, card) if card in self.own_hand else None
            return faces.flare(face, gaps, kit.house.flare_gap)
        return faces.task(kit.task(card))

    @staticmethod
    def terms() -> Iterable[tuple[str, str]]:
        return glossary.TERMS

    def subject(self, event: Event) -> str:
        return subjects.subject(event)

    def notes_at(self, spot: Spot) -> Sequence[tuple[str, str]]:
        sign = glossary.SIGNS.get(spot.key[0])
        return [sign] if sign else super().notes_at(spot)

    def keywords(self, card: int) -> Sequence[tuple[str, str]]:
        return glossary.keywords(self.world.kit.cards[card])

    def featured(self) -> int | None:
        beat = self.timeline.current
        card: int | None = getattr(beat.event, "card", None) if beat else None
        if beat and isinstance(beat.event, TaskTurned | TaskBuried):
            card = None
        return self.view.resolving if card is None else card

    def hand(self) -> Sequence[Held]:
        decision = self.sight.decision
        if self.sight.viewer is None:
            return [Held(None, cards.BACK)] * sum(self.view.seats[self.near].backs)
        row, asked = self.own_row, tuple(picked_cards(decision))
        if not set(asked) <= set(row) or (decision is not None and decision.reason == "keep"):
            row = asked
        picked = [option.card for option in self.picked]
        return [
            Held(
                card, self.picture(card), self._glows(card), _("Under the deck") * (card in picked)
            )
            for card in row
        ]

    def _glows(self, card: int) -> bool:
        key = card_key(card)
        on_board = any(target[0] == "square" for target in self.handling.targets(key))
        return on_board or bool(self.handling.between(key, None))

    def beats(
        self, before: Sight, events: Sequence[Event]
    ) -> Iterable[tuple[animation.Beat, float]]:
        lying = (*before.view.tasks, before.view.next_task)
        return animation.beats(before.view.cells, events, self.sight.viewer, lying)

    def cue(self, beat: animation.Beat) -> Cue:
        return animation.cue(beat)

    def _places(self, layout: Layout) -> Places:
        return Places.of(self.world.kit.arena, layout, self.side, self.rivals)

    def draw_game(self, canvas: Canvas, layout: Layout) -> None:
        places = self._places(layout)
        seats.draw_column(self, canvas, layout.left)
        for side, rect in places.stocks.items():
            stocks.draw_stock(self, canvas, rect, side)
        notes.draw_notes(self, canvas, places.left, list(notes.of_seats(self)))
        free = trays.draw_trays(self, canvas, places.right)
        notes.draw_notes(self, canvas, free, list(notes.of_the_turn(self)))
        draw_field(self, canvas, places.grid)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_over(canvas, layout)
        places = self._places(layout)
        self._carried.draw(self, canvas, places)
        overlays.draw_handing_over(self, canvas)
        overlays.draw_explanation(self, canvas)
        overlays.draw_happening(self, canvas, layout, places)

    def draw_key(self, canvas: Canvas, rect: FRect) -> None:
        legend.draw_legend(canvas, rect, self.army, self.side, self.world.kit)

    def draw_variant(self, canvas: Canvas, rect: FRect, gesture: Gesture) -> None:
        variants.draw_variant(self, canvas, rect, gesture)

    def verdict(self) -> tuple[str, Sequence[tuple[str, Sequence[int]]]]:
        return modes.verdict(self.world)
