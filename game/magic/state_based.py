"""State-based actions (704), and the other upkeep that the game does before anyone acts."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from game.collectible.hidden import EVERYONE
from game.magic import knowledge, zones
from game.magic.events import Befell, Fate, Lost, Why
from game.magic.layers import is_steady
from game.magic.meaning import is_true
from game.magic.model.cards import Enchant
from game.magic.model.changes import Act, CounterLimit, Liberty
from game.magic.model.effects import Apply, Establish
from game.magic.model.terms import (
    LOYALTY,
    MINUS,
    PLUS,
    POISON,
    Condition,
    Effect,
    Keyword,
    Supertype,
    Type,
    Zone,
    walk,
)
from game.magic.objects import SEATS, Lasting, Object
from game.magic.permanents import attach, change_counters, leave_combat
from game.magic.restrictions import allowed, can_attach, cannot, rules
from game.magic.state import Game

LETHAL_POISON = 10

_UNIQUE = frozenset({Supertype.LEGENDARY, Supertype.WORLD})
_REASONS = {Why.NO_LIFE: "life", Why.NO_CARDS: "library", Why.POISONED: "poison"}


def lose(state: Game, losers: dict[int, Why]) -> None:
    """If both lose at once, the game is a draw (104.4a)."""
    for seat, why in losers.items():
        state.emit(Lost, seat, why)
    reason = _REASONS.get(next(iter(losers.values())), "effect")
    state.finish(tuple(seat for seat in SEATS if seat not in losers), reason)


def take_stock(state: Game) -> None:
    """End the effects whose condition has lapsed, and see who controls and may see what."""
    if state.lasting and any(isinstance(each.duration, Condition) for each in state.lasting):
        renewed = [while_it_holds(state, each) for each in state.lasting]
        state.set_lasting(tuple(each for each in renewed if each is not None))
    for item in state.stack:
        _watch_durations(state, item)
    objects, board = state.objects, state.board
    for thing, controller in () if board is state.examined else board.control.items():
        found = objects[thing]
        if found.held != controller:
            state.update(thing, held=controller, sick=True)
            leave_combat(state, thing)
            state.emit(Befell, state.who(thing), Fate.CONTROLLED, state.who(controller))
        elif (found.attacking is not None or found.blocking) and (
            Type.CREATURE not in board.cards[thing].types
        ):
            leave_combat(state, thing)
    for seat in SEATS if board.rules else ():
        if seat in board.rules:
            _show_what_is_open(state, seat)


@lru_cache(maxsize=4096)
def _durations(effect: Effect) -> tuple[Condition, ...]:
    lasting = [each for each in walk(effect) if isinstance(each, Apply | Establish)]
    return tuple(each.duration for each in lasting if isinstance(each.duration, Condition))


def _watch_durations(state: Game, item: int) -> None:
    """611.2b: one that ends before its effect starts is over, even if it then holds again."""
    play = state.objects[item].play
    if play is None or not [part for part in play.parts if _durations(part.effect)]:
        return
    scope = play.scope
    holding = tuple(
        duration
        for part in play.parts
        for duration in _durations(part.effect)
        if is_true(state, replace(scope, picks=part.picks, live=True), duration)
    )
    if holding != scope.holding:
        lapsed = scope.lapsed + tuple(each for each in scope.holding if each not in holding)
        scope = replace(scope, holding=holding, lapsed=lapsed)
        state.update(item, play=replace(play, scope=scope))


def while_it_holds(state: Game, lasting: Lasting) -> Lasting | None:
    """611.2b."""
    duration, scope = lasting.duration, replace(lasting.scope, live=True)
    if not isinstance(duration, Condition):
        return lasting
    if lasting.ability is not None or not isinstance(lasting.affected, tuple):
        return lasting if is_true(state, scope, duration) else None
    kept = [it for it in lasting.affected if is_true(state, replace(scope, candidate=it), duration)]
    return replace(lasting, affected=tuple(kept)) if kept else None


def _show_what_is_open(state: Game, seat: int) -> None:
    top = state.library(seat)[:1]
    public = top * allowed(state, seat, Liberty.REVEAL_TOP)
    public += state.hand(seat) * allowed(state, seat, Liberty.REVEAL_HAND)
    knowledge.reveal(state, tuple(it for it in public if state.objects[it].knowers != EVERYONE))
    if top and allowed(state, seat, Liberty.SEE_TOP):
        knowledge.look_at_the_unknown(state, seat, top)


def act(state: Game) -> bool:
    """Do all that apply, at once, and say whether any did."""
    if losers := _losers(state):
        lose(state, losers)
        return True
    board, objects = state.board, state.objects
    if board is state.examined and not state.wounded and not _has_a_fussy_aura(state):
        return False
    doomed: dict[int, Why] = {}
    unique: list[int] = []
    untidy: list[Object] = []
    creature, planeswalker = Type.CREATURE, Type.PLANESWALKER
    for thing in state.battlefield:
        found, card = objects[thing], board.cards[thing]
        types = card.types
        if creature in types:
            if card.toughness <= 0:
                doomed[thing] = Why.NO_TOUGHNESS
            elif found.damage >= card.toughness or found.deathtouched:
                if Keyword.INDESTRUCTIBLE not in card.keywords:
                    lethal = found.damage >= card.toughness
                    doomed[thing] = Why.LETHAL_DAMAGE if lethal else Why.DEATHTOUCH
                elif found.deathtouched:
                    state.update(thing, deathtouched=False)
        if planeswalker in types:
            unique.append(thing)
            if not found.count(LOYALTY):
                doomed[thing] = Why.NO_LOYALTY
        elif card.supertypes and not _UNIQUE.isdisjoint(card.supertypes):
            unique.append(thing)
        if found.host is not None or found.counters or "Aura" in card.subtypes:
            untidy.append(found)
    if len(unique) > 1:
        doomed |= _rivals(state, unique)
    loose = [it for it in untidy if _is_loose(state, it)]
    doomed |= {it.id: Why.LOOSE_AURA for it in loose if "Aura" in board.cards[it.id].subtypes}
    tidied = False
    for found in untidy:
        if found.id not in doomed:
            tidied |= _tidy(state, found, found in loose)
    if not (tidied or doomed):
        state.examined, state.wounded = board, False
        return False
    goings = [zones.going(state, thing, Zone.GRAVEYARD, why) for thing, why in doomed.items()]
    zones.move_together(state, goings)
    return True


def _has_a_fussy_aura(state: Game) -> bool:
    """One that may come loose while the board stays as it is, such as "enchant tapped creature"."""
    auras = state.board.sources.get(Enchant)
    return auras is not None and not all(is_steady(each.ability) for each in auras)


def _losers(state: Game) -> dict[int, Why]:
    losers = {}
    for seat in SEATS:
        player, why = state.players[seat], None
        if player.life > 0 and not player.overdrawn and not player.counters:
            continue
        if player.life <= 0:
            why = Why.NO_LIFE
        elif player.overdrawn:
            why = Why.NO_CARDS
        elif player.counters and player.count(POISON) >= LETHAL_POISON:
            why = Why.POISONED
        if player.overdrawn:
            state.alter(seat, overdrawn=False)
        if why is not None and not cannot(state, seat, Act.LOSE):
            losers[seat] = why
    return losers


def _rivals(state: Game, things: list[int]) -> dict[int, Why]:
    """704.5j, 704.5k and 704.5m: whoever controls them."""
    cards = {thing: state.card(thing) for thing in things}
    legends = {
        it: card.name for it, card in cards.items() if Supertype.LEGENDARY in card.supertypes
    }
    names = Counter(legends.values())
    doomed = {thing: Why.LEGEND_RULE for thing, name in legends.items() if names[name] > 1}
    walkers = {
        thing: card.subtypes & state.objects[thing].copiable.subtypes
        for thing, card in cards.items()
        if Type.PLANESWALKER in card.types
    }
    kinds = Counter(kind for subtypes in walkers.values() for kind in subtypes)
    for thing, subtypes in walkers.items():
        if any(kinds[kind] > 1 for kind in subtypes):
            doomed[thing] = Why.SAME_PLANESWALKER
    worlds = {
        it: state.objects[it].stamp for it in things if Supertype.WORLD in cards[it].supertypes
    }
    if len(worlds) > 1:
        newest = [thing for thing, stamp in worlds.items() if stamp == max(worlds.values())]
        doomed |= {thing: Why.WORLD_RULE for thing in worlds if [thing] != newest}
    return doomed


def _is_loose(state: Game, found: Object) -> bool:
    if found.host is None:
        return "Aura" in state.card(found.id).subtypes
    return not can_attach(state, found.id, found.host)


def _tidy(state: Game, found: Object, loose: bool) -> bool:
    """704.5p to 704.5s."""
    done = 0
    if loose and found.host is not None:
        attach(state, found.id, None)
        done += 1
    if pairs := min(found.count(PLUS), found.count(MINUS)):
        done += sum(change_counters(state, found.id, kind, -pairs) for kind in (PLUS, MINUS))
    for limit, _scope in rules(state, found.id, CounterLimit):
        over = state.objects[found.id].count(limit.kind) - limit.most
        done += change_counters(state, found.id, limit.kind, -max(0, over))
    return done > 0
