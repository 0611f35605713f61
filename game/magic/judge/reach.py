"""Whether the burn in a hand adds up to a win, which no single spell would show."""

from functools import lru_cache

from game.magic import plays
from game.magic.judge.worth import mana_value
from game.magic.model.effects import Damage, Divide, LoseLife
from game.magic.model.joining import Sequence
from game.magic.model.references import OPPONENT, PLAYERS, Target, Together
from game.magic.model.terms import Effect, Ref, Type
from game.magic.paying import can_pay_mana
from game.magic.purse import purse
from game.magic.state import Game


def _can_hit_a_player(ref: Ref) -> bool:
    if isinstance(ref, Target):
        among = ref.among.refs if isinstance(ref.among, Together) else (ref.among,)
        return PLAYERS in among or OPPONENT in among
    return ref == OPPONENT


@lru_cache(maxsize=4096)
def burn(effect: Effect) -> int:
    match effect:
        case Sequence(effects):
            return max(map(burn, effects), default=0)
        case Damage(int(much), to) | LoseLife(int(much), to) | Divide(int(much), to, None):
            return much * _can_hit_a_player(to)
    return 0


def can_burn_out(state: Game, seat: int, drawn_since: int) -> bool:
    """With the mana left, and the cards that were in hand before the state's clock said so."""
    spells = [
        (thing, card, burn(card.spell))
        for thing in state.hand(seat)
        if thing < drawn_since and (card := state.objects[thing].card).spell is not None
    ]
    life = state.players[1 - seat].life
    if sum(much for _thing, _card, much in spells) < life:
        return False
    mana, dealt = purse(state, seat).most, {0: 0}
    for thing, card, much in spells:
        timely = Type.INSTANT in card.types or plays.at_leisure(state, seat)
        if timely and card.cost is not None and can_pay_mana(state, seat, card.cost, thing):
            for spent, total in list(dealt.items()):
                if (more := spent + mana_value(card)) <= mana:
                    dealt[more] = max(dealt.get(more, 0), total + much)
    return max(dealt.values()) >= life
