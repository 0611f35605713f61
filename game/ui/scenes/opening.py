"""The ways to a table: a new game, a saved one, a replay."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.reenacting import reenact
from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.engine.match import Match
from game.engine.setup import Setup
from game.registry import rules_named
from game.storage import arenas, courses, saves
from game.storage.autosaves import Autosave
from game.ui.coach.review import Review
from game.ui.decks import doors
from game.ui.learning import doors as learning
from game.ui.scenes.play import Play
from game.ui.scenes.replay import Replay

if TYPE_CHECKING:
    from game.ui.app import App


def start(app: App, setup: Setup) -> None:
    match = Match(rules_named(setup.game), setup)
    app.to_title()
    app.push(Play(app, match, Autosave(), start))


def open_file(app: App, path: Path) -> None:
    """A file that was dropped on the window, or named on the command line."""
    # Imported here so that start-up does not load the library.
    from game.library.sorting import Sort, sort_of

    if path.suffix.lower() == arenas.SUFFIX:
        # Imported here because the set-up screen starts its games through this module.
        from game.ui.scenes.setup import offer_map

        offer_map(app, path)
    elif path.suffix.lower() == courses.SUFFIX:
        learning.receive(app, path)
    elif sort_of(path) is Sort.REPORT:
        open_report(app, path)
    elif not doors.take_file(app, path):
        open_save(app, path)


def open_report(app: App, path: Path) -> None:
    """Try for the fault again, and seat the player at the position in which it happened."""
    try:
        found = reenact(path)
    except TreTavoliError as error:
        app.tell(_("This game cannot be opened"), str(error))
        return
    if found.match is not None:
        app.to_title()
        app.push(Play(app, found.match, Autosave(), start))
    app.tell(_("A report of an error"), "\n\n".join(filter(None, [*found.verdict, found.notice])))


def open_save(app: App, path: Path, watch: bool = False, review: bool = False) -> None:
    """Go on with a saved game, or watch it if it is over."""
    autosave = Autosave(path) if path.parent == saves.autosaves_folder() else None
    try:
        match, notice = saves.read_save(path)
    except TreTavoliError as error:
        app.tell(_("This game cannot be opened"), str(error))
        return
    outcome = match.state.outcome
    if review:
        app.push(Review(app, match))
    elif watch or (outcome is not None and not match.setup.goes_on(outcome.winners)):
        app.push(Replay(app, match))
    else:
        # Only an autosave that replayed whole is written over: any other file stays as it is.
        autosave = autosave if autosave and notice is None else Autosave()
        app.to_title()
        app.push(Play(app, match, autosave, start))
    if notice is not None:
        app.tell(_("This game was restored in part"), f"{path}: {notice}")
