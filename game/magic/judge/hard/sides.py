"""Whose things to aim at, where `normal` cannot tell and tries the opponent's first."""

from itertools import zip_longest

from game.engine.decision import Decision
from game.magic.judge import intent
from game.magic.judge.answers import Answers, being_aimed, worth_trying
from game.magic.judge.hard.gist import profile
from game.magic.model.cards import Card
from game.magic.model.effects import Attach
from game.magic.model.references import Target
from game.magic.options import Ask
from game.magic.state import Game


def worth_weighing(state: Game, decision: Decision) -> Answers:
    """A gift stays at home. Other targets alternate, so that a short list has both sides."""
    answers = worth_trying(state, decision)
    aim = being_aimed(state) if decision.reason is Ask.TARGET and answers[1:] else None
    if aim is None or intent.towards(*aim) != intent.UNCLEAR:
        return answers
    ours = [it for it in answers if all(state.controller(each) == decision.seat for each in it)]
    if ours and intent.is_a_gift(*aim[:2]):
        return sorted(ours, key=lambda each: not each)
    theirs = [each for each in answers if each not in ours]
    return [each for pair in zip_longest(theirs, ours) for each in pair if each is not None]


def has_cursed_itself(before: Game, after: Game, seat: int) -> bool:
    """Whether a harmful Aura has come onto a permanent that was the seat's."""
    return any(
        aura.id >= before.clock
        and before.is_permanent(host)
        and before.controller(host) == seat
        and _is_a_curse(aura.card)
        for host, attached in after.board.attached.items()
        for aura in map(after.object, attached)
    )


def _is_a_curse(card: Card) -> bool:
    return any(
        intent.towards(each, each.to, card) == intent.HARM
        for each in profile(card).effects
        if isinstance(each, Attach) and isinstance(each.to, Target)
    )
