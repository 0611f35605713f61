"""The Pokémon table: it ties the mat and the hand to the game's choices."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.collectible.rules import NO_DECK
from game.engine.decision import Decision, Kind
from game.engine.events import Event
from game.engine.language import N_, _, current_language
from game.engine.setup import Setup
from game.pokemon import forecast
from game.pokemon import prompts as questions
from game.pokemon.cards import Kind as CardKind
from game.pokemon.events import TurnBegan
from game.pokemon.options import DONE, END, Option, Reason, Verb
from game.pokemon.rules import RULES
from game.pokemon.state import Battle
from game.pokemon.view import Fighter, View
from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.controls import Key, Spot
from game.ui.tables.collectible.table import CardTable
from game.ui.tables.collectible.tray import Slot
from game.ui.tables.handling import Gesture
from game.ui.tables.layout import Layout
from game.ui.tables.pokemon import (
    animation,
    faces,
    field,
    gestures,
    glossary,
    moves,
    prompts,
    sides,
    staging,
    subjects,
    symbols,
    trays,
)
from game.ui.tables.pokemon.places import PARTS, Places
from game.ui.tables.pokemon.wording import Wording, wording
from game.ui.tables.table import DeckLook, Heap, Host, Sight, index_of
from game.ui.widgets import cards, hand, photos
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Picture
from game.ui.widgets.effects import Cue
from game.ui.widgets.motion import Timeline
from game.ui.widgets.seats import Badge

_IN_PLAY = 1_000_000
"""Added to the id of a Pokémon in play, it stands for its card with the current figures."""
_OTHER = Badge("wolf-head", (158, 96, 196))
_ORDER = list(CardKind)
_MOVE_STARTS = (
    Reason.ACTION,
    Reason.START,
    Reason.SET_UP,
    Reason.EXTRA,
    Reason.PRIZE,
    Reason.PROMOTE,
)
_VERDICTS = {
    "prizes": N_("The last Prize has been taken."),
    "card": N_("A card has decided the game."),
    "bench": N_("No Pokémon is left to send out."),
    "deck": N_("No card is left to draw."),
}


class PokemonTable(CardTable):
    badge = Badge("lion", (62, 118, 196))
    tagline = N_("Evolve your team, power it with Energy, and Knock Out rivals for six Prizes.")
    guide = glossary.GUIDE
    backdrop = (34, 46, 92)
    level = "pokemon.tmx"
    parts = PARTS

    def __init__(self, host: Host, setup: Setup, settings: Settings) -> None:
        super().__init__(host, setup, settings)
        self._printed: dict[tuple[int, str], Wording] = {}
        self._dealt: set[int] = set()
        self._seen: dict[int, Fighter] = {}
        """Each Pokémon as it was last drawn: the preview may outlast it."""

    @staticmethod
    def deck_look(deck: str) -> DeckLook:
        known = RULES.built_in_decks().get(deck)
        if known is None:
            return DeckLook("" if deck == NO_DECK else deck, PokemonTable.badge, "")
        badge = Badge(known.emblem, symbols.look_of(known.colour).colour)
        return DeckLook(known.blurb.title, badge, known.blurb.summary)

    @staticmethod
    def showcase() -> Sequence[Picture]:
        """The emblem of a deck is that of its star."""
        emblems = {deck.emblem for deck in RULES.built_in_decks().values()}
        records = RULES.built_in_cards().values()
        stars = {
            each["emblem"]: each
            for each in records
            if each.get("emblem") in emblems and "hp" in each
        }
        return [faces.face(record) for record in stars.values()][:3]

    def seat_badge(self, seat: int) -> Badge:
        """Seats whose decks look alike must still differ in the log."""
        badge = super().seat_badge(seat)
        return _OTHER if seat and badge.colour == super().seat_badge(0).colour else badge

    # What is known of the position

    @property
    def world(self) -> Battle:
        world: Battle = self.sight.world
        return world

    @property
    def view(self) -> View:
        view: View = self.sight.view
        return view

    @property
    def staged(self) -> View:
        """What is on the table now, which trails the view while events are shown."""
        beat: animation.Beat | None = self.timeline.current
        return self.view if beat is None else beat.view

    @property
    def near(self) -> int:
        decision = self.sight.decision
        return super().near if decision is None else decision.seat

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        self._reports: dict[int, Sequence[forecast.Report]] = {}
        self._previews: dict[tuple[Option, ...], str] = {}
        self._gestures: list[Gesture] | None = None
        super().show(sight, events)
        self._deal(sight)
        self._keep_log()
        decision = sight.decision
        acting = decision is not None and decision.reason == Reason.ACTION
        self.plates = moves.plates(self, decision.options) if decision and acting else []
        self.page = 0
        """Of the plates, when a Pokémon borrows more attacks than fit."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_log()

    def _keep_log(self) -> None:
        """The log keeps pace with the animations, so that it spoils no coin."""
        beat, log = self.timeline.current, self.sight.log
        untold = RULES.narrate(self.world, beat.untold, self.setup.names) if beat else ()
        if len(log) - len(untold) != len(self.log.lines):
            self.log.show(log[: len(log) - len(untold)])

    @property
    def watching(self) -> bool:
        beat: animation.Beat | None = self.timeline.current
        if beat is None:
            return False
        turn_ends = any(isinstance(event, TurnBegan) for event in beat.untold)
        return not beat.own or beat.view.setting_up or turn_ends

    def _deal(self, sight: Sight) -> None:
        """No choice leads to the deal, so each player is shown it when they first sit down."""
        viewer, view = sight.viewer, self.view
        if viewer is None or viewer in self._dealt or view.turn or view.sides[viewer].starters:
            return
        self._dealt.add(viewer)
        self.timeline = Timeline(
            animation.beats(staging.undealt(view), sight.history, view, viewer)
        )

    def reports(self, pokemon: int) -> Sequence[forecast.Report]:
        if pokemon not in self._reports:
            self._reports[pokemon] = forecast.reports(self.world, pokemon)
        return self._reports[pokemon]

    def preview(self, answers: tuple[Option, ...]) -> str:
        if answers not in self._previews:
            self._previews[answers] = prompts.preview(self, answers)
        return self._previews[answers]

    def printed(self, card: int) -> Wording:
        key, kit = (card, current_language()), self.view.kit
        if key not in self._printed:
            self._printed[key] = wording(kit.records[card])
        return self._printed[key]

    def current(self, fighter: Fighter) -> Wording:
        """A Pokémon's card with the figures that it has now."""
        card = self.printed(fighter.card)
        return card._replace(
            hp=str(fighter.hp), types=fighter.types, retreat=fighter.retreat, half=""
        )

    def inspection(self, fighter: Fighter) -> int:
        self._seen[_IN_PLAY + fighter.id] = fighter
        return _IN_PLAY + fighter.id

    # Handling

    @property
    def aiming(self) -> bool:
        """Whether a click or a drop on a Pokémon would choose it."""
        decision, held = self.sight.decision, self.handling.held
        if decision is not None and any(each.verb is Verb.POKEMON for each in decision.options):
            return True
        return held is not None and (held[0] != "pokemon" or bool(self.handling.targets(held)))

    def pointed_option(self, pointed: Spot | None) -> Option | None:
        found = self.handling.pointed_at(pointed.key if pointed else None)
        return found[0].answers[0] if found and found[0].answers else None

    def gestures(self) -> list[Gesture]:
        if self._gestures is None:
            self._gestures = list(self._find_gestures())
        return self._gestures

    def _find_gestures(self) -> Iterator[Gesture]:
        decision = self.sight.decision
        if decision is not None:
            keys = hand.keys_of(self._sorted_hand(self.view))
            yield from gestures.for_decision(self.world, self.view, decision, keys)
        if decision is None or all(each.verb is not Verb.POKEMON for each in decision.options):
            for each in gestures.fighters(*self.view.sides):
                yield Gesture(gestures.pokemon_key(each.id), None, local=partial(self._open, each))

    def _open(self, fighter: Fighter) -> None:
        tool = () if fighter.tool is None else (fighter.tool,)
        heaps = [
            Heap(_("Pokémon"), fighter.cards),
            Heap(_("Attached cards"), fighter.energy + tool),
        ]
        self.host.browse(self.printed(fighter.card).name, heaps)

    def perform(self, gesture: Gesture) -> None:
        """Touching the last Pokémon, attached card or Prize that is asked for gives the answer."""
        decision = self.sight.decision
        super().perform(gesture)
        touched = gesture.source[:1] in (("pokemon",), ("attached",), ("prize",))
        if (
            touched
            and decision
            and decision.kind is Kind.SOME
            and len(self.picked) == decision.most
        ):
            self.host.play([tuple(self.picked)])

    def can_lift(self, key: Key) -> bool:
        decision = self.sight.decision
        if not self.sight.playing or not (decision is None or prompts.is_free(decision)):
            return False
        if key[0] == "pokemon" and decision is not None:
            return any(each.id == index_of(key) for each in self.view.sides[self.near].bench)
        return key[0] == "card"

    def why_not(self, source: Key, target: Key | None) -> str:
        return prompts.why_not(self, source, target) if self.sight.playing else ""

    def asked(self, decision: Decision, pointed: Spot | None) -> str:
        return prompts.asked(self, decision, pointed)

    def main_button(self) -> Button:
        return prompts.main_button(self)

    def buttoned(self, decision: Decision) -> Sequence[Option]:
        return END, DONE

    def label(self, decision: Decision, option: Option) -> str:
        return questions.label(self.world, option)

    def tray(self, decision: Decision) -> Sequence[Slot]:
        return trays.slots(self.view, decision)

    def tray_title(self, decision: Decision) -> str:
        return trays.title(self.view, decision, self.setup.names)

    def in_the_open(self, decision: Decision, view: Any) -> Decision | None:
        """A promotion is left to the curtain, which is about to fall anyway."""
        public = decision.options and all(each.verb is Verb.POKEMON for each in decision.options)
        interrupts = decision.seat != view.player and decision.reason != Reason.PROMOTE
        return decision if public and interrupts else None

    def is_midway(self, decision: Decision, view: Any) -> bool:
        return decision.reason not in _MOVE_STARTS and decision.seat == view.player

    # Drawing

    def picture(self, card: int) -> Picture:
        if card in self._seen:
            return faces.picture(self.current(self._seen[card]))
        return photos.real(self.view.kit.records[card], faces.picture(self.printed(card)))

    @staticmethod
    def terms() -> Iterable[tuple[str, str]]:
        return glossary.TERMS

    def subject(self, event: Event) -> str:
        return subjects.subject(event, self.view.kit.records)

    def keywords(self, card: int) -> Sequence[tuple[str, str]]:
        records, fighter = self.view.kit.records, self._seen.get(card)
        if fighter is None:
            return glossary.keywords(records[card])
        return glossary.keywords(records[fighter.card], fighter.statuses)

    def featured(self) -> int | None:
        beat, decision = self.timeline.current, self.sight.decision
        if beat is not None:
            return animation.featured(beat)
        return decision.source if decision else None

    def _sorted_hand(self, view: View) -> list[int | None]:
        """Pokémon, then Trainers, then Energy."""
        held, kit = view.sides[self.near].hand, view.kit
        known = sorted(
            (card for card in held if card is not None),
            key=lambda card: (_ORDER.index(kit.cards[card].kind), card),
        )
        return [*known, *[None] * (len(held) - len(known))]

    def hand(self) -> Sequence[hand.Held]:
        row, decision = self._sorted_hand(self.staged), self.sight.decision
        picked, shown = list(self.picked), []
        for card, key in zip(row, hand.keys_of(row), strict=True):
            option = gestures.stands_for(key, decision) if decision and picked else None
            note = _("Chosen") if option in picked else ""
            if note:
                picked.remove(option)
            picture = cards.BACK if card is None else self.picture(card)
            playable = self.handling.is_playable(key) and not self.watching
            shown.append(hand.Held(card, picture, playable, note))
        return shown

    def beats(
        self, before: Sight, events: Sequence[Event]
    ) -> Iterable[tuple[animation.Beat, float]]:
        if before.viewer != self.sight.viewer:
            return ()
        return animation.beats(before.view, events, self.view, self.sight.viewer)

    def cue(self, beat: animation.Beat) -> Cue | None:
        return animation.cue(beat)

    def room_for_notes(self, canvas: Canvas, layout: Layout) -> list[FRect]:
        """Between the two players' piles, if it can be."""
        column, named = layout.beside(canvas), self.places(layout)
        left = named["far-active"].right + 10
        top, foot = named["far-discard"].bottom + 24, named["near-discard"].top - 4
        between = FRect(left, top, column.right - left, foot - top)
        return [between, FRect(column.left, top, column.width, column.bottom - top), column]

    def _places(self, layout: Layout) -> Places:
        return Places(self.places(layout), layout.hand, self.near)

    def draw_mat(self, canvas: Canvas, layout: Layout) -> None:
        places = self._places(layout)
        field.draw_field(self, canvas, places)
        sides.draw_sides(self, canvas, places)
        moves.draw_moves(self, canvas, places)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_over(canvas, layout)
        places = self._places(layout)
        field.draw_carried(self, canvas, places)
        animation.draw_beat(self, canvas, places, layout.play)

    def draw_key(self, canvas: Canvas, rect: FRect) -> None:
        glossary.draw_key(canvas, rect)

    def verdict(self) -> tuple[str, Sequence[tuple[str, Sequence[int]]]]:
        outcome, seats = self.world.outcome, self.view.sides
        why = _VERDICTS.get(outcome.reason if outcome else "")
        return _(why) if why else "", [
            (_("Prizes left"), [len(side.prizes) for side in seats]),
            (_("Pokémon in play"), [len(gestures.fighters(side)) for side in seats]),
            (_("Cards in the deck"), [len(side.deck) for side in seats]),
        ]
