import gzip
import io
import json
import lzma
import sqlite3
import subprocess
import sys
import tracemalloc
import zipfile
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import DataError, FileError
from game.library import database, streaming, unpacking
from game.library.database import Query, library_path, open_library
from game.library.importing import import_cards
from tests.library import invented
from tests.library.invented import SPELLS, magic_set, mtgjson, write

HOUND = {
    "object": "card",
    "id": invented.SCRYFALL_ID,
    "name": "Ember Hound",
    "set": "aaa",
    "set_name": "Set AAA",
    "collector_number": "1",
    "lang": "en",
    "layout": "normal",
    "mana_cost": "{1}{R}",
    "type_line": "Creature — Dog",
    "oracle_text": "Haste",
    "power": "2",
    "toughness": "2",
    "colors": ["R"],
}
VERSION_4 = magic_set() | {
    "cards": [{k: v for k, v in card.items() if k != "setCode"} for card in magic_set()["cards"]]
}
LAYOUTS = {
    "set": mtgjson(magic_set()),
    "version 4": VERSION_4,
    "AllPrintings": mtgjson({"AAA": magic_set(), "BBB": magic_set("BBB")}),
    "AllPrintings 4": {"AAA": VERSION_4},
    "AtomicCards": mtgjson({card["name"]: [card] for card in SPELLS}),
    "Scryfall array": [HOUND, HOUND | {"collector_number": "2"}],
    "Scryfall page": {"object": "list", "data": [HOUND]},
    "Scryfall lines": f"{json.dumps(HOUND)}\r\n\r\n{json.dumps(HOUND)}\n".encode(),
}


def zipped(**members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in members.items():
            opened.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize("window", [700, streaming.WINDOW])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_magic_format_gives_the_same_card(tmp_path, monkeypatch, layout, window):
    monkeypatch.setattr(streaming, "WINDOW", window)
    import_cards([write(tmp_path / "cards", LAYOUTS[layout])])
    card = open_library().called("magic", "ember hound")[0]
    fields = ("manaCost", "type", "types", "subtypes", "text", "power", "colors")
    assert {field: card[field] for field in fields} == {field: SPELLS[0][field] for field in fields}


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lzma.compress,
        lambda plain: zipped(**{"a/b.json": plain, "README": "Hello", "__MACOSX/b.json": "\0"}),
        lambda plain: zipped(**{"b.json.gz": gzip.compress(plain)}),
        lambda plain: plain.decode().encode("utf-16"),
        lambda plain: plain.decode().encode("utf-8-sig"),
    ],
)
def test_packing_and_encoding_are_told_by_content(tmp_path, pack):
    plain = json.dumps(LAYOUTS["set"]).encode()
    assert import_cards([write(tmp_path / "no suffix", pack(plain))]).new == len(SPELLS)


def test_a_zipped_pokemon_repository_brings_cards_sets_and_decks(tmp_path):
    members = {path: content for path, content in invented.files().items() if "pokemon" in path}
    done = import_cards([write(tmp_path / "master.zip", zipped(**members))])
    assert (done.cards, done.decks, done.games) == (15, 1, ["pokemon"])
    assert open_library().card("pokemon", "aa2-1")["released"] == "2012-02-08"


def test_a_file_of_pokemon_cards_brings_the_sets_beside_it(tmp_path):
    for path, content in invented.files().items():
        write(tmp_path / path, content)
    assert not import_cards([tmp_path / "pokemon/cards/en/aa2.json"]).notices
    assert [each.online_code for each in open_library().sets("pokemon")] == ["LLT"]


