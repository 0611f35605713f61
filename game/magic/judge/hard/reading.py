"""Reading the opponent's hand from the table: a player seldom holds what they could have played."""

from random import Random

from game.magic.budget import pays
from game.magic.judge.hard.gist import profile
from game.magic.knowledge import knows
from game.magic.model.cards import Card
from game.magic.model.terms import Step, Type
from game.magic.plays import is_quick
from game.magic.purse import wallet
from game.magic.state import Game

_BLUFF = 0.15
"""How often such a card is left in the hand all the same."""
_BEFORE_THE_LAND = (Step.UNTAP, Step.UPKEEP, Step.DRAW, Step.MAIN)
_TRIES = 6


def deal_plausibly(world: Game, seat: int, random: Random) -> None:
    """In a re-dealt world, swap the unlikely cards of the opponent's hand with their library's."""
    rival, objects = 1 - seat, world.objects
    moving = world.active == rival
    if not world.turn or (moving and world.step in _BEFORE_THE_LAND):
        return
    lands = sum(
        who == rival and Type.LAND in world.card(it).types
        for it, who in world.board.control.items()
    )
    landless = lands < (world.turn + moving) // 2
    unspent = None if moving and world.step is not Step.END else wallet(world, rival)

    def is_unlikely(card: Card) -> bool:
        if profile(card).land:
            return landless
        if not unspent or card.cost is None or card.cost.xs or is_quick(card):
            return False
        return Type.CREATURE in card.types and pays(unspent, card.cost)

    library = world.library(rival)
    for thing in world.hand(rival) if library else ():
        if knows(world, seat, thing) or not is_unlikely(objects[thing].card):
            continue
        for _try in range(_TRIES if random.random() > _BLUFF else 0):
            held, other = objects[thing], objects[random.choice(library)]
            if not knows(world, seat, other.id) and not is_unlikely(other.card):
                world.update(held.id, index=other.index, card=other.card)
                world.update(other.id, index=held.index, card=held.card)
                break
