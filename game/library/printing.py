"""A printed record as lines of plain text."""

from collections.abc import Iterable

from game.engine.files import Data
from game.engine.language import _, current_language
from game.pokemon.cards import symbols_in


def card_lines(record: Data) -> list[str]:
    """In English, which is what the grammar reads; in Italian too, for an Italian reader."""
    lines = _pokemon(record) if "supertype" in record else _magic(record)
    if current_language() == "it":
        italian = record.get("it", {})
        lines += [italian.get("faceName") or italian.get("name", ""), italian.get("text", "")]
    return [part for line in lines for part in line.splitlines()]


def summary(record: Data) -> str:
    """Enough to tell cards of one name apart."""
    if "supertype" not in record:
        return str(record.get("type", ""))
    moves = (*record.get("abilities", ()), *record.get("attacks", ()))
    return _joined(" · ", [_kind(record), _joined(", ", (each.get("name") for each in moves))])


def _magic(record: Data) -> list[str]:
    figures = f"{record['power']}/{record.get('toughness', '')}" if "power" in record else ""
    return [
        _joined("  ", [record.get("faceName", record["name"]), record.get("manaCost")]),
        record.get("type", ""),
        record.get("text", ""),
        figures,
        _("Loyalty {n}").format(n=record["loyalty"]) if "loyalty" in record else "",
    ]


def _pokemon(record: Data) -> list[str]:
    lines = [record["name"], _kind(record)]
    if "evolvesFrom" in record:
        lines.append(_("Evolves from {name}").format(name=record["evolvesFrom"]))
    for ability in record.get("abilities", ()):
        lines.append(_joined(": ", [ability.get("type"), ability.get("name")]))
        lines.append(_indented(ability))
    for attack in record.get("attacks", ()):
        cost = f"[{' '.join(attack.get('cost', ()))}]"
        lines += [
            _joined("  ", [cost, attack.get("name"), attack.get("damage")]),
            _indented(attack),
        ]
    lines += record.get("rules", ())
    footer = [
        f"{label} {_joined(' ', [each.get('type'), each.get('value')])}"
        for label, field in ((_("Weakness"), "weaknesses"), (_("Resistance"), "resistances"))
        for each in record.get(field, ())
    ]
    if record["supertype"] == "Pokémon":
        retreat = symbols_in(record.get("retreatCost", ()))
        footer.append(_("Retreat Cost {n}").format(n=len(retreat)))
    return [*lines, " · ".join(footer)]


def _kind(record: Data) -> str:
    hp = _("{n} HP").format(n=record["hp"]) if "hp" in record else ""
    subtypes, types = ", ".join(record.get("subtypes", ())), "/".join(record.get("types", ()))
    return _joined(" · ", [record["supertype"], subtypes, types, hp])


def _indented(move: Data) -> str:
    return f"  {move['text']}" if move.get("text") else ""


def _joined(separator: str, parts: Iterable[object]) -> str:
    return separator.join(str(part) for part in parts if part)
