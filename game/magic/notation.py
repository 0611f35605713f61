"""Options as words, such as `block Bear #2 Wolf`. `docs/magic-scenarios.md` lists them."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.collectible.piles import numbered
from game.engine.decision import Decision, Kind
from game.engine.effort import work
from game.engine.notation import SEAT_LETTERS
from game.engine.state import Words
from game.magic.knowledge import notation_name
from game.magic.mana import is_mana_ability, mana_abilities
from game.magic.model.cards import Activated
from game.magic.model.terms import Zone
from game.magic.objects import SEATS, Ids
from game.magic.options import (
    Activate,
    Ask,
    Block,
    Cast,
    ManaAbility,
    Numbered,
    Plain,
    PlayLand,
    Word,
)
from game.magic.state import Game

_ZONES = (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)


def label_of(state: Game, thing: int) -> str:
    source = state.source_of(thing)
    found = state.object(source)
    label = found.label or notation_name(state, source)
    return label if source == thing else f"{label} ability"


def named(state: Game, things: Iterable[int]) -> dict[int, str]:
    listed = list(things)
    words = numbered([*SEAT_LETTERS[:2], *(label_of(state, each) for each in listed)])
    return dict(zip((*SEATS, *listed), words, strict=True))


def _in_context(state: Game, things: Sequence[int]) -> dict[int, str]:
    """Namesakes are numbered within the zones that the options come from, oldest first."""
    places = {(state.object(it).zone, state.object(it).owner) for it in things if it not in SEATS}
    zones = {zone for zone, _owner in places}
    around: Ids = state.battlefield if Zone.BATTLEFIELD in zones else ()
    around += state.stack if Zone.STACK in zones else ()
    for zone in _ZONES:
        for seat in SEATS:
            pile = state.pile(zone, seat) if (zone, seat) in places else ()
            # In a hand, the copies that the opponent has seen come first.
            around += tuple(sorted(pile, key=lambda it: -state.objects[it].knowers))
    return named(state, dict.fromkeys([*around, *(it for it in things if it not in SEATS)]))


def _subject(option: object) -> int | None:
    match option:
        case int():
            return option
        case PlayLand(thing) | Cast(thing) | Activate(thing) | ManaAbility(thing) | Block(thing):
            return thing
    return None


def _name(state: Game, decision: Decision, option: object, thing: int) -> str:
    key = ("names", type(option))
    known: tuple[Decision, dict[int, str]] | None = state.memo.get(key)
    if known is None or known[0] is not decision or thing not in known[1]:
        peers = () if isinstance(option, Block) else decision.options
        subjects = [_subject(each) for each in (*peers, option) if type(each) is type(option)]
        things = [each for each in subjects if each is not None]
        known = state.memo[key] = decision, _in_context(state, things)
    return known[1][thing]


def words_of(state: Game, option: Any) -> Words:
    decision = state.decision
    assert decision is not None
    verb = (str(decision.reason),) if decision.kind is Kind.ONE else ()
    match option:
        case Plain():
            return (str(option),)
        case int():
            return (*verb, _name(state, decision, option, option))
        case Word(word):
            return (*verb, word)
        case PlayLand(card):
            return ("play", _name(state, decision, option, card))
        case Cast(card, route):
            return ("cast", _name(state, decision, option, card), *([str(route)] if route else []))
        case Activate(source, index):
            abilities = state.card(source).abilities[: index + 1]
            count = sum(type(it) is Activated and not is_mana_ability(it) for it in abilities)
            return ("activate", _name(state, decision, option, source), str(count))
        case ManaAbility(source, index, mana):
            count = [place for place, _ability in mana_abilities(state, source)].index(index) + 1
            return ("mana", _name(state, decision, option, source), mana or "?", str(count))
        case Block(blocker, attacker):
            return ("block", *(_name(state, decision, option, it) for it in (blocker, attacker)))
    assert isinstance(option, Numbered)
    if decision.reason == Ask.MODE:
        return (str(option.number + 1),)
    work(len(decision.options))
    labels = numbered(each.name or "ability" for each in decision.options)
    return (*verb, labels[decision.options.index(option)])
