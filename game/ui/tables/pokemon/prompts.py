"""The line that says what to do or what would happen, why not, and the gold button."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.engine.decision import Answer, Decision, Kind
from game.engine.language import _
from game.pokemon import cards, forecast, prompts, refusals, wording
from game.pokemon.options import DONE, END, Option, Reason, Verb
from game.pokemon.view import Fighter
from game.ui.controls import Key, Spot
from game.ui.tables.pokemon import moves
from game.ui.tables.pokemon.gestures import RETREAT, find
from game.ui.tables.table import index_of
from game.ui.tables.trying import tried
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable

_FREE = (Reason.ACTION, Reason.START, Reason.SET_UP)
"""Decisions in which cards are played from the hand."""


def is_free(decision: Decision | None) -> bool:
    return decision is not None and decision.reason in _FREE


def asked(table: PokemonTable, decision: Decision, pointed: Spot | None) -> str:
    if not is_free(decision):
        line = prompts.prompt(table.world)
        return (
            line
            if table.sight.viewer is not None
            else f"{table.setup.names[decision.seat]}: {line}"
        )
    found = table.handling.pointed_at(pointed.key if pointed else None)
    if found and found[0].answers:
        return table.preview(found[0].answers)
    if table.handling.held is not None:
        return _holding(table, table.handling.held)
    if (
        pointed is not None
        and pointed.key[0] in ("attack", "retreat")
        and (why := moves.why_not(table, pointed.key))
    ):
        return why
    if decision.reason == Reason.START:
        return _("Drag a Basic Pokémon to the Active spot, face down.")
    if decision.reason == Reason.SET_UP:
        if len(decision.options) == 1:
            return _("Nothing more can go on the Bench: press Ready.")
        return _("Drag more Basic Pokémon to your Bench, or press Ready.")
    if len(decision.options) == 1:
        return _("There is nothing left to do: end your turn.")
    if any(option.verb is Verb.ATTACK for option in decision.options):
        return _("Play cards, then click an attack. Attacking ends your turn.")
    return _("Drag the glowing cards onto the table, or end your turn.")


def _holding(table: PokemonTable, held: Key) -> str:
    targets = table.handling.targets(held)
    if held[0] == "pokemon" and not targets:
        return _("Click it again to see its cards.")
    if not targets:
        return why_not(table, held, None)
    match table.handling.between(held, targets[0])[0].answers[0].verb:
        case Verb.START:
            return _("Put it in the Active spot.")
        case Verb.BENCH:
            return _("Put it on your Bench.")
        case Verb.PLAY:
            return _("Put it on the table to play it.")
        case Verb.RETREAT if held == RETREAT or _fighter(table, held) == _active(table):
            return _("To retreat, choose the Benched Pokémon that comes forward.")
        case Verb.RETREAT:
            return _("Put it on your Active Pokémon, which will retreat.")
    return _("Put it on a glowing Pokémon.")


def preview(table: PokemonTable, answers: tuple[Answer, ...]) -> str:
    """What a gesture would do."""
    option, view = answers[0], table.view
    target, active = find(view, option.pokemon), _active(table)
    names = {
        "card": view.kit.title(option.card) if option.card >= 0 else "",
        "pokemon": view.kit.title(target.card) if target else "",
    }
    match option.verb:
        case Verb.START:
            return _("Start with {card} as your Active Pokémon").format(**names)
        case Verb.BENCH:
            return _("Put {card} on your Bench").format(**names)
        case Verb.USE:
            return _("Use {name}").format(name=moves.ability_name(view, option))
        case Verb.ATTACK if active is not None:
            report = next(each for each in table.reports(active.id) if each.option == option)
            return _attack_line(table, report)
        case Verb.RETREAT if active is not None:
            line = _("Retreat for {n} Energy: {pokemon} comes forward")
            line = line if active.retreat else _("Retreat for free: {pokemon} comes forward")
            return line.format(n=active.retreat, **names)
        case Verb.EVOLVE if target is not None:
            left = (
                view.kit.cards[option.card].hp
                - view.kit.cards[target.card].hp
                + target.hp
                - target.damage
            )
            return _("Evolve {pokemon} into {card}, with {n} HP left").format(n=left, **names)
        case Verb.ATTACH if target is not None:
            if (paid := _unlocked(table, option)) is not None:
                return _("Attach here for {attack}").format(attack=_attack_line(table, paid))
            return _("Attach {card} to {pokemon}").format(**names)
    if len(answers) > 1 and (aim := find(view, answers[1][0].pokemon)):
        return _("Play {card} on {pokemon}").format(
            card=names["card"], pokemon=view.kit.title(aim.card)
        )
    return _("Play {card}").format(**names)


def _attack_line(table: PokemonTable, report: forecast.Report) -> str:
    name = wording.attack_name(table.view.kit, report.option.card, report.option.index)
    if not (damage := moves.damage_of(report)):
        return name
    line = _("{attack}: {damage} damage").format(attack=name, damage=damage)
    return " · ".join(filter(None, (line, moves.knock_out(table.view, table.near, report))))


def _unlocked(table: PokemonTable, option: Option) -> forecast.Report | None:
    """The strongest attack that an attachment would pay for."""
    trial = tried(table.world, [option])
    if trial.decision is None or trial.decision.reason != Reason.ACTION:
        return None
    if any(event.reveals for event in trial.events or ()) or not find(
        trial.view(table.near), option.pokemon
    ):
        return None
    short = {each.option for each in table.reports(option.pokemon) if each.lacking}
    paid = [each for each in forecast.reports(trial, option.pokemon) if not each.lacking]
    return max(
        (each for each in paid if each.option in short), key=lambda each: each.least, default=None
    )


def _fighter(table: PokemonTable, key: Key | None) -> Fighter | None:
    return find(table.view, index_of(key)) if key and key[0] == "pokemon" else None


def _active(table: PokemonTable) -> Fighter | None:
    return table.view.sides[table.near].active


def why_not(table: PokemonTable, source: Key, target: Key | None) -> str:
    decision = table.sight.decision
    if source[0] not in ("card", "pokemon", "attack", "retreat", "prize"):
        return ""
    if decision is None:
        return _("Wait for your turn.")
    if not is_free(decision):
        return _("That cannot be chosen now.")
    if source[0] == "card":
        return _why_not_card(table, index_of(source), target)
    if source[0] == "prize":
        return _("You take a Prize when you Knock Out a Pokémon.")
    if source[0] == "attack" or (source == RETREAT and target is None):
        return moves.why_not(table, source)
    pair = filter(None, (_fighter(table, source), _fighter(table, target)))
    benched = [each for each in pair if each in table.view.sides[table.near].bench]
    refusal = benched and refusals.why_not(table.world, Option(Verb.RETREAT, pokemon=benched[0].id))
    return refusal or _("To retreat, drag one of your Benched Pokémon onto your Active Pokémon.")


def _why_not_card(table: PokemonTable, card: int, target: Key | None) -> str:
    world, kind = table.world, table.view.kit.cards[card].kind
    onto = _fighter(table, target)
    if table.view.setting_up:
        first = not table.view.sides[table.near].starters
        place = (
            _("Your first Pokémon goes in the Active spot.")
            if first
            else _("Put it on your Bench.")
        )
        return refusals.why_unplayable(world, card) or place
    evolves = kind in cards.EVOLUTIONS
    attaches = kind in cards.ENERGY or kind is cards.Kind.TOOL
    if onto is not None and (evolves or attaches):
        option = Option(Verb.EVOLVE if evolves else Verb.ATTACH, card, onto.id)
        if refusal := refusals.why_not(world, option):
            return refusal
    if refusal := refusals.why_unplayable(world, card):
        return refusal
    if evolves or attaches:
        return _("This card goes on a Pokémon: put it on one that glows.")
    if kind in cards.POKEMON:
        return _("This Pokémon goes on an empty place of your Bench.")
    return _("This card cannot be used on that Pokémon.")


def main_button(table: PokemonTable) -> Button:
    decision = table.sight.decision
    if decision is None or table.watching:
        # Under another name, so that the click which skips an animation does not also press it.
        return Button(
            "waiting", _("Ready") if table.staged.setting_up else _("End turn"), None, True
        )
    if decision.kind is not Kind.ONE:
        return table.done_button(decision)
    if DONE in decision.options:
        label = _("Ready") if decision.reason == Reason.SET_UP else _("Done")
        return Button("main", label, table.answering(DONE), gold=True)
    if END not in decision.options:
        label = _("Ready") if table.view.setting_up else _("Done")
        return Button(
            "main",
            label,
            None,
            True,
            partial(table.handling.complain, asked(table, decision, None)),
        )
    end = table.answering(END)
    if any(option.verb is Verb.ATTACK for option in decision.options):
        text = _("Your Active Pokémon can still attack. End your turn without attacking?")
        end = partial(table.host.confirm, _("End turn"), text, end)
    return Button("main", _("End turn"), end, gold=True)
