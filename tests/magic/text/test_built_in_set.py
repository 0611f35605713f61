import re
from functools import cache

import pytest

from game.magic.model import cards as k
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.terms import Keyword, Supertype, Type, walk
from game.magic.rules import RULES
from game.magic.text import compile_card
from game.ui.fonts import _glyphs

RECORDS = RULES.built_in_cards()
DECKS = RULES.built_in_decks()


@cache
def cards():
    return {name: compile_card(record) for name, record in RECORDS.items()}


def test_there_are_130_cards_besides_the_basic_lands_and_all_of_them_play():
    assert sum(Supertype.BASIC not in card.supertypes for card in cards().values()) >= 130


@pytest.mark.parametrize("field", ["emblem", "number"])
def test_each_card_has_its_own(field):
    assert len({record[field] for record in RECORDS.values()}) == len(RECORDS)


def test_each_emblem_is_in_the_font():
    assert {record["emblem"] for record in RECORDS.values()} <= set(_glyphs())


def figures(text):
    """Each line's symbols and digits, which a translation must keep."""
    lines = re.sub(r"\(.*?\)", "", text.replace("il prossimo punto", "1")).splitlines()
    return [sorted(re.findall(r"\{.*?\}|[+−-]?(?:\d+|\bX\b)", line)) for line in lines]


def test_the_italian_has_the_same_lines_and_figures():
    assert len({record["it"]["name"] for record in RECORDS.values()}) == len(RECORDS)
    assert [
        n for n, each in RECORDS.items() if figures(each["text"]) != figures(each["it"]["text"])
    ] == []


def test_each_token_has_an_italian_name():
    made = (each.token for each in walk(tuple(cards().values())) if isinstance(each, e.CreateToken))
    assert [x.name for x in made if isinstance(x, k.Card) and "it" not in x.printing.record] == []


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_is_legal_with_sixty_cards_and_a_sideboard(name):
    main, side = (
        [(RECORDS[key], n) for key, n in part.items()]
        for part in (DECKS[name].cards, DECKS[name].sideboard)
    )
    assert (sum(n for _, n in main), sum(n for _, n in side)) == (60, 15)
    assert [each.problem for each in RULES.deck_rulings(main, side) if each.problem] == []


def test_every_card_is_in_one_of_five_decks():
    assert len(DECKS) == 5
    assert {key for deck in DECKS.values() for key in (*deck.cards, *deck.sideboard)} == set(
        RECORDS
    )


def test_the_main_decks_show_every_mechanic():
    played = [cards()[key] for deck in DECKS.values() for key in deck.cards]
    met = {type(part) for part in walk(tuple(played))}
    met |= {
        word
        for card in played
        for word in (*card.supertypes, *card.types, *card.subtypes, *card.keywords)
    }
    casting = {
        k.Kicker,
        k.Buyback,
        k.Splice,
        k.AlternativeCost,
        k.AdditionalCost,
        j.Modal,
        e.Divide,
    }
    effects = {
        e.Counter,
        e.CopySpell,
        e.BecomeCopy,
        e.CreateToken,
        e.Proliferate,
        k.Instead,
        k.Prevent,
    }
    kinds = {
        Supertype.LEGENDARY,
        Supertype.WORLD,
        Type.PLANESWALKER,
        "Aura",
        "Equipment",
        Keyword.INFECT,
    }
    assert casting | effects | kinds <= met
