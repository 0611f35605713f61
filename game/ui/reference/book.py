"""A game's articles, from `assets/reference`, joined to the terms that its table explains."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.engine.bundled import ASSETS
from game.engine.files import blaming, convert, read_toml
from game.engine.language import _, current_language, translated
from game.ui.reference.markup import Block, Form, Span, parse
from game.ui.tables.kinds import TABLES

_SHARED = "table"


class Wording(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    chapter: str
    title: str
    text: str
    aliases: str = ""
    """More words that a search finds it by."""


class Article(Wording, frozen=True):
    emblem: str
    it: Wording
    terms: tuple[str, ...] = ()
    """By their English titles. Their meanings are the table's own."""

    def wording(self, language: str | None = None) -> Wording:
        return self.it if (language or current_language()) == "it" else self


class Place(NamedTuple):
    """An article, or one of its terms."""

    article: str
    term: str | None = None


class Book:
    def __init__(self, game: str) -> None:
        self.articles = _read(game) | _read(_SHARED)
        self.meanings = dict(TABLES[game].terms())
        self.contents = [Place(name) for name in self.articles]
        self.terms = [
            Place(name, term) for name, article in self.articles.items() for term in article.terms
        ]

    def find(self, name: str) -> Place | None:
        """By an article's id, or by the title of a term or an article, translated or not."""
        if name in self.articles:
            return Place(name)
        places = (*self.terms, *self.contents)
        return next((each for each in places if name in (each.term, self.title(each))), None)

    def title(self, place: Place, language: str | None = None) -> str:
        if place.term is None:
            return self.articles[place.article].wording(language).title
        return translated(place.term, language or current_language())

    def blocks(self, name: str) -> list[Block]:
        """Its terms come after its text, but before a closing tip."""
        article = self.articles[name]
        blocks = parse(article.wording().text)
        at = len(blocks) - (blocks[-1].form is Form.TIP)
        blocks[at:at] = [
            Block(Form.TERM, (Span(_(self.meanings[term])),), (Span(_(term), bold=True),), term)
            for term in article.terms
        ]
        return blocks


def _read(name: str) -> dict[str, Article]:
    path = ASSETS / "reference" / f"{name}.toml"
    with blaming(path):
        return convert(read_toml(path), dict[str, Article])


@cache
def book_of(game: str) -> Book:
    return Book(game)
