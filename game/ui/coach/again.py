"""Try again from here: a new game that shares its beginning with an old one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.match import Match
from game.engine.setup import HUMAN, Setup
from game.registry import seat_names
from game.storage.autosaves import Autosave

if TYPE_CHECKING:
    from game.ui.app import App


def try_again(app: App, match: Match, step: int, seat: int | None) -> None:
    """It has an autosave of its own, and is no part of a best of three."""
    # Imported here because a game's result opens the review.
    from game.ui.scenes.opening import start
    from game.ui.scenes.play import Play

    branch = match.branch(step, replace(_taken_over(match.setup, seat), contest=None))
    app.to_title()
    app.push(Play(app, branch, Autosave(), start))


def _taken_over(setup: Setup, seat: int | None) -> Setup:
    """If an AI had the seat, it changes places with the people, or else just gets up."""
    if seat is None or setup.seats[seat].player == HUMAN:
        return setup
    level = setup.seats[seat].player
    players = [level if each.player == HUMAN else each.player for each in setup.seats]
    players[seat] = HUMAN
    kept = [it.name * (it.player == new) for it, new in zip(setup.seats, players, strict=True)]
    changes = zip(setup.seats, players, seat_names(players, kept), strict=True)
    seats = tuple(replace(each, player=player, name=name) for each, player, name in changes)
    return replace(setup, seats=seats)