def test_scryfall_gives_faces_and_italian_and_no_tokens(tmp_path):
    faces = [{"name": name, "type_line": "Instant", "mana_cost": "{W}"} for name in ("Up", "Down")]
    cards = [
        HOUND | {"lang": "it", "id": "other", "printed_name": "Segugio"},
        HOUND,
        HOUND | {"layout": "token", "collector_number": "T1"},
        HOUND | {"name": "Up // Down", "collector_number": "2", "card_faces": faces},
    ]
    assert import_cards([write(tmp_path / "cards.json", cards)]).cards == 3
    library = open_library()
    [hound] = library.called("magic", "segugio")
    assert hound["scryfallId"] == invented.SCRYFALL_ID
    assert [(each["id"], each["colors"]) for each in library.called("magic", "up/down")] == [
        ("aaa-2-a", ["W"]),
        ("aaa-2-b", ["W"]),
    ]


def test_a_set_with_a_great_many_products_is_read_and_only_its_real_decks_are_kept(tmp_path):
    about = magic_set()
    [deck] = about["decks"]
    about["decks"] += [
        deck | {"name": "Lands", "type": "Bundle Land Pack"},
        *(deck | {"name": f"Sample {n}", "mainBoard": deck["mainBoard"][:1]} for n in range(9000)),
    ]
    listed = {key: value for key, value in about.items() if key != "cards"}
    import_cards([write(tmp_path / "SetList.json", mtgjson([listed]))])
    assert [each.name for each in open_library().described("magic")] == ["Set AAA"]
    assert import_cards([write(tmp_path / "AAA.json", mtgjson(about))]).decks == 1


def test_importing_twice_changes_not_a_byte(tmp_path):
    write(tmp_path / "also.json", [HOUND | {"oracle_text": "Flying"}])
    first = invented.install(tmp_path)
    before = library_path().read_bytes()
    second = import_cards([tmp_path])
    assert (second.cards, second.new, second.updated) == (first.cards, 0, 0)
    assert library_path().read_bytes() == before


def test_new_wording_replaces_the_old_in_cards_and_searches_but_italian_is_kept(stocked, tmp_path):
    renamed = HOUND | {"name": "Ash Hound", "oracle_text": "Vigilance"}
    assert import_cards([write(tmp_path / "new.json", [renamed])]).updated == 1
    library = open_library()
    assert library.card("magic", "aaa-1")["it"]["name"] == "Segugio di Brace"
    assert library.search("magic", Query("vigilance")) == ["aaa-1"]
    assert library.search("magic", Query("haste")) == ["con-1"]


def test_within_one_import_version_4_never_replaces_newer_wording(tmp_path):
    write(tmp_path / "a.json", [HOUND | {"oracle_text": "Flying"}])
    write(tmp_path / "b.json", VERSION_4)
    import_cards([tmp_path])
    assert open_library().card("magic", "aaa-1")["text"] == "Flying"


_GOOD = json.dumps([HOUND | {"set": "new"}] * 3).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (_GOOD[:-40], "not valid JSON at line 1"),
        (gzip.compress(_GOOD)[:-30], "damaged"),
        (lzma.compress(_GOOD)[:-30], "damaged"),
        (zipped(a=_GOOD)[:-30], "damaged"),
        (_GOOD.replace(b"Haste", b"\xff"), "not UTF-8"),
        (_GOOD.replace(b"Haste", rb"\ud800"), "not UTF-8"),
        ([HOUND, HOUND | {"name": 7}], "entry 2: Expected `str`"),
        ([HOUND | {"a": ["x" * 999] * 999}], "longer than 256 KB"),
        ([5, HOUND], "entry 1"),
        (b"[" * 100_000, "nested too deeply"),
        ({"a": 1}, "not a card database"),
        (b"", "not a card database"),
    ],
    ids=range(12),
)
def test_one_bad_file_is_named_and_nothing_is_imported(stocked, tmp_path, content, cause):
    before = library_path().read_bytes()
    with pytest.raises(FileError, match=f"bad.json: .*{cause}"):
        import_cards([write(tmp_path / "good.json", _GOOD), write(tmp_path / "bad.json", content)])
    assert library_path().read_bytes() == before


