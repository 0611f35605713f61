"""What a player may play now: lands, spells and abilities that can be completed (305, 601, 602)."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.effort import work
from game.magic.affording import aims_by_x, can_complete, has_x
from game.magic.budget import pays, phyrexian_symbols
from game.magic.mana import is_mana_ability, is_used_up
from game.magic.meaning import holds, is_true, passes, present
from game.magic.model.amounts import Event
from game.magic.model.cards import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    CastOnly,
    CostsMore,
    Enchant,
    Flashback,
    Static,
    abilities_of,
)
from game.magic.model.changes import Act, AsThoughFlash, Cannot, Limit, MayPlay, SetLimit
from game.magic.model.costs import FREE, Cost, Loyalty, Mana, TapSymbol
from game.magic.model.effects import Attach
from game.magic.model.joining import Modal
from game.magic.model.references import THIS, Target
from game.magic.model.terms import Keyword, Step, Type, Zone
from game.magic.objects import NOBODY, SEATS, Part, Play, Scope
from game.magic.options import Activate, Cast, PlayLand, Route
from game.magic.paying import can_pay_mana
from game.magic.purse import wallet
from game.magic.restrictions import ability_scope, cannot, is_sick, limits, rules
from game.magic.state import Game
from game.magic.targets import can_aim, targets_in

MAIN_PHASES = (Step.MAIN, Step.SECOND_MAIN)

# Looking up a member of an enum is slow, and these are needed at every priority.
_LAND, _INSTANT, _HAND, _GRAVEYARD = Type.LAND, Type.INSTANT, Zone.HAND, Zone.GRAVEYARD
_FLASH, _SPLIT_SECOND = Keyword.FLASH, Keyword.SPLIT_SECOND
_BANS = {Cannot(Act.ACTIVATE), Cannot(Act.ACTIVATE_NONMANA)}

Option = PlayLand | Cast | Activate


def at_leisure(state: Game, seat: int) -> bool:
    """Whether it is the time for sorceries."""
    return seat == state.active and not state.stack and state.step in MAIN_PHASES


def plays(state: Game, seat: int, leisure: bool) -> list[Option]:
    if state.stack and is_split_second(state):
        return []
    cards = playable_cards(state, seat, hurried=not leisure and seat not in state.board.rules)
    abilities = activated_abilities(state, seat)
    work(10 * (len(cards) + len(abilities)))
    found: list[Option] = []
    if not cards and not abilities:
        return found
    objects, money, ruled = state.objects, wallet(state, seat), seat in state.board.rules
    lands = leisure and land_permit(state, seat) is not None
    for thing, routes in cards.items():
        card = objects[thing].card
        if _LAND in card.types:
            if lands and not (ruled and cannot(state, seat, Act.PLAY_LAND, thing)):
                found.append(PlayLand(thing))
        elif leisure or not ruled or is_quick(card) or is_as_though_quick(state, seat, thing):
            for route in routes:
                if can_cast(state, seat, thing, route, money):
                    found.append(Cast(thing, route))
    for option, ability in abilities:
        if can_activate(state, seat, option, ability, leisure, money):
            found.append(option)
    return found


def can_activate(
    state: Game, seat: int, option: Activate, ability: Activated, leisure: bool, money: str | None
) -> bool:
    """`money` is the player's `wallet`."""
    source, mana, needs = option.source, ability.cost.mana, _needs(ability)
    if money is not None and needs.plain_mana:
        if not pays(money, mana):
            return False
    elif not can_pay_mana(state, seat, mana, source):
        return False
    if needs.tapping and (state.objects[source].tapped or is_sick(state, source)):
        return False
    return not is_barred(state, option, ability, leisure) and (
        needs.only_mana or can_complete(state, ability_play(state, seat, option))
    )


def is_split_second(state: Game) -> bool:
    return any(_SPLIT_SECOND in state.card(each).keywords for each in state.stack)


def is_quick(card: Card) -> bool:
    return _INSTANT in card.types or _FLASH in card.keywords


def is_as_though_quick(state: Game, seat: int, thing: int) -> bool:
    """Whether an effect lets a player cast it as though it had flash."""
    allowing = rules(state, seat, AsThoughFlash)
    return any(passes(state, scope, rule.what, thing) for rule, scope in allowing)


