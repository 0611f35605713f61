"""The log: events as sentences, which give the rule where the reason is not plain to see."""

from collections.abc import Sequence

from game.collectible.hidden import EVERYONE
from game.engine.events import Event, Line
from game.engine.language import N_, _, ngettext, quoted
from game.magic import events as v
from game.magic.events import Failure, Fate, Stacking, Who, Why
from game.magic.model.terms import LOYALTY, Zone
from game.magic.names import card_name, counter_name, word_name, wording_text
from game.magic.objects import SEATS

_WHY_IT_MOVED = {
    Why.PLAYED: N_("{name} plays {card}."),
    Why.DRAWN: N_("{name} draws {card}."),
    Why.DISCARDED: N_("{name} discards {card}."),
    Why.MILLED: N_("{name} mills {card}."),
    Why.SACRIFICED: N_("{name} sacrifices {card}."),
    Why.CREATED: N_("{name} creates a token: {card}."),
    Why.DESTROYED: N_("{card} is destroyed."),
    Why.NO_TOUGHNESS: N_("{card} dies: no toughness left (704.5f)."),
    Why.LETHAL_DAMAGE: N_("{card} dies: lethal damage (704.5g)."),
    Why.DEATHTOUCH: N_("{card} dies: deathtouch (704.5h)."),
    Why.NO_LOYALTY: N_("{card} goes to the graveyard: no loyalty left (704.5i)."),
    Why.SAME_PLANESWALKER: N_("{card} goes to the graveyard: another shares its type (704.5j)."),
    Why.LEGEND_RULE: N_("{card} goes to the graveyard: the legend rule (704.5k)."),
    Why.WORLD_RULE: N_("{card} goes to the graveyard: the world rule (704.5m)."),
    Why.LOOSE_AURA: N_("{card} goes to the graveyard: nothing to enchant (704.5n)."),
}
_USUAL_END = {Why.PLAYED: Zone.BATTLEFIELD, Why.CREATED: Zone.BATTLEFIELD, Why.DRAWN: Zone.HAND}
_WHERE_IT_MOVED = {
    Zone.BATTLEFIELD: N_("{card} enters the battlefield."),
    Zone.HAND: N_("{name} puts {card} into their hand."),
    Zone.GRAVEYARD: N_("{card} goes to the graveyard."),
    Zone.EXILE: N_("{name}: {card} goes into exile."),
    Zone.LIBRARY: N_("{name} puts {card} into their library."),
    Zone.COMMAND: N_("{name} gets an emblem."),
}
_STACKED = {
    Stacking.CAST: N_("{name} casts {card}"),
    Stacking.ACTIVATED: N_("{name} activates {card}"),
    Stacking.TRIGGERED: N_("{card} triggers"),
    Stacking.COPIED: N_("{name} copies {card}"),
    Stacking.RETARGETED: N_("{card} changes its targets"),
}
_FAILED = {
    Failure.COUNTERED: N_("{card} is countered."),
    Failure.NO_TARGET: N_("{card} is countered: no legal target (608.2b)."),
    Failure.UNTARGETED: N_("{card} is removed from the stack: no legal target (603.3d)."),
    Failure.CONDITION: N_("{card} does nothing: its condition no longer holds (603.4)."),
    Failure.UNPAID: N_("{card} is taken back: it can't be completed (716.1)."),
    Failure.UNCOUNTERABLE: N_("{card} can't be countered."),
}
_FATES = {
    Fate.REGENERATED: N_("{card} regenerates."),
    Fate.INDESTRUCTIBLE: N_("{card} is indestructible (700.4)."),
    Fate.ATTACHED: N_("{card} is attached to {other}."),
    Fate.UNATTACHED: N_("{card} becomes unattached."),
    Fate.CONTROLLED: N_("{other} gains control of {card}."),
    Fate.COPYING: N_("{card} becomes a copy of {other}."),
    Fate.REPLACED: N_("{other} replaces what would happen to {card} (614.1)."),
    Fate.REDIRECTED: N_("The damage is redirected from {card} to {other} (614.9)."),
}
_LOSSES = {
    Why.NO_LIFE: N_("{name} loses the game: no life left (704.5a)."),
    Why.NO_CARDS: N_("{name} loses the game: no card left to draw (704.5b)."),
    Why.POISONED: N_("{name} loses the game: ten poison counters (704.5c)."),
    Why.EFFECT: N_("{name} loses the game."),
}


