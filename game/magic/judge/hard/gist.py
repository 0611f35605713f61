"""What a card does, boiled down once to a flat list of verbs that can be judged without playing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.magic.judge import worth
from game.magic.mana import choices_printed
from game.magic.model import cards as k
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import KICKED, Event, Untrue
from game.magic.model.cards import Card, abilities_of
from game.magic.model.references import HOST, LAND, THIS, YOU, Every, Target, Those, Top
from game.magic.model.terms import Effect, Keyword, Record, Ref, Type, Zone, walk

_SUBJECTS: dict[type[Record], str] = {
    **dict.fromkeys((e.Damage, e.Attach), "to"),
    **dict.fromkeys((e.Destroy, e.Sacrifice, e.Move, e.Counter, e.Regenerate), "what"),
    **dict.fromkeys((e.Tap, e.Freeze), "what"),
    **dict.fromkeys((e.GainLife, e.LoseLife, e.Draw, e.Discard, e.Mill, e.Search), "who"),
    **dict.fromkeys((e.CreateToken, e.SacrificeSome, e.Emblem, e.ExtraTurn, e.Scry), "who"),
    e.PutCounters: "on",
    e.Divide: "among",
    e.Apply: "affected",
    e.Fight: "other",
}
"""The field that names what each verb acts on."""
_ANSWERS = (e.Destroy, e.Damage, e.Divide, e.Counter, e.Fight, e.SacrificeSome)
_BEFORE_BLOCKS = frozenset({Keyword.FLYING, Keyword.HASTE, Keyword.FEAR, Keyword.INTIMIDATE})


class Clause(NamedTuple):
    verb: Effect
    subject: Ref


class Gist(NamedTuple):
    aimed: dict[Target, list[Effect]]
    """The verbs that act on each target."""
    unaimed: list[Clause]


def _clauses(effect: Effect, kicked: bool) -> Iterator[Clause]:
    match effect:
        case j.Sequence(effects):
            for each in effects:
                yield from _clauses(each, kicked)
        case j.If(condition, then, otherwise):
            if condition in (KICKED, Untrue(KICKED)):
                taken = then if kicked == (condition == KICKED) else otherwise
            else:  # Of "...instead", the plain case.
                taken = then if otherwise == j.NOTHING else otherwise
            yield from _clauses(taken, kicked)
        case j.May(inner) | j.Remember(_, inner) | j.Repeat(_, inner):
            yield from _clauses(inner, kicked)
        case j.Pay(_, _, then, otherwise):
            yield from _clauses(then if otherwise == j.NOTHING else otherwise, kicked)
        case j.Modal(modes):
            yield from _clauses(modes[0].effect, kicked)
        case e.Establish(k.Prevent(to=to)):
            yield Clause(effect, to or YOU)
        case e.Proliferate():
            yield Clause(effect, YOU)
        case e.Move(Those() | Top(), Zone.HAND):
            yield Clause(e.Draw(), YOU)
        case _ if type(effect) in _SUBJECTS:
            subject = getattr(effect, _SUBJECTS[type(effect)])
            if subject is not None:
                yield Clause(effect, subject)
            for more in effect.also if isinstance(effect, e.Damage) else ():
                yield from _clauses(more, kicked)


@lru_cache(maxsize=4096)
def gist_of(effect: Effect, kicked: bool) -> Gist:
    gist = Gist({}, [])
    for clause in _clauses(effect, kicked):
        if isinstance(clause.subject, Target):
            gist.aimed.setdefault(clause.subject, []).append(clause.verb)
        else:
            gist.unaimed.append(clause)
    return gist


@lru_cache(maxsize=4096)
def on_its_host(card: Card) -> tuple[Effect, ...]:
    """What an Aura or Equipment does to whatever it is attached to."""
    found: list[Effect] = []
    for ability in card.abilities:
        if isinstance(ability, k.Static) and ability.affected == HOST:
            found.append(e.Apply(HOST, ability.changes, e.Until.FOREVER))
        elif isinstance(ability, k.Triggered):
            found += [it.verb for it in _clauses(ability.effect, False) if it.subject == HOST]
    return tuple(found)


class Profile(NamedTuple):
    """A card as it sits in a hand."""

    effects: tuple[Effect, ...]
    """What casting it sets off: its spell, its attaching, and its triggers on arrival."""
    cost: int
    kept: float
    land: bool
    colours: str
    """The mana that it makes."""
    slow: bool
    """It may enter tapped."""
    counters: bool
    answers: bool
    """It can deal with something of the opponent's."""
    trick: bool
    """An instant whose point is to change a fight."""
    landfall: bool


@lru_cache(maxsize=4096)
def profile(card: Card) -> Profile:
    triggers = abilities_of(card, k.Triggered)
    effects = [
        *([] if card.spell is None else [card.spell]),
        *(e.Attach(THIS, Target(0, each.among)) for each in abilities_of(card, k.Enchant)),
        *(each.effect for each in triggers if worth.is_spent_on_arrival(each)),
    ]
    parts = list(walk((*effects, *on_its_host(card))))
    return Profile(
        tuple(effects),
        worth.mana_value(card),
        worth.kept_in_hand(card),
        Type.LAND in card.types,
        choices_printed(card),
        e.Tap in map(type, walk(tuple(abilities_of(card, k.Enters)))),
        any(isinstance(each, e.Counter) for each in parts),
        Type.CREATURE not in card.types and any(map(_is_an_answer, parts)),
        Type.INSTANT in card.types and card.spell is not None and is_trick(card.spell),
        any(
            when.event is Event.MOVES and isinstance(when.subject, Every) and LAND in walk(when)
            for each in triggers
            for when in each.when
        ),
    )


def _is_an_answer(part: Record) -> bool:
    match part:
        case e.Move(Target(among=Every(zone=zone))):
            return zone is Zone.BATTLEFIELD
        case e.PutCounters(kind):
            return kind.startswith("-")
        case c.Boost(_, int(toughness)):
            return toughness < 0
        case c.Cannot(act):
            return act is c.Act.ATTACK
    return isinstance(part, (*_ANSWERS, c.Control, c.Lose))


@lru_cache(maxsize=4096)
def is_trick(effect: Effect) -> bool:
    """Whether it only pumps or shields for the turn, so that it is best kept until after blocks."""
    parts = list(walk(effect))
    passing = any(
        isinstance(each, e.Regenerate | k.Prevent)
        or (
            isinstance(each, e.Apply)
            and each.duration is e.Until.END_OF_TURN
            and any(isinstance(change, c.Boost | c.SwitchSize) for change in each.changes)
        )
        for each in parts
    )
    early = any(
        isinstance(each, c.Cannot | c.AddTypes | c.SetTypes | e.CreateToken | e.Draw)
        or (isinstance(each, c.Grant) and not _BEFORE_BLOCKS.isdisjoint(each.keywords))
        for each in parts
    )
    return passing and not early and not any(map(_is_an_answer, parts))
