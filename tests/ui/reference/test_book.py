"""The reference's articles, their links, and the search."""

import itertools
import random
import re
import typing
from dataclasses import fields
from enum import Enum

import pytest

from game.engine.events import Conceded, Ended, Event
from game.engine.language import set_language
from game.engine.match import Match
from game.magic import events as magic
from game.pokemon import events as pokemon
from game.registry import GAMES, collectibles, make_setup, rules_named
from game.tashkalar import events as tashkalar
from game.ui import fonts
from game.ui.reference import collection, schools
from game.ui.reference.book import Place, book_of
from game.ui.reference.markup import Block, Form, Span, parse
from game.ui.reference.search import search
from game.ui.tables.magic import subjects as magic_subjects
from game.ui.tables.pokemon import subjects as pokemon_subjects
from game.ui.tables.tashkalar import subjects as tashkalar_subjects

every_game = pytest.mark.parametrize("game", GAMES)
SUBJECTS = {
    "tash-kalar": (tashkalar, tashkalar_subjects.subject),
    "pokemon": (pokemon, lambda event: pokemon_subjects.subject(event, [{}])),
    "magic": (magic, magic_subjects.subject),
}
NEVER_SENT = (tashkalar.OnBoard, tashkalar.OnCard, tashkalar.Secret)


def links(text):
    return [span.link for block in parse(text) for span in block.spans if span.link]


@every_game
def test_every_link_leads_to_another_article_that_exists(game):
    book = book_of(game)
    for name, article in book.articles.items():
        places = {link: book.find(link) for link in links(article.text)}
        assert places, name
        assert all(place and place.article != name for place in places.values()), (name, places)


@every_game
def test_both_languages_have_the_same_articles_with_the_same_form_and_links(game):
    for name, article in book_of(game).articles.items():
        english, italian = article.text, article.it.text
        assert english != italian
        assert [each.form for each in parse(english)] == [each.form for each in parse(italian)]
        assert sorted(links(english)) == sorted(links(italian)), name
        for block in parse(english) + parse(italian):
            assert block.body, name
            assert not any(re.search(r"[][*|']", span.text) for span in block.spans), name


@every_game
def test_each_chapter_is_in_one_piece_and_each_emblem_exists(game):
    articles = book_of(game).articles.values()
    chapters = [key for key, _ in itertools.groupby(articles, lambda a: (a.chapter, a.it.chapter))]
    assert len(chapters) == len(dict(chapters)) == len(set(dict(chapters).values()))
    assert {article.emblem for article in articles} <= fonts._glyphs().keys()


@every_game
def test_every_term_of_the_table_is_in_exactly_one_article(game):
    book = book_of(game)
    assert sorted(place.term for place in book.terms) == sorted(book.meanings)


@every_game
@pytest.mark.parametrize("language", ["en", "it"])
def test_every_keyword_of_every_built_in_card_leads_to_its_own_meaning(app, game, language):
    set_language(language)
    book, rules = book_of(game), collectibles().get(game)
    exhibits = collection.built_in(rules) if rules else schools.built_in()
    notes = {note for exhibit in exhibits for note in exhibit.notes}
    assert len(notes) > 12
    for term, meaning in notes:
        assert book.meanings[book.find(term).term] == meaning


def test_every_mode_and_house_rule_of_tash_kalar_is_described():
    book, rules = book_of("tash-kalar"), rules_named("tash-kalar")
    assert {mode.id for mode in rules.modes} <= book.articles.keys()
    assert all(each.title in book.articles["house-rules"].text for each in rules.switches)


def values_of(kind):
    if kind is pokemon.Place:
        return [pokemon.Place(zone) for zone in pokemon.Zone]
    if kind is bool:
        return [False, True]
    parts = typing.get_args(kind) or [kind]
    if typing.get_origin(kind) is tuple:
        return [(0,)]
    enums = [part for part in parts if isinstance(part, type) and issubclass(part, Enum)]
    return [*(enums[0] if enums else [0]), *[None] * (type(None) in parts)]


