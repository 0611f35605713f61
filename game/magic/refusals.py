"""Why a player may not do what they tried to, in words for the table."""

from game.engine.language import _
from game.magic import affording, attacking, blocking, payments, plays
from game.magic.mana import is_mana_ability, mana_abilities
from game.magic.model.cards import Activated, Landwalk
from game.magic.model.changes import Act
from game.magic.model.costs import TapSymbol
from game.magic.model.terms import Keyword, Type, Zone
from game.magic.names import KEYWORDS
from game.magic.objects import SEATS, Play
from game.magic.options import Activate, Ask, Route
from game.magic.restrictions import fewest_blockers, is_protected, is_sick, shuns
from game.magic.state import Game


def why_not(state: Game, seat: int, thing: int) -> str:
    """Why a card can't be played, or a permanent can't attack, block or be activated, now."""
    decision, found = state.decision, state.object(thing)
    if decision is None or decision.seat != seat:
        return _("It is not for you to decide now.")
    if decision.reason == Ask.TARGET:
        return why_not_target(state, thing)
    if state.controller(thing) != seat:
        return _("That is not yours.")
    if decision.reason in (Ask.ATTACK, Ask.BLOCK) and found.zone is Zone.BATTLEFIELD:
        return _why_not_fight(state, thing, decision.reason == Ask.ATTACK)
    if decision.reason != Ask.PRIORITY:
        return _("Answer the question first.")
    if plays.is_split_second(state):
        return _("A spell with split second is on the stack.")
    routes = plays.playable_cards(state, seat).get(thing)
    if routes is None:
        return _why_not_activate(state, seat, thing)
    return _why_not_play(state, seat, thing, routes[0])


def _why_not_now(state: Game, seat: int) -> str:
    if state.active != seat:
        return _("Only in your own turn.")
    if state.step not in plays.MAIN_PHASES:
        return _("Only in a main phase.")
    return _("Only while the stack is empty.")


def _why_not_play(state: Game, seat: int, thing: int, route: Route) -> str:
    card = state.card(thing)
    hastened = Type.LAND not in card.types and plays.is_as_though_quick(state, seat, thing)
    if not (plays.is_quick(card) or hastened or plays.at_leisure(state, seat)):
        return _why_not_now(state, seat)
    if Type.LAND in card.types and plays.land_permit(state, seat) is None:
        return _("You have already played a land this turn (305.2).")
    play = plays.spell_play(state, seat, thing, route)
    if Type.LAND in card.types or play is None or not plays.may_cast(state, seat, thing):
        return _("An effect or its own text forbids it now.")
    return _why_not_complete(state, play)


def _why_not_complete(state: Game, play: Play) -> str:
    scope, cost = play.scope, affording.total_cost(state, play)
    if not payments.can_make(state, scope, scope.you, cost.payments):
        return _("You can't pay its cost.")
    if not affording.is_affordable(state, play):
        return _("Not enough mana: it costs {cost}.").format(cost=cost.mana)
    return _("It has no legal target.")


def _why_not_activate(state: Game, seat: int, thing: int) -> str:
    abilities = [
        (Activate(thing, place), each)
        for place, each in enumerate(state.card(thing).abilities)
        if type(each) is Activated and each.zone in (state.object(thing).zone, None)
    ]
    if not abilities or all(is_mana_ability(each) for _option, each in abilities):
        if state.object(thing).tapped:
            return _("It is tapped.")
        tapping = [TapSymbol() in each.cost.payments for _at, each in mana_abilities(state, thing)]
        must_tap = tapping and all(tapping) and state.is_permanent(thing)
        if must_tap and (unready := _why_unready(state, thing)):
            return unready
        if abilities or Type.LAND in state.card(thing).types:
            return _("There is nothing to spend its mana on: mana pays by itself when you cast.")
        return _("It has no ability that you can use here.")
    option, ability = next(each for each in abilities if not is_mana_ability(each[1]))
    leisure = plays.at_leisure(state, seat)
    if (ability.sorcery or plays.is_loyalty(ability)) and not leisure:
        return _why_not_now(state, seat)
    if plays.is_barred(state, option, ability, leisure):
        if any(source == thing for source, _used in state.used):
            return _("It has already been used this turn.")
        return _("An effect or its own text forbids it now.")
    if TapSymbol() in ability.cost.payments and (unready := _why_unready(state, thing)):
        return unready
    return _why_not_complete(state, plays.ability_play(state, seat, option))


def _why_unready(state: Game, thing: int) -> str | None:
    if state.objects[thing].tapped:
        return _("It is tapped.")
    if is_sick(state, thing):
        return _("Summoning sickness: you have not had it since your turn began (302.6).")
    return None


def _why_not_fight(state: Game, thing: int, attack: bool) -> str:
    if Type.CREATURE not in state.card(thing).types:
        return _("It is not a creature.")
    if not attack:
        if state.objects[thing].tapped:
            return _("It is tapped.")
        if state.objects[thing].blocking:
            return _("It is already blocking.")
        return _("It can't block any of the attackers.")
    if unready := _why_unready(state, thing):
        return unready
    if not attacking.is_ready(state, thing):
        return _("A creature with defender can't attack (702.3b).")
    if thing in attacking.able_attackers(state)[1]:
        return _("It must attack if it can (508.1d).")
    return _("An effect keeps it from attacking.")


def why_not_block(state: Game, blocker: int, attacker: int) -> str:
    if state.object(attacker).attacking is None:
        return _("That is not attacking.")
    found = state.object(blocker)
    if blocker not in blocking.untapped_creatures(state, 1 - state.active) or found.blocking:
        return why_not(state, 1 - state.active, blocker)
    evasion = blocking.evasion(state, blocker, attacker)
    if isinstance(evasion, Keyword):
        return _("It can't block that, because of this: {keyword}.").format(
            keyword=_(KEYWORDS[evasion])
        )
    if evasion is Landwalk:
        return _("The attacker has landwalk, and you control such a land (702.13).")
    if evasion is Act.BLOCK:
        return _("An effect keeps it from blocking that.")
    if evasion is not None:
        return _("The attacker can't be blocked by this creature.")
    fewest = fewest_blockers(state, attacker)
    if fewest > 1:
        return _("It takes at least {n} creatures to block that.").format(n=fewest)
    return _("Another block is required, or this one is one too many (509.1).")


def why_not_target(state: Game, thing: int) -> str:
    scope, keywords = state.scope, state.card(thing).keywords
    if thing in SEATS or state.is_permanent(thing):
        hexproof = Keyword.HEXPROOF in keywords and state.controller(thing) != scope.you
        if hexproof or Keyword.SHROUD in keywords:
            keyword = _(KEYWORDS[Keyword.HEXPROOF if hexproof else Keyword.SHROUD])
            return _("It can't be targeted, because of this: {keyword}.").format(keyword=keyword)
        if is_protected(state, thing, scope.this):
            return _("It has protection from that (702.15b).")
    if shuns(state, scope, thing):
        return _("An effect keeps it from being targeted.")
    return _("That is not what it must target.")
