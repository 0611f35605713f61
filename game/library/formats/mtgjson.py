"""Magic: the files of MTGJSON 4 and 5: a set, AllPrintings, AtomicCards and SetList."""

from collections.abc import Iterator
from datetime import date
from typing import Any, Required, TypedDict

import msgspec

from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _
from game.library import streaming
from game.library.records import MAGIC, Batch, CardSet, Name, ReadyMade, magic_id, squeezed
from game.storage.decks import Entry

ATOMIC = "ATOMIC"
"""The set of the cards of AtomicCards, which are of no one print."""

MOST_HELD = 8 * 2**20
"""Bytes of one set's cards and decks, as they are kept until its code is known."""


class _Translation(TypedDict, total=False):
    name: str | None
    faceName: str | None
    type: str | None
    text: str | None


class _Identifiers(TypedDict, total=False):
    scryfallId: str


class _Card(TypedDict, total=False):
    name: Required[Name]
    number: Name
    type: Required[str]
    types: Required[list[str]]
    faceName: str
    side: str
    layout: str
    manaCost: str
    supertypes: list[str]
    subtypes: list[str]
    text: str
    power: str
    toughness: str
    loyalty: str
    defense: str
    colors: list[str]
    colorIndicator: list[str]
    rarity: str
    originalReleaseDate: date
    identifiers: _Identifiers
    uuid: str
    setCode: Name
    # Only version 4 has these two.
    names: list[str]
    scryfallId: str


class _Copies(TypedDict):
    count: int
    uuid: str


class _Deck(TypedDict, total=False):
    name: Required[Name]
    mainBoard: Required[list[_Copies]]
    sideBoard: list[_Copies] | None
    sourceSetCodes: list[str] | None
    type: str


class _Set(TypedDict, total=False):
    code: Required[Name]
    name: str
    releaseDate: date | None
    mtgoCode: str | None
    baseSetSize: int


def is_set_entry(entry: Data) -> bool:
    """Whether it is a line of SetList."""
    return "code" in entry and "baseSetSize" in entry and "cards" not in entry


def read_set_entry(entry: Data) -> Batch:
    return Batch(MAGIC, [_about(entry)])


def read(node: Any, depth: int = 0) -> Iterator[Batch]:
    """An object that is a set, or that holds sets or atomic cards by name."""
    fields: Data = {}
    waiting: list[Data] | None = None
    decks: list[_Deck] = []
    held = 0
    for key, value in streaming.members(node):
        if key == "cards" and streaming.is_array(value):
            # A set's code comes after its cards. A card's own is relied on only to bound memory.
            waiting = []
            for card in streaming.elements(value):
                waiting.append(_slim(card))
                held = _held(held, waiting[-1])
                if held > MOST_HELD // 2 and "setCode" in waiting[-1]:
                    yield _printed(waiting, waiting[-1]["setCode"].strip().upper())
                    waiting, held = [], 0
        elif key == "decks" and streaming.is_array(value):
            for deck in (convert(each, _Deck) for each in streaming.elements(value)):
                if _is_for_play(deck):
                    decks.append(deck)
                    held = _held(held, deck)
        elif key in _Set.__annotations__:
            fields[key] = value
        elif key not in ("tokens", "mainBoard", "sideBoard", "commander") and _is_atomic(value):
            yield _atomic(value)
        elif streaming.is_object(value) and depth < 2 and key != "booster":
            yield from read(value, depth + 1)
    if waiting is not None:
        about = _about(fields)
        ready = [_ready_made(about.code, deck) for deck in decks]
        yield _printed(waiting, about.code)._replace(sets=[about], decks=ready)


def _held(before: int, more: object) -> int:
    held = before + len(msgspec.json.encode(more))
    if held > MOST_HELD:
        raise DataError(_("a set is larger than {n} MB").format(n=MOST_HELD >> 20))
    return held


def _about(fields: Data) -> CardSet:
    data = convert(fields, _Set)
    day = data.get("releaseDate")
    return CardSet(
        data["code"].strip().upper(),
        data.get("name"),
        day.isoformat() if day else None,
        data.get("mtgoCode"),
        data.get("baseSetSize"),
    )


def _slim(card: Any) -> Data:
    record: Data = dict(convert(card, _Card))
    if own_date := record.pop("originalReleaseDate", None):
        record["released"] = own_date.isoformat()
    record |= record.pop("identifiers", {})
    if (faces := record.pop("names", None)) and "side" in record:
        record |= {"faceName": record["name"], "name": " // ".join(faces)}
    for translation in convert(card.get("foreignData") or [], list[Data]):
        if translation.get("language") == "Italian":
            record["it"] = {k: v for k, v in convert(translation, _Translation).items() if v}
    return record


def _printed(cards: list[Data], code: str) -> Batch:
    records, aliases, outdated = [], {}, False
    for card in cards:
        if "number" not in card:
            raise DataError(_("`{name}` has no collector number").format(name=card["name"]))
        key = magic_id(code, card["number"], card.get("side"))
        # Version 4 does not give a card its set.
        outdated |= card.pop("setCode", None) is None
        if uuid := card.pop("uuid", None):
            aliases[uuid] = key
        records.append({"id": key, "set": code} | card)
    return Batch(MAGIC, cards=records, aliases=aliases, entries=len(records), outdated=outdated)


def _is_atomic(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and {"name", "type", "types"} <= first.keys()


def _atomic(faces: list[Any]) -> Batch:
    cards = [_slim(face) for face in faces]
    numbered = [card | {"number": squeezed(card["name"]), "setCode": ATOMIC} for card in cards]
    return _printed(numbered, ATOMIC)._replace(sets=[CardSet(ATOMIC, "AtomicCards")], entries=1)


def _is_for_play(deck: _Deck) -> bool:
    """MTGJSON lists as decks whatever was sold in a box: samples, lands, whole sets."""
    size = sum(each["count"] for each in deck["mainBoard"])
    return 40 <= size <= 100 and "Land Pack" not in deck.get("type", "")


def _ready_made(code: str, deck: _Deck) -> ReadyMade:
    def entries(copies: list[_Copies]) -> list[Entry]:
        return [convert({"count": each["count"], "id": each["uuid"]}, Entry) for each in copies]

    main, side = entries(deck["mainBoard"]), entries(deck.get("sideBoard") or [])
    sets = [each.upper() for each in deck.get("sourceSetCodes") or ()]
    return ReadyMade(code, deck["name"], main, side, sets)
