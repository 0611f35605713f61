"""How each game's cards look outside its table."""

from abc import ABC, abstractmethod

from pygame.typing import Point

from game.collectible.legality import Counted
from game.engine.files import Data
from game.engine.language import N_, _
from game.library.records import MAGIC, POKEMON
from game.library.traits import traits
from game.ui.canvas import Canvas
from game.ui.tables.magic import faces as magic_faces
from game.ui.tables.magic import symbols as mana
from game.ui.tables.magic.looks import help_in
from game.ui.tables.pokemon import faces as pokemon_faces
from game.ui.tables.pokemon import glossary
from game.ui.tables.pokemon import symbols as energy
from game.ui.tables.pokemon.wording import wording
from game.ui.theme import EDGE, MUTED, Colour
from game.ui.widgets import photos
from game.ui.widgets.cards import Picture
from game.ui.widgets.seats import Badge


class Looks(ABC):
    client: str
    """The program that reads an export."""
    curve: str

    @abstractmethod
    def face(self, record: Data) -> Picture: ...

    @abstractmethod
    def name(self, record: Data) -> str: ...

    @abstractmethod
    def keywords(self, record: Data) -> list[tuple[str, str]]: ...

    @abstractmethod
    def badge(self, record: Data) -> Badge: ...

    @abstractmethod
    def draw_colour(self, canvas: Canvas, colour: str, centre: Point, size: float) -> None: ...

    @abstractmethod
    def draw_cost(self, canvas: Canvas, record: Data, right: Point, size: float) -> float:
        """At the end of a row of a list. Says where it begins."""

    def picture(self, record: Data) -> Picture:
        return photos.real(record, self.face(record))

    def star(self, cards: Counted) -> Data | None:
        """The card that stands for a deck: a dear one, of which it has several."""

        def fame(record: Data, count: int) -> float:
            kind, _colours, cost = traits(record)
            body = (
                int(record["hp"]) / 20 if str(record.get("hp")).isdecimal() else min(cost or 0, 6)
            )
            rare = "rare" in str(record.get("rarity", "")).lower() or "mythic" in record.values()
            return body + min(count, 4) / 2 + 2 * rare + 3 * (kind in ("Creature", "Pokémon"))

        return max(cards, key=lambda each: fame(*each))[0] if cards else None

    def deck_badge(self, cards: Counted) -> Badge:
        star = self.star(cards)
        return self.badge(star) if star else Badge("scroll-unfurled", EDGE)

    def tint(self, record: Data) -> Colour:
        return self.badge(record).colour


class _Pokemon(Looks):
    client = N_("Pokémon TCG Live")
    curve = N_("Energy for the dearest attack")

    def face(self, record: Data) -> Picture:
        return pokemon_faces.face(record)

    def name(self, record: Data) -> str:
        return wording(record).name

    def keywords(self, record: Data) -> list[tuple[str, str]]:
        return glossary.keywords(record)

    def badge(self, record: Data) -> Badge:
        card = wording(record)
        return Badge(card.emblem, card.colour)

    def draw_colour(self, canvas: Canvas, colour: str, centre: Point, size: float) -> None:
        energy.symbol(canvas, colour, centre, size)

    def draw_cost(self, canvas: Canvas, record: Data, right: Point, size: float) -> float:
        x = right[0]
        for colour in reversed(traits(record).colours):
            energy.symbol(canvas, colour, (x - size / 2, right[1]), size)
            x -= size + 2
        if record.get("supertype") != "Pokémon":
            return x
        stage = wording(record).kind if "Basic" not in record.get("subtypes", ()) else ""
        label = stage or _("{n} HP").format(n=record.get("hp", ""))
        return canvas.text(label, (x - 4, right[1]), 18, MUTED, anchor="midright", width=90).left


class _Magic(Looks):
    client = N_("Magic Arena")
    curve = N_("Mana cost")

    def face(self, record: Data) -> Picture:
        return magic_faces.face(record)

    def name(self, record: Data) -> str:
        return magic_faces.localised(record, "name")

    def keywords(self, record: Data) -> list[tuple[str, str]]:
        return help_in(record.get("text", ""), record)

    def badge(self, record: Data) -> Badge:
        card = magic_faces.printed(record)
        return Badge(card.emblem, card.tints[0])

    def draw_colour(self, canvas: Canvas, colour: str, centre: Point, size: float) -> None:
        mana.draw_symbol(canvas, colour, centre, size)

    def draw_cost(self, canvas: Canvas, record: Data, right: Point, size: float) -> float:
        return mana.draw_cost(canvas, mana.in_cost(record.get("manaCost", ""))[-7:], right, size)


LOOKS: dict[str, Looks] = {POKEMON: _Pokemon(), MAGIC: _Magic()}
