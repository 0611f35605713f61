"""Built-in, ready-made and saved decks, and the commands that take them."""

import pytest

import game
from game.engine.errors import FileError
from game.library.database import library_path
from game.library.decklists.export import export
from game.library.decklists.mending import options
from game.library.decklists.reading import read_list
from game.library.decklists.verdict import judge
from game.library.decks import Origin, guess_game, keep, open_deck, shelf
from game.library.traits import identity
from game.registry import collectibles
from game.storage.decks import decks_folder, delete_deck, restore_deck
from tests.library import invented

LIST = "4 Ember Hound\n4 Smith's Bolt\n32 Mountain\n"


def cards(deck):
    return {(identity(slot.record), slot.side): slot.copies for slot in deck.slots if slot.key}


@pytest.mark.parametrize("name", ["magic", "pokemon"])
def test_every_deck_on_the_shelf_plays_and_reads_back_from_its_export(request, name):
    catalogue = request.getfixturevalue(name)
    decks = shelf(catalogue)
    assert {deck.origin for deck in decks} == {Origin.BUILT_IN, Origin.READY_MADE}
    for deck in (each.open(catalogue) for each in decks):
        assert judge(deck, catalogue).ready
        text = export(deck, catalogue)
        assert guess_game(text, "", list(collectibles().values()))[0] == name
        assert cards(read_list(text, catalogue)) == cards(deck)


def test_a_theme_deck_adds_repeated_ids_and_trusts_a_name_over_an_id(pokemon):
    deck = open_deck("warm welcome", pokemon)
    assert {slot.key: slot.copies for slot in deck.slots} == {"aa1-1": 4, "aa1-7": 4, "aa1-8": 52}


def test_a_saved_deck_keeps_its_prints_and_the_lines_that_are_not_settled(pokemon):
    deck = read_list("2 Flambé LLT 1\n2 Twinkit\n1 Nobody FUT 3", pokemon, "Mine")
    keep(deck, pokemon)
    again = open_deck("Mine", pokemon)
    assert [(s.key, s.typed, s.candidates) for s in again.slots] == [
        (s.key, s.typed, s.candidates) for s in deck.slots
    ]


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:*?", "<b>x</b>'; --", ".", "{0} %s"])
def test_a_decks_name_is_only_ever_text(magic, name):
    kept, path = keep(read_list(LIST, magic, name), magic)
    assert (kept, path.parent) == (name, decks_folder("magic"))
    assert open_deck(name, magic).size() == 40


def test_no_two_decks_share_a_name(magic):
    deck = read_list(LIST, magic, "hot start")
    first, path = keep(deck, magic)
    assert (first, keep(deck, magic)[0]) == ("hot start (2)", "hot start (3)")
    assert keep(deck._replace(name=first), magic, path) == (first, path)


def test_undoing_a_deletion_overwrites_nothing(magic):
    _name, path = keep(read_list(LIST, magic, "Mine"), magic)
    content = delete_deck(path)
    keep(read_list("60 Mountain", magic, "Mine"), magic)
    restore_deck(path, content)
    saved = [each.open(magic).size() for each in shelf(magic) if each.origin is Origin.SAVED]
    assert sorted(saved) == [40, 60]


def test_a_damaged_deck_is_listed_with_its_cause(magic, run):
    invented.write(decks_folder("magic") / "torn.json", b'{"format": "tretavoli-de')
    result = run("deck", "list", "magic", "--json")
    assert result.data["decks"] == [*magic.rules.decks(), "Hot Start"]
    assert "torn.json: the file is damaged" in result.err
    with pytest.raises(FileError, match="damaged"):
        open_deck("torn", magic)


def test_an_unplayable_card_is_offered_playable_ones_of_its_kind_and_cost_first(magic):
    deck = read_list("4 Hedgehog Juggler\n4 Ember Hound", magic)
    [fault] = judge(deck, magic).faults
    assert options(fault, deck, magic) == ["aaa-7", "aaa-2", "aaa-4", "aaa-3"]


def test_a_ready_made_deck_names_the_sets_that_it_still_needs(stocked, run, tmp_path):
    main = [{"count": 38, "uuid": "AAA:6", "isFoil": True}, {"count": 2, "uuid": "OLD:1"}]
    deck = {"name": "Mixed", "mainBoard": main, "sideBoard": [], "sourceSetCodes": ["AAA", "OLD"]}
    content = invented.mtgjson(invented.magic_set() | {"decks": [deck]})
    run("cards", "import", invented.write(tmp_path / "AAA.json", content))
    data = run("deck", "check", "magic", "Mixed", "--json", status=1).data
    assert (data["cards"], data["notes"][0][-5:]) == (40, ": OLD")


