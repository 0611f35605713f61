"""Every card of a game, to be looked through."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from pygame import FRect

from game.collectible.rules import CollectibleRules
from game.engine.files import Data
from game.engine.language import _
from game.library.catalogue import usable_catalogue
from game.library.decklists.deck import Decklist
from game.ui.canvas import Canvas
from game.ui.decks.draft import Draft
from game.ui.decks.gallery import Gallery
from game.ui.decks.looks import LOOKS
from game.ui.reference.exhibits import Exhibit
from game.ui.scenes.dialogs import spoken
from game.ui.widgets.entry import Entry
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App


class Collection(Protocol):
    """It draws each card on a spot `("card", key)`."""

    search: Entry
    pages: Pages
    keys: list[str]
    """Those that fit the search and the filters."""

    def exhibit(self, key: str) -> Exhibit | None: ...

    def update(self, seconds: float) -> bool: ...

    def draw(self, canvas: Canvas, rect: FRect, take: Callable[[str], None]) -> None: ...


class Binder(Gallery):
    """The deck builder's gallery, beside a deck that stays empty."""

    def __init__(self, app: App, rules: CollectibleRules) -> None:
        self.catalogue, self.problem = usable_catalogue(rules)
        super().__init__(app, Draft(self.catalogue, Decklist("")))

    def exhibit(self, key: str) -> Exhibit | None:
        record = self.catalogue.record(key)
        if record is None:
            return None
        picture, notes = _exhibit(self.catalogue.rules, record)
        refusal = self.catalogue.refusal(key)
        return Exhibit(
            picture, [(_("Not playable"), spoken(refusal)), *notes] if refusal else notes
        )


def built_in(rules: CollectibleRules) -> Sequence[Exhibit]:
    return [_exhibit(rules, record) for record in rules.built_in_cards().values()]


def _exhibit(rules: CollectibleRules, record: Data) -> Exhibit:
    looks = LOOKS[rules.id]
    return Exhibit(looks.picture(record), looks.keywords(record))
