"""The cards that are spread out for a decision: a search, a pile, a hand, a choice of attack."""

from collections import Counter
from collections.abc import Sequence

from game.engine.decision import Decision, Kind
from game.engine.language import N_, _
from game.pokemon import wording
from game.pokemon.cards import Zone
from game.pokemon.options import NONE, Option, Reason, Verb
from game.pokemon.view import View
from game.ui.tables.collectible.tray import Slot
from game.ui.tables.pokemon import gestures

_TITLES = {
    Zone.DECK: N_("Deck"),
    Zone.HAND: N_("Hand"),
    Zone.DISCARD: N_("Discard pile"),
    Zone.PRIZES: N_("Prizes"),
    Zone.LOST: N_("Lost Zone"),
    Zone.STADIUM: N_("Stadium"),
    Zone.HELD: N_("Cards"),
}


def _offered(decision: Decision) -> list[Option]:
    return [
        option
        for option in decision.options
        if option.verb is Verb.CARD
        and option.zone is not Zone.ATTACHED
        and not gestures.is_in_hand(option, decision)
    ]


def slots(view: View, decision: Decision) -> list[Slot]:
    """What can be chosen comes first, and then the rest of what is being looked through."""
    if decision.reason == Reason.ATTACK:
        attacks: Sequence[Option] = decision.options
        return [Slot(e.card, e, wording.attack_name(view.kit, e.card, e.index)) for e in attacks]
    offered, browsing = _offered(decision), view.browsing
    if decision.kind is not Kind.ORDER:
        offered.sort(key=lambda option: (option.card, option.index))
    spare = Counter(browsing.cards if browsing else ())
    if browsing and browsing.zone is Zone.DECK and not offered and decision.kind is Kind.ONE:
        return [Slot(card, None, str(depth)) for depth, card in enumerate(browsing.cards, 1)]
    spare.subtract(option.card for option in offered)
    last = {option.card: option for option in offered}
    found = []
    for option in offered:
        more = spare.pop(option.card, 0) if last[option.card] == option else 0
        caption = f"×{more + 1}" if more > 0 else ""
        found.append(Slot(None if option.card == NONE else option.card, option, caption))
    return found + [Slot(card) for card in spare.elements()]


def title(view: View, decision: Decision, names: tuple[str, ...]) -> str:
    if decision.reason == Reason.ATTACK:
        return _("Attacks")
    if decision.kind is Kind.ORDER:
        return _("Click the cards in order, the top one first")
    places = {(option.seat, option.zone) for option in _offered(decision)}
    if view.browsing is not None:
        places = {(view.browsing.seat, view.browsing.zone)}
    if len(places) != 1:
        return _("Cards")
    ((seat, zone),) = places
    return pile_title(zone, names[seat]) if zone in _TITLES else _("Cards")


def pile_title(zone: Zone, owner: str) -> str:
    return f"{_(_TITLES[zone])} · {owner}"
