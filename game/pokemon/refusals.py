"""What a player may do in their turn, and why not. The list of options is made of these checks."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from game.collectible.hidden import card_of
from game.engine.language import N_, _
from game.pokemon import figures
from game.pokemon.board import BENCH_SIZE, Pokemon, Scope
from game.pokemon.cards import ENERGY, EVOLUTIONS, Attack, Card, Kind, Status, Use, Zone
from game.pokemon.damage import is_about
from game.pokemon.effects.base import any_useful
from game.pokemon.effects.standing import Aspect, is_locked, may_play, rules_on
from game.pokemon.effects.traits import evolves
from game.pokemon.options import END, FROM_HAND, NONE, Option, Reason, Verb, shared_option

if TYPE_CHECKING:
    from game.pokemon.state import Battle


class Refusal(Enum):
    NOT_NOW = N_("That cannot be done now.")
    NOT_YOURS = N_("That is not one of your Pokémon.")
    NOT_BASIC = N_("Only a Basic Pokémon can be put straight into play.")
    FOSSIL = N_("A Restored Pokémon comes into play only by its fossil.")
    HALF = N_("A LEGEND needs both of its halves in your hand.")
    BENCH_FULL = N_("Your Bench is full.")
    WRONG_LINE = N_("This card does not evolve from that Pokémon.")
    NO_LINE = N_("You have no Pokémon in play that this card evolves from.")
    FIRST_TURN = N_("You cannot evolve on your first turn.")
    NEWCOMER = N_("That Pokémon came into play or evolved this turn.")
    ONE_ENERGY = N_("You have already attached an Energy this turn.")
    ONE_TOOL = N_("That Pokémon already has a Tool.")
    ONE_SUPPORTER = N_("You have already played a Supporter this turn.")
    ONE_STADIUM = N_("You have already played a Stadium this turn.")
    SAME_STADIUM = N_("A Stadium of that name is already in play.")
    FORBIDDEN = N_("An effect in play forbids it.")
    UNMET = N_("The card's requirement is not met.")
    USELESS = N_("It would do nothing now.")
    ONE_RETREAT = N_("You have already retreated this turn.")
    NOT_BENCHED = N_("Only a Benched Pokémon can take the Active Pokémon's place.")
    RETREAT_COST = N_("Your Active Pokémon has too little Energy to retreat.")
    ASLEEP = N_("Your Active Pokémon is Asleep.")
    PARALYZED = N_("Your Active Pokémon is Paralyzed.")
    NOT_ACTIVE = N_("Only your Active Pokémon can attack.")
    ENERGY = N_("It lacks the Energy for that attack.")
    PASSIVE = N_("That works by itself.")
    USED = N_("That has already been used this turn.")


_STOPPED = {Status.ASLEEP: Refusal.ASLEEP, Status.PARALYZED: Refusal.PARALYZED}
_FROM_HAND = frozenset({Verb.START, *FROM_HAND})
_ONTO = ENERGY | {Kind.TOOL}
_BENCHED = frozenset({Kind.BASIC, Kind.LEGEND, Kind.RESTORED})
# Named once, because looking up a member of an enum is slow and these run in every playout.
_USE, _RETREAT, _ATTACK = Verb.USE, Verb.RETREAT, Verb.ATTACK
_VERBS = (
    dict.fromkeys(Kind, Verb.PLAY)
    | dict.fromkeys(_BENCHED, Verb.BENCH)
    | dict.fromkeys(_ONTO, Verb.ATTACH)
    | dict.fromkeys(EVOLUTIONS, Verb.EVOLVE)
)


def actions(state: Battle) -> list[Option]:
    seat, cards = state.player, state.kit.cards
    side = state.sides[seat]
    options = []
    for card in sorted(set(map(card_of, side.hand))):
        printed = cards[card]
        if _card(state, card, printed) is None:
            for option, pokemon in _plays(state, card, printed):
                if pokemon is None or _target(state, printed, pokemon) is None:
                    options.append(option)
    for pokemon in side.team:
        for index, ability in enumerate(cards[pokemon.card].abilities):
            if ability.use is not None and (index not in pokemon.used or ability.use.repeatable):
                option = shared_option(_USE, pokemon.card, pokemon.id, index)
                if _use(state, option) is None:
                    options.append(option)
    if state.outsiders or state.stadium:
        options += [option for option in _uses_out_of_play(state) if _use(state, option) is None]
    active = side.team[0]
    if len(side.team) > 1 and retreat_refusal(state, active) is None:
        options += [shared_option(_RETREAT, NONE, each.id) for each in side.team[1:]]
    for card, index, attack in figures.attacks_of(state, active):
        if attack_refusal(state, active, attack) is None:
            options.append(shared_option(_ATTACK, card, NONE, index))
    options.append(END)
    return options


def why_not(state: Battle, option: Option) -> str | None:
    """Why the deciding seat cannot choose this option, if it cannot."""
    refusal = refusal_of(state, option)
    return refusal and _(refusal.value)


def why_unplayable(state: Battle, card: int) -> str | None:
    """Why a card of the deciding seat's hand can go nowhere, if it cannot."""
    decision = state.decision
    plays = [each for each in (decision.options if decision else ()) if each.card == card]
    if any(each.verb in _FROM_HAND or each.zone is Zone.HAND for each in plays):
        return None
    printed = state.kit.cards[card]
    if decision is None or decision.reason != Reason.ACTION:
        return why_not(state, Option(Verb.BENCH, card))
    refusals = [refusal_of(state, option) for option, _on in _plays(state, card, printed)]
    telling = (each for each in refusals if each and each is not Refusal.WRONG_LINE)
    return _(next(telling, Refusal.NO_LINE).value)


