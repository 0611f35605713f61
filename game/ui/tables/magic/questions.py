"""The words of each decision: what is asked, and the options that cannot be touched."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.engine.decision import Answer, Decision, Kind
from game.engine.language import N_, _
from game.magic import names
from game.magic.model.cards import AlternativeCost, Flashback
from game.magic.model.costs import KINDS, Cost, PayLife, Spend, SpendCounters, Way
from game.magic.model.effects import Place
from game.magic.model.terms import Quality, Step, Zone
from game.magic.options import (
    NO,
    YES,
    Activate,
    Ask,
    Cast,
    ManaAbility,
    Numbered,
    PlayLand,
    Route,
    Word,
)
from game.ui.tables.collectible.tray import Slot
from game.ui.tables.magic import looks, priority

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

ASKED = {
    Ask.MANA: N_("Choose where the mana comes from"),
    Ask.MODE: N_("{card}: choose what it does ({count})"),
    Ask.EXTRA: N_("{card}: pay its extra cost?"),
    Ask.KICKS: N_("{card}: how many times do you kick it?"),
    Ask.SPLICE: N_("{card}: choose any cards to splice onto it"),
    Ask.X: N_("{card}: choose X"),
    Ask.PHYREXIAN: N_("{card}: how many Phyrexian symbols do you pay with 2 life each?"),
    Ask.TARGET: N_("{card}: choose targets ({count})"),
    Ask.DIVIDE: N_("{card}: how much of the {amount} left goes to {subject}?"),
    Ask.SPEND: N_("{card}: choose what pays for it ({count})"),
    Ask.PAY: N_("{card}: do you pay?"),
    Ask.MAY: N_("{card}: do you use its effect?"),
    Ask.CHOOSE: N_("{card}: make your choice ({count})"),
    Ask.NAME: N_("{card}: choose one of these"),
    Ask.SEARCH: N_("{card}: choose what you find ({count})"),
    Ask.DISCARD: N_("Choose what is discarded ({count})"),
    Ask.SACRIFICE: N_("Choose what to sacrifice ({count})"),
    Ask.SCRY: N_("Click the cards that go to the bottom of your library"),
    Ask.ARRANGE: N_("Click the cards in their new order, the topmost first"),
    Ask.PROLIFERATE: N_("Proliferate: choose who and what gets one more counter"),
    Ask.STAY_TAPPED: N_("Choose any permanents that stay tapped"),
    Ask.TRIGGERS: N_("These trigger together: click them in the order in which they resolve"),
    Ask.REPLACE: N_("Several effects would change this event: choose which applies first"),
    Ask.REDIRECT: N_("{card}: click the player, or a planeswalker to take the damage instead"),
    Ask.PREVENT: N_("{card}: how much of its damage to {subject} is prevented, of {amount}?"),
    Ask.ATTACK: N_("Click the creatures that attack"),
    Ask.DEFENDER: N_("Choose whom {subject} attacks"),
    Ask.BLOCK: N_("Drag each blocker onto the attacker that it blocks"),
    Ask.ORDER: N_("{card} damages these in order: click them to change it"),
    Ask.ASSIGN: N_("{card}: how much of its {amount} damage goes to {subject}?"),
}
_NAMING = {
    Quality.COLOUR: N_("{card}: choose a colour"),
    Quality.CREATURE_TYPE: N_("{card}: choose a creature type"),
    Quality.BASIC_LAND_TYPE: N_("{card}: choose a basic land type"),
    Quality.CARD_TYPE: N_("{card}: choose a card type"),
    Quality.NAME: N_("{card}: name a card"),
    "mana": N_("{card}: choose the mana that it adds"),
    "counter": N_("{subject}: choose the kind of counter"),
}
_SPENDING = {
    Way.SACRIFICE: N_("sacrifice {count}"),
    Way.DISCARD: N_("discard {count}"),
    Way.EXILE: N_("exile {count}"),
    Way.TAP: N_("tap {count}"),
    Way.UNTAP: N_("untap {count}"),
    Way.RETURN: N_("return {count} to your hand"),
    Way.REVEAL: N_("reveal {count}"),
}
_EXTRAS = {"kicker": N_("Kicker"), "buyback": N_("Buyback"), "entwine": N_("Entwine")}
REDIRECTION = N_(
    "Under the rules of 2011, damage is not aimed at a planeswalker. It is aimed at a player, and "
    "as it is dealt you may turn it onto one of their planeswalkers (306.7)."
)


def zone_name(zone: Zone) -> str:
    return _(names.ZONES[zone])


def asked(table: MagicTable, decision: Decision) -> str:
    line = _line(table, decision)
    if table.sight.viewer is None:
        return f"{table.setup.names[decision.seat]} · {line}"
    return line


def _line(table: MagicTable, decision: Decision) -> str:
    prompt, objects = table.prompt, table.objects
    card, count = objects.name(prompt.source), _count(decision)
    match prompt.ask:
        case Ask.PRIORITY:
            return _with_priority(table, decision)
        case Ask.MULLIGAN:
            fewer = len(table.view.sides[decision.seat].hand) - 1
            return _("Keep this hand, or shuffle it back and draw {n}?").format(n=fewer)
        case Ask.TARGET if prompt.detail == "new":
            line = _("{card}: choose a target in place of {subject}")
            return line.format(card=card, subject=objects.name(prompt.subject))
        case Ask.TARGET if decision.most == 1 and prompt.amount:
            return _("{card}: choose its next target").format(card=card)
        case Ask.CHOOSE if prompt.detail == "enchant":
            return _("{card}: choose what it enchants").format(card=card)
        case _ if prompt.detail == "opening hand":
            return _("Choose any cards that take effect from your opening hand")
        case Ask.TARGET if decision.most == 1:
            return _("{card}: choose a target").format(card=card)
        case Ask.NAME if prompt.detail in _NAMING:
            return _(_NAMING[prompt.detail]).format(card=card, subject=objects.name(prompt.subject))
        case Ask.PHYREXIAN if decision.forced:
            return _("{card}: your mana is not enough, so it costs life as well").format(card=card)
        case Ask.ATTACK if len(table.attack.defenders(decision.seat)) > 1:
            return _("Drag each attacker to your opponent, or to a planeswalker")
        case Ask.DISCARD if table.view.step is Step.CLEANUP and not table.view.stack:
            return _("You have too many cards: discard {count}").format(count=count)
        case Ask.SPEND if prompt.detail in _SPENDING:
            cost = _(_SPENDING[Way(prompt.detail)]).format(count=count)
            return _("{card}: as a cost, {cost}").format(card=card, cost=cost)
    line = _(ASKED.get(prompt.ask, ASKED[Ask.CHOOSE])).format(
        card=card, count=count, amount=prompt.amount, subject=objects.name(prompt.subject)
    )
    unowned = line.removeprefix(": ")
    return unowned[:1].upper() + unowned[1:]


def _count(decision: Decision) -> str:
    if decision.kind is not Kind.SOME:
        return "1"
    least, most = decision.sizes()[0], decision.sizes()[-1]
    if least == most:
        return str(most)
    return f"{least}–{most}" if least else _("up to {n}").format(n=most)


def _with_priority(table: MagicTable, decision: Decision) -> str:
    view = table.view
    if view.stack:
        card = table.objects.name(view.stack[-1].id)
        if not view.stack[-1].is_spell:
            card = _("{card} (ability)").format(card=card)
        if table.sight.viewer is None:
            return _("Respond to {card}?").format(card=card)
        return _("Respond to {card}, or let it resolve").format(card=card)
    step = _(names.STEPS[view.step])
    if table.sight.viewer is None:
        return _("Respond? ({step})").format(step=step)
    if not priority.can_act(decision):
        return _("You have nothing to play now")
    if priority.is_own_main(view, decision.seat):
        if any(isinstance(option, PlayLand) for option in decision.options):
            return _("Drag a land or a spell onto the battlefield")
        if not any(isinstance(option, Cast) for option in decision.options):
            return _("Use an ability of a lit card, or go on")
        return _("Drag a spell to cast it, or click a permanent to use it")
    return _("Play an instant or an ability, or go on ({step})").format(step=step)


def note(table: MagicTable) -> str:
    """The rule behind a question, or the sentence that it is about if the stack lacks it."""
    prompt = table.prompt
    if prompt.ask is Ask.REDIRECT:
        return _(REDIRECTION)
    if prompt.ask in (Ask.MAY, Ask.PAY, Ask.NAME) and prompt.source not in table.objects.items:
        return looks.worded(prompt.wording)
    return ""


def label(table: MagicTable, option: Answer) -> str:
    prompt, objects = table.prompt, table.objects
    match option:
        case PlayLand():
            return _("Play it as a land")
        case Cast(card, route):
            return _casting(table, card, route)
        case ManaAbility(source, index, mana):
            adding = _("Add {mana}").format(mana=_in_symbols(mana))
            return f"{adding}\n({_ability(table, source, index).strip('()')})"
        case Activate(source, index):
            return _ability(table, source, index)
        case Numbered(number, _source, _name, wording) if prompt.ask is Ask.MODE:
            return f"{number + 1}. {looks.worded(wording).lstrip('• ')}"
        case Numbered(number, _source, name, wording):
            return looks.worded(wording).lstrip("• ") or name or str(number)
        case Word(word):
            symbol = _in_symbols(word) if len(word) == 1 and word in KINDS else ""
            return f"{symbol} {names.word_name(word)}".strip()
        case int():
            return objects.name(option) or _("A hidden card")
    if prompt.ask in (Ask.PAY, Ask.EXTRA) and prompt.cost is not None and option in (YES, NO):
        extra = _(_EXTRAS[prompt.detail]) if prompt.detail in _EXTRAS else _("Pay")
        return f"{extra}: {cost_text(prompt.cost)}" if option == YES else _("Don’t pay")
    if option in (YES, NO):
        return _("Yes") if option == YES else _("No")
    return " ".join(table.sight.world.words(option))


def _ability(table: MagicTable, source: int, index: int) -> str:
    ability = looks.ability_of(table.objects.things[source], index)
    return (ability and looks.worded(ability.wording)) or table.objects.name(source)


def _in_symbols(mana: str) -> str:
    return "".join(f"{{{kind}}}" for kind in mana)


def _casting(table: MagicTable, number: int, route: Route) -> str:
    card = table.objects.things[number].card
    if route is Route.FREE:
        return _("Cast it without paying its mana cost")
    kind = {Route.ALTERNATIVE: AlternativeCost, Route.FLASHBACK: Flashback}.get(route)
    wordings = (looks.worded(each.wording) for each in card.abilities if type(each) is kind)
    return next(wordings, "") or _("Cast it for {cost}").format(cost=card.cost or "{0}")


def cost_text(cost: Cost) -> str:
    parts = [str(cost.mana)] if cost.mana.value or cost.mana.xs or not cost.payments else []
    for payment in cost.payments:
        match payment:
            case PayLife(int(amount)):
                parts.append(_("{n} life").format(n=amount))
            case Spend(way, count=int(count)):
                parts.append(_(_SPENDING[way]).format(count=count))
            case SpendCounters(kind, int(count)):
                parts.append(f"{count} {names.counter_name(kind)}")
            case _:
                parts.append("…")
    return ", ".join(parts)


def tray(table: MagicTable, decision: Decision) -> list[Slot]:
    """The cards of a pile that a decision is about, or its triggers as cards."""
    prompt, things = table.prompt, table.objects.things
    if prompt.ask in (Ask.TRIGGERS, Ask.REPLACE):
        return list(_abilities(table, decision.options))
    lying = () if prompt.ask is Ask.ARRANGE else table.spots
    cards = [each for each in decision.options if isinstance(each, int) and each not in lying]
    zones = {(things[each].zone, things[each].owner) for each in cards if each in things}
    copies: Counter[object] = Counter()
    slots = []
    for card in cards:
        thing = things.get(card)
        if prompt.ask is Ask.SEARCH and thing is not None:
            # No more copies are laid out than could be taken.
            copies[thing._replace(id=0)] += 1
            if copies[thing._replace(id=0)] > decision.most:
                continue
        caption = ""
        if prompt.ask is Ask.SCRY:
            caption = _("Bottom") if card in table.picked else _("Top")
        elif thing is not None and len(zones) > 1:
            caption = f"{zone_name(thing.zone)} · {table.setup.names[thing.owner]}"
        slots.append(Slot(card if thing else None, card, caption))
    seen = [things[each] for each in prompt.bound if each in things and each not in table.spots]
    firsts = {thing.printed.name: thing.id for thing in reversed(seen)}
    others = [Slot(firsts[t.printed.name]) for t in seen if t.id not in decision.options]
    return slots + others


def _abilities(table: MagicTable, options: Sequence[Numbered]) -> Iterator[Slot]:
    for index, option in enumerate(options):
        source = None if option.source is None else table.objects.card(option.source)
        if source is not None:
            table.objects.invent(-2 - index, looks.of_ability(source, looks.worded(option.wording)))
            yield Slot(-2 - index, option)


def tray_title(table: MagicTable, decision: Decision) -> str:
    prompt = table.prompt
    if prompt.ask is Ask.TRIGGERS:
        return _("1 resolves first")
    if prompt.ask is Ask.ARRANGE:
        bottom = prompt.detail == Place.BOTTOM
        return _("The bottom of the library") if bottom else _("The top of the library")
    if prompt.ask is Ask.REPLACE:
        return _("Which applies first?")
    if prompt.ask is Ask.SCRY:
        return _("Scry")
    things = table.objects.things
    zones = {things[slot.card].zone for slot in table.slots if slot.card in things}
    return " · ".join(zone_name(zone) for zone in Zone if zone in zones)
