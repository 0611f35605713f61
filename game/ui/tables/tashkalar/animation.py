"""Showing what happened, one event at a time, and what stays marked afterwards."""

from collections.abc import Iterator, Sequence
from types import UnionType
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.engine.events import Event
from game.tashkalar import events
from game.tashkalar.board import side_of
from game.tashkalar.squares import members
from game.ui.canvas import Canvas
from game.ui.sound import Sound
from game.ui.tables.tashkalar import marks
from game.ui.tables.tashkalar.board import Grid
from game.ui.tables.tashkalar.tokens import Army
from game.ui.theme import GOLD, WHITE, lighter
from game.ui.widgets import motion, particles
from game.ui.widgets.arrows import arrow
from game.ui.widgets.effects import Cue, Effects
from game.ui.widgets.motion import Timeline, eased

_SECONDS: dict[type, tuple[float, float]] = {
    events.Placed: (0.12, 0.6),
    events.Lifted: (0.05, 0.4),
    events.Moved: (0.16, 0.6),
    events.Swapped: (0.25, 0.7),
    events.Stored: (0.25, 0.6),
    events.Released: (0.15, 0.6),
    events.GatewayMoved: (0.0, 0.5),
    events.Thawed: (0.0, 1.4),
    events.Warped: (0.0, 1.4),
    events.Repeated: (0.0, 1.0),
    events.Scored: (0.8, 1.0),
    events.HandedOver: (0.0, 1.4),
    events.Destroyed: (0.25, 0.4),
    events.Changed: (0.25, 0.55),
    events.Summoned: (0.3, 1.5),
    events.Flared: (0.0, 1.4),
    events.TurnBegan: (0.05, 0.0),
    events.Drew: (0.45, 0.4),
    events.Discarded: (0.3, 0.5),
    events.Returned: (0.3, 0.4),
    events.Recalled: (0.4, 0.5),
    events.PassedLegends: (0.45, 0.5),
    events.Dropped: (0.35, 0.6),
    events.WentUnder: (0.35, 0.5),
    events.Froze: (0.0, 0.5),
    events.TookBack: (0.0, 0.5),
    events.TaskTurned: (0.4, 0.4),
    events.TaskBuried: (0.4, 0.4),
    events.Claimed: (1.1, 1.6),
    events.EndTriggered: (2.6, 2.6),
}
"""For the viewer's own doing, and for someone else's, which must be taken in."""
ARRIVES = 0.4
"""The share of another's summoning in which the card flies to its square."""
_SETTLES = 0.55
"""The share of its beat after which a piece that has travelled seems to be down."""
_SOUNDS: tuple[tuple[type | UnionType, Sound], ...] = (
    (events.Destroyed, Sound.SHATTER),
    (events.Summoned | events.Changed | events.Flared, Sound.SPELL),
    (events.Warped | events.Thawed | events.Repeated, Sound.SPELL),
    (events.OnBoard | events.GatewayMoved, Sound.PIECE),
    (events.Claimed | events.Scored, Sound.POINT),
    (events.TurnBegan | events.EndTriggered | events.HandedOver, Sound.TURN),
)
"""Any other beat moves a card."""


class Beat(NamedTuple):
    event: Event
    cells: bytes
    """The board just before it."""
    own: bool
    tasks: tuple[int | None, ...] = ()
    """Those that lay on the table, and then the next."""


def beats(
    cells: bytes, happened: Sequence[Event], viewer: int | None, tasks: tuple[int | None, ...] = ()
) -> Iterator[tuple[Beat, float]]:
    board = bytearray(cells)
    replaced = False
    for event in happened:
        # The piece under a summoned one has already gone with its arrival.
        if replaced and isinstance(event, events.Destroyed):
            replaced = False
            continue
        own = getattr(event, "seat", None) == viewer
        if seconds := _SECONDS.get(type(event), (0, 0))[not own]:
            yield Beat(event, bytes(board), own, tasks), seconds
        if isinstance(event, events.OnBoard):
            replaced = isinstance(event, events.Summoned) and board[event.square] != 0
            gone = isinstance(event, events.Destroyed | events.Lifted)
            board[event.square] = 0 if gone else event.piece
            if isinstance(event, events.Moved):
                board[event.origin] = 0
            elif isinstance(event, events.Swapped):
                board[event.origin] = event.other


def _lands(beat: Beat) -> float:
    """The share of a beat after which its piece is on its square."""
    match beat.event:
        case events.Summoned():
            return 0.3 if beat.own else ARRIVES + 0.05
        case events.Moved() | events.Swapped():
            return _SETTLES
        case events.Placed() if not beat.own:
            return _SETTLES
    return 0


def cue(beat: Beat) -> Cue:
    sounds = (sound for kind, sound in _SOUNDS if isinstance(beat.event, kind))
    return Cue(next(sounds, Sound.CARD), _lands(beat))


