"""What can be checked of any screen without knowing what it shows."""

import re
import tomllib
from itertools import combinations
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine import language
from game.engine.bundled import ASSETS, LEVELS
from game.ui import fonts, steering
from game.ui.canvas import Canvas
from tests.ui import keyboard

WORD = re.compile(r"[^\W\d_]{2,}…?")
_NOT_PROSE = re.compile(r"`[^`]*`|\S*[/\\]\S*[/\\]\S*|\S+\.(json|tmx|toml|txt)\b|\{[^{}]*\}")
"""What people type, the names of files, placeholders and mana symbols."""


def words(text):
    return set(WORD.findall(_NOT_PROSE.sub(" ", text).lower()))


def _italian(data, inside=False):
    if isinstance(data, dict):
        return {w for key, part in data.items() for w in _italian(part, inside or key == "it")}
    if isinstance(data, list):
        return {word for part in data for word in _italian(part, inside)}
    return words(data) if inside and isinstance(data, str) else set()


def italian_of_the_files():
    """The words under every key `it` of the cards, decks, lessons and puzzles."""
    paths = [*ASSETS.rglob("*.toml"), *LEVELS.rglob("*.toml")]
    return _italian([tomllib.loads(path.read_text("utf-8")) for path in paths])


class Proofreader:
    """It sees all that a font renders, and all that the catalogue gives out."""

    def __init__(self, monkeypatch, known):
        self.known, self.rendered = set(known), set()
        reader, catalogue, real_font = self, language._catalogue("it"), fonts.font

        class Watched:
            def __init__(self, font):
                vars(self).update(font=font)

            def __getattr__(self, name):
                return getattr(self.font, name)

            def __setattr__(self, name, value):
                setattr(self.font, name, value)

            def render(self, text, *others, **named):
                reader.rendered.add(text)
                return self.font.render(text, *others, **named)

        class Missing:
            gettext = ngettext = staticmethod(lambda message, *_plural: "\0" + message)

        def noted(translate):
            def translated(*message):
                text = translate(*message)
                if text not in seen and not text.startswith("\0"):
                    seen.add(text)
                    self.known |= words(text)
                return text.removeprefix("\0")

            return translated

        seen = set()
        monkeypatch.setattr(fonts, "font", lambda *which: Watched(real_font(*which)))
        monkeypatch.setattr(catalogue, "_fallback", Missing)
        monkeypatch.setattr(catalogue, "gettext", noted(catalogue.gettext))
        monkeypatch.setattr(catalogue, "ngettext", noted(catalogue.ngettext))

    def strange(self):
        """The texts rendered since the last call that hold a word, or a stump, that none gave."""
        rendered, self.rendered = self.rendered, set()
        return sorted(text for text in rendered if not words(text) <= self.known)


class Lettering(NamedTuple):
    text: str
    ink: Rect
    ground: Rect
    """The last box that was drawn under its middle, or else the window."""
    hidden: bool = False


def letterings(app, monkeypatch, text_size):
    """Draw the top scene at a text size, and say what it wrote straight onto the window."""
    canvas, texts, boxes, found = app.canvas, {}, [app.canvas.surface.get_rect()], []
    blit, box = Canvas.blit, Canvas.box

    def named(real):
        def lettered(self, text, *others, **keywords):
            sprite = real(self, text, *others, **keywords)
            texts[id(sprite)] = text, sprite
            return sprite

        return lettered

    def blitted(self, sprite, *others, **keywords):
        place = blit(self, sprite, *others, **keywords)
        if self is canvas and id(sprite) in texts:
            ink = sprite.get_bounding_rect(128).move(canvas.size(place.topleft))
            under = (it for it in boxes[::-1] if it.collidepoint(ink.center))
            # A rule of a chart is no box.
            ground = next((it for it in under if min(it.size) > 3), boxes[0])
            found.append(Lettering(texts[id(sprite)][0], ink, ground))
        return place

    def boxed(self, rect, fill, *others, **keywords):
        if self is canvas and fill is not None:
            area = Rect([canvas.pixels(side) for side in pygame.FRect(rect)])
            fills_a_bar = boxes[-1].contains(area) and boxes[-1].height - area.height < 5
            boxes.append(boxes[-1] if fills_a_bar else area)
            for index, each in enumerate(found):
                if boxes[-1].colliderect(each.ink):
                    found[index] = each._replace(hidden=True)
        box(self, rect, fill, *others, **keywords)

    chosen, app.settings.text_size = app.settings.text_size, text_size
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "lettering", named(Canvas.lettering))
        patch.setattr(Canvas, "wrapped", named(Canvas.wrapped))
        patch.setattr(Canvas, "blit", blitted)
        patch.setattr(Canvas, "box", boxed)
        canvas.text_size = text_size
        app.scene.render(canvas)
    app.settings.text_size = canvas.text_size = chosen
    return found


def clipped(found):
    """What runs out of its box, and what runs into other lettering. A pixel or two may touch."""
    shown = [each for each in found if each.ink and not each.hidden]
    faults = {(each.text,) for each in shown if not each.ground.inflate(4, 4).contains(each.ink)}
    for one, other in combinations(shown, 2):
        if one.ink.inflate(-2, -2).colliderect(other.ink.inflate(-2, -2)):
            faults.add((one.text, other.text))
    return faults


def out_of_reach(scene):
    """The spots that the mouse can use or read, and that no keys lead to."""
    wanted = {spot.key for spot in steering.places(scene.controls.spots)}
    return wanted - keyboard.routes(scene).keys()