def refusal_of(state: Battle, option: Option) -> Refusal | None:
    decision = state.decision
    if decision is not None and option in decision.options:
        return None
    if decision is not None and decision.reason in (Reason.START, Reason.SET_UP):
        basic = option.card != NONE and state.kit.cards[option.card].kind is Kind.BASIC
        full = len(state.sides[decision.seat].starters) > BENCH_SIZE
        return (Refusal.BENCH_FULL if full else Refusal.NOT_NOW) if basic else Refusal.NOT_BASIC
    if decision is None or decision.reason != Reason.ACTION:
        return Refusal.NOT_NOW
    pokemon = state.find(option.pokemon)
    if pokemon is not None and pokemon.seat != state.player:
        return Refusal.NOT_YOURS
    return _action(state, option, pokemon) or Refusal.NOT_NOW


def _action(state: Battle, option: Option, pokemon: Pokemon | None) -> Refusal | None:
    active = state.sides[state.player].team[0]
    if option.verb is Verb.RETREAT:
        return Refusal.NOT_BENCHED if pokemon in (None, active) else retreat_refusal(state, active)
    if option.card == NONE:
        return None
    printed = state.kit.cards[option.card]
    if option.verb is Verb.USE:
        return _use(state, option) if option.index < len(printed.abilities) else None
    if option.verb is Verb.ATTACK:
        for card, index, attack in figures.attacks_of(state, active):
            if (card, index) == (option.card, option.index):
                return attack_refusal(state, active, attack)
        return Refusal.NOT_ACTIVE
    if option.card not in map(card_of, state.sides[state.player].hand):
        return None
    if option.verb is Verb.BENCH and printed.kind not in _BENCHED:
        return Refusal.NOT_BASIC
    on_target = _target(state, printed, pokemon) if pokemon else None
    if on_target is Refusal.WRONG_LINE:
        return on_target
    return _card(state, option.card, printed) or on_target


def _plays(state: Battle, card: int, printed: Card) -> list[tuple[Option, Pokemon | None]]:
    """Where a card of this kind goes."""
    kind = printed.kind
    verb = _VERBS[kind]
    if kind in _ONTO or kind in EVOLUTIONS:
        team = state.sides[state.player].team
        return [(shared_option(verb, card, each.id), each) for each in team]
    return [(shared_option(verb, card), None)]


def _card(state: Battle, card: int, printed: Card) -> Refusal | None:
    """What stops a card from being played anywhere."""
    seat, kind = state.player, printed.kind
    if not may_play(state, seat, card):
        return Refusal.FORBIDDEN
    if kind in ENERGY:
        return Refusal.ONE_ENERGY if state.attached else None
    if kind in EVOLUTIONS:
        return Refusal.FIRST_TURN if state.first_turn else None
    if kind in _BENCHED:
        if kind is Kind.RESTORED:
            return Refusal.FOSSIL
        if printed.half is not None and other_half(state, card) is None:
            return Refusal.HALF
        return None if figures.bench_room(state, seat) > 0 else Refusal.BENCH_FULL
    if printed.play is not None:
        if state.supported and kind is Kind.SUPPORTER:
            return Refusal.ONE_SUPPORTER
        return _effect(state, printed.play, Scope(seat, card, zone=Zone.PLAYED))
    if kind is Kind.STADIUM:
        if state.stadium and state.kit.cards[state.stadium[0]].name == printed.name:
            return Refusal.SAME_STADIUM
        return Refusal.ONE_STADIUM if state.built else None
    return None


