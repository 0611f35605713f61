"""The ways to summon a being, and what happens when it arrives."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from game.engine.decision import Decision
from game.engine.effort import work
from game.tashkalar import drawing, pieces, scoring
from game.tashkalar.board import LEGENDARY, piece_of
from game.tashkalar.cards import Being
from game.tashkalar.effects.resolving import PUT_AWAY
from game.tashkalar.effects.scope import Scope
from game.tashkalar.events import Destroyed, Improvised, Summoned
from game.tashkalar.expansions import everfrost, nethervoid
from game.tashkalar.fitting import STRICT, Fit, fits, lender
from game.tashkalar.options import Option, Verb
from game.tashkalar.squares import NOWHERE, mask_of, members

if TYPE_CHECKING:
    from game.tashkalar.state import TashKalar


def summonings(state: TashKalar, side: int, card: int) -> list[Option]:
    """The ways to summon a being. Ways that come to the same are offered once."""
    being = state.kit.being(card)
    found = fits(state, side, being)
    work(5 + 3 * len(found))
    if not found:
        return []
    if not state.board.spare(piece_of(side, being.level)):
        # A token on the framed square counts: the pattern's pieces leave that square out.
        tokens = _tokens(state, side, being)
        found = [fit for fit in found if tokens & ~fit.pieces]
    ways: dict[tuple[int, int, int | None], Fit] = {}
    for fit in found:
        improvised = fit.improvised if being.uses_pattern else lender(state, fit.improvised)
        helper = None if fit.improvised == NOWHERE else improvised
        ways.setdefault((fit.turn * being.oriented, fit.square, helper), fit)
    return [
        _summoning(fit.square, fit.improvised, card, fit.turn)
        for (turn, square, helper), fit in ways.items()
        # Nobody spends an improvisation on what their own pieces can do.
        if helper is None or (turn, square, None) not in ways
    ]


@lru_cache(maxsize=1 << 14)
def _summoning(square: int, improvised: int, card: int, turn: int) -> Option:
    """Finding an option again costs a fraction of making it."""
    return Option(Verb.SUMMON, square, improvised, card, turn)


def fit_of(state: TashKalar, option: Option) -> Fit:
    return next(fit for fit in _alike(state, option) if fit.turn == option.detail)


def _alike(state: TashKalar, option: Option) -> tuple[Fit, ...]:
    """The fits that one option stands for."""
    being = state.kit.being(option.card)
    return tuple(
        fit
        for fit in fits(state, state.side, being)
        if (fit.square, fit.improvised) == (option.square, option.origin)
        and (fit.turn == option.detail or not being.oriented)
    )


def summon(state: TashKalar, option: Option) -> None:
    """With none in stock, a token on the framed square is reused; failing that one is lifted."""
    being, side = state.kit.being(option.card), state.side
    spare = state.board.spare(piece_of(side, being.level))
    if spare or _tokens(state, side, being) >> option.square & 1:
        state.push(Arrive(option.card, fit_of(state, option)))
    else:
        state.push(LiftForSummoning(option.card, _alike(state, option)))
    drawing.announce(state, option.card)


def _tokens(state: TashKalar, side: int, being: Being) -> int:
    """The side's pieces that are the kind of token which the being needs."""
    legendary = state.board.ranks[LEGENDARY]
    return state.board.sides[side] & (legendary if being.level == LEGENDARY else ~legendary)


class LiftForSummoning(Struct, frozen=True):
    card: int
    ways: tuple[Fit, ...]

    def run(self, state: TashKalar) -> Decision:
        needed = -1
        for fit in self.ways:
            needed &= fit.pieces
        free = members(_tokens(state, state.side, state.kit.being(self.card)) & ~needed)
        return Decision(state.active, "lift", [Option(Verb.LIFT, each) for each in free], self.card)

    def answer(self, state: TashKalar, option: Option) -> None:
        pieces.lift(state, option.square)
        intact = next(fit for fit in self.ways if not fit.pieces >> option.square & 1)
        state.push(Arrive(self.card, intact))


class Arrive(Struct, frozen=True):
    card: int
    fit: Fit

    def run(self, state: TashKalar) -> None:
        turn, square, pattern, improvised = self.fit
        being, board, seat = state.kit.being(self.card), state.board, state.active
        shape, piece = being.pattern.shapes[turn], piece_of(state.side, being.level)
        if (rival := lender(state, improvised)) is not None:
            state.improvised |= {(state.side, rival)}
            state.emit(Improvised, seat, rival)
        victim = board.take(square) if board.cells[square] else 0
        board.put(square, piece)
        state.emit(Summoned, seat, square, piece, self.card, pattern)
        if victim:
            pieces.credit_kill(state, victim)
            state.emit(Destroyed, seat, square, victim)
        state.summoned += ((square, being.level),)
        state.leeway = STRICT
        if being.level == LEGENDARY:
            scoring.reward_legend(state)
        if being.gateway:
            nethervoid.arrive(state, square)
        state.scope = scope = Scope(self.card, square, 1 << square, pattern, turn, victim)
        if shape.marks or shape.targets:
            on_board = state.kit.arena.squares
            scope.marked, scope.arrows = shape.marked(square) & on_board, shape.arrows
            scope.targets = mask_of(square + step for step in shape.targets) & on_board
        state.push(*being.effect.frames, everfrost.FREEZE if being.frozen.steps else PUT_AWAY)
