"""Finding articles and terms, in either language and whatever the case and accents."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from game.engine.language import LANGUAGES, translated
from game.library.records import folded
from game.ui.reference.book import Book, Place
from game.ui.reference.markup import parse

_NEAR = 78
"""How alike, of 100, a mistyped word and a title must be."""


class _Entry(NamedTuple):
    place: Place
    titles: list[str]
    fields: list[list[str]]
    """The words of its titles; then those and its aliases; then those and its text."""


def search(book: Book, text: str) -> list[Place]:
    """Whole titles first, then words of titles, of aliases, of texts. Failing all, near titles."""
    typed, entries = folded(text), _index(book)
    if not typed:
        return []
    ranks = {entry.place: _rank(entry, typed) for entry in entries}
    found = {place: rank for place, rank in ranks.items() if rank is not None}
    if found:
        return sorted(found, key=found.__getitem__)
    titled = [(title, entry.place) for entry in entries for title in entry.titles]
    titles = [title for title, _place in titled]
    near = process.extract(typed, titles, scorer=fuzz.ratio, score_cutoff=_NEAR)
    return list(dict.fromkeys(titled[at][1] for _title, _score, at in near))


def is_sought(word: str, typed: Sequence[str]) -> bool:
    """Whether a word of an article is one to mark. `typed` are folded."""
    return any(part.startswith(each) for part in folded(word).split() for each in typed)


def _rank(entry: _Entry, typed: str) -> tuple[int, int] | None:
    if typed in entry.titles:
        return 0, 0
    for rank, words in enumerate(entry.fields, 1):
        counts = [sum(word.startswith(each) for word in words) for each in typed.split()]
        if all(counts):
            is_phrase = f" {typed}" in " ".join(["", *words])
            return 2 * rank - is_phrase, -min(counts)
    return None


@cache
def _index(book: Book) -> list[_Entry]:
    return [_entry(book, place) for place in (*book.terms, *book.contents)]


def _entry(book: Book, place: Place) -> _Entry:
    titles = [folded(book.title(place, language)) for language in LANGUAGES]
    if place.term is None:
        wordings = [book.articles[place.article].wording(language) for language in LANGUAGES]
        aliases = [wording.aliases for wording in wordings]
        blocks = (block for wording in wordings for block in parse(wording.text))
        texts = [span.text for block in blocks for span in block.spans]
    else:
        aliases = []
        texts = [translated(book.meanings[place.term], language) for language in LANGUAGES]
    fields = (titles, titles + aliases, titles + aliases + texts)
    return _Entry(place, titles, [folded(" ".join(field)).split() for field in fields])
