"""Where the parts of the frame that every table shares lie in a window."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.widgets import cards, notes, notices

_MARGIN = 20
_COLUMN = 330


class Layout(NamedTuple):
    left: FRect
    play: FRect
    prompt: FRect
    hand: FRect
    preview: FRect
    log: FRect
    buttons: FRect

    @staticmethod
    def of(window: FRect, text_size: float = 1, wordy: bool = False) -> Layout:
        """Larger text widens the column that is read: the large card and the log.

        If it is `wordy`, the card does not grow, so that the log loses none of its height.
        """
        column = _COLUMN * (1 + text_size) / 2
        inner = window.inflate(-2 * _MARGIN, -2 * _MARGIN)
        left = FRect(inner.left, inner.top, _COLUMN, inner.height)
        right = FRect(inner.right - column, inner.top, column, inner.height)
        start, width = left.right + _MARGIN, right.left - left.right - 2 * _MARGIN
        cards_area = FRect(start + 20, window.bottom - 254, width - 40, 240)
        prompt = FRect(start, cards_area.top - 54, width, notices.PROMPT_HEIGHT)
        card = _COLUMN if wordy else column
        preview = FRect(right.centerx - card / 2, right.top, card, cards.height_for(card))
        buttons = FRect(right.left, right.bottom - 126, column, 126)
        log = FRect(right.left, preview.bottom + 16, column, buttons.top - preview.bottom - 32)
        play = FRect(start, 8, width, prompt.top - 14)
        return Layout(left, play, prompt, cards_area, preview, log, buttons)

    def beside(self, canvas: Canvas) -> FRect:
        """The room for help to the left of the large card, clear of the question and the hand."""
        return notes.beside(canvas, self.preview, self.prompt.top - 6)
