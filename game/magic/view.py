"""What a seat may see of a game."""

from game.engine.decision import Decision
from game.magic import paying
from game.magic.frames import Attempt
from game.magic.knowledge import knows
from game.magic.model.cards import Triggered
from game.magic.model.terms import POISON, Zone
from game.magic.objects import SEATS, Ids
from game.magic.options import FLOAT, Activate, Ask, Cast, Numbered, PlayLand
from game.magic.priority import Floating, Settle
from game.magic.restrictions import is_sick
from game.magic.sight import Prompt, Side, StackItem, Thing, View
from game.magic.state import Game
from game.magic.targets import all_targets


def view_of(state: Game, seat: int | None) -> View:
    decision = state.decision
    asked = decision if decision is not None and decision.seat == seat else None
    prompt = None if asked is None else prompt_of(state)
    sides = tuple(_side(state, each, seat) for each in SEATS)
    floating = asked is not None and asked.reason == Ask.PRIORITY and FLOAT in asked.options
    return View(
        seat,
        state.turn,
        state.active,
        state.step,
        None if decision is None else decision.seat,
        sides,
        tuple([thing_of(state, each) for each in state.battlefield]),
        tuple([_stack_item(state, each) for each in state.stack]),
        prompt,
        () if asked is None or prompt is None else _shown(state, asked, prompt),
        paying.by_hand(state, asked.seat) if asked is not None and floating else (),
        asked is not None and _is_announcing(state),
    )


def prompt_of(state: Game) -> Prompt:
    assert state.decision is not None
    prompt: Prompt = state.frames[-1].prompt(state, Ask(state.decision.reason))
    if prompt.source == state.scope.this and state.scope.item in state.stack:
        return prompt._replace(source=state.scope.item)
    return prompt


def thing_of(state: Game, thing: int) -> Thing:
    found = state.object(thing)
    return Thing(
        thing,
        state.card(thing),
        found.copiable,
        found.zone,
        found.owner,
        state.controller(thing),
        found.index is None and found.zone is not Zone.STACK,
        found.tapped,
        state.is_permanent(thing) and is_sick(state, thing),
        found.damage,
        found.counters,
        found.host,
        found.attacking,
        found.blocked or (found.attacking is not None and bool(found.foes)),
        found.foes if found.blocking else (),
        tuple(word for _quality, word in found.chosen),
        found.shields,
        found.frozen,
    )


def _known_first(state: Game, things: Ids, viewer: int | None) -> tuple[Thing | None, ...]:
    known = [thing_of(state, each) for each in things if knows(state, viewer, each)]
    return (*known, *[None] * (len(things) - len(known)))


def _side(state: Game, seat: int, viewer: int | None) -> Side:
    player, library = state.players[seat], state.library(seat)
    return Side(
        player.life,
        player.count(POISON),
        player.pool + "".join(each.kind for each in player.earmarked),
        _known_first(state, state.hand(seat), viewer),
        len(library),
        (*_known_first(state, library[:1], viewer), None)[0],
        tuple([thing_of(state, each) for each in state.pile(Zone.GRAVEYARD, seat)]),
        _known_first(state, state.pile(Zone.EXILE, seat), viewer),
        tuple([thing_of(state, each) for each in state.pile(Zone.COMMAND, seat)]),
    )


def _stack_item(state: Game, item: int) -> StackItem:
    found = state.objects[item]
    play = found.play
    assert play is not None
    picks = [pick for part in play.parts for pick in part.picks]
    is_spell = play.scope.ability is None
    return StackItem(
        item,
        found.controller,
        thing_of(state, play.scope.this),
        is_spell,
        tuple(part.wording for part in play.parts if part.wording.text),
        all_targets(play),
        tuple(pair for pick in picks for pair in zip(pick.things, pick.shares, strict=False)),
        play.scope.x if play.has_x else None,
        play.scope.kicks if is_spell else 0,
        is_spell and found.index is None,
    )


def _shown(state: Game, decision: Decision, prompt: Prompt) -> tuple[Thing, ...]:
    things: list[int | None] = [*prompt.bound, prompt.source, prompt.subject]
    for option in () if prompt.ask is Ask.BLOCK else decision.options:
        match option:
            case int():
                things.append(option)
            case PlayLand(card) | Cast(card) | Activate(card) | Numbered(source=card):
                things.append(card)
    elsewhere = (Zone.LIBRARY, Zone.ARRIVING)
    return tuple(
        thing_of(state, each)
        for each in dict.fromkeys(things)
        if each is not None and each not in SEATS and knows(state, decision.seat, each)
        if each in state.gone or state.object(each).zone in elsewhere
    )


def _is_announcing(state: Game) -> bool:
    """Nothing but the announcement lies between the question and the player's next priority."""
    if isinstance(state.frames[-1], Floating):
        return True
    first = next((at for at, it in enumerate(state.frames) if isinstance(it, Attempt)), 0)
    return (
        first > 1
        and isinstance(state.frames[first - 2], Settle)
        and not isinstance((*state.outer, state.scope)[1].ability, Triggered)
    )
