"""What a player pastes or drops: a decklist opens in the builder, a database is imported."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.engine.errors import TreTavoliError
from game.engine.files import blaming
from game.engine.language import _
from game.library.catalogue import Catalogue
from game.library.decklists import reading
from game.library.decks import guess_game
from game.library.sorting import Sort, sort_of
from game.registry import collectibles
from game.ui.decks.builder import Builder
from game.ui.decks.draft import Draft
from game.ui.decks.getting import Importing
from game.ui.decks.sharing import clipboard, paste_failure
from game.ui.scenes.dialogs import spoken

if TYPE_CHECKING:
    from game.ui.app import App


@runtime_checkable
class Chooser(Protocol):
    """A scene in which the decks of one game are chosen."""

    @property
    def game(self) -> str: ...

    def use_deck(self, name: str) -> None: ...


def paste(app: App) -> None:
    text = clipboard()
    try:
        _open_list(app, text, _("Pasted deck"))
    except TreTavoliError as error:
        app.tell(_("This list cannot be read"), paste_failure(text, error))


def take_file(app: App, path: Path) -> bool:
    """Says whether it was a decklist or a card database."""
    sort = sort_of(path)
    if sort is Sort.DATABASE:
        if isinstance(app.scene, Importing) and not app.scene.started:
            app.scene.paths.append(path)
        else:
            app.push(Importing(app, path))
    elif sort is Sort.DECKLIST:
        try:
            text = reading.file_text(path)
            with blaming(path):
                _open_list(app, text, path.stem)
        except TreTavoliError as error:
            app.tell(_("This list cannot be read"), spoken(str(error)))
    return sort is not Sort.OTHER


def set_up(app: App, game: str, deck: str) -> None:
    """Open the set-up screen, with this deck chosen."""
    # Imported here because the set-up screen opens these scenes.
    from game.ui.scenes.setup import SetUp

    scene = SetUp(app, game)
    app.push(scene)
    scene.use_deck(deck)


def _use(app: App, game: str, deck: str) -> None:
    if isinstance(app.scene, Chooser) and app.scene.game == game:
        app.scene.use_deck(deck)
    else:
        set_up(app, game, deck)


def _open_list(app: App, text: str, name: str) -> None:
    games = collectibles()
    at_hand = next((each.game for each in reversed(app.scenes) if isinstance(each, Chooser)), None)
    game, deck = guess_game(text, name, list(games.values()), at_hand)
    draft = Draft(Catalogue(games[game]), deck)
    draft.mark_unsaved()
    builder = Builder(app, draft, partial(_use, app, game))
    app.push(builder)
    builder.greet()
