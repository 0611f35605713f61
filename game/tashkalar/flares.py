"""Flares: free help for the player who is behind on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.tashkalar import drawing, scoring
from game.tashkalar.board import HEROIC
from game.tashkalar.effects.resolving import PUT_AWAY, Resolve
from game.tashkalar.events import Cause, Flared
from game.tashkalar.options import Option, Verb

if TYPE_CHECKING:
    from game.tashkalar.state import TashKalar


class Gap(NamedTuple):
    behind: int
    """How far the rival leads; below zero when the player does."""
    needed: int

    @property
    def met(self) -> bool:
        return self.behind >= self.needed


def gaps(state: TashKalar, side: int, card: int, rival: int | None = None) -> tuple[Gap, Gap]:
    """For the upper half, then the lower. With no rival named, the one that opens the most."""

    def against(other: int) -> tuple[Gap, Gap]:
        upper, lower = map(Gap, deficits(state, side, other), thresholds(state, card))
        return upper, lower

    def promise(halves: tuple[Gap, Gap]) -> tuple[int, int]:
        return sum(gap.met for gap in halves), max(gap.behind - gap.needed for gap in halves)

    rivals = state.kit.form.rivals(side) if rival is None else [rival]
    return max(map(against, rivals), key=promise)


def invocations(state: TashKalar, card: int) -> list[Option]:
    """In a melee, one for each rival who leads by enough."""
    form, (upper, lower) = state.kit.form, thresholds(state, card)
    options = []
    for rival in range(form.sides):
        if rival != state.side:
            upgraded, pieces = deficits(state, state.side, rival)
            if upgraded >= upper or pieces >= lower:
                options.append(Option(Verb.FLARE, card=card, detail=rival if form.melee else 0))
    return options


def deficits(state: TashKalar, side: int, rival: int) -> tuple[int, int]:
    """How far the rival leads in the pieces that each half counts."""
    board = state.board
    own, enemy = board.sides[side], board.sides[rival]
    counted = board.ranks[HEROIC] if state.kit.house.flare_gap else board.upgraded
    return (
        (enemy & counted).bit_count() - (own & counted).bit_count(),
        enemy.bit_count() - own.bit_count(),
    )


def thresholds(state: TashKalar, card: int) -> tuple[int, int]:
    flare, harder = state.kit.flare(card), state.kit.house.flare_gap
    return flare.upper.gap + harder, flare.lower.gap + harder


def invoke(state: TashKalar, option: Option) -> None:
    """Both halves are tested now, so the upper one cannot spoil the lower."""
    card, form = option.card, state.kit.form
    flare, rival = state.kit.flare(card), option.detail if form.melee else 1 - state.side
    upper, lower = gaps(state, state.side, card, rival)
    drawing.announce(state, card)
    state.emit(Flared, state.active, card, upper.met, lower.met)
    if form.deathmatch:
        scoring.award(state, rival, 1, Cause.FLARE, state.side)
    halves = [half for half, gap in ((flare.upper, upper), (flare.lower, lower)) if gap.met]
    state.push(*(Resolve(card, half.effect) for half in halves), PUT_AWAY)
