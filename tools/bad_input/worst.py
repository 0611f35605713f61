"""The costliest files that we know how to make for each reader, on both sides of its limits."""

import base64
import gzip
import io
import json
import lzma
import struct
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine import scenario
from game.engine.bundled import LEVELS
from game.engine.errors import DataError
from game.engine.match import Match
from game.engine.record import encode, record_of
from game.learning import moves
from game.library import dimensions
from game.library.catalogue import Catalogue
from game.library.decklists.reading import file_text
from game.library.decklists.verdict import judge, problems
from game.library.decks import guess_game
from game.library.importing import import_cards
from game.registry import GAMES, collectibles, entry_named, make_setup, rules_named
from game.storage.saves import read_save
from game.storage.scenarios import run_scenario, try_exercise
from game.ui.widgets import photos
from game.ui.window import Window
from tools.bad_input import positions, samples


class Case(NamedTuple):
    what: str
    content: Callable[[], str | bytes]
    refusal: str | None
    """Words that the message must have. `None` for a file within the limits, which is read."""


class Reader(NamedTuple):
    read: Callable[[Path], object]
    cases: list[Case]


# Saves


def _save(game: str, **changes: Any) -> str:
    return json.dumps(samples.save(game, 0) | changes)


def _deck_of(copies: int) -> str:
    setup = samples.save("magic", 0)["setup"]
    decks = {name: dict.fromkeys(deck, copies) for name, deck in setup["cards"]["decks"].items()}
    return _save("magic", setup=setup | {"cards": setup["cards"] | {"decks": decks}})


def _long_game() -> bytes:
    """Two libraries of 1,000 cards, and nobody does anything."""
    side = {"library": ["1000 Forest"]}
    setup = make_setup("magic", ["human"] * 2, decks=rules_named("magic").decks()[:2], seed=1)
    cards = setup.cards | {"cards": collectibles()["magic"].built_in_cards()}
    match = Match(
        rules_named("magic"), replace(setup, cards=cards, position={"A": side, "B": side})
    )
    while match.state.decision and len(match.steps) < 1300:
        passes = moves.passes(match.state, match.rules)
        match.play(passes[0] if passes else match.state.decision.first_answer())
    return encode(replace(record_of(match), checkpoint=None))


def _stalemate(game: str) -> bytes:
    """With no checkpoint, so that it is read only if it replays whole."""
    return encode(replace(record_of(samples.stalemate(game, 1)), checkpoint=None))


def _history(text: str, copies: int, rounds: int) -> bytes:
    """An ability is used again and again, in a crowd with this text."""
    keys = positions.crowd(f"{text}\n{{0}}: You gain 1 life.", 1)
    match = scenario.set_up(scenario.decode(keys | {"version": 1}), rules_named("magic"), None)
    position = match.setup.position or {}
    crowded = position | {"A": position["A"] | {"battlefield": [f"{copies} Ant"]}}
    choices = (("A", "activate", "Ant", "1"), ("A", "pass"), ("B", "pass")) * rounds
    setup = replace(match.setup, position=crowded)
    return encode(replace(record_of(match), setup=setup, choices=choices, checkpoint=None))


_LORD = "As long as you have 10 or more life, creatures you control get +1/+1."
_SAVES = [
    Case("8 MB of empty tables", lambda: '{"a":[' + "{}," * 2_700_000 + "0]}", "500000 values"),
    Case("the most values", lambda: '{"a":[' + "{}," * 249_000 + "0]}", "not a Tre Tavoli save"),
    Case("deep nesting", lambda: '{"a":' + "[" * 400_000, "nested too deeply"),
    Case("one long text", lambda: _save("magic", release="x" * 8_000_000), "10000 characters"),
    Case(
        "100,000 choices",
        lambda: _save("magic", choices=[["A", "pass"]] * 100_000, checkpoint=None),
        "20000 choices",
    ),
    Case("decks of 200,000 cards", partial(_deck_of, 10_000), "at most 1000 cards"),
    Case("a long game of the largest decks", _long_game, "far more work"),
    Case("a short history of slow choices", partial(_history, _LORD, 100, 30), "far more work"),
    Case("a position of 900 lords", partial(_history, _LORD, 900, 0), "far more work"),
]

_HISTORIES = [
    *(Case(f"a stalemate: {game}", partial(_stalemate, game), None) for game in GAMES),
    Case("a long history of slow choices", partial(_history, _LORD, 22, 6000), "far more work"),
]


# Scenarios, lessons and puzzles


def _run(path: Path) -> None:
    for failure in run_scenario(path):
        raise DataError(failure)


