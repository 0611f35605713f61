"""What lies over the table: arrows, the marks of a choice, previews, and animations."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.decision import Kind
from game.engine.events import Event
from game.engine.language import N_, _
from game.magic import events, names
from game.magic.model.terms import LOYALTY, MINUS, PLUS, POISON, Zone
from game.magic.options import Ask
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.tables.collectible import flourishes, tray
from game.ui.tables.layout import Layout
from game.ui.tables.magic import journeys, looks, sides, symbols
from game.ui.tables.magic.animation import Beat
from game.ui.tables.magic.previews import Preview, signed
from game.ui.tables.table import index_of
from game.ui.theme import CAN_PLAY, DANGER, GOLD, INK, MUTED, PARCHMENT, Colour, faded, lighter
from game.ui.widgets import notices
from game.ui.widgets.arrows import arrow
from game.ui.widgets.pops import pop

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

BLOCKING: Colour = (120, 180, 255)
_FATES = {Zone.GRAVEYARD: "skull", Zone.EXILE: "implosion", Zone.HAND: "hand", Zone.LIBRARY: "book"}
_FAILURES = {
    events.Failure.COUNTERED: N_("Countered"),
    events.Failure.NO_TARGET: N_("No legal target"),
    events.Failure.UNTARGETED: N_("No legal target"),
    events.Failure.UNCOUNTERABLE: N_("Not countered"),
}
_SURVIVALS = {
    events.Fate.REGENERATED: N_("Regenerates"),
    events.Fate.INDESTRUCTIBLE: N_("Indestructible"),
}


def _edge(rect: FRect, towards: Vector2) -> Vector2:
    """The point a little inside a rectangle nearest to another: arrows leave names clear."""
    inner = rect.inflate(-min(44, rect.width * 0.6), -min(36, rect.height * 0.6))
    x = inner.centerx if rect.left < towards.x < rect.right else towards.x
    y = inner.centery if rect.top < towards.y < rect.bottom else towards.y
    return Vector2(max(inner.left, min(inner.right, x)), max(inner.top, min(inner.bottom, y)))


def _link(table: MagicTable, canvas: Canvas, source: int, target: int, colour: Colour) -> None:
    start, end = table.stage.seen_at.get(source), table.stage.seen_at.get(target)
    if start and end and target in table.stage.spots and source in table.stage.spots:
        arrow(canvas, _edge(start, Vector2(end.center)), _edge(end, Vector2(start.center)), colour)


def draw_arrows(table: MagicTable, canvas: Canvas) -> None:
    view, hovered = table.stage.view, canvas.controls.hovered
    for blocker, attacker in table.blocks:
        _link(table, canvas, blocker, attacker, BLOCKING)
    aims = [(each.id, table.attacked_by(each)) for each in view.battlefield]
    # Whom creatures attack goes without saying, unless some go for a planeswalker.
    for attacker, defender in aims:
        if defender is not None and defender >= len(view.sides):
            _link(table, canvas, attacker, defender, DANGER)
    for item in view.stack:
        foremost = item is view.stack[-1] or (hovered is not None and hovered.card == item.id)
        picked = table.picked if item.id == table.aiming else ()
        for target in (*item.targets, *picked):
            _link(table, canvas, item.id, target, GOLD if foremost else MUTED)
        for target, share in item.shares:
            _mark(table, canvas, target, str(share))


def draw_aim(table: MagicTable, canvas: Canvas) -> None:
    """The arrow that follows the pointer, or the keyboard's focus."""
    controls, held = canvas.controls, table.handling.held
    source = table.aiming if held is None else index_of(held)
    start = table.stage.seen_at.get(source) if source is not None else None
    if start is None or (held is not None and not table.is_aiming(held)):
        return
    focused = controls.find(controls.focus)
    end = Vector2(focused.rect.center) if focused else controls.pointer
    if canvas.rect.collidepoint(end) and not start.collidepoint(end):
        asked = table.prompt.ask
        colour = BLOCKING if asked is Ask.BLOCK else DANGER if asked is Ask.ATTACK else GOLD
        arrow(canvas, _edge(start, end), end, colour)


def _mark(table: MagicTable, canvas: Canvas, thing: int, mark: str) -> None:
    if thing in table.stage.spots and (rect := table.stage.seen_at.get(thing)):
        tray.draw_mark(canvas, rect.center, mark)


def draw_marks(table: MagicTable, canvas: Canvas) -> None:
    """What has been picked, the order as it stands, and the number being dialled."""
    decision, prompt = table.sight.decision, table.prompt
    if decision is None or table.animating:
        return
    if decision.kind is Kind.NUMBER and prompt.subject is not None:
        _mark(table, canvas, prompt.subject, str(table.dial.value))
    for option in decision.options if decision.kind is Kind.ORDER else table.picked:
        if isinstance(option, int) and table.spots.get(option, ("card",))[0] != "card":
            _mark(table, canvas, option, table.mark(option))


