"""The ways from other scenes into the reference. Each loads it late, so start-up pays nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.ui.widgets.cards import Picture

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.reference.book import Place
    from game.ui.reference.reader import Reader


def rules(app: App, game: str, place: Place | None = None) -> Reader:
    from game.ui.reference.scene import Reference

    scene = Reference(app, game)
    if place is not None:
        scene.reader.begin(place)
    app.push(scene)
    return scene.reader


def gallery(app: App, game: str) -> None:
    from game.ui.reference.scene import Reference

    app.push(Reference(app, game, at_cards=True))


def subject(app: App, game: str, name: str) -> None:
    from game.ui.reference.book import book_of

    rules(app, game, book_of(game).find(name))


def terms(app: App, game: str, notes: Sequence[tuple[str, str]], card: Picture | None) -> None:
    """At the first of them, with the card that bears them beside the article."""
    from game.ui.reference.book import book_of
    from game.ui.reference.exhibits import Exhibit

    places = (book_of(game).find(term) for term, _meaning in notes)
    reader = rules(app, game, next(filter(None, places), None))
    reader.card = card and Exhibit(card, notes)
