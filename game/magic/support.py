"""Which records the rules carry out, so that a card with any other is refused whole."""

from collections.abc import Iterator

from game.magic import verbs  # noqa: F401 - fills VERBS
from game.magic.characteristics import CHANGES
from game.magic.frames import VERBS
from game.magic.mana import is_mana_ability
from game.magic.meaning import MEANINGS
from game.magic.model import cards as k
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import Event
from game.magic.model.cards import Card
from game.magic.model.changes import Act
from game.magic.model.references import THIS, Every, Target
from game.magic.model.terms import (
    Change,
    Condition,
    Effect,
    Filter,
    Quantity,
    Record,
    Ref,
    Step,
    Type,
    Zone,
    walk,
)
from game.magic.triggers import OF_ITS_OWN

_REPLACEABLE = {
    Event.MOVES,
    Event.DISCARDS,
    Event.DRAWS,
    Event.GAINS_LIFE,
    Event.GETS_COUNTERS,
    Event.DEALS_DAMAGE,
}
_WITH_A_PARTY = {
    Act.ATTACK,
    Act.BLOCK,
    Act.BE_BLOCKED,
    Act.BE_TARGETED,
    Act.BE_TARGETED_BY_SPELL,
    Act.BE_TARGETED_BY_PLAYER,
    Act.BE_COUNTERED,
    Act.BE_ATTACHED,
    Act.CAST,
    Act.PLAY_LAND,
}
_SKIPPABLE = {None, Step.UNTAP, Step.UPKEEP, Step.DRAW, Step.BEGIN_COMBAT}
_LASTING = (k.Triggered, k.Instead, k.Prevent, k.Enters, k.Unpreventable)


def unsupported(card: Card) -> str | None:
    """The first thing in a card that the rules would not carry out, if there is one."""
    return next(_faults(card), None)


def _faults(card: Card) -> Iterator[str]:
    parts = list(walk(card))
    established = [part.ability for part in parts if isinstance(part, e.Establish)]
    for part in parts:
        kind = type(part)
        if (
            (isinstance(part, Effect) and kind not in VERBS)
            or (isinstance(part, Ref | Filter | Quantity | Condition) and kind not in MEANINGS)
            or (
                isinstance(part, Change)
                and not (kind in CHANGES or isinstance(part, c.Rule | c.Control))
            )
            or not _is_sound(part)
            or (isinstance(part, k.Prevent) and part.shield and part not in established)
        ):
            yield kind.__name__
    for kind in (k.AlternativeCost, k.Flashback, k.Enchant):
        if sum(type(each) is kind for each in card.abilities) > 1:
            yield kind.__name__
    kinds = {type(each) for each in card.abilities}
    if k.Entwine in kinds and not isinstance(card.spell, j.Modal):
        yield k.Entwine.__name__
    if Type.LAND not in card.types and ("Aura" in card.subtypes) != (k.Enchant in kinds):
        yield k.Enchant.__name__


def _is_sound(part: Record) -> bool:
    """Whether its fields go together in a way that the rules know."""
    match part:
        case k.Instead(when=when):
            moves = when.event in (Event.MOVES, Event.DISCARDS)
            return (
                when.event in _REPLACEABLE and (part.amount if moves else part.destination) is None
            )
        case k.Static() if part.zone in (Zone.HAND, Zone.LIBRARY):
            return False
        case k.Static(Every(zone=zone), changes) | e.Apply(Every(zone=zone), changes):
            # Elsewhere, the rules look only at a card's printed abilities.
            grants = any(isinstance(each, c.Grant) and each.abilities for each in changes)
            return not grants or zone in (Zone.BATTLEFIELD, Zone.STACK)
        case k.Triggered() if part.zone in (Zone.HAND, Zone.LIBRARY):
            return all(
                it.event in OF_ITS_OWN and THIS in (it.subject, it.other) for it in part.when
            )
        case k.Activated():
            return part.zone is not Zone.LIBRARY and not (
                is_mana_ability(part)
                and (part.zone is not Zone.BATTLEFIELD or part.anyone or part.sorcery)
            )
        case c.Cannot(act, what, unless_pays):
            toll = unless_pays is None or (act is Act.ATTACK and not unless_pays.payments)
            return toll and (what is None or act in _WITH_A_PARTY)
        case k.AdditionalCost(cost) | k.AlternativeCost(cost) | k.Kicker(cost) | k.Buyback(cost):
            return cost.times == 1
        case c.Must(act):
            return act in (Act.ATTACK, Act.BLOCK, Act.BE_BLOCKED)
        case c.Skip(step) | e.SkipNext(step):
            return step in _SKIPPABLE
        case e.Divide(_, among):
            return isinstance(among, Target)
        case e.RemoveCounters(kind, count):
            return kind is not None or count is None
        case e.Establish(ability):
            return isinstance(ability, _LASTING) and not (part.once and type(ability) is k.Enters)
        case e.BecomeCopy(changes=changes) | e.CreateToken(changes=changes):
            lasts = getattr(part, "duration", e.Until.FOREVER)
            plain = all(type(each) in CHANGES for each in changes)
            return plain and lasts in (e.Until.FOREVER, e.Until.END_OF_TURN)
    return True
