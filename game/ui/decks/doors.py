"""The ways from other scenes into these. Each loads the library late, so start-up pays nothing."""

from __future__ import annotations

from collections.abc import Callable, Set
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.collectible.rules import Brought, CollectibleRules
from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.registry import collectibles, rules_named
from game.ui.scene import COMMAND
from game.ui.tables.table import DeckLook
from game.ui.widgets.seats import Badge

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.play import Play


def is_command(key: int, modifiers: int, letter: int) -> bool:
    return key == letter and bool(modifiers & COMMAND)


def shelf(app: App, game: str | None = None, pick: Callable[[str], None] | None = None) -> None:
    from game.ui.decks.shelf import Shelf

    app.push(Shelf(app, game or next(iter(collectibles())), pick))


def get_cards(app: App, game: str | None = None) -> None:
    from game.ui.decks.getting import GetCards

    app.push(GetCards(app, game))


def paste(app: App) -> None:
    from game.ui.decks import bringing

    bringing.paste(app)


def paste_key(app: App, key: int, modifiers: int) -> bool:
    """Says whether it was Ctrl+V."""
    if is_paste := is_command(key, modifiers, pygame.K_v):
        paste(app)
    return is_paste


def take_file(app: App, path: Path) -> bool:
    """Says whether it was a decklist or a card database."""
    from game.ui.decks import bringing

    return bringing.take_file(app, path)


def sideboard(game: Play) -> None:
    from game.ui.decks.between import Between

    match = game.match
    assert isinstance(match.rules, CollectibleRules)
    assert match.state.outcome is not None
    winners = match.state.outcome.winners
    game.app.push(Between(game.app, match.rules, match.setup, winners, game.play_next))


def deck_badge(setup: Setup, seat: int) -> Badge | None:
    """That of a deck which a player has brought."""
    deck = setup.seats[seat].deck
    if deck in rules_named(setup.game).decks() or deck not in setup.cards["decks"]:
        return None
    from game.ui.decks.looks import LOOKS

    records, counts = setup.cards["cards"], setup.cards["decks"][deck]
    return LOOKS[setup.game].deck_badge([(records[key], n) for key, n in counts.items()])


def brought(rules: Rules, names: Set[str]) -> dict[str, tuple[Brought, DeckLook]]:
    """Those of these saved and ready-made decks that can be played."""
    if not (names and isinstance(rules, CollectibleRules)):
        return {}
    from game.library import decks
    from game.library.catalogue import usable_catalogue
    from game.library.decklists.verdict import bring
    from game.ui.decks.looks import LOOKS

    catalogue, found = usable_catalogue(rules)[0], {}
    for shelved in (each for each in decks.shelf(catalogue) if each.name in names):
        with suppress(TreTavoliError):
            deck = shelved.open(catalogue)
            ready, notice = bring(deck, catalogue)
            summary = notice or _("{deck}. Click it to choose another.").format(deck=deck.name)
            found[shelved.name] = (
                ready,
                DeckLook(deck.name, LOOKS[rules.id].deck_badge(deck.known()), summary),
            )
    return found
