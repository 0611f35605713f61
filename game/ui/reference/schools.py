"""Tash-Kalar's cards, deck by deck."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.engine.language import N_, _
from game.library.records import folded
from game.tashkalar.cards import SCHOOLS, Being, Card, Flare, Task, printed, read_card
from game.ui.canvas import Canvas, centred, columns
from game.ui.controls import Spot
from game.ui.reference.exhibits import Exhibit
from game.ui.tables.tashkalar import faces, glossary, tokens
from game.ui.theme import CAN_PLAY, MUTED
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, button, chip
from game.ui.widgets.entry import Entry
from game.ui.widgets.pages import Pages

_DECKS = SCHOOLS | {"legends": N_("Legends"), "flares": N_("Flares"), "tasks": N_("Tasks")}
_CARD = 240


class _Listed(NamedTuple):
    card: Card
    decks: list[str]
    """The two Imperial schools have the same cards."""
    names: str
    text: str


@cache
def _listed() -> dict[str, _Listed]:
    listed: dict[str, _Listed] = {}
    for deck, records in printed(tuple(SCHOOLS), {}).items():
        for card in map(read_card, records):
            wordings = [each for each in (card, card.it) if each is not None]
            names = folded(" ".join(each.name for each in wordings))
            text = folded(" ".join(each.text for each in wordings))
            # Two schools may each have a card of one name.
            same = (key for key, each in listed.items() if each.card == card)
            key = next(same, f"{deck}/{card.name}")
            listed.setdefault(key, _Listed(card, [], names, text)).decks.append(deck)
    return listed


def _exhibit(card: Card, deck: str) -> Exhibit:
    if isinstance(card, Being):
        colour = tokens.school_look(deck).badge.colour if deck in SCHOOLS else tokens.LEGEND
        picture = faces.being(card, colour)
    elif isinstance(card, Flare):
        picture = faces.flare(card, None, heroic_only=False)
    else:
        assert isinstance(card, Task)
        picture = faces.task(card)
    return Exhibit(picture, glossary.keywords(card))


def built_in() -> Sequence[Exhibit]:
    return [_exhibit(each.card, each.decks[0]) for each in _listed().values()]


class Schools:
    def __init__(self) -> None:
        self.search = Entry(("search",), "", 80)
        self.pages = Pages(5, 2)
        self.keys: list[str] = []
        self._deck: str | None = None
        self._asked: object = None

    def exhibit(self, key: str) -> Exhibit:
        card, decks, _names, _text = _listed()[key]
        return _exhibit(card, self._deck if self._deck in decks else decks[0])

    def update(self, seconds: float) -> bool:
        self._refresh()
        return self.search.update(seconds)

    def _refresh(self) -> None:
        if self._asked == (self.search.text, self._deck):
            return
        self._asked, self.pages.top = (self.search.text, self._deck), 0
        words = folded(self.search.text).split()
        found = {
            key: not all(word in each.names for word in words)
            for key, each in _listed().items()
            if self._deck in (None, *each.decks)
            and all(word in each.names or word in each.text for word in words)
        }
        self.keys = sorted(found, key=found.__getitem__)

    def _flip(self, deck: str) -> None:
        self._deck = None if deck == self._deck else deck

    def _clear(self) -> None:
        self._deck, self.search.text = None, ""

    def draw(self, canvas: Canvas, rect: FRect, take: Callable[[str], None]) -> None:
        self._refresh()
        self.search.draw(canvas, FRect(rect.topleft, (rect.width, 56)), _("Search names and text"))
        row = FRect(rect.left, rect.top + 68, rect.width, 44)
        for deck, place in zip(_DECKS, columns(row, len(_DECKS), 8), strict=True):
            flip = partial(self._flip, deck)
            chip(canvas, place, ("deck", deck), _(_DECKS[deck]), deck == self._deck, flip)
        area = FRect(rect.left, row.bottom + 20, rect.width, rect.bottom - row.bottom - 84)
        self.pages.across = int(area.width // (_CARD + 12))
        self.pages.down = int(area.height // (cards.height_for(_CARD) + 12))
        canvas.controls.add_list(area, self.pages.scroll)
        for key, cell in self.pages.shown(self.keys, area, 12):
            width = min(cell.width, cell.height * cards.SIZE[0] / cards.SIZE[1]) - 8
            place = centred(cell.center, width, cards.height_for(width))
            hovered = canvas.controls.add(Spot(("card", key), place, partial(take, key)))
            glow = CAN_PLAY if hovered else None
            cards.draw(canvas, self.exhibit(key).picture, place.center, width, glow=glow)
        if not self.keys:
            at = (area.centerx, area.centery - 50)
            canvas.text(_("No card fits this search."), at, 30, MUTED, anchor="center")
            clear = Button("reset", _("Clear filters"), self._clear)
            button(canvas, centred((area.centerx, area.centery + 24), 400, 60), clear)
        self.pages.draw(canvas, FRect(rect.right - 380, rect.bottom - 50, 380, 50), "cards")
