"""Attacks, Abilities and retreat: lit on the card, with a plate that says what each would do."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine.language import _
from game.pokemon import refusals, wording
from game.pokemon.cards import Status, Type, Zone
from game.pokemon.forecast import Report
from game.pokemon.options import NONE, Option, Verb
from game.pokemon.view import Fighter, View
from game.ui.canvas import Canvas
from game.ui.controls import Key, Spot
from game.ui.fonts import Face
from game.ui.tables.pokemon import faces, symbols
from game.ui.tables.pokemon.fighters import on_card
from game.ui.tables.pokemon.gestures import RETREAT, move_key
from game.ui.tables.pokemon.places import Places
from game.ui.theme import (
    CAN_PLAY,
    EDGE,
    GOLD,
    INK,
    MUTED,
    PANEL,
    PARCHMENT,
    PRINT,
    Colour,
    darker,
    faded,
)

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable

_PLATE = 58
_GAP = 6
_MOST_PLATES = 7
MORE: Key = ("more plates",)


class Plate(NamedTuple):
    key: Key
    title: str
    detail: str
    card: int
    ready: bool
    row: FRect | None = None
    """The part of the Active Pokémon's face that it belongs to."""
    figure: str = ""
    energy: Sequence[str] = ()
    """Symbols that follow the detail."""


def damage_of(report: Report) -> str:
    if report.most == report.least:
        return str(report.least) if report.least else ""
    return f"{report.least}+" if report.most is None else f"{report.least}–{report.most}"


def knock_out(view: View, seat: int, report: Report) -> str:
    """Whether the attack would Knock Out the seat's rival, if there is any chance of it."""
    rival = view.sides[1 - seat].active
    left = rival.hp - rival.damage if rival else 0
    if rival is None or (report.most is not None and report.most < left):
        return ""
    own = view.sides[seat].active
    sure = report.least >= left and not (own and Status.CONFUSED in own.statuses)
    return _("Knock Out") if sure else _("May Knock Out")


def plates(table: PokemonTable, options: Sequence[Option]) -> list[Plate]:
    """For the Active Pokémon, and for any Ability that has no other place on the table."""
    view, active = table.view, table.view.sides[table.near].active
    if active is None:
        return []
    card = table.current(active)
    laid, found = faces.plan(card), []
    rows = dict(enumerate(laid.moves))
    for option in sorted(options, key=lambda option: option.card == active.card):
        if option.verb is Verb.USE and _needs_plate(option, active):
            row = (
                rows.get(option.index)
                if (option.pokemon, option.card) == (active.id, active.card)
                else None
            )
            name = ability_name(view, option)
            found.append(Plate(move_key(option), name, _("Click to use"), option.card, True, row))
    for report in table.reports(active.id):
        option = report.option
        row = rows.get(len(card.abilities) + option.index) if option.card == active.card else None
        ready = option in options
        name = wording.attack_name(view.kit, option.card, option.index)
        detail = knock_out(view, active.seat, report) or _("Click to attack")
        detail = detail if ready else _("Needs") if report.lacking else _("Not now")
        shown = table.inspection(active) if row else option.card
        figure = damage_of(report)
        found.append(
            Plate(move_key(option), name, detail, shown, ready, row, figure, report.lacking)
        )
    if view.sides[table.near].bench:
        found.append(_retreat_plate(table, active, laid.retreat))
    return found


def _retreat_plate(table: PokemonTable, active: Fighter, row: FRect) -> Plate:
    ready = table.handling.is_playable(RETREAT)
    lack = active.retreat - sum(map(len, active.units))
    detail, count = _("Not now"), 0
    if ready:
        detail, count = _("Costs") if active.retreat else _("Free"), active.retreat
    elif lack > 0 and not table.view.retreated:
        detail, count = _("Needs"), lack
    cost = [Type.COLORLESS] * count
    return Plate(RETREAT, _("Retreat"), detail, table.inspection(active), ready, row, "", cost)


def _needs_plate(option: Option, active: Fighter) -> bool:
    return option.pokemon == active.id or (
        option.pokemon == NONE and option.zone is not Zone.STADIUM
    )


def ability_name(view: View, option: Option) -> str:
    return wording.ability_name(view.kit, option.card, option.index)


def draw_moves(table: PokemonTable, canvas: Canvas, places: Places) -> None:
    if not table.plates or table.animating:
        return
    area, card = places.named["attacks"], places.active(table.near)
    shown = _page_of(table)
    height = min(_PLATE, area.height / len(shown) - _GAP)
    bottom = area.bottom
    for index, plate in reversed(list(enumerate(shown))):
        row = plate.row and on_card(card, plate.row)
        wanted = row.centery + height / 2 if row else bottom
        bottom = max(min(bottom, wanted), area.top + (index + 1) * (height + _GAP) - _GAP)
        rect = FRect(area.left, bottom - height, area.width, height)
        bottom -= height + _GAP
        _draw_plate(table, canvas, plate, rect, row)
    _draw_other_abilities(table, canvas, places)


