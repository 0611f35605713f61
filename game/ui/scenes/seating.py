"""A seat's row on the set-up screen: its name, who plays it, and with which deck."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.collectible.rules import CollectibleRules
from game.engine.language import _
from game.engine.setup import HUMAN
from game.registry import PLAYERS
from game.ui.canvas import Canvas, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.scenes.choices import ANY_DECK, Choices
from game.ui.tables.kinds import TABLES
from game.ui.tables.table import DeckLook
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, RAISED, Colour
from game.ui.widgets import cards
from game.ui.widgets.buttons import alternatives
from game.ui.widgets.seats import Badge, badge

Browse = Callable[[int], None]
"""Opens the list of all decks, for a seat."""

_MORE = "…"
_CONTROL = 56
_TALL = 150
"""A row of this height has room for its name above its player, and for a deck's summary."""
_GRAND = 280
"""In a row of this height the decks are drawn as boxes, with a picture."""


def draw_seat(choices: Choices, canvas: Canvas, rect: FRect, seat: int, browse: Browse) -> str:
    """Returns the summary of a deck that is pointed at, if the row had no room for it."""
    canvas.panel(rect)
    who, decks = columns(rect.inflate(-32, -16), 2, 20)
    if rect.height >= _GRAND:
        who.width = 600
        decks.update(who.right + 24, decks.top, decks.right - who.right - 24, decks.height)
    teams = TABLES[choices.rules.id].teams(choices.mode.id, choices.count)
    label = _("Team {n}").format(n=teams[seat] + 1) if teams else _("Name")
    name = FRect(who.left + 124, who.centery - _CONTROL / 2, 240, _CONTROL)
    player = FRect(name.right + 12, name.top, who.right - name.right - 12, _CONTROL)
    if rect.height >= _TALL:
        name.update(name.left, who.centery - _CONTROL - 8, who.right - name.left, _CONTROL)
        player.update(who.left, who.centery + 8, who.width, _CONTROL)
    colour = GOLD if teams and teams[seat] == teams[0] else MUTED
    canvas.text(label, (who.left + 4, name.centery), 22, colour, Face.TITLE, width=112)
    choices.names[seat].draw(canvas, name, choices.shown_names[seat])
    labels = {each: _("Human") if each == HUMAN else _(title) for each, title in PLAYERS.items()}
    choose = partial(choices.players.__setitem__, seat)
    alternatives(canvas, player, ("player", seat), labels, choices.players[seat], choose)
    return draw_decks(choices, canvas, decks, seat, browse)


def draw_decks(choices: Choices, canvas: Canvas, rect: FRect, seat: int, browse: Browse) -> str:
    looks = {deck: _look(choices, deck) for deck in (ANY_DECK, *choices.rules.decks())}
    mine = choices.decks[seat] if choices.decks[seat] in looks else _MORE
    if isinstance(choices.rules, CollectibleRules):
        summary = _("Ready-made decks, your own, and the deck builder. Ctrl+V pastes a list.")
        more = DeckLook(_("More decks…"), Badge("book", EDGE), summary)
        looks[_MORE] = choices.brought[choices.decks[seat]][1] if mine == _MORE else more
    roomy = rect.height >= _TALL - 16
    grand = rect.height >= _GRAND - 16
    height = rect.height - 64 if grand else 116
    row = FRect(rect.left, rect.centery - height / 2 - 18, rect.width, height) if roomy else rect
    pointed = ""
    for tile, (deck, look) in zip(columns(row, len(looks), 6), looks.items(), strict=True):
        choose = (
            partial(browse, seat) if deck == _MORE else partial(choices.choose_deck, seat, deck)
        )
        chosen = deck == mine
        spot = Spot(("deck", seat, deck), tile, choose, group=("deck", seat), chosen=chosen)
        hovered = canvas.controls.add(spot)
        pointed = look.summary if hovered else pointed
        fill = RAISED if hovered or chosen else INK
        canvas.box(tile, fill, 12, GOLD if chosen else EDGE, 3.5 if chosen else 1.5)
        if grand:
            _draw_box(canvas, tile.inflate(-14, -14), look, GOLD if chosen else PARCHMENT)
            continue
        radius = (tile.height - 38) * 0.46
        badge(canvas, (tile.centerx, tile.centery - 12), radius, look.badge)
        at, colour = (tile.centerx, tile.bottom - (20 if roomy else 15)), GOLD if chosen else None
        canvas.text(look.title, at, 20, colour or PARCHMENT, Face.BOLD, "center", tile.width - 10)
    if not roomy:
        return pointed
    summary = pointed or looks[mine].summary
    canvas.text(summary, (row.left + 4, row.bottom + 24), 22, MUTED, width=row.width - 8)
    return ""


def _draw_box(canvas: Canvas, rect: FRect, look: DeckLook, colour: Colour) -> None:
    art = FRect(rect.topleft, (rect.width, rect.height - 72))
    cards.scene(canvas, art, look.title, look.badge.emblem, look.badge.colour)
    canvas.paragraph(look.title, (rect.left, art.bottom + 6, rect.width, 66), 25, colour, "center")


def _look(choices: Choices, deck: str) -> DeckLook:
    table = TABLES[choices.rules.id]
    if deck != ANY_DECK:
        return table.deck_look(deck)
    summary = _("Picked at random when the game starts.")
    if choices.mode.decks:
        titles = ", ".join(table.deck_look(each).title for each in choices.mode.decks)
        summary = _("Picked at random from: {decks}.").format(decks=titles)
    return DeckLook(_("Random"), Badge("perspective-dice-six", EDGE), summary)
