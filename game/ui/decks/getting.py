"""Get real cards: what will be fetched and from where, and then the fetching."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _, ngettext
from game.library import fetching
from game.library.download import HOMES, Download, Progress
from game.library.importing import Imported, import_cards
from game.library.records import CardSet
from game.registry import GAMES
from game.ui.canvas import Canvas, columns
from game.ui.decks.sets import SetList
from game.ui.decks.working import Report, Working
from game.ui.fonts import Face
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.settings import pictures_switch
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT
from game.ui.widgets.buttons import Button, button, switch

if TYPE_CHECKING:
    from game.ui.app import App

_NAMED = 18
"""How many sets are listed by name."""


class GetCards(Dialog):
    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self._games = [each for each in HOMES if each in GAMES]
        self.wanted = {game} if game else set(self._games)
        self.sets = {each: dict(HOMES[each].era) for each in self._games}
        """The title of each ticked set, by its code."""
        self._offered: dict[str, list[CardSet]] = {}

    @property
    def _plan(self) -> dict[str, list[str]]:
        games = (game for game in self._games if game in self.wanted and self.sets[game])
        return {game: list(self.sets[game]) for game in games}

    def proceed(self) -> None:
        if self._plan:
            titles = (_("Getting real cards"), _("The cards could not be fetched"))
            self.app.push(Working(self.app, titles, partial(self._fetch, self._plan), self._got))

    def _fetch(
        self, plan: dict[str, list[str]], report: Report, stop: threading.Event
    ) -> list[Imported]:
        done: list[Imported] = []

        def of_all(progress: Progress) -> None:
            report(progress._replace(share=(len(done) + progress.share) / len(plan)))

        for game, codes in plan.items():
            try:
                done.append(Download(game, self.app.settings.addresses, of_all, stop).run(codes))
            except fetching.FetchError as error:
                if not done:
                    raise
                raise TreTavoliError(f"{error}\n\n{_summary(done)}") from error
            # Trying again after a failure then asks only for the rest.
            self.wanted = self.wanted - {game}
        return done

    def _got(self, done: list[Imported]) -> None:
        self.app.pop()
        then = _("Paste a decklist with Ctrl+V, or open Decks to pick one or build your own.")
        is_at_title = len(self.app.scenes) == 1
        self.app.tell(_("The cards are here"), _summary(done) + f"\n\n{then}" * is_at_title)

    def _choose_sets(self, game: str) -> None:
        def ask(report: Report, stop: threading.Event) -> list[CardSet]:
            return Download(game, self.app.settings.addresses, report, stop).sets()

        def offer(sets: list[CardSet]) -> None:
            self._offered[game] = sets
            flip = partial(self._flip_set, game)
            self.app.push(SetList(self.app, _("Sets to fetch"), sets, self.sets[game], flip))

        if game in self._offered:
            offer(self._offered[game])
        else:
            titles = (_("Fetching the list of sets"), _("The list could not be fetched"))
            self.app.push(Working(self.app, titles, ask, offer))

    def _flip_set(self, game: str, code: str) -> None:
        if self.sets[game].pop(code, None) is None:
            titles = (each.name for each in self._offered[game] if each.code == code)
            self.sets[game][code] = next(titles) or code
            self.wanted |= {game}

    def _flip_game(self, game: str) -> None:
        self.wanted ^= {game}

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", _("Cancel"), self.back),
            Button("download", _("Download"), self.proceed if self._plan else None, gold=True),
        ]
        body = self.frame(canvas, _("Get real cards"), (1400, 640), buttons)
        intro = _(
            "The cards' text and the ready-made decks come from public databases that fans keep. "
            "Nothing is fetched until you ask. You can also drop their files on this window."
        )
        canvas.paragraph(intro, (body.left, body.top, body.width, 70), 26, MUTED, "midtop")
        row = FRect(body.left, body.top + 90, body.width, 450)
        for game, place in zip(self._games, columns(row, len(self._games), 24), strict=True):
            self._draw_game(canvas, place, game)
        pictures_switch(self.app, canvas, FRect(body.left, body.bottom - 76, body.width, 68))

    def _draw_game(self, canvas: Canvas, rect: FRect, game: str) -> None:
        on, sets, inner = game in self.wanted, list(self.sets[game].values()), rect.inflate(-48, 0)
        canvas.box(rect, INK, 14, GOLD if on else EDGE, 2)
        count = ngettext(
            "{n} set, with its ready-made decks", "{n} sets, with their ready-made decks", len(sets)
        ).format(n=len(sets))
        texts = (_(GAMES[game].rules.title), count)
        place = FRect(rect.left + 12, rect.top + 14, rect.width - 24, 70)
        switch(canvas, place, ("fetch", game), texts, on, partial(self._flip_game, game))
        names = ", ".join(sets[:_NAMED]) + (", …" if len(sets) > _NAMED else "")
        colour = PARCHMENT if on else MUTED
        canvas.paragraph(names, (inner.left, rect.top + 104, inner.width, 160), 25, colour)
        source = _("From {source}").format(source=HOMES[game].title)
        canvas.text(source, (inner.left, rect.top + 296), 24, colour, Face.BOLD, width=inner.width)
        address = fetching.address(self.app.settings.addresses, game)
        address = _("Downloads are turned off") if address == fetching.OFF else address
        canvas.text(address, (inner.left, rect.top + 328), 21, MUTED, width=inner.width)
        others = Button(f"sets {game}", _("Choose other sets…"), partial(self._choose_sets, game))
        button(canvas, FRect(inner.left, rect.bottom - 78, 320, 54), others)


class Importing(Working[Imported]):
    """Files that are dropped together arrive one by one, and make one import."""

    def __init__(self, app: App, path: Path) -> None:
        titles = (_("Importing cards"), _("The cards could not be imported"))
        super().__init__(app, titles, self._import, self._imported)
        self.paths = [path]

    def _import(self, report: Report, stop: threading.Event) -> Imported:
        names = ", ".join(path.name for path in self.paths[:3])

        def watch(share: float) -> None:
            fetching.check(stop)
            report(Progress(share, names))

        return import_cards(self.paths, watch)

    def _imported(self, done: Imported) -> None:
        lines = [_summary([done]), *done.notices]
        if done.skipped:
            skipped = ngettext(
                "{n} file was skipped, as it is no card database: {names}",
                "{n} files were skipped, as they are no card databases: {names}",
                len(done.skipped),
            )
            names = ", ".join(each.path.name for each in done.skipped[:4])
            lines.append(
                skipped.format(n=len(done.skipped), names=names + "…" * bool(done.skipped[4:]))
            )
        self.app.tell(_("The cards are here"), "\n".join(lines))


def _summary(done: Sequence[Imported]) -> str:
    line = _("Cards read: {cards}. New: {new}. Updated: {updated}. Ready-made decks: {decks}.")
    return "\n\n".join(
        "\n".join(
            [
                *(_(GAMES[game].rules.title) for game in each.games if game in GAMES),
                line.format(cards=each.cards, new=each.new, updated=each.updated, decks=each.decks),
            ]
        )
        for each in done
    )