def set_off(
    effects: Effects, canvas: Canvas, grid: Grid, army: Army, timeline: Timeline[Beat]
) -> None:
    """The ripples and shards of a beat, which outlast it."""
    beat = timeline.current
    if beat is None or not isinstance(beat.event, events.OnBoard) or not timeline.first("board"):
        return
    event, delay = beat.event, max(0, _lands(beat) - timeline.progress) * timeline.seconds
    centre, colour = grid.centre(event.square), army.colours[side_of(event.piece)]

    def shatter(piece: int) -> None:
        particles.shatter(effects, army.sprite(canvas, piece, grid.piece), centre, delay)
        particles.burst(effects, centre, grid.cell, army.colours[side_of(piece)], delay)

    match event:
        case events.Destroyed():
            shatter(event.piece)
        case events.Changed():
            particles.glitter(effects, grid.rect(event.square), GOLD)
        case events.Summoned():
            if under := beat.cells[event.square]:
                shatter(under)
            particles.land(effects, centre, grid.cell * 1.5, colour, delay)
            particles.burst(effects, centre, grid.cell * 1.9, colour, delay)
        case events.Placed() | events.Moved() | events.Swapped():
            particles.land(effects, centre, grid.cell * 0.85, colour, delay)


def busy_squares(beat: Beat | None) -> tuple[int, ...]:
    """The squares whose pieces the beat draws itself."""
    match beat and beat.event:
        case events.Moved(origin=origin):
            return (origin,)
        case events.Swapped(square=square, origin=origin):
            return square, origin
        case events.OnBoard(square=square):
            return (square,)
    return ()


def draw_beat(
    canvas: Canvas, grid: Grid, army: Army, beat: Beat, progress: float, stock: Point
) -> None:
    """`stock` is where a placed piece comes from."""
    event = beat.event
    if isinstance(event, events.GatewayMoved):
        marks.ring(canvas, grid, event.square, WHITE)
    if not isinstance(event, events.OnBoard):
        return
    centre, piece, share = grid.centre(event.square), event.piece, motion.travelled(progress * 1.4)
    colour = lighter(army.of_seat(event.seat), 0.35)
    match event:
        case events.Placed() if beat.own:
            army.draw(canvas, piece, centre, grid.piece, swell=1.25 - 0.25 * share)
        case events.Placed() | events.Moved():
            start = grid.centre(event.origin) if isinstance(event, events.Moved) else Vector2(stock)
            if not beat.own:
                arrow(canvas, start, centre, colour, grid.cell * 0.3)
            army.draw(canvas, piece, start.lerp(centre, share), grid.piece)
        case events.Swapped():
            army.draw(
                canvas, event.other, centre.lerp(grid.centre(event.origin), share), grid.piece
            )
            army.draw(canvas, piece, grid.centre(event.origin).lerp(centre, share), grid.piece)
        case events.Summoned():
            for square in members(event.pattern):
                marks.ring(canvas, grid, square, GOLD)
            arrived = eased(progress * 1.6 if beat.own else (progress - ARRIVES + 0.05) * 5)
            if (under := beat.cells[event.square]) and progress < _lands(beat):
                army.draw(canvas, under, centre, grid.piece)
            swell = 1 if motion.reduced() else 1.7 - 0.7 * arrived
            army.draw(canvas, piece, centre, grid.piece, arrived, swell)
        case events.Changed():
            army.draw(canvas, event.before, centre, grid.piece)
            army.draw(canvas, piece, centre, grid.piece, eased(progress * 1.4))
            marks.ring(canvas, grid, event.square, WHITE)
        case events.Lifted():
            army.draw(canvas, piece, centre.lerp(stock, share), grid.piece)
        case events.Destroyed() if motion.reduced():
            army.draw(canvas, piece, centre, grid.piece, 1 - progress)
            marks.cross(canvas, grid, event.square, 0.26, colour)


def last_changes(history: Sequence[Event], viewer: int | None) -> list[events.OnBoard]:
    """What others did to the board since the viewer's last turn; for an onlooker, in one turn."""
    changes: list[events.OnBoard] = []
    for event in reversed(history):
        if not isinstance(event, events.OnBoard | events.TurnBegan):
            continue
        if changes and (event.seat != changes[0].seat if viewer is None else event.seat == viewer):
            break
        if isinstance(event, events.OnBoard) and event.seat != viewer:
            changes.append(event)
    return changes


def draw_last_changes(
    canvas: Canvas, grid: Grid, army: Army, changes: Sequence[events.OnBoard], cells: bytes
) -> None:
    graves = {event.square for event in changes if isinstance(event, events.Destroyed)}
    for event in changes:
        marks.brackets(canvas, grid, event.square)
        if isinstance(event, events.Swapped):
            marks.brackets(canvas, grid, event.origin)
        if isinstance(event, events.Destroyed) and not cells[event.square]:
            marks.cross(canvas, grid, event.square, 0.26, army.colours[side_of(event.piece)])
        origin = event.origin if isinstance(event, events.Moved) else event.square
        left = isinstance(event, events.Moved | events.Lifted)
        if left and not cells[origin] and origin not in graves:
            canvas.disc(grid.centre(origin), grid.cell * 0.2, None, army.of_seat(event.seat), 3)
