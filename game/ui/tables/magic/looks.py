"""How an object looks now, after every effect: its tile, its face, and the notes beside it."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.engine.files import Data
from game.engine.language import _, current_language, ngettext
from game.magic import names
from game.magic.model.cards import Ability, Card, Landwalk, Protection
from game.magic.model.terms import BASIC_LAND_TYPES, LOYALTY, MINUS, PLUS, Keyword, Type, Wording
from game.magic.sight import StackItem, Thing
from game.magic.text.lines import without_reminders
from game.ui.tables.collectible.emblems import emblem_for
from game.ui.tables.magic import faces, glossary, symbols
from game.ui.tables.magic.faces import Printed
from game.ui.tables.magic.tiles import Tile
from game.ui.theme import CAN_PLAY, DANGER, GOLD, PARCHMENT, Colour, lighter
from game.ui.widgets import photos
from game.ui.widgets.cards import Picture

_MOST_NOTES = 6
_HURT = lighter(DANGER, 0.35)


def is_creature(thing: Thing) -> bool:
    return Type.CREATURE in thing.card.types


def ability_of(thing: Thing, index: int) -> Ability | None:
    """The mana ability that a basic land type brings is not among a card's own."""
    abilities = thing.card.abilities
    return abilities[index] if 0 <= index < len(abilities) else None


def in_order(hand: Iterable[Thing | None]) -> list[Thing | None]:
    """Lands, then spells from the cheapest, then the cards that are not known."""

    def place(thing: Thing | None) -> tuple[float, str]:
        if thing is None:
            return math.inf, ""
        return -1 if thing.card.cost is None else thing.card.cost.value, thing.card.name

    return sorted(hand, key=place)


def worded(wording: Wording) -> str:
    return without_reminders(faces.plain_costs(names.wording_text(wording)))


def as_printed(card: Card) -> Printed:
    """Every beat of an animation asks again for every permanent's."""
    kept = _place_for(id(card), current_language())
    if not kept:
        kept.append((card, _as_printed(card)))
    return kept[0][1]


@lru_cache(maxsize=1000)
def _place_for(_identity: int, _language: str) -> list[tuple[Card, Printed]]:
    """Hashing a card is slow. It is held with its face, so that its id is not reused."""
    return []


def _as_printed(card: Card) -> Printed:
    """Tokens and emblems have no record, so their faces are made from what they are."""
    if card.printing.record.get("type"):
        return faces.printed(card.printing.record)
    return Printed(
        names.card_name(card),
        tuple(symbols.in_cost(str(card.cost or ""))),
        names.type_line(card),
        "\n".join(_rules_text(card, Card(name=""))),
        _size(card),
        faces.tints_of(card.colours),
        card.printing.record.get("emblem")
        or emblem_for(card.name, " ".join(sorted(card.subtypes)), " ".join(sorted(card.types))),
        card.name,
    )


def picture(face: Printed, card: Card | None) -> Picture:
    """A real card's own picture can stand in only for a face that nothing has changed."""
    drawn = faces.picture(face)
    if card is None or face != as_printed(card):
        return drawn
    return photos.real(card.printing.record, drawn)


def as_it_is(thing: Thing) -> Printed:
    card, base, face = thing.card, thing.printed, as_printed(thing.printed)
    if (card.supertypes, card.types, card.subtypes) != (base.supertypes, base.types, base.subtypes):
        face = face._replace(type=names.type_line(card))
    if card.colours != base.colours:
        face = face._replace(tints=faces.tints_of(card.colours))
    if Type.LAND in card.types and card.subtypes != base.subtypes and not is_creature(thing):
        mana = "".join(BASIC_LAND_TYPES.get(each, "") for each in sorted(card.subtypes))
        if mana and not card.abilities:
            return face._replace(tints=faces.land_tints(card.subtypes, ""), text="", mana=mana)
    if base.keywords <= card.keywords and set(base.abilities) <= set(card.abilities):
        lines = [face.text, *_rules_text(card, base)]
    else:
        lines = list(_rules_text(card, Card(name="")))
    text = "\n".join(filter(None, lines))
    loyalty = dict(thing.counters).get(LOYALTY)
    corner = _size(card) or (face.corner if loyalty is None else str(loyalty))
    return face._replace(text=text, corner=corner, mana="" if text else face.mana)


def of_ability(source: Card, text: str) -> Printed:
    face = as_printed(source)
    return face._replace(cost=(), type=_("Ability"), text=text or face.text, corner="", mana="")


def of_item(item: StackItem) -> Printed:
    """A modal spell shows only the modes that were chosen."""
    text = "\n".join(filter(None, map(worded, item.wordings)))
    if not item.is_spell:
        return of_ability(item.source.printed, text)
    face = as_it_is(item.source)
    return face._replace(text=text) if text and text != face.text else face


