"""Lists as clients export them and as people type and save them."""

# ruff: noqa: E501 - a sample reads best on one line

import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine.errors import DataError, FileError
from game.library.decklists.export import export
from game.library.decklists.reading import decoded, read_file, read_list
from game.library.decklists.verdict import bring, judge, problems
from game.library.importing import import_cards
from tests.library import invented

HOUND, CALLER, BOLT, GIANT = "Ember Hound", "Ærin, the Tide-Caller", "Smith's Bolt", "Jötnar Déjà"
DECK = {(HOUND, False): 4, (CALLER, False): 2, (BOLT, True): 3}
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def contents(deck):
    return {(slot.name if slot.key else None, slot.side): slot.copies for slot in deck.slots}


def keys(text, catalogue):
    return {slot.key: slot.copies for slot in read_list(text, catalogue).slots}


def complaints(text, catalogue):
    return problems(judge(read_list(text, catalogue), catalogue), catalogue)


FORMATS = {
    "plain": f"Mine\n\nCreatures (6)\n4 {HOUND}\n2 {CALLER}\n\nSideboard:\n3 {BOLT}",
    "Arena": f"About\nName Mine\n\nDeck\n4 {HOUND} (AAA) 1\n2 {CALLER} (XYZ) 9 *F* #Fast\n\nSideboard\n3 {BOLT} (AAA) 3",
    "dec": f"// NAME: Mine\n# 6 creatures\n4 {HOUND} [foil]\n2 {CALLER}\nSB: 3 {BOLT}\n> Attack, 2 or 3 times.",
    "mwDeck": f"// NAME : Mine\n    4 [AAA] {HOUND}\n    2 [] {CALLER} (2)\nSB:  3 [AAA] {BOLT}",
    "XMage": f"NAME:Mine\n3 [AAA:1] {HOUND}\n1 [CON:1] {HOUND}\n2 [AAA:2] {CALLER}\nSB: 3 [AAA:3] {BOLT}\nLAYOUT MAIN:(1,1)",
    "Forge": f"[metadata]\nName=Mine\nDeck Type=x\n[Avatar]\n[Main]\n4 {HOUND}+|AAA|1\n2 {CALLER}|AAA\n[Sideboard]\n3 {BOLT}\n[Planes]",
    "Cockatrice": f'<?xml version="1.0" encoding="UTF-16"?><cockatrice_deck><deckname>Mine</deckname><zone name="main"><card number="4" name="{HOUND}"/><card number="2" name="{CALLER}"/></zone><zone name="side"><card number="3" name="Smith&apos;s Bolt"/></zone></cockatrice_deck>',
    "dek": f'<Deck><Cards Quantity="4" Sideboard="false" Name="{HOUND}"/><Cards Name="{CALLER}" Quantity="2"/><Cards Sideboard="true" Quantity="3" Name="{BOLT}"/></Deck>',
    "CSV": f'Mine,,\n,,\nCard Name,Quantity,Sideboard\n{HOUND},4,No\n"{CALLER}",2.0,\n{BOLT},3,Yes\nTotal,9,',
    "Italian CSV": f"sep=;\nQuantità;Nome;Sezione\n4;Segugio di Brace;Mazzo\n2;{CALLER};Mazzo\n3;saetta del fabbro;Riserva",
    "tabs": f"Qty\tName\tSet\n4\t{HOUND}\tAAA\n2\t{CALLER}\t\n\tSideboard\n3\t{BOLT}\tAAA",
    "typed CSV": f"count,name\n4,{HOUND}\n2,{CALLER}\nSideboard\n3,{BOLT}",
    "no header": f'4,{HOUND}\n2,"{CALLER}"\nSideboard,\n3,{BOLT}',
    "name first": f"{HOUND};4;main\n{CALLER};2;main\n{BOLT};3;side",
    "one column": f'4 {HOUND};;\n"2 {CALLER}";;\n// Sideboard\n3 {BOLT};;',
    "one line": f"4x {HOUND}, 2 {CALLER}; \nSideboard: 3 {BOLT}",
    "no counts": f"{HOUND}\n" * 4 + f"{CALLER}\n" * 2 + "SB\n" + f"{BOLT}\n" * 3,
    "counts last": f"{HOUND} x4\n{CALLER} (2)\n3 sideboard cards\n- {BOLT} 3",
    "Moxfield": f"4 {HOUND} (AAA) 1 *F* #!Burn\n2 {CALLER} (PLST) AAA-2\n\nSIDEBOARD:\n3 {BOLT} (AAA) 3",
    "Archidekt": f"4x {HOUND} (aaa) 1 [Tokens] ^Have,#37d67a^\n3x {BOLT} (aaa) 3 *F* [Sideboard,Burn]\n2x {CALLER} (aaa) 2 [Ramp]",
    "Deckbox": f'Count,Tradelist Count,Name,Edition,Card Number,Section\n4,0,{HOUND},Set AAA,1,main\n2,1,"{CALLER}",,,main\n3,0,{BOLT},,,sideboard',
    "tags": f"1 {BOLT} (SB)\n1 {BOLT} // sideboard\n4 {HOUND}\n1 {BOLT} [Riserva]\n2 {CALLER}",
    "two counts": f"Name;Main;Side\n{HOUND};4;0\n{CALLER};2;\n{BOLT};;3",
    "sideboard count": f"Card;Qty;Sideboard\n{HOUND};4;0\n{CALLER};2;0\n{BOLT};0;3",
    "Markdown": f"| Qty | Card | Board |\n|---|:--|--|\n| 4 | {HOUND} | |\n| 2 | {CALLER} | |\n| 3 | {BOLT} | side |",
    "forum": f"4 [[{HOUND}]]\n2 [{CALLER}](https://cards.invalid/2)\nSideboard:3 {BOLT}",
    "no line ends": f"3 {HOUND} (AAA) 1 2 {CALLER} (AAA) 2 | 1 {HOUND}\nSB: 1 {BOLT}, 2 {BOLT}",
    "counts above": f"Mine\n4\n{HOUND}\n2x\n{CALLER}\nSideboard\n3\n{BOLT}",
    "counts below": f"{HOUND}\n4\n{CALLER}\n2\nSideboard\n{BOLT}\n3",
    "numbered": f"1. {HOUND} x3\n2. 2 {CALLER}\n3. {HOUND}\nSideboard\n1) 3 {BOLT}",
    "other XML": f'<d><card qty="4" name="{HOUND}"/><card count="2" name="{CALLER}"/><zone name="side"><card qty="3" name="{BOLT}"/></zone></d>',
}  # fmt: skip


