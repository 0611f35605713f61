"""Setting up a game from a position."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from game.collectible import hidden, piles
from game.collectible.counts import check_owned
from game.collectible.hidden import EVERYONE, viewer_bit
from game.engine import chance
from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _
from game.engine.notation import SEAT_LETTERS
from game.magic import knowledge, zones
from game.magic.meaning import amount
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model.references import Every
from game.magic.model.terms import (
    LOYALTY,
    PERMANENT_TYPES,
    POISON,
    Change,
    Step,
    Type,
    Zone,
)
from game.magic.objects import (
    BLANK,
    SEATS,
    Gone,
    Ids,
    Lasting,
    Object,
    Pick,
    Player,
    Scope,
)
from game.magic.position import combat, moment, past
from game.magic.position.format import (
    EFFECT_MAKERS,
    OF_THE_RULES,
    Exiled,
    Half,
    Lasts,
    Permanent,
    Position,
    clause_of,
)
from game.magic.position.recipes import choices_of, copiable_values, counters_of
from game.magic.position.words import Things
from game.magic.state import Game
from game.magic.triggers import recalled_events
from game.magic.verbs.lasting import NEW_CONTROLLER, emblem_card

HIDDEN_PILES = {"library": Zone.LIBRARY, "hand": Zone.HAND, "exile": Zone.EXILE}


def take_up(state: Game, data: Data, decks: tuple[Ids, ...]) -> None:
    position = convert(data, Position)
    halves = (position.A, position.B)
    state.turn, state.active = position.turn, SEAT_LETTERS.index(position.active)
    state.regular = SEAT_LETTERS.index(position.last_regular_turn or position.active)
    state.extra_turns = tuple(SEAT_LETTERS.index(each) for each in reversed(position.extra_turns))
    permanents = _lay_out(state, halves)
    links = [(thing, each.attached_to) for thing, each in permanents.items() if each.attached_to]
    for seat, half in enumerate(halves):
        state.players[seat] = _player(half)
        links += _fill_piles(state, seat, half, decks[seat])
    _learn(state, position)
    words = Things(state)
    past.read_gone(state, position, words)
    for thing, word in links:
        state.update(thing, host=words.called(word))
    state.lasting = tuple(_lasting(state, each, words) for each in position.effects)
    stamps = [each.stamp for each in state.objects.values()]
    state.clock += max([0, *stamps, *(each.stamp for each in state.lasting)])
    state.recalled = recalled_events(state)
    state.reshape()
    for thing, controller in state.board.control.items():
        state.update(thing, held=controller)
    past.read_turn(state, position, words)
    combat.read(state, position, permanents, words)
    moment.read(state, position)


def _player(half: Half) -> Player:
    return Player(
        life=half.life,
        counters=counters_of({POISON: half.poison}),
        pool=half.pool,
        skips=tuple(None if each == "turn" else Step(each) for each in half.skips),
    )


def _listed(state: Game, half: Half) -> Iterator[Permanent]:
    for line in half.battlefield:
        if isinstance(line, Permanent):
            yield line
        else:
            cards = piles.read_pile(state.kit, [line])
            yield from (Permanent(card=state.kit.name(card)) for card in cards)


def _lay_out(state: Game, halves: tuple[Half, ...]) -> dict[int, Permanent]:
    """Put down the permanents. The result is what the position says of each."""
    every = ((seat, each) for seat, half in enumerate(halves) for each in _listed(state, half))
    listed = list(islice(every, zones.MOST_PERMANENTS + 1))
    if len(listed) > zones.MOST_PERMANENTS:
        raise DataError(_("a pile holds at most {n} cards").format(n=zones.MOST_PERMANENTS))
    orders = [
        at if each.order is None else each.order for at, (_seat, each) in enumerate(listed, 1)
    ]
    placed = {}
    for order, (seat, each) in sorted(zip(orders, listed, strict=True), key=lambda it: it[0]):
        card = copiable_values(state, each)
        if PERMANENT_TYPES.isdisjoint(card.types):
            raise DataError(_("{name} can't be on the battlefield").format(name=card.name))
        loyalty = {LOYALTY: card.loyalty} if Type.PLANESWALKER in card.types else {}
        found = Object(
            state.tick(),
            state.kit.named(each.card) if each.card else None,
            card,
            Zone.BATTLEFIELD,
            seat if each.owner is None else SEAT_LETTERS.index(each.owner),
            seat,
            label=each.label,
            stamp=order if each.since is None else each.since,
            sick=each.sick,
            tapped=each.tapped,
            frozen=each.frozen,
            frozen_for=None if each.frozen_for is None else SEAT_LETTERS.index(each.frozen_for),
            damage=each.damage,
            shields=each.shields,
            counters=counters_of(loyalty if each.counters is None else each.counters),
            chosen=choices_of(each.chosen),
            x=each.x,
            kicks=each.kicks,
            mask=copiable_values(state, each.copying) if each.copying else None,
        )
        state.add(found)
        placed[found.id] = each
    return placed


def _fill_piles(state: Game, seat: int, half: Half, deck: Ids) -> list[tuple[int, str]]:
    kit, links = state.kit, []
    owned = sum(it.owner == seat and it.index is not None for it in state.objects.values())

    def put(card: int, zone: Zone, knowers: int = EVERYONE) -> int:
        nonlocal owned
        check_owned(owned := owned + 1)
        thing = state.tick()
        state.add(Object(thing, card, kit.cards[card], zone, seat, seat, knowers))
        return thing

    for card in piles.read_pile(kit, half.hand):
        put(card, Zone.HAND, viewer_bit(seat))
    for card in piles.read_pile(kit, half.graveyard):
        put(card, Zone.GRAVEYARD)
    for line in half.exile:
        exiled = line if isinstance(line, Exiled) else Exiled(card=line)
        for card in piles.read_pile(kit, [exiled.card]):
            thing = put(card, Zone.EXILE, hidden.NOBODY if exiled.face_down else EVERYONE)
            state.update(thing, counters=counters_of(exiled.counters))
            links += [(thing, exiled.by)] if exiled.by else []
    for made in half.emblems:
        emblem = clause_of(kit, made.made_by, made.clause, (e.Emblem,))
        assert isinstance(emblem, e.Emblem)
        state.add(Object(state.tick(), None, emblem_card(emblem), Zone.COMMAND, seat, seat))
    placed = [
        it.index for it in state.objects.values() if it.owner == seat and it.index is not None
    ]
    placed += piles.read_deck(kit, half.library_lines, ())
    rest = piles.unplaced(deck, placed) if piles.REST in half.library_lines else []
    rest, state.seed = chance.shuffled(state.seed, rest)
    for card in piles.read_deck(kit, half.library_lines, rest):
        put(card, Zone.LIBRARY, hidden.NOBODY)
    return links


def face_down_piles(state: Game) -> dict[str, Ids]:
    found = {
        f"{SEAT_LETTERS[seat]}.{name}": state.pile(zone, seat)
        for seat in SEATS
        for name, zone in HIDDEN_PILES.items()
    }
    return {
        where: tuple(
            it for it in things if "exile" not in where or state.objects[it].knowers != EVERYONE
        )
        for where, things in found.items()
    }


def _learn(state: Game, position: Position) -> None:
    things = face_down_piles(state)
    known = {where: knowledge.entries(state, pile) for where, pile in things.items()}
    for viewer, lines in ((None, position.knows), (0, position.A.knows), (1, position.B.knows)):
        known = piles.read_knows(state.kit, known, viewer, lines)
    for where, pile in things.items():
        if where.endswith(".hand"):
            pile = tuple(sorted(pile, key=lambda it: state.objects[it].index or 0))
            known[where] = tuple(sorted(known[where]))
        for thing, held in zip(pile, known[where], strict=True):
            knowledge.learn(state, [thing], hidden.knowers_of(held))


def _lasting(state: Game, lasts: Lasts, words: Things) -> Lasting:
    origin = OF_THE_RULES.get(lasts.made_by) or clause_of(
        state.kit, lasts.made_by, lasts.clause, EFFECT_MAKERS
    )
    assert isinstance(origin, EFFECT_MAKERS)
    scope = _scope(state, lasts, words)
    stamp = state.tick() + zones.MOST_PERMANENTS if lasts.since is None else lasts.since
    made = Lasting(stamp, scope, lasts.until or origin.duration, origin=origin)
    if isinstance(origin, e.Establish):
        return replace(made, ability=origin.ability, once=origin.once, left=sum(lasts.amounts))
    if not lasts.on and isinstance(origin.affected, Every):
        return replace(made, affected=origin.affected, changes=origin.changes)
    amounts = iter(lasts.amounts)
    changes = tuple(_with_amounts(state, scope, each, amounts) for each in origin.changes)
    return replace(made, affected=tuple(words.called(it) for it in lasts.on), changes=changes)


def _with_amounts(state: Game, scope: Scope, change: Change, amounts: Iterator[int]) -> Change:
    if isinstance(change, c.Control):
        return c.Control(NEW_CONTROLLER)
    if not isinstance(change, c.Boost | c.SetSize):
        return change
    sizes = {"power": change.power, "toughness": change.toughness}
    fixed = {
        at: next(amounts, amount(state, scope, it)) for at, it in sizes.items() if it is not None
    }
    return replace(change, **fixed)


def _scope(state: Game, lasts: Lasts, words: Things) -> Scope:
    seat = SEAT_LETTERS.index(lasts.controller)
    this = words.called(lasts.source) if lasts.source else state.tick()
    if not lasts.source:
        index = None if lasts.made_by in OF_THE_RULES else state.kit.named(lasts.made_by)
        card = BLANK if index is None else state.kit.cards[index]
        state.gone[this] = Gone(Object(this, index, card, Zone.STACK, seat, seat), card)
    objects = {key: tuple(words.called(it) for it in each) for key, each in lasts.objects.items()}
    subject, other = objects.pop("subject", ()), objects.pop("other", ())
    slots = [key for key in objects if key.isdecimal() and len(key) < 4]
    picks = tuple(Pick(int(slot), objects.pop(slot)) for slot in slots)
    numbers = dict(lasts.numbers)
    return Scope(
        seat,
        this,
        lasts.x,
        lasts.kicks,
        picks=picks,
        subject=subject,
        other=other,
        amount=numbers.pop("amount", 0),
        names=tuple(objects.items()),
        results=tuple(numbers.items()),
        chosen=choices_of(lasts.chosen),
    )