def _size(card: Card) -> str:
    return f"{card.power}/{card.toughness}" if Type.CREATURE in card.types else ""


def _rules_text(card: Card, beyond: Card) -> Iterator[str]:
    if keywords := sorted(card.keywords - beyond.keywords):
        yield ", ".join(_(names.KEYWORDS[each]) for each in keywords).capitalize()
    gained = [each.wording for each in card.abilities if each not in beyond.abilities]
    yield from filter(None, dict.fromkeys(map(worded, gained)))


def _terms(thing: Thing) -> list[glossary.Term]:
    """Those that hold of a permanent now."""
    card = thing.card
    words: list[str] = [*sorted(card.keywords)]
    words += ["protection" for each in card.abilities if isinstance(each, Protection)]
    words += ["landwalk" for each in card.abilities if isinstance(each, Landwalk)]
    terms = glossary.terms_in(" , ".join(words))
    if thing.sick and Keyword.HASTE not in card.keywords:
        terms.insert(0, glossary.SUMMONING_SICK)
    terms += [glossary.REGENERATES] * bool(thing.shields) + [glossary.FROZEN] * thing.frozen
    return terms


def in_sum(kind: str, count: int) -> str:
    """Three +1/+1 counters are +3/+3."""
    return kind.replace("1", str(count)).replace("-", "−")


def tile(thing: Thing, active: int) -> Tile:
    if thing.controller != active:
        # An hourglass on a creature would suggest that it cannot block.
        thing = thing._replace(sick=False)
    face, card = as_it_is(thing), thing.card
    tags: list[tuple[str, Colour]] = [(f"−{thing.damage}", _HURT)] * bool(thing.damage)
    for kind, count in thing.counters:
        if kind in (PLUS, MINUS):
            tags.append((in_sum(kind, count), CAN_PLAY if kind == PLUS else _HURT))
        elif kind != LOYALTY:
            tags.append((f"{count} {names.counter_name(kind)}", GOLD))
    tags += [(names.word_name(word), PARCHMENT) for word in thing.chosen]
    growth = card.power + card.toughness - thing.printed.power - thing.printed.toughness
    colour = _HURT if thing.damage or growth < 0 else CAN_PLAY if growth else PARCHMENT
    signs = tuple(dict.fromkeys(term.sign for term in _terms(thing) if term.sign))
    return Tile(
        face.name,
        face.tints,
        face.emblem,
        face.scenery,
        face.corner if is_creature(thing) or Type.PLANESWALKER in card.types else "",
        colour,
        signs,
        tuple(tags),
        tapped=thing.tapped,
        trend=(growth > 0) - (growth < 0) if _size(thing.printed) and is_creature(thing) else 0,
    )


def help_for(card: Card) -> list[tuple[str, str]]:
    record = card.printing.record
    text = record.get("text") or " ".join(
        [*card.keywords, *(a.wording.text for a in card.abilities)]
    )
    return help_in(text, record)


def help_in(text: str, record: Data) -> list[tuple[str, str]]:
    terms = glossary.terms_in(without_reminders(text), faces.type_words(record)[0])
    return [(term.title, term.meaning) for term in terms][:_MOST_NOTES]


def notes(thing: Thing, related: list[str]) -> list[tuple[str, str]]:
    """How a permanent differs from its card, then what its terms mean."""
    facts = [_("Token")] * thing.token + [_("Tapped")] * thing.tapped
    if thing.card.colours != thing.printed.colours or (thing.card.colours and not thing.card.cost):
        # No mana symbol tells it: only the frame's tint would.
        colours = ", ".join(names.word_name(each) for each in sorted(thing.card.colours))
        facts.append(_("Colour: {colours}").format(colours=colours or _("Colourless")))
    if is_creature(thing) and _size(thing.printed) not in ("", _size(thing.card)):
        facts.append(_("Printed as {size}").format(size=as_printed(thing.printed).corner))
    if thing.damage:
        facts.append(_("Damage: {n}").format(n=thing.damage))
    for kind, count in thing.counters:
        counters = ngettext("{n} {kind} counter", "{n} {kind} counters", count)
        facts.append(counters.format(n=count, kind=names.counter_name(kind)))
    facts += [_("Chosen: {word}").format(word=names.word_name(word)) for word in thing.chosen]
    state = [(_("Now"), "\n".join(facts + related))] if facts or related else []
    terms = [(term.title, term.meaning) for term in _terms(thing)] + help_for(thing.printed)
    return [*state, *dict.fromkeys(terms)][:_MOST_NOTES]