@pytest.mark.parametrize("name", FORMATS)
def test_every_magic_format_gives_the_same_deck(magic, name):
    deck = read_list(FORMATS[name], magic, "From the file's name")
    assert contents(deck) == DECK
    assert (deck.name == "Mine") == ("Mine" in FORMATS[name])
    assert deck.notes == ()


def _bare(text):
    return unicodedata.normalize("NFKD", text.replace("Æ", "Ae")).encode("ascii", "ignore").decode()


_SPELLINGS = [str, str.lower, str.upper, _bare, lambda name: name.replace("'", "’")]
_SPELLINGS += [lambda name: unicodedata.normalize("NFD", name), lambda name: name.replace(",", "")]
_SHAPES = ["{n} {c}", "{n}x {c}", "{n} X {c}", "{n}× {c}", "{c} x{n}", "* {n} {c}", "{n}\t{c}"]
_SHAPES += ["  {n}\xa0{c}  ", "{n};{c}", "{n}, {c}", "{n} {c} // good", "{n} {c},", "{n} - {c}"]
_BETWEEN = [
    "",
    "",
    "\n",
    "// 4 more to come\n",
    "# note\n",
    "Creatures (12)\n",
    "Removal:\n",
    "---\n",
]
_CARDS = {
    "magic": {HOUND: "aaa-1", CALLER: "aaa-2", BOLT: "aaa-3", GIANT: "aaa-4", "Montagna": "aaa-6"},
    "pokemon": {
        "Flambé LLT 1": "aa2-1",
        "Emberoo-EX": "aa1-3",
        "Scholar's Notes aa1-7": "aa1-7",
        "Twinkit 2/12": "aa2-2",
        "Fire Energy": "aa1-8",
    },
}


