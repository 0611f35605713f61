"""Attackers and blockers in a position."""

from msgspec.structs import replace

from game.engine.errors import DataError
from game.engine.language import _
from game.magic import blocking, turns
from game.magic.model.terms import Step, Type
from game.magic.objects import Ids, Object
from game.magic.position.format import Permanent, Position
from game.magic.position.words import Things, Words
from game.magic.state import Game


def attacked(state: Game) -> bool | None:
    """Said only where the attackers that are left do not tell."""
    return None if state.attacked == bool(blocking.attackers(state)) else state.attacked


def written(state: Game, found: Object, permanent: Permanent, words: Words) -> Permanent:
    if found.attacking is None and not found.blocking:
        return permanent
    foes = [words[each] for each in found.foes if state.is_permanent(each)]
    if found.attacking is None:
        return replace(permanent, blocking=foes, struck=found.struck)
    return replace(
        permanent,
        attacking=words[found.attacking],
        blocked_by=foes if len(foes) > 1 else [],
        blocked=True if found.blocked and not foes else None,
        struck=found.struck,
    )


def read(state: Game, position: Position, permanents: dict[int, Permanent], words: Things) -> None:
    attackers = {thing: each for thing, each in permanents.items() if each.attacking}
    blocks = {
        thing: tuple(dict.fromkeys(map(words.called, each.blocking)))
        for thing, each in permanents.items()
        if each.blocking is not None
    }
    state.attacked = bool(attackers or blocks or position.attacked)
    _check_the_step(position, state.attacked, bool(blocks))
    blockers: dict[int, Ids] = dict.fromkeys(attackers, ())
    for thing, foes in blocks.items():
        if not _fights_for(state, thing, 1 - state.active) or not attackers.keys() >= set(foes):
            raise _fault(state, thing, _("`{name}` cannot be blocking that"))
        state.update(thing, blocking=True, foes=foes, struck=permanents[thing].struck)
        blockers |= {each: (*blockers[each], thing) for each in foes}
    declaring = position.due and position.step is Step.BLOCKERS
    for thing, each in attackers.items():
        defender = words.called(each.attacking)
        if not _fights_for(state, thing, state.active) or not _can_be_attacked(state, defender):
            raise _fault(state, thing, _("`{name}` cannot be attacking that"))
        foes = tuple(map(words.called, each.blocked_by)) or blockers[thing]
        if sorted(foes) != sorted(blockers[thing]):
            raise _fault(state, thing, _("`blocked_by` must list all the blockers of `{name}`"))
        blocked = bool(each.blocked or foes) and not declaring
        state.update(thing, attacking=defender, foes=foes, blocked=blocked, struck=each.struck)
    for thing, each in permanents.items():
        if thing not in attackers and (each.blocked or each.blocked_by):
            raise _fault(state, thing, _("`{name}` is not attacking, so it cannot be blocked"))


def _check_the_step(position: Position, attacks: bool, blocks: bool) -> None:
    step = position.step
    too_early = step is Step.ATTACKERS and (blocks or position.due)
    if attacks and (step not in turns.COMBAT[1:] or too_early):
        raise DataError(_("that combat cannot be under way in the step `{step}`").format(step=step))
    if not attacks and step in (Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE):
        raise DataError(_("the step `{step}` needs an attacker").format(step=step))


def _fights_for(state: Game, thing: int, seat: int) -> bool:
    return state.controller(thing) == seat and Type.CREATURE in state.card(thing).types


def _can_be_attacked(state: Game, thing: int) -> bool:
    """A planeswalker stays the one attacked though it changes sides or has gone (506.4c)."""
    walker = Type.PLANESWALKER in state.card(thing).types
    return thing == 1 - state.active or walker or thing in state.gone


def _fault(state: Game, thing: int, complaint: str) -> DataError:
    return DataError(complaint.format(name=state.card(thing).name))
