"""What things are worth, from what they do. A plain 2/2 is about 4, and a card in hand 2."""

import math
from functools import lru_cache

from game.magic.mana import is_mana_ability, mana_abilities
from game.magic.model import cards as k
from game.magic.model import effects as e
from game.magic.model.amounts import Event
from game.magic.model.cards import Card, abilities_of
from game.magic.model.changes import Act, Cannot, Must
from game.magic.model.costs import Spend, Way
from game.magic.model.references import HOST, LAND, THIS, Every
from game.magic.model.terms import LEVEL, LOYALTY, MINUS, PLUS, Effect, Keyword, Type, Zone, walk
from game.magic.state import Game
from game.magic.state_based import LETHAL_POISON

A_CARD = 2.0
DEATH = 500.0

_BY_POWER = {
    Keyword.FLYING: 0.5,
    Keyword.SHADOW: 0.3,
    Keyword.HORSEMANSHIP: 0.6,
    Keyword.FEAR: 0.35,
    Keyword.INTIMIDATE: 0.35,
    Keyword.MENACE: 0.2,
    Keyword.TRAMPLE: 0.15,
    Keyword.FIRST_STRIKE: 0.3,
    Keyword.DOUBLE_STRIKE: 1.0,
    Keyword.LIFELINK: 0.35,
    Keyword.INFECT: 0.5,
    Keyword.WITHER: 0.15,
    Keyword.VIGILANCE: 0.15,
}
_FLAT = {
    Keyword.DEATHTOUCH: 1.3,
    Keyword.INDESTRUCTIBLE: 2.5,
    Keyword.HEXPROOF: 1.0,
    Keyword.SHROUD: 0.7,
    Keyword.REACH: 0.3,
}


def health(life: int, poison: int) -> float:
    """Each point matters more as they run out."""
    if life <= 0 or poison >= LETHAL_POISON:
        return -DEATH
    return 7 * math.log(min(life, 200) + 2) + 7 * math.log((LETHAL_POISON - poison + 1) / 11)


def is_spent_on_arrival(ability: k.Ability) -> bool:
    return isinstance(ability, k.Triggered) and all(
        when.subject == THIS and when.destination is Zone.BATTLEFIELD for when in ability.when
    )


@lru_cache(maxsize=4096)
def skills_of(abilities: tuple[k.Ability, ...]) -> float:
    """What abilities add, beyond what the layers already show."""
    total = 0.0
    for ability in abilities:
        if isinstance(ability, k.Activated):
            total += 0.4 if ability.keyword or is_mana_ability(ability) else 1.2
        elif isinstance(ability, k.Triggered) and not is_spent_on_arrival(ability):
            total += -0.5 if e.Sacrifice(THIS) in walk(ability.effect) else 1.0
        elif isinstance(ability, k.Static):
            total += 0.0 if ability.affected == THIS else 0.5
        elif isinstance(ability, k.Protection | k.Landwalk | k.Replacement):
            total += 0.6
    return total


@lru_cache(maxsize=4096)
def body(power: int, toughness: int, keywords: frozenset[Keyword]) -> tuple[float, float]:
    """A creature's worth on the attack, and otherwise."""
    power = min(max(0, power), 15)
    edge = sum(_BY_POWER.get(each, 0.0) for each in sorted(keywords))
    flat = sum(_FLAT.get(each, 0.0) for each in sorted(keywords))
    attack = 0.0 if Keyword.DEFENDER in keywords else power * (0.75 + edge)
    return attack, 0.8 + 0.3 * power + 0.55 * min(toughness, 12) + flat


def _creature(state: Game, thing: int, card: Card) -> float:
    attack, rest = body(card.power, card.toughness, card.keywords)
    skills = skills_of(card.abilities) if card.abilities else 0.0
    for rule, _scope in state.board.rules.get(thing, ()):
        if isinstance(rule, Must):
            rest -= 0.3 * (rule.act is Act.ATTACK)
        elif isinstance(rule, Cannot):
            whole = rule.what is None and rule.unless_pays is None
            if rule.act is Act.BE_BLOCKED:
                attack *= 1.8 if whole else 1.2
            elif rule.act is Act.ATTACK:
                attack *= 0.0 if whole else 0.7
            elif rule.act is Act.BLOCK and whole:
                rest *= 0.4
            elif rule.act is Act.UNTAP:
                attack, rest = attack * 0.2, rest * (0.3 if state.objects[thing].tapped else 0.8)
            elif rule.act in (Act.ACTIVATE, Act.ACTIVATE_NONMANA):
                skills *= 0.3
    return (attack + rest + skills) * (0.75 if state.objects[thing].frozen else 1.0)


def permanent(state: Game, thing: int) -> float:
    card, found = state.card(thing), state.objects[thing]
    worth = 0.0
    for kind, count in found.counters:
        if kind == LOYALTY:
            worth += 0.8 * count
        elif kind not in (PLUS, MINUS):
            worth += (0.45 if kind == LEVEL else 0.3) * min(count, 8)
    if Type.CREATURE in card.types:
        return worth + _creature(state, thing, card)
    if Type.PLANESWALKER in card.types:
        return worth + 6.0
    if Type.LAND in card.types:
        return worth + 0.3 * skills_of(card.abilities)
    if "Aura" in card.subtypes:
        return worth + 0.4 + skills_of(card.abilities) + _hold_on_its_host(state, thing, card)
    return worth + fixture(card) + 0.4 * (found.host is not None)


