"""Decks shown as tiles, under a tab for each origin."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.library.catalogue import Catalogue
from game.library.decklists.deck import Decklist
from game.library.decks import Origin, Shelved
from game.library.traits import COLOURS, traits
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.decks import insight
from game.ui.decks.draft import Draft
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.theme import DANGER, EDGE, GOLD, INK, MUTED, PARCHMENT, Colour, faded, lighter
from game.ui.widgets import cards
from game.ui.widgets.buttons import alternatives


class Tiles:
    """Opens each deck once, when it is first wanted: judging one compiles its cards."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._drafts: dict[str, Draft | str] = {}
        self._unjudged = 0
        """How many of this frame's tiles were not yet opened."""

    def begin_frame(self) -> None:
        self._unjudged = 0

    @property
    def behind(self) -> bool:
        """A frame judges one deck of real cards, so that a page of them never holds the window."""
        return self._unjudged > 1

    def _ready(self, deck: Shelved) -> Draft | str | None:
        if deck.name not in self._drafts and deck.origin is not Origin.BUILT_IN:
            self._unjudged += 1
            if self.behind:
                return None
        return self.opened(deck)

    def opened(self, deck: Shelved) -> Draft | str:
        """The deck with its verdict, or why it cannot be read."""
        if deck.name not in self._drafts:
            try:
                listed = deck.open(self._catalogue)
                self._drafts[deck.name] = Draft(self._catalogue, listed, deck.path, deck.saved)
            except TreTavoliError as error:
                self._drafts[deck.name] = str(error)
        return self._drafts[deck.name]

    def draw(
        self, canvas: Canvas, rect: FRect, deck: Shelved, chosen: bool, click: Callable[[], None]
    ) -> None:
        draft, game = self._ready(deck), self._catalogue.rules.id
        hovered = canvas.controls.add(Spot(("deck", deck.name), rect, click))
        canvas.shadow(rect, 14, 14)
        canvas.panel(rect, GOLD if chosen else MUTED if hovered else EDGE)
        art = FRect(rect.left + 8, rect.top + 8, rect.width - 16, 150)
        if draft is None:
            canvas.box(art, INK, 8)
            return
        listed = draft.deck if isinstance(draft, Draft) else Decklist(deck.name)
        emblem, tint = LOOKS[game].deck_badge(listed.known())
        cards.scene(canvas, art, deck.name, emblem, tint)
        for at, colour in enumerate(_colours(listed, game)):
            LOOKS[game].draw_colour(canvas, colour, (art.right - 22 - 32 * at, art.bottom - 22), 28)
        if deck.set:
            title = self._catalogue.set_title(deck.set)
            lettering = canvas.lettering(title, 19, width=art.width - 80)
            pill = FRect(art.left + 6, art.top + 6, canvas.extent(lettering).x + 16, 26)
            canvas.box(pill, faded(INK, 205), 7)
            canvas.blit(lettering, pill.center)
        left, width = rect.left + 16, rect.width - 32
        canvas.text(listed.name, (left, art.bottom + 28), 28, PARCHMENT, Face.BOLD, width=width)
        text, tone = _standing(draft)
        canvas.text(text, (left, art.bottom + 62), 22, tone, width=width)


def draw_origins(
    canvas: Canvas,
    rect: FRect,
    decks: Sequence[Shelved],
    chosen: Origin,
    choose: Callable[[Origin], None],
) -> None:
    titles = {
        Origin.SAVED: _("Your decks"),
        Origin.READY_MADE: _("Ready-made"),
        Origin.BUILT_IN: _("Built-in"),
    }
    origins = [deck.origin for deck in decks]
    labels = {origin: f"{title} ({origins.count(origin)})" for origin, title in titles.items()}
    alternatives(canvas, rect, ("origin",), labels, chosen, choose)


def draw_nothing(canvas: Canvas, area: FRect, origin: Origin, problem: str | None = None) -> None:
    """How an empty tab comes to have decks."""
    text = (
        _("Build a deck, paste a list with Ctrl+V, or drop a deck's file on this window.")
        if origin is Origin.SAVED
        else _("The era's ready-made decks come with the real cards.")
    )
    canvas.paragraph(problem or text, area.inflate(-400, 0), 30, MUTED, "center")


def _standing(draft: Draft | str) -> tuple[str, Colour]:
    if not isinstance(draft, Draft):
        return _("Its file cannot be read"), lighter(DANGER, 0.25)
    text, colour = insight.standing(draft.verdict)
    sizes = filter(None, (draft.deck.size(), draft.deck.size(side=True)))
    return f"{' + '.join(map(str, sizes)) or 0} · {text}", colour


def _colours(deck: Decklist, game: str) -> list[str]:
    """Those of its spells, or of its Energy."""
    kinds = [traits(slot.record) for slot in deck.part(side=False) if slot.key]
    used = {c for kind, colours, _cost in kinds if kind not in ("Land", "Pokémon") for c in colours}
    return [colour for colour in reversed(COLOURS[game][:-1]) if colour in used][:6]