def test_other_files_in_a_folder_are_skipped_by_name(tmp_path):
    write(tmp_path / "cards.json", [HOUND])
    write(tmp_path / "deck.dck", b"[metadata]\nName=Mine")
    assert [each.path.name for each in import_cards([tmp_path]).skipped] == ["deck.dck"]


@pytest.mark.parametrize("pack", [gzip.compress, lambda plain: zipped(**{"a.json": plain})])
def test_an_archive_that_unpacks_past_the_limit_is_refused_early(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(unpacking, "_ALWAYS_ALLOWED", 2**20)
    watched = []
    with pytest.raises(FileError, match="250 times its own size"):
        import_cards([write(tmp_path / "bomb", pack(b"[" + b" " * 2**23))], watched.append)
    assert len(watched) < 2**23 / 2**18 / 2


def test_memory_does_not_grow_with_the_file(tmp_path):
    padded = [SPELLS[0] | {"rulings": [{"text": "x" * 20_000}]}] * 500
    path = write(tmp_path / "big.json", mtgjson({"AAA": magic_set(cards=padded)}))
    tracemalloc.start()
    try:
        assert import_cards([path]).new == 500
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | st.text('a"\\]},é', max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("k:", max_size=3), inner),
    max_leaves=25,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(st.lists(_JSON, min_size=1), st.sampled_from([None, 1]))
def test_streaming_reads_what_the_standard_decoder_does_and_refuses_it_cut_short(value, indent):
    def whole(node):
        if not isinstance(node, streaming.Large):
            return node
        parts = [(key, whole(part)) for key, part in node.parts]
        return [part for _key, part in parts] if node.is_array else dict(parts)

    text = json.dumps(value, indent=indent)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(streaming, "WINDOW", 24)
        assert [whole(each) for each in streaming.documents(io.StringIO(text))] == [value]
        with pytest.raises(DataError, match="cut short"):
            list(streaming.documents(io.StringIO(text[:-1])))


_KILLED = """
import sys
from pathlib import Path
from game.library import importing, writing

def wait(self, watch):
    self._connection.execute("PRAGMA cache_size = 1")
    shelve(self, watch)
    print("written", flush=True)
    sys.stdin.read()

shelve, writing.Writer.shelve = writing.Writer.shelve, wait
importing.import_cards([Path(sys.argv[1])])
"""


def test_killing_an_import_half_way_leaves_the_old_library_whole(stocked, tmp_path):
    cards = [HOUND | {"collector_number": str(n), "name": f"Pup {n}"} for n in range(400)]
    path, before = write(tmp_path / "many.json", cards), library_path().read_bytes()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", _KILLED, path], **pipes) as child:
        assert child.stdout.readline().strip() == b"written"
        assert library_path().read_bytes() != before
        child.kill()
    library = open_library()
    assert library.card("magic", "aaa-1")["name"] == "Ember Hound"
    assert not library.search("magic", Query("pup 1"))
    assert import_cards([path]).cards == 400


def test_a_damaged_newer_or_foreign_library_is_explained_and_left_alone(stocked, tmp_path):
    path = write(tmp_path / "cards.json", [HOUND])
    for statement, cause in (("user_version = 2", "newer"), ("application_id = 5", "another")):
        with closing(sqlite3.connect(library_path())) as connection:
            connection.execute(f"PRAGMA {statement}")
        with pytest.raises(FileError, match=cause):
            import_cards([path])
    library_path().write_bytes(b"junk" * 100)
    with pytest.raises(FileError, match="the library is damaged"):
        import_cards([path])
    assert library_path().read_bytes() == b"junk" * 100


def test_a_second_import_at_once_is_told_to_wait(stocked, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(library_path())) as connection:
        connection.execute("BEGIN IMMEDIATE")
        with pytest.raises(FileError, match="another import"):
            import_cards([write(tmp_path / "cards.json", [HOUND])])
