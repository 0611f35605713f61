"""A printed record as a playable card. Every word is understood, or the card is refused."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from parsy import Parser

from game.collectible.phrases import NUMBER, NotUnderstoodError, Part, understand
from game.collectible.printed import check_record
from game.engine.files import Data, convert
from game.pokemon.board import COUNTER
from game.pokemon.cards import (
    Ability,
    Affinity,
    Attack,
    Card,
    Half,
    Kind,
    Power,
    Type,
    Unit,
    Use,
    symbols_in,
)
from game.pokemon.effects.base import find
from game.pokemon.effects.selectors import Pokemons, Role
from game.pokemon.effects.standing import CHOSEN, Rule, Trigger
from game.pokemon.effects.traits import same_name
from game.pokemon.text import linking
from game.pokemon.text.abilities import ABILITY, Piece, Provision, Proviso
from game.pokemon.text.sentences import SENTENCES, sentence_of
from game.pokemon.text.spelling import corrected
from game.pokemon.text.words import ATTACK_NAME, OWN_NAME, Context

T = TypeVar("T")

_BLACK_AND_WHITE = "2011-03-01"
_DAMAGE = re.compile(r"(?<!\d)(\d{1,9}) (?:more |less )?(?:damage(?! counter)|HP)")
_VAST = re.compile(r"\d{5,}|\d{3,}\s+coins?", re.IGNORECASE)
"""Each coin is flipped, logged and saved."""
_TAGS = frozenset({"EX", "Prime", "Team Plasma", "ACE SPEC"})
_KINDS = {
    "Pokémon": {
        k.value: k for k in (Kind.BASIC, Kind.STAGE_1, Kind.STAGE_2, Kind.RESTORED, Kind.LEGEND)
    },
    "Trainer": {k.value: k for k in (Kind.TOOL, Kind.ITEM, Kind.SUPPORTER, Kind.STADIUM)},
    "Energy": {"Basic": Kind.BASIC_ENERGY, "Special": Kind.SPECIAL_ENERGY},
}


class _Ability(Struct):
    name: str
    text: str
    type: str = Power.ABILITY.value


class _Attack(Struct):
    name: str
    cost: list[str] = []
    damage: str | int = ""
    text: str = ""


class _Affinity(Struct):
    type: str
    value: str


class _Record(Struct, rename="camel"):
    name: str
    supertype: str
    subtypes: list[str] = []
    hp: str | int = ""
    types: list[str] = []
    evolves_from: str = ""
    abilities: list[_Ability] = []
    attacks: list[_Attack] = []
    weaknesses: list[_Affinity] = []
    resistances: list[_Affinity] = []
    retreat_cost: list[str] = []
    rules: list[str] = []
    basic: str = ""
    half: Half | None = None
    released: str = _BLACK_AND_WHITE
    worded: str = ""
    """The date of the print whose text this is, if it is another's."""


_RULE_BOX = Part()
"""What a Pokémon's rule box says, as fields of the card."""
_RULE_BOX.rule(
    "[pokemon-ex rule :] when (a pokemon-ex / this pokemon) has been knocked out , your opponent"
    " takes <n> prize cards",
    lambda n: {"prizes": n},
    n=NUMBER,
)
_RULE_BOX.rule(
    "put this card from your hand onto your bench only with the other half of <name>",
    lambda name: {"kind": Kind.LEGEND},
    name=OWN_NAME,
)
_RULE_BOX.rule(
    "put this card onto your bench only with the effect of <name>",
    lambda name: {"fossil": name},
    name=ATTACK_NAME,
)
_RULE_BOX.rule("you may have as many of this card in your deck as you like", {})
_RULE_BOX_SENTENCE = sentence_of(_RULE_BOX)


def compiled(data: Data) -> Card:
    check_record(data)
    record = convert(data, _Record)
    card = Card(record.name, _kind(record), tags=_TAGS.intersection(record.subtypes))
    old_wording = (record.worded or record.released) < _BLACK_AND_WHITE
    context = Context(record.name, record.supertype == "Pokémon", old_wording)
    if context.is_pokemon:
        return _pokemon(card, record, context)
    if record.abilities or record.attacks:
        raise NotUnderstoodError((record.abilities or record.attacks)[0].name)
    if card.kind is Kind.BASIC_ENERGY and not record.rules:
        return replace(card, provides=(frozenset({_type(record.name.removesuffix(" Energy"))}),))
    text = " ".join(record.rules)
    if card.kind in (Kind.ITEM, Kind.SUPPORTER):
        play = _read(SENTENCES, text, context, lambda steps: linking.use_of(Use(steps)))
        return replace(card, play=_without_this(play, text))
    ability, provides = _read(ABILITY, text, context, _ability)
    if bool(provides) != (card.kind is Kind.SPECIAL_ENERGY):
        raise NotUnderstoodError(text)
    if card.kind is Kind.STADIUM:
        _without_this(ability, text)
    elif ability.use is not None:
        raise NotUnderstoodError(text)
    return replace(card, abilities=(ability,) if ability != Ability() else (), provides=provides)