_ANYWHERE = {"do": "place", "on": "not(coloured)", "linked": True}
_SCENARIOS = [
    Case("a key of 20,000 parts", lambda: "a" + ".a" * 20_000 + " = 1", "nested too deeply"),
    Case("1 MB of numbers", lambda: "a = [" + "1," * 500_000 + "]", "50000 values"),
    Case(
        "the most deep keys",
        lambda: "[a" + ".a" * 30 + "]\n" + "".join(f"k{n}=1\n" for n in range(24_000)),
        "`version` is missing",
    ),
    Case("a vast number", lambda: "seed = 0x" + "f" * 1_000_000, "100 digits"),
    Case(
        "millions of cards in play",
        lambda: positions.scenario("magic", A={"battlefield": ["1000 Forest"] * 9000}),
        "at most 1000",
    ),
    Case(
        "millions in exile",
        lambda: positions.scenario("magic", A={"exile": ["1000 Forest"] * 9000}),
        "at most 1000",
    ),
    Case(
        "millions expected",
        lambda: positions.scenario("magic", expect={"A": {"hand": ["99999 Forest"] * 9000}}),
        "at most 1000",
    ),
    Case(
        "an effect of 20⁶ steps",
        lambda: positions.being(
            positions.nested({"do": "borrow", "times": 20}, 6, {"do": "borrow"})
        ),
        "500 steps",
    ),
    Case(
        "a look-ahead of 60⁸ placings",
        lambda: positions.being(positions.nested(_ANYWHERE, 8, {"do": "destroy", "what": "enemy"})),
        None,
    ),
]

_OPENINGS = [
    Case("a lesson with no end", positions.lesson, "step 2"),
    *(
        Case(what, partial(positions.puzzle, keys), "far more work")
        for what, keys in positions.SLOW.items()
    ),
]

_SEARCHES = [
    Case("a defence of 800 million forms", positions.discards, "too many defences"),
    Case(
        "a puzzle with no end",
        lambda: positions.scenario(
            "tash-kalar", puzzle={"title": "", "goal": {"win": True, "turns": 6}}
        ),
        "did not find one",
    ),
]


# Maps


def _map(extra: str, before: str = "") -> str:
    shipped = (LEVELS / "arenas" / "deathmatch.tmx").read_text("utf-8")
    return before + shipped[shipped.index("<map") :].replace("</map>", f"{extra}</map>")


def _layer(data: str, how: str) -> str:
    return f'<layer name="L" width="9" height="9"><data {how}>{data}</data></layer>'


def _swollen_layer() -> str:
    packed = base64.b64encode(zlib.compress(bytes(50 * 2**20))).decode()
    return _map(_layer(packed, 'encoding="base64" compression="zlib"'))


def _entities() -> str:
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return _map("&e9;", f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]>')


_TILESET = '<tileset firstgid="99" source="roles.tsx"/>'
_MAPS = [
    Case("entities", _entities, "entities"),
    Case("a layer that swells", _swollen_layer, "does not hold"),
    Case("deep groups", lambda: _map("<group>" * 50_000), "nested too deeply"),
    Case("200,000 elements", lambda: _map("<a/>" * 200_000), "20000 XML elements"),
    Case("one tileset 10,000 times", lambda: _map(_TILESET * 10_000), "16 tilesets"),
    Case("1 MB of cells", lambda: _map(_layer("1," * 500_000, 'encoding="csv"')), "does not hold"),
    Case("the most elements", lambda: _map("<group/>" * 19_000), None),
]


# Decklists


def _decklist(path: Path) -> None:
    game, deck = guess_game(file_text(path), "", list(collectibles().values()))
    catalogue = Catalogue(collectibles()[game])
    problems(judge(deck, catalogue), catalogue)


def _rows(row: str, count: int) -> Callable[[], str]:
    return lambda: "".join(row.format(n=n) + "\n" for n in range(count))


_DECKLISTS = [
    Case("10,000 unknown cards", _rows("1 Nobody {n}", 10_000), "3000 lines"),
    Case("1 MB", _rows("1 Nobody {n}", 80_000), "256 KB"),
    Case("the most unknown cards", _rows("1 Nobody of no name at all x{n}y", 1000), None),
    Case("the longest unknown cards", _rows("1 " + "ab " * 60 + "x{n}y", 1000), None),
    Case("nothing but line ends", lambda: "\r" * 2**18, "3000 lines"),
    Case("one line", lambda: "1 a, " * 50_000, "10000 characters"),
    Case("rows that backtrack", _rows("a" + ", " * 170 + "b{n}", 750), "not a decklist"),
    Case("brackets", _rows("1 {n}" + "([" * 4900, 26), None),
    Case("cards run together", _rows("1 a{n} " * 900, 40), "1000 entries"),
    Case("wide rows", lambda: "count,name\n" + _rows("1,a{n}" + ",b" * 120, 999)(), None),
    Case("XML of many elements", lambda: "<a>" + "<a/>" * 65_000, "1000 entries"),
]