class _Needs(Struct, frozen=True):
    """What can be told of an ability without a game, so that most are ruled out quickly."""

    plain_mana: bool
    tapping: bool
    only_mana: bool


@lru_cache(maxsize=4096)
def _needs(ability: Activated) -> _Needs:
    cost = ability.cost
    aimless = not isinstance(ability.effect, Modal) and not any(
        targets_in(ability.effect, kicked) for kicked in (False, True)
    )
    return _Needs(
        not phyrexian_symbols(cost.mana) and ability.zone is Zone.BATTLEFIELD,
        TapSymbol() in cost.payments,
        aimless and cost == Cost(cost.mana),
    )


def playable_cards(state: Game, seat: int, hurried: bool = False) -> dict[int, tuple[Route, ...]]:
    """The cards that are where the player may play them from, and the ways to pay for each.

    If `hurried`, those that only a main phase would suit are left out.
    """
    objects, found = state.objects, {}
    for thing in state.piles[_HAND, seat]:
        card = objects[thing].card
        if not hurried or _INSTANT in card.types or _FLASH in card.keywords:
            found[thing] = _routes(card) if card.abilities else _NORMALLY
    for thing in state.piles[_GRAVEYARD, seat]:
        card = objects[thing].card
        flashback = card.spell is not None and card.abilities and abilities_of(card, Flashback)
        if flashback and (not hurried or is_quick(card)):
            found[thing] = (Route.FLASHBACK,)
    for rule, scope in () if hurried else rules(state, seat, MayPlay):
        for thing in present(state, scope, rule.cards):
            if objects[thing].zone not in (Zone.BATTLEFIELD, Zone.STACK):
                routes = (Route.FREE,) if rule.free else _routes(objects[thing].card)
                found[thing] = tuple(dict.fromkeys(found.get(thing, ()) + routes))
    return found


_NORMAL = Route.NORMAL
_NORMALLY = (_NORMAL,)


@lru_cache(maxsize=4096)
def _routes(card: Card) -> tuple[Route, ...]:
    for ability in card.abilities:
        if type(ability) is AlternativeCost:
            return (Route.NORMAL, Route.ALTERNATIVE)
    return _NORMALLY


def land_permit(state: Game, seat: int) -> int | None:
    """The permission that a land would be played under: the rule's own is kept for last (305.2)."""
    used = state.players[seat].lands
    extra = rules(state, seat, SetLimit)
    extra = extra and [each for each in extra if each[0].limit is Limit.EXTRA_LANDS]
    if not extra:
        return None if NOBODY in used else NOBODY
    permits: Counter[int] = Counter()
    for rule, scope in sorted(extra, key=lambda each: not state.is_permanent(each[1].this)):
        permits[scope.this] += rule.amount
    permits[NOBODY] = 1
    return next((each for each in permits if used.count(each) < permits[each]), None)


def may_cast(state: Game, seat: int, thing: int) -> bool:
    """Whether nothing forbids it."""
    if seat in state.board.rules:
        cast = sum(each.event is Event.CASTS and each.subject == seat for each in state.history)
        too_many = any(cast >= most for most in limits(state, seat, Limit.MOST_SPELLS))
        if too_many or cannot(state, seat, Act.CAST, thing):
            return False
    only = abilities_of(state.objects[thing].card, CastOnly)
    return not only or all(is_true(state, Scope(seat, thing), each.condition) for each in only)


def can_cast(state: Game, seat: int, thing: int, route: Route, money: str | None = None) -> bool:
    """With the player's `wallet`, most spells are settled in a few steps."""
    card = state.objects[thing].card
    cost = _plain_cost(card) if route is _NORMAL and seat not in state.board.rules else None
    if cost is not None:
        if not (can_pay_mana(state, seat, cost, thing) if money is None else pays(money, cost)):
            return False
        if _is_straightforward(card):
            return card.spell is None or can_aim(state, Scope(seat, thing, item=thing), card.spell)
    play = spell_play(state, seat, thing, route)
    return play is not None and may_cast(state, seat, thing) and can_complete(state, play)