@pytest.mark.parametrize("game", _CARDS)
@seeded
@given(data=st.data())
def test_however_a_list_is_typed_and_saved_it_is_the_same_deck(request, game, data):
    catalogue = request.getfixturevalue(game)

    def any_of(values):
        return data.draw(st.sampled_from(list(values)))

    counts = {name: any_of(range(1, 12)) for name in _CARDS[game]}
    text = any_of(["", "My best deck\n\n", "2011 Worlds, top 8\n", "Deck\n"]) + "".join(
        any_of(_BETWEEN) + any_of(_SHAPES).format(n=count, c=any_of(_SPELLINGS)(name)) + "\n"
        for name, count in counts.items()
    )
    encoding = any_of(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
    text = unicodedata.normalize("NFC", text) if encoding == "cp1252" else text
    content = text.replace("\n", any_of(["\n", "\r\n", "\r", "\r\r\n"])).encode(encoding)
    found = {
        slot.name: slot.copies for slot in read_list(decoded(content), catalogue).slots if slot.key
    }
    assert found == {catalogue.record(_CARDS[game][name])["name"]: n for name, n in counts.items()}


_SCRAPS = [*'\n\n 0149x,;\t"<>[](){}|/#*:-=&\0²٣é', "SB:", "Sideboard", "name", "count", "FLT"]
_SCRAPS += [HOUND, "Twinkit", "aa1-5", "Energy", "top", "<card ", "9" * 30, "\ud800", "[Planes]"]


@pytest.mark.parametrize("game", _CARDS)
@seeded
@given(st.lists(st.sampled_from(_SCRAPS), max_size=30).map("".join))
def test_any_text_gives_a_deck_or_a_refusal_in_words(request, game, text):
    catalogue = request.getfixturevalue(game)
    try:
        deck = read_list(text, catalogue)
    except DataError as error:
        refusal = str(error)
        assert refusal.encode()
        return
    verdict = judge(deck, catalogue)
    assert all(slot.copies > 0 for slot in deck.slots)
    assert len(problems(verdict, catalogue)) >= sum(slot.key is None for slot in deck.slots)
    assert export(deck, catalogue).encode()


@pytest.mark.parametrize(
    ("blocks", "side"),
    [
        ([60, 15], 15),
        ([60, 4], 4),
        ([40, 15], 15),
        ([24, 36, 15], 15),
        ([45, 15], 0),
        ([24, 32, 4], 0),
        ([24, 36, 2], 0),
    ],
)
def test_a_blank_line_starts_the_sideboard_only_where_the_counts_say_so(magic, blocks, side):
    text = "\n\n".join(f"1 {HOUND}\n{count - 1} Mountain" for count in blocks)
    for spaced in (text, text.replace("\n", "\n\n")):
        assert read_list(spaced, magic).size(side=True) == side


@pytest.mark.parametrize("words", ["Sideboard options:", "// Side board, tuned", "Sidebord"])
def test_a_loose_heading_starts_the_sideboard_unless_the_list_has_a_plain_one(magic, words):
    deck = read_list(f"40 Mountain\n{words}\n2 {BOLT}", magic)
    assert (deck.size(side=True), deck.notes[0][:6]) == (2, "line 2")
    assert read_list(f"40 Mountain\n{words}\n2 {BOLT}\nSB: 1 {HOUND}", magic).size() == 42


def test_a_heading_after_a_full_sideboard_is_of_the_deck_again(magic):
    text = f"4 {HOUND}\nSideboard\n12 Mountain\nInstants\n3 {BOLT}\nSorcery\n2 {GIANT}"
    deck = read_list(text, magic)
    assert (deck.size(), deck.size(side=True)) == (6, 15)
    assert read_list(f"56 Mountain\n{text}", magic).size() == 60


@pytest.mark.parametrize(
    "text",
    [
        f"4x {HOUND} [Ramp]\n2x {BOLT} (aaa) 3 [Maybeboard{{noDeck}}{{noPrice}},Burn]",
        f"4x {HOUND} [Ramp]\n2x {BOLT} [Cuts{{noDeck}}]",
        f"Deck\n4 {HOUND} // 2 {BOLT}",
        f"Count,Name,Section\n2,{BOLT},scratchpad\n4,{HOUND},main",
        f"\ntwo {BOLT}\n4 {HOUND} (or 2 {GIANT})",
    ],
)
def test_a_card_that_is_listed_but_not_in_the_deck_is_noted(magic, text):
    deck = read_list(text, magic)
    assert contents(deck) == {(HOUND, False): 4}
    assert [note[:6] for note in deck.notes] == ["line 2"]


def test_basic_lands_may_be_in_the_plural(magic):
    assert keys(f"1 {BOLT}\n9 Mountains\n2 montagne", magic) == {"aaa-3": 1, "aaa-6": 11}


def test_pokemon_that_share_a_line_are_all_read(pokemon):
    text = "4 Twinkit FLT 2 / 2 Twinkit LLT 2 3 Widget 2.0 FLT 12\n1 Flambé AA 1"
    assert keys(text, pokemon) == {"aa1-2": 4, "aa2-2": 2, "aa1-12": 3, "aa1-1": 1}
    assert read_list("2 Widget 2 FLT 12", pokemon).size() == 2


def test_a_card_of_two_faces_answers_to_either_and_to_both(magic):
    text = "1 Wax Seal\n1 wax seal/wane moon\n1 Wax Seal // Wane Moon (AAA) 9\n1 Wane Moon"
    assert keys(text, magic) == {"aaa-9-a": 4}


def test_an_italian_name_that_two_cards_share_asks_which(stocked, tmp_path):
    twin = invented.creature("Ash Mongrel", "{R}", 1, italian="Segugio di Brace")
    import_cards([invented.write(tmp_path / "b.json", invented.magic_set("BBB", cards=[twin]))])
    [slot] = read_list("4 Segugio di Brace", invented.catalogue("magic")).slots
    assert (slot.key, set(slot.candidates)) == (None, {"con-1", "bbb-1"})


def test_a_card_that_is_commented_out_is_noted(magic):
    deck = read_list(f"**4 {HOUND}**\n// 2 {BOLT}\n// 2 more", magic)
    assert (deck.size(), [note[:6] for note in deck.notes]) == (4, ["line 2"])


def test_a_title_may_be_a_cards_name_and_the_player_is_told(magic):
    deck = read_list(f"{HOUND}\n4 {HOUND}\n20 Mountain", magic)
    assert (deck.name, deck.size()) == (HOUND, 24)
    assert "line 1" in deck.notes[0]


def test_no_line_is_dropped_in_silence(magic):
    text = f"4 {HOUND}\n4 Embre Hond\nSmiths Blot\nsee you on friday\n0 {BOLT}\n1 {GIANT}\nMaybeboard\n2 {BOLT}"
    deck = read_list(text, magic)
    unknown = complaints(text, magic)[:2]
    assert unknown[0].startswith(
        "line 2: there is no card called `Embre Hond`; the nearest: Ember Hound"
    )
    assert unknown[1].startswith("line 3:")
    assert [note.partition(":")[0] for note in deck.notes] == ["line 4", "line 5", "line 8"]
    assert deck.size() == 10


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("Twinkit FLT 2", "aa1-2"),
        ("Twinkit llt 002", "aa2-2"),
        ("Twinkit LLT", "aa2-2"),
        ("Twinkit (Last Light 2)", "aa2-2"),
        ("Twinkit (LLT-2)", "aa2-2"),
        ("Twinkit 2/99", "aa1-2"),
        ("Twinkit Prime", "aa2-2"),
        ("Twinkit LLT 2 PH", "aa2-2"),
        ("aa2-2", "aa2-2"),
        ("aa2-2 Twinkit", "aa2-2"),
        ("Flambe", "aa1-1"),
        ("FlambÃ©", "aa1-1"),
        ("Emberoo EX", "aa1-3"),
        ("Promite PR-FLT 7", "aap-FL07"),
        ("Sun & Rain-LEGEND FLT 6", "aa1-6"),
        ("Sun and Rain LEGEND (bottom)", "aa1-6"),
        ("Scholar's Notes FUT 77", "aa1-7"),
        ("Widget", "aa1-12"),
        ("Widget 2.0 FLT 12", "aa1-12"),
        ("Basic {R} Energy SVE 2", "aa1-8"),
        ("Fire Energy Energy 2", "aa1-8"),
        ("Energia Fuoco", "aa1-8"),
        ("Energia base Oscurità", "aa1-9"),
        ("D", "aa1-9"),
        ("Darkness Energy 10", "aa1-9"),
        ("Darkness Energy FLT 10", "aa1-10"),
        ("Special Darkness Energy", "aa1-10"),
        ("Swirl GR", "aa1-11"),
        ("Swirl Energy {G}{R} FLT 11", "aa1-11"),
        ("Appunti dello Studioso FLT 7", "aa1-7"),
        ("Appunti dello Studioso 7/99", "aa1-7"),
        ("Emberoo-EX FLT 1", "aa1-3"),
    ],
)
def test_a_pokemon_line_names_its_print(pokemon, line, key):
    text = f"Pokémon: 3\n1 Oddling FLT 4\n2 {line}\n\nCarte totali: 3"
    assert keys(text, pokemon) == {"aa1-4": 1, key: 2}