def _page_of(table: PokemonTable) -> list[Plate]:
    """What is printed on the card always shows. The rest take turns, the ready ones first."""
    if len(table.plates) <= _MOST_PLATES or all(plate.row for plate in table.plates):
        return table.plates
    own = [plate for plate in table.plates if plate.row]
    others = sorted((each for each in table.plates if not each.row), key=lambda e: not e.ready)
    size = max(1, _MOST_PLATES - len(own) - 1)
    pages = math.ceil(len(others) / size)
    page = table.page % pages
    more = Plate(MORE, _("More attacks"), f"{page + 1} / {pages}", table.plates[-1].card, True)
    return [more, *others[page * size :][:size], *own]


def _turn_page(table: PokemonTable) -> None:
    table.page += 1


def _draw_plate(
    table: PokemonTable, canvas: Canvas, plate: Plate, rect: FRect, row: FRect | None
) -> None:
    hovered = plate.key == table.handling.held
    if not table.aiming:
        for place in filter(None, (rect, row)):
            action = partial(_turn_page, table) if plate.key == MORE else None
            hovered = canvas.controls.add(Spot(plate.key, place, action, plate.card))
    colour = (GOLD if hovered else CAN_PLAY) if plate.ready else EDGE
    if row and plate.ready and not table.aiming:
        canvas.box(row, faded(colour, 56), 7, darker(colour, 0.25), 2.5)
    canvas.box(
        rect, PANEL if plate.ready else faded(INK, 200), 12, colour, 2.5 if plate.ready else 1.5
    )
    zoom, left = rect.height / _PLATE, rect.left + 14
    tone = GOLD if plate.ready else MUTED
    figure = canvas.text(
        plate.figure, (rect.right - 14, rect.centery), 36 * zoom, tone, Face.BOLD, "midright", 110
    )
    width, ink = figure.left - left - 6, PARCHMENT if plate.ready else MUTED
    canvas.text(plate.title, (left, rect.top + 17 * zoom), 23 * zoom, ink, Face.BOLD, width=width)
    line = rect.top + 42 * zoom
    tone = CAN_PLAY if plate.ready else MUTED
    detail = canvas.text(plate.detail, (left, line), 20 * zoom, tone, width=width)
    symbols.row(canvas, plate.energy, (detail.right + 6, line), 23 * zoom, width - detail.width - 6)


def _draw_other_abilities(table: PokemonTable, canvas: Canvas, places: Places) -> None:
    """A button on each Benched Pokémon that has something to use, and on the Stadium."""
    decision, active = table.sight.decision, table.view.sides[table.near].active
    if decision is None or active is None or table.aiming:
        return
    stacked: dict[int, int] = {}
    for option in decision.options:
        if option.verb is Verb.USE and not _needs_plate(option, active):
            holder = places.pokemon(table.view, option.pokemon)
            stadium = places.named["stadium"]
            stacked[option.pokemon] = level = stacked.get(option.pokemon, -1) + 1
            if holder is None:
                rect, label = FRect(stadium.right - 170, stadium.bottom - 48, 160, 38), _("Use")
            else:
                rect = FRect(holder.left, holder.top - 27 + 30 * level, holder.width, 28)
                label = ability_name(table.view, option)
            _draw_button(canvas, Spot(move_key(option), rect, card=option.card), label)


def _draw_button(canvas: Canvas, spot: Spot, label: str) -> None:
    colour: Colour = GOLD if canvas.controls.add(spot) else CAN_PLAY
    canvas.box(spot.rect, colour, spot.rect.height / 2, INK)
    canvas.text(label, spot.rect.center, 20, PRINT, Face.BOLD, "center", spot.rect.width - 14)


def why_not(table: PokemonTable, key: Key) -> str:
    """Why a click on a plate did nothing."""
    side = table.view.sides[table.near]
    if key == RETREAT:
        return refusals.why_not(table.world, Option(Verb.RETREAT, pokemon=side.bench[0].id)) or ""
    reports = table.reports(side.active.id) if side.active else ()
    for report in reports:
        if move_key(report.option) == key and report.lacking:
            kinds = ", ".join(map(wording.type_name, report.lacking))
            return _("It lacks Energy for that attack: {types}.").format(types=kinds)
    return next((each.refusal or "" for each in reports if move_key(each.option) == key), "")
