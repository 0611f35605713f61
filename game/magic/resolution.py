"""Resolving the top of the stack, and countering (608, 701.5)."""

from msgspec.structs import replace

from game.engine.decision import Decision
from game.engine.state import Frame
from game.magic import zones
from game.magic.events import Failed, Failure, Looped, Resolving, Why
from game.magic.frames import Asking, Do, ask_one, later, within
from game.magic.meaning import is_true
from game.magic.model.amounts import Event, When
from game.magic.model.cards import Triggered
from game.magic.model.effects import CastFree, Establish, Until
from game.magic.model.joining import May
from game.magic.model.references import THIS, YOU
from game.magic.model.terms import PERMANENT_TYPES, Keyword, Step, Wording, Zone
from game.magic.objects import BLANK, Gone, Ids
from game.magic.options import Ask, Numbered
from game.magic.state import Game
from game.magic.targets import all_targets, still_legal, with_picks

LONGEST_CHAIN = 400
"""Triggers that set each other off so many times running are an endless loop."""
_SUSPICIOUS = 8

REBOUND = Establish(
    Triggered(
        (When(Event.STEP_BEGINS, YOU, step=Step.UPKEEP),),
        May(CastFree(THIS)),
        wording=Wording("Rebound", "Ripresa"),
    ),
    Until.FOREVER,
    once=True,
)
_BUYBACK = Wording("Buyback", "Riscatto")


def resolve(state: Game) -> None:
    found = state.objects[state.stack[-1]]
    play = found.play
    assert play is not None
    scope = replace(play.scope, you=state.controller(found.id))
    if _loops(state, play.depth):
        draw_by_loop(state)
        return
    legal = [still_legal(state, play, part) if part.picks else () for part in play.parts]
    if all_targets(play) and not any(pick.things for picks in legal for pick in picks):
        _fail(state, found.id, Failure.NO_TARGET)
        return
    ability = scope.ability
    if type(ability) is Triggered and ability.when and not is_true(state, scope, ability.condition):
        _fail(state, found.id, Failure.CONDITION)
        return
    if state.events is not None:
        state.emit(Resolving, scope.you, found.id, state.who(scope.this))
    if not PERMANENT_TYPES.isdisjoint(found.card.types):
        arrival = zones.Arrival(scope.you, host=legal[0][0].things[0] if legal else None)
        state.push(later(_put_away, found.id))
        zones.move(state, [found.id], Zone.BATTLEFIELD, Why.RESOLVED, arrival)
        return
    frames: list[Frame] = []
    for part, picks in zip(play.parts, legal, strict=True):
        frames += within(with_picks(scope, picks), Do(part.effect))
    state.push(*frames, later(_put_away, found.id))


def draw_by_loop(state: Game) -> None:
    state.emit(Looped)
    state.finish((), "loop")


def _loops(state: Game, depth: int) -> bool:
    """104.4b. The game is compared with itself at doubling distances (Brent, 1980)."""
    state.depth = depth
    if depth < _SUSPICIOUS:
        state.landmark = None
        return False
    public = [state.objects[each] for each in state.battlefield]
    now = (
        tuple(state.players),
        tuple(
            sorted(
                (it.card.name, it.controller, it.tapped, it.damage, it.counters) for it in public
            )
        ),
        tuple(state.card(state.source_of(each)).name for each in state.stack),
        tuple(map(len, state.piles.values())),
        len(state.lasting),
    )
    if state.landmark is not None and state.landmark[1] == now and state.landmark[0] < depth:
        return True
    if depth & (depth - 1) == 0:
        state.landmark = (depth, now)
    return depth >= LONGEST_CHAIN


def _put_away(state: Game, item: int) -> None:
    found = state.objects.get(item)
    if found is None or found.play is None:
        return
    rebounds = Keyword.REBOUND in state.card(item).keywords and found.cast_from is Zone.HAND
    if rebounds and found.play.buyback:
        state.push(*within(state.scope_of(item), _ReboundOrBuyback()))
    elif rebounds:
        _rebound(state, item)
    elif found.play.buyback:
        zones.move(state, [item], Zone.HAND, Why.RESOLVED)
    else:
        take_off(state, (item,), Zone.GRAVEYARD, Why.RESOLVED)


def _rebound(state: Game, item: int) -> None:
    exiling = later(zones.move, (item,), Zone.EXILE, Why.RESOLVED)
    state.push(*within(state.scope_of(item), exiling, Do(REBOUND)))


class _ReboundOrBuyback(Asking, frozen=True):
    """Both replace the move to the graveyard, so the spell's controller picks one (616.1)."""

    def run(self, state: Game) -> Decision:
        options = tuple(
            Numbered(number, state.scope.this, wording.text, wording)
            for number, wording in enumerate((REBOUND.ability.wording, _BUYBACK))
        )
        return ask_one(state, state.scope.you, Ask.REPLACE, options)

    def answer(self, state: Game, option: Numbered) -> None:
        if option.number == 0:
            _rebound(state, state.scope.this)
        else:
            zones.move(state, [state.scope.this], Zone.HAND, Why.RESOLVED)


def take_off(state: Game, items: Ids, to: Zone, why: Why) -> None:
    """A spell goes somewhere; an ability just ceases to exist."""
    for item in items:
        found = state.objects[item]
        if found.play is not None and found.play.scope.ability is not None:
            state.remove(found)
            state.gone[item] = Gone(found, BLANK)
    zones.move(state, items, to, why)


def _fail(state: Game, item: int, failure: Failure) -> None:
    is_spell = state.source_of(item) == item
    state.emit(Failed, state.controller(item), state.who(item), is_spell, failure)
    take_off(state, (item,), Zone.GRAVEYARD, Why.NO_TARGET)