@lru_cache(maxsize=4096)
def _plain_cost(card: Card) -> Mana | None:
    """Its mana cost, if nothing of its own can lower that or stand in for the mana."""
    if card.cost is None or phyrexian_symbols(card.cost) or Keyword.CONVOKE in card.keywords:
        return None
    return None if abilities_of(card, CostsMore) else card.cost


@lru_cache(maxsize=4096)
def _is_straightforward(card: Card) -> bool:
    fussy = (AdditionalCost, CastOnly, Enchant)
    return not any(isinstance(each, fussy) for each in card.abilities) and not (
        card.spell is not None and aims_by_x(card.spell)
    )


def spell_play(state: Game, seat: int, thing: int, route: Route) -> Play | None:
    """A spell as it is first announced, if it can be paid for in this way at all."""
    card, scope = state.objects[thing].card, Scope(seat, thing, item=thing)
    costs: list[Cost] = [FREE]
    if route is Route.NORMAL:
        costs = [] if card.cost is None else [Cost(card.cost)]  # 117.6
    elif route is Route.FLASHBACK:
        costs = [each.cost for each in abilities_of(card, Flashback)]
    elif route is Route.ALTERNATIVE:
        offers = abilities_of(card, AlternativeCost)
        costs = [each.cost for each in offers if is_true(state, scope, each.condition)]
    if not costs:
        return None
    cost, effect = costs[0], card.spell
    for ability in card.abilities:
        if type(ability) is AdditionalCost:
            cost = cost.plus(ability.cost)
        elif type(ability) is Enchant:
            effect = Attach(THIS, Target(0, ability.among))
    parts = () if effect is None else (Part(effect),)
    return Play(scope, parts, cost, route, has_x=has_x(cost))


def activated_abilities(state: Game, seat: int) -> list[tuple[Activate, Activated]]:
    """Those that are the player's to activate, mana abilities apart."""
    board = state.board
    both: tuple[list[tuple[Activate, Activated]], ...] | None = board.derived.get("activated")
    if both is None:
        both = ([], [])
        board.derived["activated"] = both
        for source in board.sources.get(Activated, ()):
            if not is_mana_ability(ability := source.ability):
                for user in SEATS if ability.anyone else (state.controller(source.holder),):
                    both[user].append((Activate(source.holder, source.place), ability))
    found, objects = both[seat], state.objects
    for thing in state.piles[_HAND, seat]:
        for ability in (abilities := objects[thing].card.abilities):
            if (
                ability.zone is _HAND
                and type(ability) is Activated
                and not _is_jammed(state, thing)
            ):
                found = [*found, (Activate(thing, abilities.index(ability)), ability)]
    return found


def _is_jammed(state: Game, card: int) -> bool:
    """The layers do not look into hands, but a ban on a source's abilities reaches there."""
    return any(
        not _BANS.isdisjoint(source.ability.changes)
        and is_true(state, source.scope(state), source.ability.condition)
        and holds(state, source.scope(state), source.ability.affected, card)
        for source in state.board.sources.get(Static, ())
    )


@lru_cache(maxsize=4096)
def is_loyalty(ability: Activated) -> bool:
    return any(type(each) is Loyalty for each in ability.cost.payments)


def is_barred(state: Game, option: Activate, ability: Activated, leisure: bool) -> bool:
    source = option.source
    if is_loyalty(ability):
        if not leisure or any(it == source and is_loyalty(used) for it, used in state.used):
            return True  # 606.3
    elif ability.sorcery and not leisure:
        return True
    if is_used_up(state, source, ability):
        return True
    if source in state.board.rules and (
        cannot(state, source, Act.ACTIVATE) or cannot(state, source, Act.ACTIVATE_NONMANA)
    ):
        return True
    return ability.only_if is not None and not is_true(
        state, state.scope_of(source), ability.only_if
    )


def ability_play(state: Game, seat: int, option: Activate) -> Play:
    ability = state.card(option.source).abilities[option.index]
    assert isinstance(ability, Activated)
    scope = ability_scope(state, option.source, option.index)
    chooses_x = has_x(ability.cost)
    scope = replace(scope, you=seat, ability=ability, x=0 if chooses_x else scope.x)
    return Play(scope, (Part(ability.effect, ability.wording),), ability.cost, has_x=chooses_x)
