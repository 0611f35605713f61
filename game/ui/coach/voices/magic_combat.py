"""Why to attack, block or hold back: each claim is fought out on a copy, with no tricks played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.decision import Answer
from game.engine.events import Event
from game.engine.language import _
from game.engine.notation import pending
from game.magic import events, names
from game.magic.model.terms import POISON, Step, Type, Zone
from game.magic.options import DONE, PASS, Ask, Block
from game.magic.state import Game
from game.ui.coach.voices.voice import Move, listed
from game.ui.tables.magic import previews
from game.ui.tables.trying import tried

_FIGHTING = (Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE)
_LONGEST = 60
_BLOCKS = 24
"""With more possible blocks than this, nothing is claimed about all of them."""


class _Fight(NamedTuple):
    state: Game
    fallen: tuple[list[int], list[int]]
    """What each seat lost."""

    @property
    def is_settled(self) -> bool:
        """Whether the damage was dealt and the dead were buried, with no choice on the way."""
        state, decision = self.state, self.state.decision
        calm = not state.stack and state.step not in _FIGHTING
        return calm and decision is not None and decision.reason != Ask.ASSIGN


def name_of(state: Game, thing: int) -> str:
    return names.card_name(state.card(thing))


def fallen(
    before: Game, happened: Sequence[Event], seat: int, zone: Zone = Zone.GRAVEYARD
) -> list[int]:
    """The seat's permanents that went there."""
    moves = (each for each in happened if isinstance(each, events.Moved))
    gone = [each.was for each in moves if each.destination is zone]
    return [it for it in before.battlefield if it in gone and before.controller(it) == seat]


def _fought(start: Game, answers: Sequence[Answer] = ()) -> _Fight:
    """Up to the declaration of blockers, or else through the damage."""
    state = tried(start, answers)
    for _answer in range(_LONGEST):
        decision = state.decision
        if decision is None or state.turn != start.turn:
            break
        going = state.stack or state.step in _FIGHTING or decision.reason == Ask.ASSIGN
        if not going or not (usual := previews.usual_answer(decision)):
            break
        state.apply(usual[0])
    happened = state.events or ()
    return _Fight(state, (fallen(start, happened, 0), fallen(start, happened, 1)))


def _is_blocking(state: Game) -> bool:
    return state.decision is not None and state.decision.reason == Ask.BLOCK


def _life(state: Game, seat: int) -> int:
    return state.players[seat].life


def _poison(state: Game, seat: int) -> int:
    return state.players[seat].count(POISON)


def _has_lost(state: Game, seat: int) -> bool:
    return state.outcome is not None and seat not in state.outcome.winners


def _single_blocks(state: Game) -> dict[Block, _Fight] | None:
    """How each lone block would end, if that can be said of all."""
    blocks = [option for option in pending(state).options if isinstance(option, Block)]
    if len(blocks) > _BLOCKS:
        return None
    fights = {block: _fought(state, [block, DONE]) for block in blocks}
    return fights if all(fight.is_settled for fight in fights.values()) else None


def for_attacking(declared: Game, seat: int, rival: str) -> Iterator[str]:
    state, life = _fought(declared).state, _life(declared, 1 - seat)
    blockable = _is_blocking(state)
    end = _fought(state, [DONE]).state if blockable else state
    left, poison = _life(end, 1 - seat), _poison(end, 1 - seat)
    if not blockable:
        yield _("{name} has nothing that can block.").format(name=rival)
    elif (fights := _single_blocks(state)) is not None:
        deadly = [block for block, it in fights.items() if block.attacker in it.fallen[seat]]
        if not deadly:
            yield _("No blocker can kill an attacker by itself.")
        elif all(block.blocker in fights[block].fallen[1 - seat] for block in deadly):
            yield _("A lone blocker that kills an attacker dies too.")
    if _has_lost(end, 1 - seat):
        yield _("Unblocked, the attack is lethal.")
    elif poison > _poison(declared, 1 - seat):
        yield _("Unblocked, it takes {name} to {n} poison.").format(name=rival, n=poison)
    elif left < life:
        text = _("Unblocked, it takes {name} from {life} life to {left}.")
        yield text.format(name=rival, life=life, left=left)


def for_holding_back(state: Game, seat: int) -> Iterator[str]:
    for attacker in pending(state).options[:4]:
        declared = _fought(state, [(attacker,)]).state
        fights = _single_blocks(declared) if _is_blocking(declared) else None
        for block, fight in (fights or {}).items():
            if block.attacker in fight.fallen[seat]:
                text = _("{blocker} could block and kill {card}.")
                blocker = name_of(state, block.blocker)
                yield text.format(blocker=blocker, card=name_of(state, block.attacker))
                break
        else:
            continue
        break
    theirs = [state.card(it) for it in state.battlefield if state.controller(it) != seat]
    if power := sum(card.power for card in theirs if Type.CREATURE in card.types):
        text = _("At {life} life, you keep blockers against a total power of {n}.")
        yield text.format(life=_life(state, seat), n=power)


def for_blocking(state: Game, seat: int, blocks: Sequence[Block]) -> Iterator[str]:
    fight, open_ = _fought(state, [*blocks, DONE]), _fought(state, [DONE])
    life, left = _life(state, seat), _life(fight.state, seat)
    if not blocks:
        fights = _single_blocks(state)
        if fights and all(block.blocker in it.fallen[seat] for block, it in fights.items()):
            yield _("Any lone blocker would die.")
        if left < life and not _has_lost(fight.state, seat):
            yield _("You can afford the damage: it leaves you at {n} life.").format(n=left)
        return
    if _has_lost(open_.state, seat) and fight.is_settled:
        yield _("Unblocked, the attack is lethal.")
    if not fight.is_settled:
        return
    killed, lost = (listed(name_of(state, it) for it in fight.fallen[s]) for s in (1 - seat, seat))
    # Where several block together, the attacker's player chooses which of them die.
    ganged = len({block.attacker for block in blocks}) < len(blocks)
    if killed and ganged:
        yield _("Together they kill {cards}.").format(cards=killed)
    elif killed and lost:
        yield _("You trade {own} for {cards}.").format(own=lost, cards=killed)
    elif killed:
        yield _("You kill {cards}, and lose nothing.").format(cards=killed)
    if (saved := left - _life(open_.state, seat)) > 0:
        unhurt = not (lost or killed or ganged)
        text = _("It saves {n} life, and no blocker dies.") if unhurt else _("It saves {n} life.")
        yield text.format(n=saved)
    elif (spared := _poison(open_.state, seat) - _poison(fight.state, seat)) > 0:
        yield _("It spares you {n} poison.").format(n=spared)
    if lost and not (killed or ganged):
        yield _("It costs you {cards}.").format(cards=lost)


def for_a_trick(before: Game, move: Move[Game], seat: int) -> Iterator[str]:
    """What a spell changes about the fight, or the spell, that is under way."""
    if not before.stack and before.step is not Step.BLOCKERS:
        return
    idle, tricked = _fought(before, [PASS]), _fought(move.after)
    if not (idle.is_settled and tricked.is_settled):
        return
    if saved := [it for it in idle.fallen[seat] if tricked.state.is_permanent(it)]:
        yield _("It saves {cards}.").format(cards=listed(name_of(before, it) for it in saved))
    if slain := [it for it in tricked.fallen[1 - seat] if idle.state.is_permanent(it)]:
        cards = listed(name_of(before, it) for it in slain)
        yield _("With it the fight kills {cards}.").format(cards=cards)