def test_copies_of_a_legend_are_shared_between_its_halves(pokemon):
    assert keys("4 Sun & Rain LEGEND", pokemon) == {"aa1-5": 2, "aa1-6": 2}


def test_a_name_that_fits_different_pokemon_asks_which(pokemon):
    asked = complaints("2 Twinkit", pokemon)[0]
    assert all(word in asked for word in ("line 1", "aa1-2", "Scratch", "aa2-2", "Tackle"))


@pytest.mark.parametrize("line", ["Flambé FUT 3", "Sconosciuto 7/99"])
def test_a_print_that_may_be_of_a_set_not_in_the_library_is_never_assumed(pokemon, line):
    [slot] = read_list(f"2 {line}", pokemon).slots
    assert slot.key is None
    assert slot.candidates


def test_an_italian_name_without_a_number_asks_for_english(pokemon):
    assert "English names are needed" in complaints("4 Appunti dello Studioso", pokemon)[0]


def test_basic_lands_are_built_in_or_imported_as_the_rest_of_the_list_is(magic):
    own = next(key for key in magic.rules.built_in_cards() if not magic.called(key))
    assert keys(f"1 {own}\n9 Mountain", magic) == {own: 1, "Mountain": 9}
    assert keys(f"1 {BOLT}\n9 Mountain", magic) == {"aaa-3": 1, "aaa-6": 9}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"4 Mountain\n" * 100_000, "larger than 256 KB"),
        (b"9999 Mountain\n2 Mountain", "more than 10000 cards"),
        (b"9" * 5000 + b" Mountain\n" + b"9" * 300 + b" Mountain", "more than 10000 cards"),
        (b"count,name\n10001,Mountain", "more than 10000 cards"),
        (b'<Deck><Cards Quantity="10001" Name="Mountain"/></Deck>', "more than 10000 cards"),
        (b'<!DOCTYPE d [<!ENTITY a "Mountain">]><d><card name="&a;"/></d>', "entities"),
        (b'\n<Deck>\n<Cards Quantity="1" Name="Mountain"></Deck>', "line 3: not valid XML"),
        (b"count,name\nfour,Mountain", "line 2: `four` is not a number"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 200)), "not text"),
        (b"Dear diary,\n" * 2000, "not a decklist"),
        (b"count,name\n#DIV/0!,Mountain\n4,Mountain", "line 2: `#DIV/0!` is not a number"),
        (b"Qty,Card,,Qty,Card\n4,Mountain,,2,Mountain", "line 1: two lists"),
        (b"Name,Main,Side\nMountain,4,some", "line 2: `some` is not a number"),
        (b"  \n", "no cards in it"),
        (b'{"format": "tretavoli-deck", "version": 2}', "newer"),
    ],
    ids=range(15),
)
def test_what_is_too_large_or_no_list_is_refused(magic, tmp_path, content, cause):
    (tmp_path / "list").write_bytes(content)
    with pytest.raises(FileError, match=cause):
        read_file(tmp_path / "list", magic)