def _read(grammar: Parser, text: str, context: Context, link: Callable[[Any], T]) -> T:
    if vast := _VAST.search(text):
        raise NotUnderstoodError(vast[0])
    for figure in _DAMAGE.finditer(text):
        _check_tens(figure[1], figure[0])
    try:
        return link(understand(grammar, corrected(text), context))
    except linking.UnsoundError:
        raise NotUnderstoodError(text) from None


def _check_tens(figure: str, words: str) -> None:
    """Damage is dealt in counters of 10."""
    if figure and int(figure) % COUNTER:
        raise NotUnderstoodError(words)


def _without_this(meaning: T, text: str) -> T:
    """An Item, a Supporter or a Stadium has no Pokémon of its own to speak of."""
    lasting = {id(each.on) for each in find(meaning, Rule) if not isinstance(meaning, Ability)}
    for each in find(meaning, Pokemons):
        if each.role is Role.THIS and id(each) not in lasting:
            raise NotUnderstoodError(text)
    return meaning


def _kind(record: _Record) -> Kind:
    known = _KINDS.get(record.supertype)
    if known is None:
        raise NotUnderstoodError(record.supertype)
    for subtype in record.subtypes:
        if subtype not in known and subtype not in _TAGS:
            raise NotUnderstoodError(subtype)
    kinds = [kind for subtype, kind in known.items() if subtype in record.subtypes]
    if not kinds and record.supertype != "Trainer":
        raise NotUnderstoodError(record.supertype)
    return kinds[0] if kinds else Kind.ITEM


def _type(word: str) -> Type:
    if word not in list(Type):
        raise NotUnderstoodError(word)
    return Type(word)


def _matched(pattern: str, printed: str | int, what: str) -> re.Match[str]:
    found = re.fullmatch(pattern, str(printed).strip())
    if found is None:
        raise NotUnderstoodError(f"{what} {printed}".strip())
    return found


def _affinity(printed: _Affinity) -> Affinity:
    sign, figure = _matched(r"([×x+−-])(\d{1,3})", printed.value, printed.type).groups()
    if sign in "×x":
        return Affinity(_type(printed.type), times=int(figure))
    _check_tens(figure, f"{printed.type} {printed.value}")
    return Affinity(_type(printed.type), plus=int(figure) if sign == "+" else -int(figure))


def _pokemon(card: Card, record: _Record, context: Context) -> Card:
    card = replace(
        card,
        hp=int(_matched(r"[1-9]\d{0,3}0", record.hp, "HP")[0]),
        types=tuple(map(_type, record.types)),
        evolves_from="" if card.kind is Kind.RESTORED else record.evolves_from,
        basic=record.basic,
        half=record.half,
        weaknesses=tuple(map(_affinity, record.weaknesses)),
        resistances=tuple(map(_affinity, record.resistances)),
        retreat=len(symbols_in(record.retreat_cost)),
        abilities=tuple(_power(each, context) for each in record.abilities),
        attacks=tuple(_attack(each, context) for each in record.attacks),
    )
    for text in record.rules:
        card = replace(card, **understand(_RULE_BOX_SENTENCE, text, context))
    if (card.kind is Kind.LEGEND) != (card.half is not None):
        raise NotUnderstoodError(Kind.LEGEND.value)
    names = [attack.name for attack in card.attacks]
    for each in find(card, Rule):
        if each.attack not in ("", CHOSEN) and not any(same_name(each.attack, n) for n in names):
            raise NotUnderstoodError(each.attack)
    return card


def _attack(printed: _Attack, context: Context) -> Attack:
    figure, sign = _matched(r"(\d{0,4})([×x+−-]?)", printed.damage, printed.name).groups()
    _check_tens(figure, f"{printed.name} {printed.damage}")
    cost = tuple(map(_type, symbols_in(printed.cost)))
    attack = Attack(printed.name, cost, int(figure or 0))
    if not printed.text.strip():
        if sign:
            raise NotUnderstoodError(f"{printed.name} {printed.damage}")
        return attack
    multiplied = sign in ("×", "x")
    return _read(
        SENTENCES, printed.text, context, lambda s: linking.attack_of(attack, s, multiplied)
    )


def _power(printed: _Ability, context: Context) -> Ability:
    if printed.type not in list(Power):
        raise NotUnderstoodError(printed.type)
    ability, provides = _read(
        ABILITY, printed.text, context._replace(ability=printed.name), _ability
    )
    if provides:
        raise NotUnderstoodError(printed.text)
    return replace(ability, name=printed.name, power=Power(printed.type))


def _ability(pieces: tuple[Piece, ...]) -> tuple[Ability, tuple[Unit, ...]]:
    ability, provides = Ability(), tuple[Unit, ...]()
    for piece in pieces:
        match piece:
            case Rule() if piece.attack != CHOSEN:
                ability = replace(ability, rules=(*ability.rules, piece))
            case Trigger():
                steps, conditions = linking.response_of(piece.steps)
                trigger = replace(piece, steps=steps, when=piece.when + conditions)
                ability = replace(ability, triggers=(*ability.triggers, trigger))
            case Use() if ability.use is None:
                ability = replace(ability, use=linking.use_of(piece))
            case Provision(units) if not provides:
                provides = units
            case Proviso(condition) if ability.rules:
                rules = tuple(replace(r, when=(*r.when, condition)) for r in ability.rules)
                ability = replace(ability, rules=rules)
            case _:
                raise linking.UnsoundError
    return ability, provides
