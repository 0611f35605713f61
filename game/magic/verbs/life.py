"""Damage, life, winning and losing, and the order of turns."""

from game.magic import damage, state_based, turns
from game.magic.events import Why
from game.magic.frames import abandon_scopes, does, later, report
from game.magic.meaning import amount, named, present, seats
from game.magic.model import effects as e
from game.magic.model.changes import Act
from game.magic.model.references import Target, is_several
from game.magic.model.terms import Amount, Ref, Step, Type, Zone
from game.magic.objects import Pairs
from game.magic.resolution import take_off
from game.magic.restrictions import cannot
from game.magic.state import Game


def each_amount(state: Game, who: Ref, number: Amount) -> Pairs[int, int]:
    """For each of these players, the amount as it is for them now."""
    scope = state.scope
    return tuple((it, max(0, amount(state, scope, number, it))) for it in seats(state, scope, who))


@does(e.Damage)
def _damage(state: Game, effect: e.Damage) -> None:
    hits = [hit for each in (effect, *effect.also) for hit in _hits(state, each)]
    damage.deal(state, hits, preventable=effect.preventable)


def _hits(state: Game, effect: e.Damage) -> list[damage.Hit]:
    scope = state.scope
    sources, victims = named(state, scope, effect.source), present(state, scope, effect.to)
    # One source may deal each victim an amount of its own; several deal theirs.
    by_source = len(sources) > 1 or is_several(effect.source)
    return [
        (source, victim, amount(state, scope, effect.amount, source if by_source else victim))
        for source in sources
        for victim in victims
    ]


@does(e.Divide)
def _divide(state: Game, effect: e.Divide) -> None:
    scope = state.scope
    assert isinstance(effect.among, Target)
    picks = [pick for pick in scope.picks if pick.slot == effect.among.slot]
    shares = [pair for pick in picks for pair in zip(pick.things, pick.shares, strict=True)]
    if effect.counter is not None:
        kept = [(it, effect.counter, share) for it, share in shares if state.is_permanent(it)]
        damage.put_counters(state, kept)
        return
    sources = named(state, scope, effect.source)
    damage.deal(state, [(source, it, share) for source in sources for it, share in shares])


@does(e.Fight)
def _fight(state: Game, effect: e.Fight) -> None:
    both = present(state, state.scope, effect.one) + present(state, state.scope, effect.other)
    able = [it for it in both if state.is_permanent(it) and Type.CREATURE in state.card(it).types]
    if len(able) == 2:
        damage.deal(state, [(a, b, state.card(a).power) for a, b in (able, able[::-1])])


@does(e.GainLife)
def _gain_life(state: Game, effect: e.GainLife) -> None:
    damage.gain_life(state, each_amount(state, effect.who, effect.amount))


@does(e.LoseLife)
def _lose_life(state: Game, effect: e.LoseLife) -> None:
    for seat, much in each_amount(state, effect.who, effect.amount):
        if lost := damage.lose_life(state, seat, much):
            report(state, [seat], lost)


@does(e.SetLife)
def _set_life(state: Game, effect: e.SetLife) -> None:
    """118.5. This amount may be negative (107.1b)."""
    scope = state.scope
    wanted = [
        (it, amount(state, scope, effect.amount, it)) for it in seats(state, scope, effect.who)
    ]
    changes = tuple((seat, life - state.players[seat].life) for seat, life in wanted)
    for seat, change in changes:
        damage.lose_life(state, seat, -change)
    damage.gain_life(state, changes)


@does(e.WinGame)
def _win_game(state: Game, effect: e.WinGame) -> None:
    winners = [it for it in seats(state, state.scope, effect.who) if not cannot(state, it, Act.WIN)]
    if winners:
        state_based.lose(state, {1 - seat: Why.EFFECT for seat in winners})


@does(e.LoseGame)
def _lose_game(state: Game, effect: e.LoseGame) -> None:
    losers = [it for it in seats(state, state.scope, effect.who) if not cannot(state, it, Act.LOSE)]
    if losers:
        state_based.lose(state, dict.fromkeys(losers, Why.EFFECT))


@does(e.ExtraTurn)
def _extra_turn(state: Game, effect: e.ExtraTurn) -> None:
    state.extra_turns += seats(state, state.scope, effect.who)


@does(e.ExtraCombat)
def _extra_combat(state: Game, effect: e.ExtraCombat) -> None:
    agenda, rest = state.agenda, 0
    if state.step in turns.COMBAT[:-1]:
        rest = agenda.index(Step.END_COMBAT) + 1
    added = turns.COMBAT + (Step.SECOND_MAIN,) * effect.then_main
    state.agenda = agenda[:rest] + added + agenda[rest:]


@does(e.SkipNext)
def _skip_next(state: Game, effect: e.SkipNext) -> None:
    for seat in seats(state, state.scope, effect.who):
        state.alter(seat, skips=(*state.players[seat].skips, effect.step))


@does(e.EndTurn)
def _end_turn(state: Game, effect: e.EndTurn) -> None:
    """712.1."""
    abandon_scopes(state)
    state.frames.clear()
    state.waiting, state.agenda = (), (Step.CLEANUP,)
    state.push(later(turns.end_combat), turns.NEXT_STEP)
    take_off(state, state.stack, Zone.EXILE, Why.EFFECT)