def test_saved_decks_are_in_the_order_of_their_names_even_once_renamed(magic):
    deck = read_list(LIST, magic)
    _name, path = keep(deck._replace(name="Alpha"), magic)
    keep(deck._replace(name="beta"), magic)
    keep(deck._replace(name="Omega"), magic, path)
    assert [each.name for each in shelf(magic) if each.origin is Origin.SAVED] == ["beta", "Omega"]


def test_deck_check_gives_the_promised_keys(stocked, run, tmp_path):
    path = invented.write(tmp_path / "list.txt", LIST.encode())
    data = run("deck", "check", "magic", path, "--json").data
    assert [data[key] for key in ("cards", "sideboard", "problems")] == [40, 0, []]
    assert data["legal"] is data["casual"] is data["playable"] is True
    assert data["list"][0] == {"count": 4, "name": "Ember Hound"}
    path.write_bytes(b"5 flambe\n2 Nobody")
    data = run("deck", "check", "pokemon", path, "--json", status=1).data
    assert data["list"] == [
        {"count": 5, "name": "Flambé", "id": "aa1-1"},
        {"count": 2, "name": "Nobody", "id": None},
    ]
    assert (data["cards"], data["legal"], data["playable"]) == (7, False, False)
    told = run("deck", "check", "pokemon", path, status=1).out
    assert (told.count("Broken: "), "Kept: " in told) == (2, True)


def test_a_decklist_and_a_ready_made_deck_play_and_their_save_needs_no_library(
    stocked, run, tmp_path
):
    path = invented.write(tmp_path / "Hot Start.txt", b"4 Cinder Pup\n36 Mountain")
    decks = ("--deck", path, "--deck", "hot start")
    played = run("simulate", "magic", *decks, "--games", 1, "--save", tmp_path / "out", "--json")
    assert (played.data["errors"], played.data["games"]) == (0, 1)
    library_path().unlink()
    [save] = (tmp_path / "out").iterdir()
    assert run("replay", save, "--json").data["finished"]


def test_the_python_interface_takes_a_decklist(stocked, tmp_path):
    path = invented.write(tmp_path / "mine.txt", b"4 Promite\n56 Fire Energy")
    position = game.new_game("pokemon", decks=[str(path), "Warm Welcome"], seed=1).position()
    assert "Promite" in str(position["A"]) or "aap-FL07" in str(position["A"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"4 Nobody\n56 Mountain", "line 1: there is no card"),
        (b"9 Mountain", "9"),
        (None, "unknown deck"),
    ],
)
def test_a_deck_that_cannot_play_is_refused_in_one_line(stocked, run, tmp_path, content, cause):
    path = invented.write(tmp_path / "list.txt", content) if content else tmp_path / "list.txt"
    [line] = run("simulate", "magic", "--deck", path, "--games", 1, status=2).err.splitlines()
    assert "list.txt" in line
    assert cause in line.partition("list.txt")[0] + line.partition("list.txt")[2]


def test_built_in_decks_play_when_the_library_is_damaged(run):
    invented.write(library_path(), b"junk" * 100)
    deck = collectibles()["pokemon"].decks()[0]
    assert run("simulate", "pokemon", "--deck", deck, "--games", 1, "--json").data["errors"] == 0


def test_coverage_counts_names_in_magic_and_prints_in_pokemon(stocked, run):
    data = run("cards", "coverage", "magic", "--json").data
    assert (data["cards"], data["playable"]) == (9, 7)
    assert data["unplayable"][0]["name"] == "Hedgehog Juggler"
    assert run("cards", "coverage", "pokemon", "--set", "LLT", "--json").data["cards"] == 2
    assert "aa1, aa2, aap" in run("cards", "coverage", "pokemon", "--set", "x", status=2).err


def test_show_prints_a_card_and_what_it_became_or_the_cards_that_share_its_name(stocked, run):
    assert "Plays as:" in run("cards", "show", "magic", "saetta", "del", "fabbro").out
    assert "Cannot be played" in run("cards", "show", "pokemon", "aa1-4").out
    assert run("cards", "show", "pokemon", "twinkit", "--json").data["prints"] == [
        ["aa1-2"],
        ["aa2-2"],
    ]
    assert "the nearest: Twinkit" in run("cards", "show", "pokemon", "twinket", status=2).err