def other_half(state: Battle, card: int) -> int | None:
    cards = state.kit.cards
    name, half = cards[card].name, cards[card].half
    hand = sorted(map(card_of, state.sides[state.player].hand))
    return next((c for c in hand if cards[c].name == name and cards[c].half is not half), None)


def _target(state: Battle, printed: Card, pokemon: Pokemon) -> Refusal | None:
    if printed.evolves_from and printed.kind in EVOLUTIONS:
        if not evolves(printed, state.kit.cards[pokemon.card]):
            return Refusal.WRONG_LINE
        return Refusal.NEWCOMER if pokemon.new else None
    return Refusal.ONE_TOOL if pokemon.tool is not None and printed.kind is Kind.TOOL else None


def _effect(state: Battle, use: Use, scope: Scope) -> Refusal | None:
    if use.only_if and not all(condition.holds(state, scope) for condition in use.only_if):
        return Refusal.UNMET
    return None if any_useful(use.steps, state, scope) else Refusal.USELESS


def _uses_out_of_play(state: Battle) -> list[Option]:
    side, cards = state.sides[state.player], state.kit.cards
    options = [
        Option(Verb.USE, card, index=index, zone=zone)
        for card, index, zone in state.outsiders
        if card in (side.discard if zone is Zone.DISCARD else map(card_of, side.hand))
    ]
    if state.stadium is not None:
        card = state.stadium[0]
        abilities = enumerate(cards[card].abilities)
        options += [Option(Verb.USE, card, NONE, n, Zone.STADIUM) for n, a in abilities if a.use]
    return options


def _use(state: Battle, option: Option) -> Refusal | None:
    seat, pokemon = state.player, state.find(option.pokemon)
    side, ability = state.sides[seat], state.kit.cards[option.card].abilities[option.index]
    use = ability.use
    if use is None:
        return Refusal.PASSIVE
    if option.zone is Zone.STADIUM:
        used = state.visited
    elif use.zone is not option.zone or (pokemon is None and use.zone is None):
        return Refusal.UNMET
    elif pokemon is None:
        pile = side.discard if use.zone is Zone.DISCARD else tuple(map(card_of, side.hand))
        used = side.used.count(state.kit.name(option.card)) >= pile.count(option.card)
    else:
        used = option.index in pokemon.used
    if (used and not use.repeatable) or (use.once_by_name and ability.name in side.used):
        return Refusal.USED
    if ability.power is not None and is_locked(state, ability.power, pokemon, seat):
        return Refusal.FORBIDDEN
    return _effect(state, use, Scope(seat, option.card, option.pokemon, zone=use.zone))


def _stopped(pokemon: Pokemon, despite: frozenset[Status] = frozenset()) -> Refusal | None:
    return next((_STOPPED[s] for s in pokemon.statuses - despite if s in _STOPPED), None)


def retreat_refusal(state: Battle, active: Pokemon) -> Refusal | None:
    if state.retreated:
        return Refusal.ONE_RETREAT
    if active.statuses and (stopped := _stopped(active)):
        return stopped
    if rules_on(state, Aspect.CANNOT_RETREAT, active):
        return Refusal.FORBIDDEN
    paid = len(figures.energy_of(state, active)) >= figures.retreat_cost(state, active)
    return None if paid else Refusal.RETREAT_COST


def attack_refusal(state: Battle, pokemon: Pokemon, attack: Attack) -> Refusal | None:
    if pokemon.statuses and (stopped := _stopped(pokemon, attack.despite)):
        return stopped
    if figures.lacking(
        figures.attack_cost(state, pokemon, attack), figures.energy_of(state, pokemon)
    ):
        return Refusal.ENERGY
    return Refusal.FORBIDDEN if is_barred(state, pokemon, attack) else None


def is_barred(state: Battle, pokemon: Pokemon, attack: Attack) -> bool:
    bans = rules_on(state, Aspect.CANNOT_ATTACK, pokemon)
    limits = rules_on(state, Aspect.ONLY_ATTACK, pokemon)
    return bool(bans or limits) and (
        any(is_about(each, attack) for each in bans)
        or not all(is_about(each, attack) for each in limits)
    )
