"""What a printed record says, in the player's language. It need not be a card that compiles."""

from typing import NamedTuple

from game.engine.files import Data
from game.engine.language import N_, _, current_language
from game.pokemon.cards import symbols_in
from game.pokemon.rules import RULES
from game.ui.tables.collectible.emblems import emblem_for
from game.ui.tables.pokemon import symbols
from game.ui.theme import Colour

_TRAINERS: dict[str, Colour] = {
    N_("Supporter"): (190, 98, 132),
    N_("Stadium"): (70, 150, 128),
    N_("Pokémon Tool"): (124, 112, 190),
    N_("Item"): (92, 128, 178),
}
_SPECIAL_ENERGY: Colour = (168, 132, 172)
_STAGES = (N_("Basic"), N_("Stage 1"), N_("Stage 2"), N_("LEGEND"), N_("Restored"))
_HALVES = {"top": N_("top half"), "bottom": N_("bottom half")}
_POWERS = (N_("Ability"), N_("Poké-Power"), N_("Poké-Body"))


class Move(NamedTuple):
    """An attack, or an Ability if it has a `power`."""

    name: str
    text: str
    power: str = ""
    cost: tuple[str, ...] = ()
    damage: str = ""


class Wording(NamedTuple):
    name: str
    kind: str
    """Its stage, or which sort of Trainer or Energy it is."""
    emblem: str
    colour: Colour
    types: tuple[str, ...]
    rules: tuple[str, ...]
    is_pokemon: bool
    hp: str = ""
    evolves_from: str = ""
    abilities: tuple[Move, ...] = ()
    attacks: tuple[Move, ...] = ()
    weaknesses: tuple[tuple[str, str], ...] = ()
    resistances: tuple[tuple[str, str], ...] = ()
    retreat: int = 0
    half: str = ""
    """Which half of a LEGEND it is."""


def wording(record: Data) -> Wording:
    local = _local(record)
    name, subtypes = str(record.get("name", "")), record.get("subtypes", ())
    rules = tuple(map(symbols.spaced, local.get("rules") or record.get("rules") or ()))
    supertype, types = record.get("supertype", ""), tuple(record.get("types", ()))
    shown = str(local.get("name", name))
    if supertype == "Energy" and "Special" not in subtypes:
        look = symbols.look_of("".join(symbols.named_in(name)[:1]))
        shown = _("{type} Energy").format(type=_(look.name))
        return Wording(shown, _("Basic Energy"), look.emblem, look.colour, (look.name,), (), False)
    attacks = (attack.get("name", "") for attack in record.get("attacks", ()))
    hints = (*types, *subtypes, *attacks, supertype)
    emblem = record.get("emblem") or emblem_for(name, *hints)
    if supertype == "Energy":
        return Wording(shown, _("Special Energy"), emblem, _SPECIAL_ENERGY, (), rules, False)
    if supertype != "Pokémon":
        kind = next((kind for kind in _TRAINERS if kind in subtypes), "Item")
        label = f"{_(kind)} · {_('ACE SPEC')}" if "ACE SPEC" in subtypes else _(kind)
        return Wording(shown, label, emblem, _TRAINERS[kind], (), rules, False)
    stage = next((_(stage) for stage in _STAGES if stage in subtypes), " ".join(subtypes))
    return Wording(
        # A LEGEND's name is long, and ends with the word that its stage shows anyway.
        shown.removesuffix(f" {stage}"),
        stage,
        emblem,
        symbols.look_of("".join(types[:1])).colour,
        types,
        rules,
        True,
        str(record.get("hp", "")),
        _lower_stage(record),
        _moves(record, local, "abilities"),
        _moves(record, local, "attacks"),
        _modifiers(record, "weaknesses"),
        _modifiers(record, "resistances"),
        len(symbols_in(record.get("retreatCost", ()))),
        _(_HALVES[record["half"]]) if record.get("half") in _HALVES else "",
    )


def _local(record: Data) -> Data:
    return record.get("it", {}) if current_language() == "it" else {}


def _lower_stage(record: Data) -> str:
    """Only built-in cards have Italian names, and they evolve only from each other."""
    name = record.get("evolvesFrom", "")
    return str(_local(RULES.built_in_cards().get(name, {})).get("name", name))


def _moves(record: Data, local: Data, field: str) -> tuple[Move, ...]:
    moves = []
    for index, printed in enumerate(record.get(field, ())):
        move = printed | next(iter(local.get(field, ())[index:]), {})
        power = move.get("type", "Ability") if field == "abilities" else ""
        moves.append(
            Move(
                move.get("name", ""),
                symbols.spaced(move.get("text", "")),
                _(power) if power in _POWERS else power,
                symbols_in(move.get("cost", ())),
                str(move.get("damage", "")),
            )
        )
    return tuple(moves)


def _modifiers(record: Data, field: str) -> tuple[tuple[str, str], ...]:
    listed = record.get(field, ())
    return tuple((each.get("type", ""), each.get("value", "").replace("-", "−")) for each in listed)