def _only_comes_and_goes(card: Card) -> bool:
    return bool(card.abilities) and all(
        isinstance(each, k.Triggered)
        and all(when.event is Event.MOVES and when.subject == THIS for when in each.when)
        for each in card.abilities
    )


@lru_cache(maxsize=4096)
def fixture(card: Card) -> float:
    """One that is played, or sacrificed, for an effect must be worth less than the effect."""
    if _only_comes_and_goes(card):
        return 0.3
    if Spend(Way.SACRIFICE) in walk(card.abilities):
        return 1.5 + 0.2 * mana_value(card)
    return 1.2 + 0.55 * mana_value(card) + 0.3 * skills_of(card.abilities)


@lru_cache(maxsize=4096)
def _dooms_its_host(card: Card) -> bool:
    parts = walk(card.abilities)
    return any(isinstance(it, e.Tap | e.Destroy | e.Sacrifice) and it.what == HOST for it in parts)


def _hold_on_its_host(state: Game, aura: int, card: Card) -> float:
    """What its triggers will do, since the layers show only what it does now."""
    host = state.objects[aura].host
    if host is None or Type.CREATURE not in state.card(host).types or not _dooms_its_host(card):
        return 0.2 * mana_value(card) * any(type(each) is k.Triggered for each in card.abilities)
    theirs = state.controller(host) != state.controller(aura)
    return (0.6 if theirs else -0.6) * _creature(state, host, state.card(host))


def mana_value(card: Card) -> int:
    return 0 if card.cost is None else card.cost.value


def mana_sources(count: int) -> float:
    """The first few are the game; the tenth is nearly nothing."""
    return 2.6 * min(count, 4) + 1.8 * min(max(0, count - 4), 3) + 1.0 * max(0, count - 7)


def makes_mana(state: Game, thing: int) -> bool:
    card = state.card(thing)
    if not card.abilities:
        return Type.LAND in card.types
    return bool(mana_abilities(state, thing))


def kept_in_hand(card: Card) -> float:
    """What a card must do to be worth playing now rather than later."""
    if Type.LAND in card.types:
        return 0.6
    if card.spell is None and Type.CREATURE not in card.types and _only_comes_and_goes(card):
        return 0.3 + max(_held(each.effect) for each in abilities_of(card, k.Triggered))
    if card.spell is None:
        return 1.0 + 0.15 * mana_value(card)
    patience = 0.7 if Type.INSTANT in card.types else 0.0
    return _held(card.spell) + patience + 0.15 * mana_value(card)


@lru_cache(maxsize=4096)
def _held(effect: Effect) -> float:
    """An answer is kept for a worthy threat; a card that draws or fetches gains nothing by it."""
    parts = list(walk(effect))
    places = (Zone.BATTLEFIELD, Zone.STACK)
    aimed = any(isinstance(it, Every) and it.zone in places and it.filter != LAND for it in parts)
    answers = (e.Destroy, e.Damage, e.Divide, e.Counter, e.Apply, e.Move, e.PutCounters)
    removes = aimed and any(isinstance(each, answers) for each in parts)
    return 2.0 if removes or any(isinstance(each, e.SacrificeSome) for each in parts) else 0.6


def wanted(state: Game, seat: int, thing: int) -> float:
    """How much a player would like to have this card in hand, given their lands."""
    card = state.objects[thing].card
    lands = [it for it, who in state.board.control.items() if who == seat and makes_mana(state, it)]
    held = [it for it in state.hand(seat) if it != thing and Type.LAND in state.card(it).types]
    mana = len(lands) + len(held)
    if Type.LAND in card.types:
        missing = _missing_colours(state, seat, lands + held) & colours_of_mana(state, thing)
        return max(0.5, 7.5 - 1.3 * mana) + 1.5 * len(missing)
    beyond = max(0, mana_value(card) - mana - 1)
    return 2.5 + 0.5 * min(mana_value(card), 6) - 1.2 * beyond


def colours_of_mana(state: Game, thing: int) -> frozenset[str]:
    return _added_by(tuple([ability.effect for _place, ability in mana_abilities(state, thing)]))


@lru_cache(maxsize=1024)
def _added_by(effects: tuple[Effect, ...]) -> frozenset[str]:
    adds = [part for part in walk(effects) if isinstance(part, e.AddMana)]
    return frozenset(kind for add in adds for kind in "".join(add.options))


def _missing_colours(state: Game, seat: int, sources: list[int]) -> set[str]:
    have = "".join(kind for each in sources for kind in colours_of_mana(state, each))
    costs = [cost for each in state.hand(seat) if (cost := state.card(each).cost) is not None]
    return {it for cost in costs for it in cost.symbols if have.count(it) < cost.symbols.count(it)}
