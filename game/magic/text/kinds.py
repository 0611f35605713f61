"""Descriptions without their article: "nonblack creature card with flying in your graveyard"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from parsy import Result

from game.collectible.phrases import FAILED, Part, Phrase, Text, word
from game.magic.model import references as r
from game.magic.model.references import Among, Every, Is, Not, Status
from game.magic.model.terms import LAND_TYPES, Filter, Ref, Type, Zone
from game.magic.text.scope import Noun, Scope, UnclearError
from game.magic.text.speech import PARTS, Speech, many, meant, part, series
from game.magic.text.subtypes import CREATURE_TYPES, SUBTYPES, plural_of
from game.magic.text.trees import all_of, any_of
from game.magic.text.words import COLOURS, SUPERTYPES, TYPES


@dataclass(frozen=True, slots=True)
class Kind:
    filters: tuple[Filter, ...] = ()
    words: frozenset[str] = frozenset()
    plural: bool = False
    zone: Zone | None = Zone.BATTLEFIELD
    """`None` until the words say where a "card" is."""
    whose: Ref | None = None
    within: Ref | None = None
    """The group that they are picked from, in place of a zone."""
    other: bool = False

    def that(self, *filters: Filter) -> Kind:
        return replace(self, filters=(*self.filters, *filters))

    def of(self, whose: Ref) -> Kind:
        """Controlled by this player."""
        if self.whose is not None or self.within is not None or self.zone is None:
            return self.that(r.ControlledBy(whose))
        return replace(self, whose=whose)

    @property
    def anywhere(self) -> Ref:
        """All of them, even if the words have not said where they are."""
        if self.within is None:
            return Every(all_of(*self.filters), self.zone, self.whose)
        return r.Only(self.within, all_of(*self.filters)) if self.filters else self.within

    @property
    def every(self) -> Ref:
        if self.zone is None and self.within is None and "source" not in self.words:
            raise UnclearError
        return self.anywhere

    @property
    def filter(self) -> Filter:
        """As a test of something that the verb has already found."""
        extra: list[Filter] = [] if self.within is None else [Among(self.within)]
        in_play = self.zone in (Zone.BATTLEFIELD, Zone.STACK)
        if self.whose is not None:
            extra.append(r.ControlledBy(self.whose) if in_play else r.OwnedBy(self.whose))
        if self.zone and not in_play:
            extra.append(r.InZone(self.zone))
        return all_of(*self.filters, *extra)

    @property
    def card_filter(self) -> Filter:
        """As a test of a card that is about to become a spell."""
        return replace(self, filters=tuple(x for x in self.filters if x != SPELL)).filter

    def noun(self, ref: Ref, plural: bool) -> Noun:
        return Noun(ref, self.words, plural, filter=self.filter)


# Words before and including the noun


class _Word(NamedTuple):
    filter: Filter
    names: frozenset[str] = frozenset()
    """Empty for an adjective."""
    singular: bool = True
    plural: bool = False


def names_of(subtype: str) -> frozenset[str]:
    """A Forest can be called "that land"."""
    implied = {"Equipment": "artifact", "Aura": "enchantment"}.get(subtype, subtype)
    if subtype in CREATURE_TYPES | LAND_TYPES:
        implied = "land" if subtype in LAND_TYPES else "creature"
    return frozenset({subtype, implied})


def _vocabulary() -> dict[str, _Word]:
    statuses = {"colorless": Status.COLOURLESS, "monocolored": Status.MONOCOLOURED}
    statuses |= {"multicolored": Status.MULTICOLOURED}
    plain = "tapped attacking blocking blocked unblocked kicked enchanted equipped"
    statuses |= {each: Status(each) for each in plain.split()}
    adjectives: dict[str, Filter] = {text: Is(status) for text, status in statuses.items()}
    adjectives |= {text: r.HasColour(each) for text, each in COLOURS.items()}
    adjectives |= {text: r.HasSupertype(each) for text, each in SUPERTYPES.items()}
    nouns = {text: _Word(r.HasType(each), frozenset({text})) for text, each in TYPES.items()}
    nouns |= {each: _Word(r.HasSubtype(each), names_of(each)) for each in SUBTYPES}
    nouns["token"] = _Word(Is(Status.TOKEN), frozenset({"token"}))

    known = {text: _Word(each) for text, each in adjectives.items()}
    for text, noun in nouns.items():
        known[text.lower()] = noun
        several = plural_of(text)
        known[several.lower()] = noun._replace(singular=several == text, plural=True)
    for text in [*adjectives, *nouns]:
        known[("non" if text.islower() else "non-") + text.lower()] = _Word(
            Not(known[text.lower()].filter)
        )
    return known | {"untapped": _Word(Not(Is(Status.TAPPED)))}


_WORDS = _vocabulary()
SPELL = Is(Status.SPELL)
_HEADS = {
    "card": Kind(zone=None),
    "permanent": Kind(),
    "spell": Kind((SPELL,), zone=Zone.STACK),
    "source": Kind(zone=None),
}

part("noun_word", word(lambda text: x if (x := _WORDS.get(text)) and x.names else None))
part("adjective_word", word(lambda text: x if (x := _WORDS.get(text)) and not x.names else None))
_CONJUNCTION = "[,] (or / and / and/or)"
_ADJECTIVES = series("adjective_word", ",", _CONJUNCTION)
_GROUP = Part(series("noun_word", ",", _CONJUNCTION), _ADJECTIVES)
part("adjective", _ADJECTIVES.map(lambda words: any_of(*(each.filter for each in words))))


def _core(text: Text, start: int) -> Result:
    """Adjectives and types, each perhaps with alternatives, and then perhaps "card" or the like."""
    other = text[start : start + 1] == ["other"]
    index = start + other
    groups: list[list[_Word]] = []
    while (found := _GROUP(text, index)).status:
        group = found.value
        if groups and groups[-1][0].names and not group[0].names:
            break
        if not (all(x.singular for x in group) or all(x.plural for x in group)):
            group, found = group[:1], Result.success(index + 1, None)
        groups.append(group)
        index = found.index
        if not group[0].singular:
            break
        if text[index : index + 1] == [","] and all(
            x[:3] == "non" for x in text[index - 1 : index + 2 : 2]
        ):
            index += 1
    words = [each for group in groups for each in group]
    filters = [any_of(*(each.filter for each in group)) for group in groups]
    names = frozenset(name for each in words for name in each.names)
    if len(set(words)) < len(words):
        return FAILED
    if text[index : index + 2] in (["permanent", x] for x in ("card", "cards", "spell", "spells")):
        filters.append(Is(Status.PERMANENT))
        index += 1
    last = text[index] if index < len(text) and (not words or words[-1].singular) else ""
    head = last.removesuffix("s")
    if head in _HEADS:
        kind, plural, index = _HEADS[head], last != head, index + 1
    elif words and words[-1].names:
        kind, plural, head = Kind(), words[-1].plural, "permanent"
        if names <= {Type.INSTANT, Type.SORCERY}:
            kind, head = _HEADS["spell"], "spell"
    else:
        return FAILED
    text.reach(index)
    kind = replace(kind, words=names | {head}, plural=plural, other=other)
    return Result.success(index, kind.that(*filters))


def _core_that(passes: Callable[[Kind], bool]) -> Phrase:
    def read(text: Text, start: int) -> Result:
        result = PARTS["core"](text, start)
        return result if result.status and passes(result.value) else FAILED

    return Phrase(read, None)


part("core", Part(Phrase(_core, None)))
part("plural_core", _core_that(lambda kind: kind.plural))
part("card_kind", _core_that(lambda kind: "card" in kind.words))

# Words after the noun

QUALIFIER = Speech("qualifier")
part("qualifiers", many("qualifier"))
KIND = Speech("kind")
KINDS = Speech("kinds")


def _narrowed(kind: Kind, test: Filter) -> Kind:
    """In "Walls and/or creatures with flying", any Wall will do: else why name them?"""
    match kind.filters:
        case (r.AnyOf((r.HasSubtype(subtype) as first, r.CREATURE)),) if subtype in CREATURE_TYPES:
            return replace(kind, filters=(any_of(first, all_of(r.CREATURE, test)),))
    return kind.that(test)


def qualified(kind: Kind, qualifiers: list[Any], scope: Scope) -> Kind:
    if kind.other:
        kind = kind.that(scope.other_than(kind.words))
    for each in meant(qualifiers, scope):
        kind = _narrowed(kind, each) if isinstance(each, Filter) else each(kind)
    if kind.within is not None and kind.within == scope.pool and kind.other:
        return replace(kind, within=scope.the_rest(), filters=kind.filters[:-1])
    return kind


KIND.means(
    "<core> <qualifiers>",
    lambda scope, core, qualifiers: qualified(core, qualifiers, scope),
    late=["qualifiers"],
)
KINDS.means(
    "<plural_core> <qualifiers>",
    lambda scope, plural_core, qualifiers: qualified(plural_core, qualifiers, scope),
    late=["qualifiers"],
)

_ACTIVATED, _TRIGGERED = Is(Status.ACTIVATED_ABILITY), Is(Status.TRIGGERED_ABILITY)
for _template, _filters in {
    "(spell or ability / spells or|and abilities)": (),
    "activated ability": (_ACTIVATED,),
    "triggered ability": (_TRIGGERED,),
    "activated or triggered ability": (any_of(_ACTIVATED, _TRIGGERED),),
}.items():
    _kind = Kind(_filters, frozenset({"spell", "ability"}), zone=Zone.STACK)
    KIND.means(
        f"{_template} <qualifiers>",
        lambda scope, qualifiers, kind=_kind: qualified(kind, qualifiers, scope),
        late=["qualifiers"],
    )