@pytest.mark.parametrize(
    ("size", "legal", "casual"), [(39, 0, 0), (40, 1, 1), (59, 1, 1), (60, 1, 0)]
)
def test_a_magic_deck_of_40_to_59_cards_is_casual(magic, size, legal, casual):
    verdict = judge(read_list(f"4 {HOUND}\n{size - 4} Mountain", magic), magic)
    assert (verdict.legal, verdict.casual, verdict.ready) == (legal, casual, legal)


def test_an_unplayable_card_says_which_words_are_not_understood(magic):
    deck = read_list("4 Hedgehog Juggler\n56 Mountain", magic)
    verdict = judge(deck, magic)
    assert (verdict.legal, verdict.playable) == (True, False)
    with pytest.raises(DataError, match=r"line 1: `Hedgehog Juggler`.*(?i:juggle) three"):
        bring(deck, magic)


def test_half_a_card_is_never_played(magic):
    assert magic.refusal("aaa-9-a")


def test_a_deck_whose_sideboard_is_illegal_plays_without_it_and_says_so(magic):
    brought, notice = bring(read_list(f"60 Mountain\nSideboard\n2 {BOLT}", magic), magic)
    assert (brought.cards, brought.sideboard) == ({"aaa-6": 60}, {})
    assert "15" in notice


def test_exports_are_what_arena_and_live_read(magic, pokemon):
    deck = read_list(f"4 Segugio di Brace\nSB: 1 {BOLT}", magic)
    assert export(deck, magic) == f"Deck\n4 {HOUND}\n\nSideboard\n1 {BOLT}\n"
    deck = read_list("9 Fire Energy\n2 aa2-2\n1 Promite\n3 Swirl GR\n4 Widget", pokemon)
    assert export(deck, pokemon).split("\n") == [
        *("Pokémon: 3", "2 Twinkit LLT 2", "1 Promite PR-FLT 7", ""),
        *("Trainer: 4", "4 Widget 2.0 FLT 12", ""),
        *("Energy: 12", "9 Basic {R} Energy SVE 2", "3 Swirl Energy GR FLT 11", ""),
        *("Total Cards: 19", ""),
    ]