def draw_preview(table: MagicTable, canvas: Canvas, preview: Preview) -> None:
    places = {n: rect for n, rect in table.stage.seen_at.items() if n in table.stage.spots}
    paying = Counter(tuple(places[land].center) for land in preview.tapped if land in places)
    for (x, y), count in paying.items():
        canvas.box(centred((x, y + 6), 70, 40), INK, 20, GOLD, 2)
        symbols.draw_symbol(canvas, "T", (x - 14, y + 6), 28)
        canvas.text(str(count), (x + 15, y + 6), 28, GOLD, Face.BOLD, "center", 28)
    for thing, zone in preview.leaving.items():
        if rect := places.get(thing):
            radius = min(27, rect.width * 0.24)
            canvas.disc(rect.center, radius, faded(INK, 235), DANGER, 2.5)
            canvas.emblem(
                _FATES.get(zone, "skull"), rect.center, radius * 1.3, lighter(DANGER, 0.3)
            )
    for thing, change in preview.changes.items():
        if rect := places.get(thing):
            harm = change.startswith("−") or names.counter_name(POISON) in change
            colour = lighter(DANGER, 0.3) if harm else CAN_PLAY
            figure = canvas.lettering(change, 32, colour, Face.BOLD)
            plate = centred(rect.center, canvas.extent(figure).x + 22, 42)
            if thing < len(table.view.sides):
                plate.midright = rect.right - 8, rect.top + 100
            canvas.box(plate, INK, 12, colour, 2.5)
            canvas.blit(figure, plate.center)


def draw_beat(table: MagicTable, canvas: Canvas, layout: Layout, beat: Beat) -> None:
    progress, field = table.timeline.progress, table.battlefield(layout)
    match beat.event:
        case events.TurnBegan(seat, turn, extra):
            detail = _("An extra turn") if extra else _("Turn {n}").format(n=turn)
            notices.banner(canvas, field, table.whose_turn(seat), detail, progress)
        case events.Shown(seat, shown):
            title = _("{name} reveals").format(name=table.setup.names[seat])
            pictures = [journeys.picture_of(who) for who in shown]
            flourishes.show_cards(canvas, field, title, pictures)
        case events.Flipped(_seat, won):
            flourishes.coin(canvas, field.center, won, progress)
        case events.Failed(failure=failure) if failure in _FAILURES:
            at = table.places(layout)["stack"].center
            pop(canvas, _(_FAILURES[failure]), at, DANGER, progress, 42)
    journeys.draw_journeys(table, canvas, layout, beat)
    words = defaultdict(list)
    for event in beat.together:
        if isinstance(event, events.Damaged) and progress < 0.6:
            _link(table, canvas, event.source.id, event.victim.id, DANGER)
    for thing, word, colour in _pops(beat.together):
        words[thing].append((word, colour))
    for thing, said in words.items():
        if (rect := table.stage.seen_at.get(thing)) and thing in table.stage.spots:
            if thing < len(table.view.sides):
                rect = centred((rect.right + 30, rect.top + 70), 1, 1)
            for row, (word, colour) in enumerate(said[:3]):
                size = 64 if len(word) < 5 else 34
                pop(canvas, word, rect.move(0, 44 * row).center, colour, progress, size)


def _pops(together: tuple[Event, ...]) -> Iterator[tuple[int, str, Colour]]:
    damage: Counter[int] = Counter()
    counters: Counter[tuple[int, str]] = Counter()
    for event in together:
        match event:
            case events.Damaged(victim=victim, amount=amount):
                damage[victim.id] += amount
            case events.CountersChanged(on, kind, change):
                counters[on.id, kind] += change
            case events.LifeChanged(seat, change, by_damage=False):
                yield seat, signed(change), CAN_PLAY if change > 0 else DANGER
            case events.Prevented(victim=victim):
                yield victim.id, _("Prevented"), PARCHMENT
            case events.Befell(what, fate) if fate in _SURVIVALS:
                yield what.id, _(_SURVIVALS[fate]), CAN_PLAY
    for (thing, kind), change in counters.items():
        if kind in (POISON, MINUS, LOYALTY):
            # Damage that came as counters is shown once, as those.
            damage[thing] -= abs(change)
        if kind in (PLUS, MINUS) and change > 0:
            yield thing, looks.in_sum(kind, change), CAN_PLAY if kind == PLUS else DANGER
        elif change:
            word = f"{signed(change)} {names.counter_name(kind)}"
            yield thing, word, sides.POISON if kind == POISON else GOLD
    yield from ((victim, signed(-amount), DANGER) for victim, amount in (+damage).items())
