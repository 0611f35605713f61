"""Answers to every question but the turn's main one, the likeliest best first, without search."""

import itertools
from collections.abc import Sequence

from game.collectible.hidden import card_of
from game.engine.decision import Answer, Decision, Kind
from game.pokemon import cards as printed
from game.pokemon import figures
from game.pokemon.board import Pokemon
from game.pokemon.cards import Zone
from game.pokemon.effects.moving import Pick
from game.pokemon.effects.placing import Goal
from game.pokemon.judge.evaluation import Evaluation
from game.pokemon.options import Option, Reason, Verb
from game.pokemon.state import Battle

GAINS = frozenset({Goal.HAND, Goal.BENCH, Goal.ATTACHED, Goal.EVOLVING, Goal.REPLACING})
"""Where a card goes that its owner is glad to have picked."""
_MOST_ANSWERS = 8


def ranked(state: Battle, decision: Decision, evaluation: Evaluation) -> list[Answer]:
    options: Sequence[Option] = decision.options
    if decision.kind is Kind.NUMBER:
        return [decision.most]
    if decision.forced or decision.reason == Reason.PRIZE:
        return [decision.first_answer()]
    if decision.reason in (Reason.START, Reason.SET_UP):
        return [max(options, key=lambda option: _as_starter(state, decision, option, evaluation))]
    if decision.kind is Kind.ONE:
        return list(options)
    if decision.kind is Kind.ORDER:
        sign = -1 if options[0].seat == decision.seat else 1
        return [tuple(sorted(options, key=lambda o: sign * _worth(state, o, [], evaluation)))]
    if options[0].verb is Verb.POKEMON:
        return _pokemon(state, decision, evaluation)
    return _cards(state, decision, evaluation)


def _as_starter(state: Battle, decision: Decision, option: Option, evaluation: Evaluation) -> float:
    if option.verb is Verb.DONE:
        return -1000 if len(state.sides[decision.seat].starters) < 5 else 1000
    card, profile = state.kit.cards[option.card], evaluation.profiles[option.card]
    quick = max((p.power / max(1, len(p.attack.cost)) ** 2 for p in profile.punches), default=0)
    needed_later = 10 * bool(evaluation.heirs(option.card)) + 10 * profile.helps
    return 0.3 * card.hp / card.prizes + quick - 6 * card.retreat - needed_later


def _pokemon(state: Battle, decision: Decision, evaluation: Evaluation) -> list[Answer]:
    def appeal(option: Option) -> float:
        pokemon = state.find(option.pokemon)
        return _appeal(state, decision, pokemon, evaluation) if pokemon else 0

    options = sorted(decision.options, key=appeal, reverse=True)
    answers: list[Answer] = list(
        itertools.islice(itertools.combinations(options, decision.most), _MOST_ANSWERS)
    )
    return [*answers, ()] if decision.least == 0 else answers


def _appeal(state: Battle, decision: Decision, pokemon: Pokemon, evaluation: Evaluation) -> float:
    own, left = pokemon.seat == decision.seat, figures.remaining_hp(state, pokemon)
    potential = evaluation.potential(state, pokemon)
    match decision.reason:
        case Reason.HEAL:
            return pokemon.damage if own else left
        case Reason.DAMAGE:
            return left - 1000 if own else -left
        case Reason.DISCARD:
            return -potential - 10 * len(pokemon.every_card)
        case Reason.ONTO:
            units = figures.energy_of(state, pokemon)
            attacks = state.kit.cards[pokemon.card].attacks
            hungry = any(figures.lacking(attack.cost, units) for attack in attacks)
            return (potential + 100 * hungry) * (1 if own else -1)
        case Reason.PROMOTE | Reason.SWITCH:
            return potential + 0.2 * left if own else -left
    return potential


def _cards(state: Battle, decision: Decision, evaluation: Evaluation) -> list[Answer]:
    frame, first = state.frames[-1], decision.options[0]
    goal = frame.move.to.goal if isinstance(frame, Pick) else Goal.HAND
    rescued = first.zone is Zone.DISCARD and goal in (Goal.DECK, Goal.TOP)
    found = first.zone is Zone.DECK and goal in (Goal.HELD, Goal.TOP)
    # The best are picked to be gained, or to be taken from the opponent; the worst to be given up.
    gained = goal in GAINS and first.zone is not Zone.ATTACHED
    best_first = gained or rescued or found or first.seat != decision.seat
    left, order = list(decision.options), list[Option]()
    while left and len(order) < max(decision.most, _MOST_ANSWERS):
        taken = [each.card for each in order[: decision.most - 1]] if best_first else []
        pick = (max if best_first else min)(left, key=lambda o: _worth(state, o, taken, evaluation))
        order.append(pick)
        left.remove(pick)
    most, least = decision.most, decision.least
    answers = [tuple(order[:most])]
    if most == 1:
        answers += [(each,) for each in order[1 : None if first.zone is Zone.ATTACHED else 3]]
    if first.zone in (Zone.ATTACHED, Zone.HAND) and least < most:
        fewer = [tuple(order[:size]) for size in range(least, most)][:_MOST_ANSWERS]
        # Of equals the earlier is taken, and Energy is not moved about for nothing.
        return fewer + answers if first.zone is Zone.ATTACHED else answers + fewer
    return answers


def _worth(state: Battle, option: Option, taken: list[int], evaluation: Evaluation) -> float:
    """What a card means to its owner, on top of their hand and of those already picked."""
    card, side = state.kit.cards[option.card], state.sides[option.seat]
    if holder := state.find(option.pokemon):
        units = list(figures.energy_of(state, holder))
        for unit in figures.provided(state, holder, option.card):
            units.remove(unit)
        own = holder.seat == evaluation.seat
        loss = evaluation.potential(state, holder) - evaluation.promise(holder.card, own, (*units,))
        return loss if own else 100 + loss
    if option.seat != evaluation.seat:
        return 10 * (card.kind is printed.Kind.SUPPORTER) + card.hp / 20
    hand = [card_of(held) for held in side.hand] + taken
    if option.zone is Zone.HAND:
        for _copy in range(option.index + 1):
            hand.remove(option.card)
    worth = evaluation.wants(state, [*hand, option.card])[-1]
    if card.provides:
        return worth + 0.15 * max(
            (_boost(state, p, option.card, evaluation) for p in side.team), default=0
        )
    ready = evaluation.promise(option.card, True, (frozenset(printed.Type),) * 2)
    copies = sum(option.card in pokemon.every_card for pokemon in side.team) + taken.count(
        option.card
    )
    profile = evaluation.profiles[option.card]
    return worth + 0.06 * ready + 2 * profile.draws + 2 * profile.helps - copies


def _boost(state: Battle, pokemon: Pokemon, energy: int, evaluation: Evaluation) -> float:
    units = figures.energy_of(state, pokemon) + state.kit.cards[energy].provides
    return evaluation.promise(pokemon.card, True, units) - evaluation.potential(state, pokemon)
