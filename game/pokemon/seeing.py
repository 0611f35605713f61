"""Making a seat's view of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.collectible.hidden import seen
from game.pokemon import figures
from game.pokemon.board import Mark, Pokemon
from game.pokemon.view import Browsing, Fighter, SideView, View

if TYPE_CHECKING:
    from game.pokemon.state import Battle


def view_of(state: Battle, viewer: int | None) -> View:
    return View(
        kit=state.kit,
        sides=(_side(state, 0, viewer), _side(state, 1, viewer)),
        turn=state.turn,
        player=state.player,
        setting_up=state.setting_up,
        sudden_death=state.opening > 0,
        stadium=state.stadium[0] if state.stadium else None,
        played=state.played,
        attached=state.attached,
        supported=state.supported,
        retreated=state.retreated,
        browsing=_browsing(state, viewer),
    )


def _browsing(state: Battle, viewer: int | None) -> Browsing | None:
    if state.decision is None or state.decision.seat != viewer:
        return None
    spread = getattr(state.frames[-1], "browsing", None)
    return spread(state) if spread else None


def _side(state: Battle, seat: int, viewer: int | None) -> SideView:
    side = state.sides[seat]
    hand = seen(side.hand, viewer)
    marks = [
        mark
        for caster in (0, 1)
        for mark in state.sides[caster].marks
        if (caster if mark.rule.on.whose != "opponent's" else 1 - caster) == seat
    ]
    return SideView(
        active=None if side.vacant else _fighter(state, side.team[0]),
        bench=tuple(_fighter(state, each) for each in side.bench),
        starters=seen(side.starters, viewer),
        hand=tuple(sorted(hand, key=lambda card: (card is None, card))),
        deck=seen(side.deck, viewer),
        prizes=seen(side.prizes, viewer),
        discard=side.discard,
        lost=side.lost,
        held=seen(side.held, viewer),
        effects=_sources(marks),
    )


def _fighter(state: Battle, pokemon: Pokemon) -> Fighter:
    return Fighter(
        id=pokemon.id,
        seat=pokemon.seat,
        card=pokemon.card,
        cards=(*pokemon.under, pokemon.card),
        energy=pokemon.energy,
        units=tuple(figures.provided(state, pokemon, card) for card in pokemon.energy),
        tool=pokemon.tool,
        hp=figures.max_hp(state, pokemon),
        damage=pokemon.damage,
        statuses=pokemon.statuses,
        poison=pokemon.poison,
        types=figures.types_of(state, pokemon),
        retreat=figures.retreat_cost(state, pokemon),
        effects=_sources(pokemon.marks),
    )


def _sources(marks: list[Mark] | tuple[Mark, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(mark.card for mark in marks))
