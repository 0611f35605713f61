"""Whether an effect helps or harms what it is aimed at, read from its verbs."""

from collections.abc import Iterator
from functools import lru_cache

from game.magic.characteristics import size_of_counter
from game.magic.model import changes as c
from game.magic.model import effects as e
from game.magic.model.amounts import Times
from game.magic.model.cards import Card, Prevent, Static, Triggered
from game.magic.model.references import HOST, THIS, Target
from game.magic.model.terms import POISON, Amount, Change, Effect, Record, Ref, Zone, walk

HELP, HARM, UNCLEAR = 1, -1, 0

_HARMS: dict[type[Record], str] = {
    e.Damage: "to",
    e.Destroy: "what",
    e.Sacrifice: "what",
    e.Tap: "what",
    e.Freeze: "what",
    e.Counter: "what",
    e.LoseLife: "who",
    e.Discard: "who",
    e.Mill: "who",
    e.SacrificeSome: "who",
    e.LoseGame: "who",
    e.SkipNext: "who",
}
_HELPS: dict[type[Record], str] = {
    e.Untap: "what",
    e.Regenerate: "what",
    e.GainLife: "who",
    e.Draw: "who",
    e.ExtraTurn: "who",
    e.CreateToken: "who",
    Prevent: "to",
}
_FREEDOMS = (
    c.Act.BE_BLOCKED,
    c.Act.BE_TARGETED,
    c.Act.BE_TARGETED_BY_SPELL,
    c.Act.BE_TARGETED_BY_PLAYER,
    c.Act.BE_COUNTERED,
)


def _sign(number: Amount) -> int:
    if isinstance(number, Times):
        return _sign(number.factor) * _sign(number.amount)
    return (number > 0) - (number < 0) if isinstance(number, int) else 1


def _of_change(change: Change) -> int:
    match change:
        case c.Boost(power, toughness):
            signs = {_sign(power), _sign(toughness)} - {0}
            return signs.pop() if len(signs) == 1 else UNCLEAR
        case c.Cannot(act):
            return HELP if act in _FREEDOMS else HARM
        case c.Control() | c.Lose():
            return HARM
        case c.Grant(keywords, ()):
            return HARM if "defender" in keywords else HELP
    return UNCLEAR


def _votes(tree: object, aimed: Ref) -> Iterator[int]:
    for part in walk(tree):
        for vote, fields in ((HARM, _HARMS), (HELP, _HELPS)):
            if type(part) in fields and getattr(part, fields[type(part)]) == aimed:
                yield vote
        match part:
            case e.Apply(affected, changes) | Static(affected, changes) if affected == aimed:
                yield from map(_of_change, changes)
            case e.PutCounters(kind, _, on) if on == aimed:
                yield HARM if kind == POISON else _sign(sum(size_of_counter(kind)))
            case e.Divide(_, among, kind) if among == aimed:
                yield HARM if kind is None else _sign(sum(size_of_counter(kind)))
            case e.Move(what, to) if what == aimed:
                yield HARM if to in (Zone.EXILE, Zone.LIBRARY) else UNCLEAR


def _verdict(votes: set[int]) -> int:
    return votes.pop() if len(votes) == 1 else UNCLEAR


@lru_cache(maxsize=4096)
def is_a_gift(effect: Effect, target: Target) -> bool:
    """Whether some part of it helps the target and none is known to harm it."""
    votes = set(_votes(effect, target))
    return HELP in votes and HARM not in votes


@lru_cache(maxsize=4096)
def towards(effect: Effect, target: Target, source: Card) -> int:
    """An Aura or Equipment means for its target whatever it does to its host."""
    if effect != e.Attach(THIS, target):
        return _verdict(set(_votes(effect, target)))
    votes = set(_votes(source.abilities, HOST))
    triggers = [each for each in source.abilities if isinstance(each, Triggered)]
    if not votes and any(isinstance(it, e.LoseLife | e.Damage) for it in walk(tuple(triggers))):
        return HARM
    return _verdict(votes)
