"""Magic's table: it ties the battlefield, the stack and the hand to the game's choices."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pygame
from pygame import FRect

from game.engine.decision import Answer, Decision, Kind
from game.engine.events import Event
from game.engine.language import N_, _
from game.engine.setup import Setup
from game.magic.options import FLOAT, Ask
from game.magic.sight import Prompt, Thing, View
from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.controls import Key, KeyHelp, Spot
from game.ui.tables.collectible.table import CardTable
from game.ui.tables.collectible.tray import Slot
from game.ui.tables.handling import Gesture
from game.ui.tables.layout import Layout
from game.ui.tables.magic import (
    animation,
    buttons,
    decks,
    defaults,
    gestures,
    glossary,
    hand,
    keys,
    mat,
    openers,
    overlays,
    previews,
    priority,
    questions,
    refusals,
    sheets,
    steps,
    subjects,
    symbols,
)
from game.ui.tables.magic.combat import Attack, Defence
from game.ui.tables.magic.objects import Objects
from game.ui.tables.magic.stage import Stage
from game.ui.tables.table import DeckLook, Host, Sight, index_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import Picture
from game.ui.widgets.effects import Cue
from game.ui.widgets.hand import Held
from game.ui.widgets.log import Log
from game.ui.widgets.seats import Badge

_NOTHING_ASKED = Prompt(Ask.PRIORITY)


class MagicTable(CardTable):
    badge = Badge("crystal-ball", (84, 96, 170))
    tagline = N_("Tap lands, cast spells and answer your rival’s, under the rules of 2011.")
    guide = glossary.GUIDE
    backdrop = (34, 50, 58)
    level = "magic.tmx"
    parts = (
        *("steps", "stack", "switches", "far-hand"),
        *("far-seat", "far-extras", "far-field", "far-creatures", "far-lands"),
        *("near-seat", "near-extras", "near-field", "near-creatures", "near-lands"),
    )

    def __init__(self, host: Host, setup: Setup, settings: Settings) -> None:
        super().__init__(host, setup, settings)
        self.log = Log(symbols.wrapped)
        self.pace = priority.Pace(setup, settings)
        self.attack, self.defence = Attack(self), Defence(self)
        self.stage, self.previews = Stage(self), previews.Previews(self)
        self.openers = openers.Openers(setup, settings)
        self.default: defaults.Default | None = None
        self._near = 0
        self.aimed: int | None = None
        """What a spell was dropped on, while other questions come before its targets."""

    @staticmethod
    def deck_look(deck: str) -> DeckLook:
        return decks.look(deck)

    @staticmethod
    def showcase() -> Sequence[Picture]:
        return decks.showcase()

    @staticmethod
    def crowded() -> Setup:
        return decks.crowded()

    # What is known of the position

    @property
    def view(self) -> View:
        view: View = self.sight.view
        return view

    @property
    def near(self) -> int:
        """With the hands covered, the table stays the way round that it was."""
        return self._near

    @property
    def watching(self) -> bool:
        return self.animating

    @property
    def at_mouse(self) -> int | None:
        return self.sight.decision.seat if self.sight.decision else self.sight.viewer

    @property
    def aiming(self) -> int | None:
        """The spell or ability whose targets are being chosen."""
        if self.prompt.ask is not Ask.TARGET or not self.view.stack:
            return None
        source = self.prompt.source
        return source if source in self.objects.items else self.view.stack[-1].id

    @property
    def is_declaring_attack(self) -> bool:
        return self.prompt.ask is Ask.ATTACK

    @property
    def blocks(self) -> list[tuple[int, int]]:
        """Each blocker with its attacker, whether declared or only drafted."""
        made = [(each.id, other) for each in self.stage.view.battlefield for other in each.blocking]
        return made + [(block.blocker, block.attacker) for block in self.defence.blocks]

    @property
    def drafted(self) -> Sequence[Any]:
        attackers = self.attack.aims if self.is_declaring_attack else ()
        return [*self.picked, *attackers, *self.defence.blocks]

    def attacked_by(self, thing: Thing) -> int | None:
        return self.attack.aims.get(thing.id) if self.is_declaring_attack else thing.attacking

    def whose_turn(self, seat: int) -> str:
        if seat == self.sight.viewer and not self.pace.hot_seat and self.sight.playing:
            return _("Your turn")
        return _("{name}’s turn").format(name=self.setup.names[seat])

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        view: View = sight.view
        decision = sight.decision
        earlier = getattr(self, "sight", None)
        if sight.viewer is not None:
            self._near = sight.viewer
        self.objects = Objects(view, sight.history, self.setup.names)
        self.spots = keys.on_table(view)
        self.prompt = _NOTHING_ASKED
        if decision is not None:
            self.prompt = view.prompt or sight.world.view(decision.seat).prompt
        if earlier is None or earlier.decision != decision or events:
            self._begin(sight)
        self.stage.note_origins(events)
        super().show(sight, events)
        self._take_aim()
        self._refresh()

    def _begin(self, sight: Sight) -> None:
        decision, self.defence.blocks = sight.decision, []
        self.default = None if decision is None else defaults.default_for(sight.world, decision)
        if decision is not None and decision.reason == Ask.ATTACK:
            self.attack.begin(decision)
        elif decision is not None and decision.reason == Ask.PRIORITY:
            self.pace.asked(sight.view, decision.seat)
            self.aimed = None

    def _take_aim(self) -> None:
        decision = self.sight.decision
        if decision is not None and decision.reason == Ask.TARGET and self.aimed is not None:
            self.picked = [self.aimed] if self.aimed in decision.options else []
            self.aimed = None

    def _refresh(self) -> None:
        """Work out again all that depends on what has been picked."""
        decision = self.sight.decision
        self.stage.forget()
        self.previews.forget()
        self.slots = self.tray(decision) if decision else ()

    # Priority

    def unasked(self, decision: Decision, view: View) -> Sequence[Answer]:
        if decision.reason == Ask.DEFENDER and view.prompt is not None:
            return self.attack.unasked(decision, view.prompt.subject)
        if decision.reason == Ask.TARGET and decision.most == 1 and decision.allows((self.aimed,)):
            return ((self.aimed,),)
        sight: Sight | None = getattr(self, "sight", None)
        marked = self.openers.unasked(decision, view) if self.pace.hot_seat else ()
        return marked or self.pace.unasked(decision, view, sight and sight.viewer)

    def in_the_open(self, decision: Decision, view: View) -> Decision | None:
        return priority.in_the_open(decision, view)

    def is_midway(self, decision: Decision, view: View) -> bool:
        if decision.reason == Ask.BLOCK:
            return any(thing.blocking for thing in view.battlefield)
        declaring = decision.reason == Ask.DEFENDER and not view.stack
        return declaring or view.announcing

    def retract(self) -> None:
        self.host.retract()

    def undone(self) -> None:
        self.pace.forget()
        self.aimed = None

    # Handling

    def gestures(self) -> Iterator[Gesture]:
        if self.sight.decision is not None:
            yield from gestures.for_decision(self, self.sight.decision)

    def perform(self, gesture: Gesture) -> None:
        decision = self.sight.decision
        if decision is None:
            return
        if decision.reason == Ask.PRIORITY:
            aimed = gesture.target not in (None, keys.BATTLEFIELD) and len(gesture.answers) == 1
            self.aimed = index_of(gesture.target) if aimed and gesture.target else None
        if decision.reason == Ask.PRIORITY or self.view.announcing:
            ctrl = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_META)
            self.pace.keeping |= bool(ctrl) or gesture.answers[:1] == (FLOAT,)
        super().perform(gesture)
        if decision.kind is Kind.ONE and gesture.local is None:
            return
        if gestures.is_complete(decision, len(self.picked)):
            self.host.play([tuple(self.picked)])
        else:
            self.handling.offer(self.gestures())
            self._refresh()

    def can_lift(self, key: Key) -> bool:
        """A card in hand can always be tried, unless a click would pick it."""
        if key[0] == "permanent":
            return index_of(key) in gestures.fighters(self)
        picking = self.sight.decision is not None and self.prompt.ask is not Ask.PRIORITY
        return (
            key[0] == "card"
            and self.sight.playing
            and not (picking and self.handling.is_playable(key))
        )

    def is_aiming(self, held: Key | None) -> bool:
        """Whether what is held goes onto a thing or a player, and not just anywhere."""
        if held is None:
            return False
        return held[0] != "card" or any(key[0] != "zone" for key in self.handling.targets(held))

    def why_not(self, source: Key, target: Key | None) -> str:
        return refusals.why_not(self, source, target)

    def refuse(self, key: Key) -> None:
        self.handling.complain(self.why_not(key, None))

    def shortcut(self, key: int, pointed: Spot | None) -> bool:
        if key == pygame.K_f and self.sight.playing and self.at_mouse is not None:
            self.pace.flip_full_control(self.at_mouse)
            return True
        return super().shortcut(key, pointed)

    def key_help(self) -> Sequence[KeyHelp]:
        return [("F", _("Full control: stop whenever you have priority")), *super().key_help()]

    # Questions

    def asked(self, decision: Decision, pointed: Spot | None) -> str:
        if self.handling.variants:
            return _("Choose how to use it, or right click to leave it")
        return questions.asked(self, decision)

    def label(self, decision: Decision, option: Any) -> str:
        return questions.label(self, option)

    def draw_variant(self, canvas: Canvas, rect: FRect, gesture: Gesture) -> None:
        """Mana by hand takes two answers, and the second tells them apart."""
        answers = [each for each in gesture.answers if each != FLOAT]
        self.write(canvas, questions.label(self, answers[0]), rect)

    def write(self, canvas: Canvas, label: str, rect: FRect) -> None:
        symbols.write(canvas, label, rect, 26, anchor="center")

    def tray(self, decision: Decision) -> Sequence[Slot]:
        return questions.tray(self, decision)

    def tray_title(self, decision: Decision) -> str:
        return questions.tray_title(self, decision)

    def buttoned(self, decision: Decision) -> Sequence[Any]:
        """A search leaves spare copies out of its tray, and a draft closes some blocks."""
        if decision.reason in (Ask.SEARCH, Ask.BLOCK):
            return decision.options
        return (*buttons.GIVEN, FLOAT)

    def first_number(self, decision: Decision) -> int:
        return defaults.first_number(self, decision)

    def mark(self, option: Any) -> str:
        """An order is always shown whole: what has been clicked, then the rest."""
        decision = self.sight.decision
        if decision is not None and decision.kind is Kind.ORDER:
            order = [*self.picked, *(each for each in decision.options if each not in self.picked)]
            return str(order.index(option) + 1)
        return super().mark(option)

    def main_button(self) -> Button:
        if self.sight.decision is None:
            return Button("main", _("Wait…"), None, gold=True)
        return buttons.main(self, self.sight.decision)

    def verdict(self) -> tuple[str, Sequence[tuple[str, Sequence[int]]]]:
        return sheets.verdict(self)

    # Drawing

    def picture(self, card: int) -> Picture:
        return self.objects.picture(card)

    @staticmethod
    def terms() -> Iterable[tuple[str, str]]:
        return glossary.TERMS

    def subject(self, event: Event) -> str:
        return subjects.subject(event)

    def keywords(self, card: int) -> Sequence[tuple[str, str]]:
        return self.objects.notes(card)

    def featured(self) -> int | None:
        if self.stage.view.stack and self.stage.view.stack[-1].id in self.objects.items:
            return self.stage.view.stack[-1].id
        return self.prompt.source

    def hand(self) -> Sequence[Held]:
        return hand.row(self)

    def beats(self, before: Sight, events: Sequence[Event]) -> Iterable[tuple[Any, float]]:
        if before.viewer != self.sight.viewer:
            return ()
        return animation.beats(before.view, self.view, events)

    def cue(self, beat: animation.Beat) -> Cue | None:
        return animation.cue(beat)

    def layout(self, window: FRect) -> Layout:
        layout = super().layout(window)
        layout.log.height -= mat.LESSER_ROW * self.sight.playing
        return layout

    def covers_table(self, decision: Decision) -> bool:
        settled = decision.kind is Kind.NUMBER and decision.forced
        return not settled and super().covers_table(decision)

    def question_places(self, layout: Layout) -> tuple[FRect, FRect]:
        return mat.question_places(self, layout)

    def battlefield(self, layout: Layout) -> FRect:
        places = self.places(layout)
        return places["far-field"].union(places["near-field"])

    @property
    def activity(self) -> str:
        view = self.stage.view
        if view.deciding is None or not view.turn:
            return ""
        # Blocks are public. To say that anyone else is thinking would hint at their hand.
        pending = self.sight.world.decision
        if pending is not None and pending.reason == Ask.BLOCK:
            return _("{name} is choosing blockers…").format(name=self.setup.names[pending.seat])
        return self.whose_turn(view.active)

    def draw_mat(self, canvas: Canvas, layout: Layout) -> None:
        mat.draw_mat(self, canvas, layout)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        held, controls = self.handling.held, canvas.controls
        for spot in controls.spots:
            if spot.key[0] == "card":
                self.stage.seen_at[index_of(spot.key)] = spot.rect
        if held is not None and held[0] == "card" and controls.dragging:
            self.stage.seen_at[index_of(held)] = FRect(controls.pointer, (1, 1))
            super().draw_over(canvas, layout)
        elif not self.animating and not self.slots:
            overlays.draw_aim(self, canvas)
        if (beat := self.timeline.current) is not None:
            overlays.draw_beat(self, canvas, layout, beat)
        if self.sight.viewer is None and self.sight.decision and not self.handling.variants:
            sheets.draw_call(self, canvas, layout.hand, self.sight.decision.seat)
        steps.draw_tip(self, canvas)

    def draw_key(self, canvas: Canvas, rect: FRect) -> None:
        sheets.draw_key(canvas, rect)