def narrate(event: Event, names: Sequence[str]) -> Line | None:
    return _Teller(names).line(event)


class _Teller:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def who(self, who: Who | None) -> str:
        if who is not None and who.id in SEATS:
            return self.names[who.id]
        return _("a card") if who is None or who.card is None else card_name(who.card)

    def listed(self, things: Sequence[Who]) -> str:
        names = [self.who(each) for each in things]
        # A legend's name has a comma of its own.
        return ("; " if any("," in name for name in names) else ", ").join(names)

    def say(self, text: str, seat: int | None, about: Who | None = None, **more: object) -> Line:
        name = "" if seat is None else self.names[seat]
        card = None if about is None or about.card is None else about.id
        return Line(seat, text.format(**{"name": name, "card": self.who(about)} | more), card)

    def line(self, event: Event) -> Line | None:
        match event:
            case v.TurnBegan(seat, turn, extra):
                text = _("Turn {n}: {name} (extra turn)") if extra else _("Turn {n}: {name}")
                return self.say(text, seat, n=turn)._replace(heading=True)
            case v.Mulliganed(seat, cards, True):
                text = ngettext("{name} keeps {n} card.", "{name} keeps {n} cards.", cards)
                return self.say(text, seat, n=cards)
            case v.Mulliganed(seat, cards):
                return self.say(_("{name} mulligans to {n}."), seat, n=cards)
            case v.Moved():
                return self.moved(event)
            case v.Shown(seat, cards, knowers):
                return self.shown(seat, cards, knowers == EVERYONE)
            case v.Searched(seat, whose):
                text = (
                    _("{name} searches their library.")
                    if seat == whose
                    else _("{name} searches the library of {other}.")
                )
                return self.say(text, seat, other=self.names[whose])
            case v.Shuffled(seat):
                return self.say(_("{name} shuffles."), seat)
            case v.Stacked():
                return self.stacked(event)
            case v.Failed(seat, source, failure=Failure.ILLEGAL_ATTACK):
                return self.say(_("{card} can't attack alone (508.1c)."), seat, source)
            case v.Failed(seat, source, is_spell, failure):
                card = self.who(source)
                card = card if is_spell else _("The ability of {card}").format(card=card)
                return self.say(_(_FAILED[failure]), seat, source, card=card)
            case v.Befell(what, fate, other) if fate in _FATES:
                return self.say(_(_FATES[fate]), None, what, other=self.who(other))
            case v.Chose(seat, word):
                return self.say(_("{name} chooses: {word}."), seat, word=word_name(word))
            case v.Flipped(seat, won):
                return self.say(
                    _("{name} wins the flip.") if won else _("{name} loses the flip."), seat
                )
            case v.Lost(seat, why):
                return self.say(_(_LOSSES[why]), seat)
            case v.Looped():
                return self.say(
                    _("The same things happen for ever, and nobody can stop (104.4b)."), None
                )
        return self.fighting(event)

    def fighting(self, event: Event) -> Line | None:
        match event:
            case v.Attacked(seat, attacks):
                by_defender: dict[str, list[Who]] = {}
                for attacker, defender in attacks:
                    by_defender.setdefault(self.who(defender), []).append(attacker)
                text, name = _("{name} attacks {other} with {cards}."), self.names[seat]
                said = [
                    text.format(name=name, other=other, cards=self.listed(cards))
                    for other, cards in by_defender.items()
                ]
                return Line(seat, " ".join(said), attacks[0][0].id)
            case v.Blocked(seat, ()):
                return self.say(_("{name} does not block."), seat)
            case v.Blocked(seat, blocks):
                text = _("{card} blocks {other}.")
                said = [text.format(card=self.who(a), other=self.who(b)) for a, b in blocks]
                return Line(seat, " ".join(said), blocks[0][0].id)
            case v.Damaged(source, victim, much):
                text = ngettext(
                    "{card} deals {n} point of damage to {other}.",
                    "{card} deals {n} damage to {other}.",
                    much,
                )
                return self.say(text, None, source, n=much, other=self.who(victim))
            case v.Prevented(by, victim, much):
                text = _("{card} prevents damage to {other}: {n}.")
                text = _("Damage to {other} is prevented: {n}.") if by.id == victim.id else text
                return self.say(text, None, by, n=much, other=self.who(victim))
            case v.LifeChanged(seat, change, life, by_damage):
                text = (
                    ngettext(
                        "{name} gains {n} life (now {life}).",
                        "{name} gains {n} life (now {life}).",
                        change,
                    )
                    if change > 0
                    else ngettext(
                        "{name} loses {n} life (now {life}).",
                        "{name} loses {n} life (now {life}).",
                        -change,
                    )
                )
                text = _("{name} is at {life} life.") if by_damage else text
                return self.say(text, seat, n=abs(change), life=life)
            case v.CountersChanged(on, kind, change):
                return self.counters(on, kind, change)
        return None

    def counters(self, on: Who, kind: str, change: int) -> Line:
        count = abs(change)
        if kind == LOYALTY:
            text = _("{card} gains {n} loyalty.") if change > 0 else _("{card} loses {n} loyalty.")
        elif change > 0:
            text = ngettext(
                "{card} gets {n} {kind} counter.", "{card} gets {n} {kind} counters.", count
            )
        else:
            text = ngettext(
                "{card} loses {n} {kind} counter.", "{card} loses {n} {kind} counters.", count
            )
        return self.say(
            text, on.id if on.id in SEATS else None, on, n=count, kind=counter_name(kind)
        )

    def shown(self, seat: int, cards: Sequence[Who], public: bool) -> Line:
        if cards[0].card is None:
            text = ngettext("{name} looks at {n} card.", "{name} looks at {n} cards.", len(cards))
            return self.say(text, seat, n=len(cards))
        text = _("{name} reveals {cards}.") if public else _("{name} looks at {cards}.")
        return self.say(text, seat, cards[0], cards=self.listed(cards))

    def moved(self, event: v.Moved) -> Line | None:
        why, to = event.why, event.destination
        told_already = (Why.RESOLVED, Why.COUNTERED, Why.NO_TARGET)
        if why in (Why.CAST, Why.MULLIGAN, Why.DEALT) or (
            why in told_already and to is Zone.GRAVEYARD
        ):
            return None
        if why in _WHY_IT_MOVED and to is _USUAL_END.get(why, Zone.GRAVEYARD):
            text = _WHY_IT_MOVED[why]
        elif to is Zone.LIBRARY and event.bottom:
            text = N_("{name} puts {card} on the bottom of their library.")
        elif to is Zone.HAND and event.origin in (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD):
            text = N_("{card} returns to the hand of {name}.")
        elif to is event.origin:
            text = N_("{name} puts {card} on top of their library.")
        else:
            text = _WHERE_IT_MOVED[to]
        return self.say(_(text), event.seat, event.what)

    def stacked(self, event: v.Stacked) -> Line:
        line = self.say(_(_STACKED[event.how]), event.seat, event.source)
        notes = [] if event.x is None else [f"X = {event.x}"]
        if event.kicks and event.how is Stacking.CAST:
            notes.append(ngettext("kicked", "kicked {n} times", event.kicks).format(n=event.kicks))
        if event.targets:
            aimed = ngettext("target: {cards}", "targets: {cards}", len(event.targets))
            notes.append(aimed.format(cards=self.listed(event.targets)))
        text = line.text + (f" ({'; '.join(notes)})" if notes else "")
        wording = wording_text(event.wording)
        return line._replace(text=f"{text}: {quoted(wording)}" if wording else f"{text}.")
