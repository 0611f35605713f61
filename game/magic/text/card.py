"""From a printed record to a card: its type line and figures, then each line of its text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypedDict, TypeVar

from msgspec.structs import replace
from parsy import Parser

from game.collectible.phrases import NotUnderstoodError, understand
from game.collectible.printed import check_record
from game.engine.files import Data, convert
from game.magic.model import joining as j
from game.magic.model.amounts import Both, Compare, CountersOn, Relation, X
from game.magic.model.cards import AdditionalCost, Card, Enchant, Static
from game.magic.model.changes import SetSize
from game.magic.model.costs import Mana
from game.magic.model.references import THIS
from game.magic.model.terms import (
    LEVEL,
    Colour,
    Condition,
    Effect,
    Keyword,
    Printing,
    Record,
    Supertype,
    Type,
    Wording,
    walk,
)
from game.magic.support import unsupported
from game.magic.text import abilities, grammar
from game.magic.text.checks import finished
from game.magic.text.keywords import Gift, granting
from game.magic.text.lines import Line, lines_of, own_names
from game.magic.text.scope import Scope, UnclearError
from game.magic.text.sentences import tell
from game.magic.text.speech import Meaning
from game.magic.text.trees import in_turn, records, rewrite, steps
from game.magic.text.words import SUPERTYPES, TYPES

_Tree = TypeVar("_Tree", bound=Record)
_LEVELS = re.compile(r"LEVEL (\d{1,3})(?:-(\d{1,3})|\+)")
_SIZE = re.compile(r"(\d{1,3})/(\d{1,3})")


class _Named(TypedDict):
    name: str


def read_card(printed: Data) -> Card:
    check_record(printed)
    convert(printed, _Named)
    record = _with_types(printed)
    card = _blank(record)
    lines = lines_of(record)
    try:
        if card.types & {Type.INSTANT, Type.SORCERY}:
            gifts, spell = _spell(record, lines)
        else:
            gifts, spell = list(_permanent(record, lines)), None
    except UnclearError:
        raise NotUnderstoodError(record["text"]) from None
    grant = granting(gifts)
    card = replace(
        card,
        keywords=grant.keywords,
        abilities=grant.abilities,
        spell=spell,
        printing=Printing(printed),
    )
    _check(card, record)
    return card


# Everything but the text box


def _with_types(record: Data) -> Data:
    """The type line decides, since not every source spells out its parts."""
    if not record.get("type"):
        return {"supertypes": [], "types": [], "subtypes": []} | record
    kinds, _, subtypes = (
        record["type"].replace("Kindred", "Tribal").replace(" - ", " — ").partition("—")
    )
    return record | {
        "supertypes": [each for each in kinds.split() if each.lower() in SUPERTYPES],
        "types": [each for each in kinds.split() if each.lower() not in SUPERTYPES],
        "subtypes": subtypes.replace("’", "'").split(),
    }


def _blank(record: Data) -> Card:
    if record.get("layout", "normal") not in ("normal", "leveler"):
        raise NotUnderstoodError(record["layout"])
    if not record["types"] or any(each.lower() not in TYPES for each in record["types"]):
        raise NotUnderstoodError(record.get("type") or record["name"])
    if any(each.lower() not in SUPERTYPES for each in record["supertypes"]):
        raise NotUnderstoodError(" ".join(record["supertypes"]))
    types = frozenset(TYPES[each.lower()] for each in record["types"])
    supertypes = frozenset(SUPERTYPES[each.lower()] for each in record["supertypes"])
    if Type.PLANESWALKER in types:
        supertypes -= {Supertype.LEGENDARY}
    cost = Mana.parse(record["manaCost"]) if record.get("manaCost") else None
    if record.get("manaCost") and cost is None:
        raise NotUnderstoodError(record["manaCost"])
    marked = {*record.get("colors", ()), *record.get("colorIndicator", ())}
    return Card(
        name=record["name"],
        cost=cost,
        colours=frozenset(x for x in Colour if x in marked or (cost and x in cost.colours)),
        supertypes=supertypes,
        types=types,
        subtypes=frozenset(record["subtypes"]),
        power=_figure(record, "power"),
        toughness=_figure(record, "toughness"),
        loyalty=_figure(record, "loyalty"),
    )


def _figure(record: Data, name: str) -> int:
    """A `*` is 0 until an ability defines it (207.2)."""
    text = str(record.get(name, 0))
    if re.fullmatch(r"-?\d{1,6}", text):
        return int(text)
    if "*" in text and name != "loyalty":
        return 0
    raise NotUnderstoodError(text)


def _check(card: Card, record: Data) -> None:
    sizes = [each for each in walk(card.abilities) if isinstance(each, SetSize) and each.defining]
    for name in ("power", "toughness"):
        printed = str(record.get(name, ""))
        if "*" in printed and all(getattr(each, name) is None for each in sizes):
            raise NotUnderstoodError(printed)
    if ("Aura" in card.subtypes) != any(isinstance(each, Enchant) for each in card.abilities):
        raise NotUnderstoodError(record.get("type", "Aura"))
    if unsupported(card):
        raise NotUnderstoodError(_to_blame(card) or record.get("text") or record["name"])


def _to_blame(card: Card) -> str | None:
    """The words of an ability that the rules would not carry out even on a card of its own."""
    alone = (each for each in card.abilities if unsupported(Card(name="", abilities=(each,))))
    return next((each.wording.text for each in alone if not isinstance(each, Enchant)), None)


# The text box


def _parsed(part: Parser, line: Line, record: Data) -> Any:
    names = own_names(record)
    if any(name.source.split()[0] in line.words for name in names):
        return understand(part, line.words, names)
    return _parsed_nameless(part, line.words)


@lru_cache(maxsize=256)
def _parsed_nameless(part: Parser, words: str) -> Any:
    """Many cards share a line, and without a name in it the parse is the same for all."""
    return understand(part, words, ())


def _gifts(meaning: Meaning, scope: Scope) -> Iterator[Gift]:
    for each in abilities.worded(meaning, scope):
        yield each if isinstance(each, Keyword) else _with_italian_modes(each, scope.wording)


def _with_italian_modes(tree: _Tree, wording: Wording) -> _Tree:
    italian = [each.strip().partition("\n")[0] for each in wording.it.split("•")[1:]]

    def translate(each: Record) -> Record:
        if not isinstance(each, j.Modal) or len(each.modes) != len(italian):
            return each
        pairs = zip(each.modes, italian, strict=True)
        return replace(
            each, modes=tuple(replace(x, wording=Wording(x.wording.text, it)) for x, it in pairs)
        )

    return rewrite(tree, translate) if italian else tree


def _permanent(record: Data, lines: list[Line]) -> Iterator[Gift]:
    level: Condition | None = None
    paid: set[str] = set()
    for line in lines:
        if band := _LEVELS.fullmatch(line.words):
            level = _between(int(band[1]), int(band[2]) if band[2] else None)
        elif level and (size := _SIZE.fullmatch(line.words)):
            yield Static(THIS, (SetSize(int(size[1]), int(size[2])),), level, wording=line.wording)
        else:
            scope = Scope(record, line.wording, paid=set(paid))
            meaning = _parsed(grammar.PERMANENT_LINE, line, record)
            gifts = list(_gifts(meaning, scope))
            if any(isinstance(each, AdditionalCost) for each in gifts):
                paid = scope.paid
            if level:
                gifts = [Static(THIS, (granting(gifts),), level, wording=line.wording)]
            yield from gifts


def _between(least: int, most: int | None) -> Condition:
    reached = Compare(CountersOn(LEVEL), Relation.AT_LEAST, least)
    if most is None:
        return reached
    return Both((reached, Compare(CountersOn(LEVEL), Relation.AT_MOST, most)))


def _spell(record: Data, lines: list[Line]) -> tuple[list[Gift], Effect]:
    """The paragraphs of an instant or sorcery make one effect, and may speak of each other."""
    gifts: list[Gift] = []
    scope = Scope(record)
    sentences: list[Meaning] = []
    effects: list[Line] = []
    for line in lines:
        found = _parsed(grammar.SPELL_LINE, line, record)
        if isinstance(found, list):
            sentences += found
            effects.append(line)
            continue
        own = Scope(record, line.wording)
        gifts += _gifts(found, own)
        if isinstance(gifts[-1], AdditionalCost):
            scope.paid |= own.paid | ({"x"} if X in records(gifts[-1]) else set())
            scope.mentions += own.mentions
    if not sentences:
        raise NotUnderstoodError(record.get("text") or record["name"])
    scope.wording = Wording(
        "\n".join(each.wording.text for each in effects),
        "\n".join(each.wording.it for each in effects).strip(),
    )
    effect = finished(tell(scope, sentences), scope, " ".join(each.words for each in effects))
    effect = _with_italian_modes(effect, scope.wording)
    if any("•" in each.words for each in effects) and not isinstance(effect, j.Modal):
        effect = _modes_first(effect, effects)
    return gifts, effect


def _modes_first(effect: Effect, lines: list[Line]) -> Effect:
    """Modes are announced only if they are the whole effect, so a closing line joins each."""
    modal, *rest = steps(effect)
    if not isinstance(modal, j.Modal) or modal.most > 1:
        raise NotUnderstoodError(lines[-1].words)
    return replace(
        modal, modes=tuple(replace(x, effect=in_turn(x.effect, *rest)) for x in modal.modes)
    )
