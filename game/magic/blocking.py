"""Declaring blockers, one block at a time, and ordering them (509)."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from game.engine.decision import Decision
from game.engine.effort import work
from game.magic import requirements
from game.magic.events import Blocked
from game.magic.frames import Asking, ask_one, ask_order, later
from game.magic.meaning import passes
from game.magic.model.amounts import Event
from game.magic.model.cards import Landwalk
from game.magic.model.changes import Act, Limit, Must
from game.magic.model.terms import Colour, Keyword, Type
from game.magic.objects import Happening, Ids, Pairs
from game.magic.options import DONE, Ask, Block, Plain
from game.magic.permanents import leave_combat
from game.magic.restrictions import (
    ability_scope,
    cannot,
    fewest_blockers,
    is_protected,
    limits,
    rules,
)
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import notice

Rows = Pairs[int, Ids]
"""Each blocker, with the attackers that it could block."""


def attackers(state: Game) -> Ids:
    return tuple([each for each in state.battlefield if state.objects[each].attacking is not None])


def evasion(state: Game, blocker: int, attacker: int) -> Keyword | Act | type[Landwalk] | None:
    """What keeps one creature from blocking another, if anything does (509.1b)."""
    one, other = state.card(attacker), state.card(blocker)
    has, against = one.keywords, other.keywords
    if Keyword.FLYING in has and Keyword.FLYING not in against and Keyword.REACH not in against:
        return Keyword.FLYING
    if (Keyword.SHADOW in has) != (Keyword.SHADOW in against):
        return Keyword.SHADOW
    if has:
        if Keyword.HORSEMANSHIP in has and Keyword.HORSEMANSHIP not in against:
            return Keyword.HORSEMANSHIP
        if Type.ARTIFACT not in other.types:
            if Keyword.FEAR in has and Colour.BLACK not in other.colours:
                return Keyword.FEAR
            if Keyword.INTIMIDATE in has and one.colours.isdisjoint(other.colours):
                return Keyword.INTIMIDATE
    if cannot(state, blocker, Act.BLOCK, attacker):
        return Act.BLOCK
    if cannot(state, attacker, Act.BE_BLOCKED, blocker) or is_protected(state, attacker, blocker):
        return Act.BE_BLOCKED
    return Landwalk if one.abilities and _walks(state, attacker) else None


def _walks(state: Game, attacker: int) -> bool:
    seat, abilities = state.controller(attacker), state.card(attacker).abilities
    walks = [(place, each) for place, each in enumerate(abilities) if type(each) is Landwalk]
    work(len(walks) * len(state.battlefield) // 3)
    return any(
        controller != seat
        and Type.LAND in state.card(land).types
        and passes(state, ability_scope(state, attacker, place), ability.land, land)
        for place, ability in walks
        for land, controller in state.board.control.items()
    )


def _likeness(state: Game, thing: int) -> object:
    """Creatures that are alike in this block and are blocked alike."""
    card = state.card(thing)
    if thing in state.board.rules or card.abilities:
        return thing
    return card.keywords, card.colours, card.types


def possible_blocks(state: Game, among: Ids, blockers: Ids) -> Rows:
    kinds: dict[object, list[int]] = {}
    for attacker in among:
        kinds.setdefault(_likeness(state, attacker), []).append(attacker)
    rows = []
    for blocker in blockers:
        work(3 * len(kinds))
        able = [group for group in kinds.values() if evasion(state, blocker, group[0]) is None]
        if len(able) == len(kinds):
            rows.append((blocker, among))
        elif able:
            rows.append((blocker, tuple(sorted([each for group in able for each in group]))))
    return tuple(rows)


def untapped_creatures(state: Game, seat: int) -> Ids:
    objects = state.objects
    return tuple([each for each in state.board.creatures(seat) if not objects[each].tapped])


def declare(state: Game) -> None:
    among = attackers(state)
    rows = possible_blocks(state, among, untapped_creatures(state, 1 - state.active))
    if len(rows) == 1 and cannot(state, rows[0][0], Act.BLOCK_ALONE):
        rows = ()
    fussy = tuple(
        each
        for each in among
        if fewest_blockers(state, each) > 1 or limits(state, each, Limit.MOST_BLOCKERS)
    )
    musts = [rule for each in (*among, *dict(rows)) for rule, _scope in rules(state, each, Must)]
    state.push(_Declaring(rows, fussy, any(rule.act is not Act.ATTACK for rule in musts)))


class Blocks(Struct, frozen=True):
    """The options of a blocking decision. There may be thousands, so they are made on demand."""

    rows: Rows
    done: bool

    def __len__(self) -> int:
        return self.done + sum([len(among) for _blocker, among in self.rows])

    def __iter__(self) -> Iterator[Block | Plain]:
        if self.done:
            yield DONE
        yield from (Block(blocker, each) for blocker, among in self.rows for each in among)

    def __contains__(self, option: object) -> bool:
        if isinstance(option, Block):
            return option.attacker in dict(self.rows).get(option.blocker, ())
        return option == DONE and self.done

    def __getitem__(self, place: Any) -> Any:
        if not isinstance(place, int) or place < 0:
            return tuple(self)[place]
        if self.done and not place:
            return DONE
        place -= self.done
        for blocker, among in self.rows:
            if place < len(among):
                return Block(blocker, among[place])
            place -= len(among)
        raise IndexError(place)

    def index(self, option: object) -> int:
        return tuple(self).index(option)


class _Declaring(Asking, frozen=True):
    rows: Rows
    fussy: Ids
    """The attackers that limit how many block them."""
    required: bool
    """Whether any requirement bears on these blocks."""

    def run(self, state: Game) -> Decision:
        rows, done = self._open(state), True
        if self.required:
            rows, done = requirements.obeying(state, self.rows, rows)
        for attacker in () if self.required else self.fussy:
            have, need = len(state.objects[attacker].foes), fewest_blockers(state, attacker)
            able = [blocker for blocker, among in rows if attacker in among]
            most = min(limits(state, attacker, Limit.MOST_BLOCKERS), default=have + len(able))
            if 0 < have < need:
                rows, done = tuple((blocker, (attacker,)) for blocker in able), False
                break
            if min(most, have + len(able)) < max(need, have + 1):
                rows = _without(rows, attacker)
        blocking = [blocker for blocker, _among in self.rows if state.objects[blocker].blocking]
        if len(blocking) == 1 and cannot(state, blocking[0], Act.BLOCK_ALONE):
            done = False
        options: Any = Blocks(rows, done or not rows)
        return ask_one(state, 1 - state.active, Ask.BLOCK, options)

    def _open(self, state: Game) -> Rows:
        rows = []
        for blocker, among in self.rows:
            foes = state.objects[blocker].foes
            if not foes:
                rows.append((blocker, among))
            elif len(foes) <= sum(limits(state, blocker, Limit.EXTRA_BLOCKS)):
                left = tuple(it for it in among if it not in foes)
                if left:
                    rows.append((blocker, left))
        return tuple(rows)

    def answer(self, state: Game, option: Block | Plain) -> None:
        if isinstance(option, Plain):
            _declared(state, [blocker for blocker, _among in self.rows])
            return
        blocker, attacker = state.objects[option.blocker], state.objects[option.attacker]
        state.update(blocker.id, blocking=True, foes=(*blocker.foes, attacker.id))
        state.update(attacker.id, foes=(*attacker.foes, blocker.id))
        state.push(self)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask)


def _without(rows: Rows, attacker: int) -> Rows:
    kept = [(blocker, tuple(it for it in among if it != attacker)) for blocker, among in rows]
    return tuple(row for row in kept if row[1])


def _declared(state: Game, able: Sequence[int]) -> None:
    blockers = [each for each in able if state.objects[each].blocking]
    if len(blockers) == 1 and cannot(state, blockers[0], Act.BLOCK_ALONE):
        leave_combat(state, blockers.pop())
    among = attackers(state)
    blocks = [(blocker, each) for blocker in blockers for each in state.objects[blocker].foes]
    for attacker in among:
        if state.objects[attacker].foes:
            state.update(attacker, blocked=True)
    if state.events is not None:
        seen = tuple((state.who(blocker), state.who(attacker)) for blocker, attacker in blocks)
        state.emit(Blocked, 1 - state.active, seen)
    happenings = [
        Happening(Event.BLOCKS, blocker, attacker, combat=True) for blocker, attacker in blocks
    ]
    happenings += [Happening(Event.BLOCKED, attacker, blocker) for blocker, attacker in blocks]
    happenings += [Happening(Event.UNBLOCKED, it) for it in among if not state.objects[it].foes]
    ordering = [_Ordering(it) for it in (*among, *blockers) if len(state.objects[it].foes) > 1]
    state.push(*ordering, later(notice, tuple(happenings)))


class _Ordering(Asking, frozen=True):
    """509.2 and 509.3."""

    creature: int

    def run(self, state: Game) -> Decision:
        seat = state.controller(self.creature)
        return ask_order(state, seat, Ask.ORDER, state.objects[self.creature].foes)

    def answer(self, state: Game, order: Ids) -> None:
        state.update(self.creature, foes=order)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, self.creature)