# Card databases


def _zip(members: int, content: bytes, method: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for number in range(members):
            archive.writestr(f"{number}.json", content)
    return packed.getvalue()


def _long_directory() -> bytes:
    """One entry, listed 300,000 times."""
    one = _zip(1, b"[]", zipfile.ZIP_STORED)
    start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
    listed = one[start:end] * 300_000
    return one[:start] + listed + one[end : end + 12] + struct.pack("<IIH", len(listed), start, 0)


def _greedy_xz() -> bytes:
    """Its block header asks for a dictionary of 2 GB."""
    packed = bytearray(lzma.compress(b"[]", preset=0))
    packed[16] = 38
    packed[20:24] = struct.pack("<I", zlib.crc32(packed[12:20]))
    return bytes(packed)


def _swelling(opening: bytes, piece: bytes) -> Callable[[], bytes]:
    """gzip reads streams that are joined as one."""
    return lambda: gzip.compress(opening) + gzip.compress(piece * (2**20 // len(piece))) * 4000


_CARD = b'{"name":"A","number":"1","type":"","types":[],"text":"%s"},' % (b"a" * 900)
_DATABASES = [
    Case("4 GB of spaces", _swelling(b"[", b" "), "250 times"),
    Case("4 GB of zeros", _swelling(b"[", b"0,"), "small values"),
    Case("4 GB of one set", _swelling(b'{"cards":[', _CARD), "larger than 8 MB"),
    Case("deep nesting", _swelling(b"[", b"["), "nested too deeply"),
    Case("300,000 files", _long_directory, "20000 files"),
    Case("bzip2 in a zip", partial(_zip, 1, bytes(2**16), zipfile.ZIP_BZIP2), "unusual method"),
    Case("xz that asks for 2 GB", _greedy_xz, "Memory usage limit"),
]


# Pictures


def _png(side: int, rows: int) -> bytes:
    def chunk(content: bytes) -> bytes:
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((4 * side + 1) * rows), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def _picture(path: Path) -> None:
    window = Window((640, 360), False)
    try:
        if photos.decoded(path) is None:
            raise DataError("the drawn face stands in")
    finally:
        window.close()


_PICTURES = [
    Case("30,000 pixels a side", partial(_png, 30_000, 1), "drawn face"),
    Case("the largest", partial(_png, dimensions.LONGEST_SIDE, dimensions.LONGEST_SIDE), None),
]


# Card text


def _compile(path: Path) -> None:
    card = json.loads(path.read_bytes())
    collectibles()["pokemon" if "supertype" in card else "magic"].compile(card)


def _text(game: str, opening: str, again: str, end: str = " xyzzy.", most: int = 2000) -> str:
    text = opening + again * ((most - len(opening + end)) // len(again)) + end
    if game == "magic":
        return json.dumps({"name": "Long", "type": "Enchantment", "text": text})
    return json.dumps({"name": "Long", "supertype": "Trainer", "rules": [text]})


_ENTERS = "When Long enters the battlefield, "
_TEXTS = [
    Case("1 MB", partial(_text, "magic", "", "Flying, ", most=2**20), "length <= 2000"),
    *(
        Case(f"{again.strip()}…", partial(_text, game, opening, again), "not understood")
        for game, opening, again in (
            ("magic", _ENTERS, "you may "),
            ("magic", _ENTERS, "draw a card and "),
            ("magic", _ENTERS, "if you control a creature, "),
            ("magic", f"{_ENTERS}destroy target ", "artifact or "),
            ("magic", f"{_ENTERS}destroy each ", "creature with power less than the number of "),
            ("magic", "", 'Creatures you control have "'),
            ("magic", "", "("),
            ("pokemon", "", "Flip a coin. If heads, "),
            ("pokemon", "", "You may "),
            ("pokemon", "", "Draw a card and "),
            ("pokemon", "Search your deck for a ", "Aa "),
        )
    ),
]

READERS = {
    "save": Reader(read_save, _SAVES),
    "history": Reader(read_save, _HISTORIES),
    "scenario": Reader(_run, _SCENARIOS),
    "exercise": Reader(try_exercise, _OPENINGS),
    "search": Reader(_run, _SEARCHES),
    "map": Reader(partial(entry_named("tash-kalar").arena_for, "duel"), _MAPS),
    "decklist": Reader(_decklist, _DECKLISTS),
    "database": Reader(lambda path: import_cards([path]), _DATABASES),
    "picture": Reader(_picture, _PICTURES),
    "text": Reader(_compile, _TEXTS),
}


def write(case: Case, path: Path) -> None:
    content = case.content()
    path.write_bytes(content.encode() if isinstance(content, str) else content)