@every_game
def test_every_kind_of_event_leads_to_an_article_whatever_its_cause(game):
    module, subject = SUBJECTS[game]
    kinds = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Event) and each.__module__ == module.__name__
    ]
    assert len(kinds) > 15
    for kind in {*kinds, Conceded, Ended} - {*NEVER_SENT}:
        hints = typing.get_type_hints(kind)
        choices = itertools.product(*(values_of(hints[field.name]) for field in fields(kind)))
        for name in {subject(kind(*values)) for values in choices}:
            assert book_of(game).find(name), (kind, name)


@every_game
def test_each_line_of_a_game_carries_its_event_as_the_reader_may_see_it(game):
    match, chance = (
        Match(rules_named(game), make_setup(game, ["easy"] * 2, seed=1)),
        random.Random(1),
    )
    for _choice in range(30):
        match.play(match.state.decision.random_answer(chance))
    seen = match.history(0)
    assert len(match.log(0)) > 5
    assert all(line.event in seen for line in match.log(0))


def test_a_line_leads_to_its_particular_rule():
    who, fighter = magic.Who(5), pokemon.Who(1, 0, 0)
    died = magic.Moved(0, who, 4, None, magic.Zone.GRAVEYARD, magic.Why.LEGEND_RULE)
    assert magic_subjects.subject(died) == "Legendary"
    assert magic_subjects.subject(magic.Failed(0, who, True, magic.Failure.NO_TARGET)) == "targets"
    poisoned = pokemon.Damaged(fighter, 10, pokemon.Cause.POISON)
    assert pokemon_subjects.subject(poisoned, []) == "Poisoned"
    hand, attached = pokemon.Place(pokemon.Zone.HAND), pokemon.Place(pokemon.Zone.ATTACHED)
    records = [{"subtypes": ["Basic"]}, {"subtypes": ["Pokémon Tool"]}]
    attachments = (pokemon.Moved(0, (card,), hand, attached) for card in (0, 1))
    found = [pokemon_subjects.subject(each, records) for each in attachments]
    assert found == ["energy", "Pokémon Tool"]
    assert tashkalar_subjects.subject(tashkalar.Thawed(0, 1)) == "everfrost"


@pytest.mark.parametrize(
    ("game", "typed", "best"),
    [
        ("magic", "haste", Place("combat-keywords", "Haste")),
        ("magic", "RAPIDITA", Place("combat-keywords", "Haste")),
        ("magic", "  rapidità ", Place("combat-keywords", "Haste")),
        ("magic", "travol", Place("striking", "Trample")),
        ("magic", "deathtuch", Place("striking", "Deathtouch")),
        ("magic", "priorita", Place("stack")),
        ("magic", "704.5g", Place("state-based")),
        ("pokemon", "avvelenato", Place("conditions", "Poisoned")),
        ("pokemon", "poke-body", Place("abilities")),
        ("pokemon", "sudden death", Place("winning")),
        ("tash-kalar", "portale", Place("nethervoid", "Gateway")),
        ("tash-kalar", "chess king", Place("effects")),
    ],
)
def test_a_search_finds_a_term_however_and_in_whichever_language_it_is_typed(game, typed, best):
    assert search(book_of(game), typed)[0] == best


@pytest.mark.parametrize("typed", ["", "  ", "zzzzqq", "([*\\", "\0"])
def test_a_search_for_nothing_finds_nothing(typed):
    assert search(book_of("magic"), typed) == []


def test_the_marks_of_a_text():
    assert parse("| [A](a) | *b* c\n\n2. d") == [
        Block(Form.ROW, (Span("b", True), Span(" c")), (Span("A", True, "a"),)),
        Block(Form.STEP, (Span("d"),), (Span("2.", True),)),
    ]
