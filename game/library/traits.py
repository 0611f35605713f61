"""What a deck builder sorts cards by, read from a printed record of either game."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.files import Data
from game.engine.language import N_, current_language
from game.library.records import MAGIC, POKEMON, folded, names_of, squeezed
from game.magic.model.terms import BASIC_LAND_TYPES
from game.pokemon.cards import Type, symbols_in

KINDS = {
    POKEMON: (
        N_("Pokémon"),
        N_("Item"),
        N_("Tool"),
        N_("Supporter"),
        N_("Stadium"),
        N_("Energy"),
    ),
    MAGIC: (
        N_("Creature"),
        N_("Planeswalker"),
        N_("Instant"),
        N_("Sorcery"),
        N_("Artifact"),
        N_("Enchantment"),
        N_("Land"),
    ),
}
"""In the order of a decklist."""

COLOURS = {
    POKEMON: tuple(each.value for each in Type),
    MAGIC: ("W", "U", "B", "R", "G", "C"),
}

_MANA_SYMBOL = re.compile(r"\{([^}]*)\}")


class Traits(NamedTuple):
    kind: str
    """One of `KINDS`, or empty."""
    colours: tuple[str, ...]
    cost: int | None
    """A spell's mana, or the Energy of a Pokémon's dearest attack."""


def traits(record: Data) -> Traits:
    return _pokemon(record) if "supertype" in record else _magic(record)


def identity(record: Data) -> str:
    """The same for every print of one card. In Pokémon, different cards can share a name."""
    parts = [record["name"]]
    if record.get("supertype") == "Energy":
        parts.append(str(is_basic_energy(record)))
    elif record.get("supertype") == "Pokémon":
        # Not the texts, which differ among reprints by typos alone.
        parts += [str(record.get("hp", "")), *record.get("types", ())]
        for move in (*record.get("abilities", ()), *record.get("attacks", ())):
            parts += [squeezed(move.get("name", "")), str(len(move.get("cost", ())))]
            parts.append("".join(filter(str.isdecimal, str(move.get("damage", "")))))
        if is_half(record):
            parts.append(record.get("number", ""))
    return "|".join(parts)


def newest_front(prints: Sequence[Data]) -> Data:
    """The record that stands for a card, among those of its prints from the oldest on."""
    fronts = [each for each in prints if each.get("side", "a") == "a"]
    return (fronts or prints)[-1]


def is_half(record: Data) -> bool:
    return "LEGEND" in record.get("subtypes", ())


def is_basic_energy(record: Data) -> bool:
    return record.get("supertype") == "Energy" and "Special" not in record.get("subtypes", ())


def shown_name(record: Data) -> str:
    italian = record.get("it", {}) if current_language() == "it" else {}
    return str(italian.get("name") or record["name"])


def searched_names(record: Data) -> str:
    return " ".join(dict.fromkeys(map(folded, names_of(record))))


def searched_text(record: Data) -> str:
    """In both languages."""
    texts = []
    for source in (record, record.get("it", {})):
        texts += [source.get(field, "") for field in ("type", "text", "supertype", "evolvesFrom")]
        texts += [*source.get("subtypes", ()), *source.get("rules", ())]
        for move in (*source.get("abilities", ()), *source.get("attacks", ())):
            texts += [move.get(field, "") for field in ("type", "name", "text")]
    return folded(" ".join(texts))


def _pokemon(record: Data) -> Traits:
    subtypes = record.get("subtypes", ())
    if record["supertype"] == "Pokémon":
        costs = (symbols_in(each.get("cost", ())) for each in record.get("attacks", ()))
        cost = max(map(len, costs), default=0)
        return Traits("Pokémon", tuple(record.get("types", ())), cost)
    if record["supertype"] == "Energy":
        return Traits("Energy", tuple(c for c in COLOURS[POKEMON] if c in record["name"]), None)
    kinds = (kind for kind in ("Tool", "Supporter", "Stadium") if kind in " ".join(subtypes))
    return Traits(next(kinds, "Item"), (), None)


def _magic(record: Data) -> Traits:
    words = record.get("type", "").split() or [*record.get("types", ())]
    kind = next((each for each in ("Creature", "Land", *KINDS[MAGIC]) if each in words), "")
    if kind == "Land":
        made = "".join(_MANA_SYMBOL.findall(record.get("text", "")))
        made += "".join(BASIC_LAND_TYPES.get(word, "") for word in words)
        return Traits(kind, tuple(c for c in "WUBRG" if c in made) or ("C",), None)
    symbols = _MANA_SYMBOL.findall(record.get("manaCost", ""))
    present = "".join([*symbols, *record.get("colors", ())])
    colours = tuple(each for each in "WUBRG" if each in present)
    return Traits(kind, colours or ("C",), sum(map(_mana, symbols)) if kind else None)


def _mana(symbol: str) -> int:
    generic = symbol.partition("/")[0]
    return int(generic[:9]) if generic.isdecimal() else int(generic not in "XYZ")
