"""Long work behind a progress bar: the window stays alive, and Cancel is always at hand."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Generic, TypeVar

from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.library.download import Progress
from game.library.fetching import CancelledError
from game.ui.canvas import Canvas
from game.ui.scenes.dialogs import Dialog
from game.ui.theme import MUTED
from game.ui.widgets.bars import progress_bar
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")

Report = Callable[[Progress], None]
_GRACE = 0.5
"""Seconds that cancelled work has to end. Work that waits on a silent host ends unwatched."""


class Working(Dialog, Generic[T]):
    def __init__(
        self,
        app: App,
        titles: tuple[str, str],
        work: Callable[[Report, threading.Event], T],
        done: Callable[[T], None],
    ) -> None:
        """`titles` are for while it works, and for if it fails. It starts with the next frame."""
        super().__init__(app)
        self._titles, self._work, self._done = titles, work, done
        self.progress = Progress(0.0, "")
        self.outcome: Future[T] = Future()
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def started(self) -> bool:
        return self._thread is not None

    def cancel(self) -> None:
        """A stray right click must not throw a download away."""

    def back(self) -> None:
        self._stop.set()
        if self._thread is not None:
            self._thread.join(_GRACE)
        self._finish()

    def close(self) -> None:
        self._stop.set()

    def update(self, seconds: float) -> bool:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="library", daemon=True)
            self._thread.start()
        elif self.outcome.done():
            self._finish()
        return True

    def _run(self) -> None:
        try:
            self.outcome.set_result(self._work(self._report, self._stop))
        except Exception as error:
            self.outcome.set_exception(error)

    def _report(self, progress: Progress) -> None:
        self.progress = progress

    def _finish(self) -> None:
        self.app.pop()
        if not self.outcome.done():
            return
        try:
            result = self.outcome.result()
        except CancelledError:
            return
        except (TreTavoliError, OSError) as error:
            self.app.tell(self._titles[1], str(error))
        else:
            self._done(result)

    def draw(self, canvas: Canvas) -> None:
        cancel = Button("cancel", _("Cancel"), self.back)
        body = self.frame(canvas, self._titles[0], (900, 110), [cancel])
        share, doing = self.progress
        track = FRect(body.left, body.top + 10, body.width, 30)
        progress_bar(canvas, track, share)
        canvas.paragraph(doing, (body.left, track.bottom + 16, body.width, 60), 24, MUTED, "midtop")
