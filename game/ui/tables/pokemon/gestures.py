"""Which drags and clicks make each option of a decision."""

from collections.abc import Iterator, Sequence

from game.engine.decision import Decision, Kind
from game.engine.state import State
from game.pokemon.cards import Zone
from game.pokemon.options import NONE, Option, Reason, Verb
from game.pokemon.view import Fighter, SideView, View
from game.ui.controls import Key
from game.ui.tables.handling import Gesture
from game.ui.tables.trying import tried

FIELD: Key = ("zone", "field")
BENCH: Key = ("zone", "bench")
ACTIVE: Key = ("zone", "active")
RETREAT: Key = ("retreat",)


def pokemon_key(pokemon: int) -> Key:
    return "pokemon", pokemon


def move_key(option: Option) -> Key:
    """The spot of an attack or an Ability."""
    return option.verb.value, option.pokemon, option.card, option.index


def attached_keys(fighter: Fighter) -> list[tuple[Key, int]]:
    """The spot of each card that is attached to a Pokémon, with the card."""
    cards = sorted(fighter.energy) + ([] if fighter.tool is None else [fighter.tool])
    return [
        (("attached", fighter.id, card, cards[:at].count(card)), card)
        for at, card in enumerate(cards)
    ]


def fighters(*sides: SideView) -> list[Fighter]:
    return [each for side in sides for each in (side.active, *side.bench) if each is not None]


def find(view: View, pokemon: int) -> Fighter | None:
    return next((each for each in fighters(*view.sides) if each.id == pokemon), None)


def for_decision(
    world: State, view: View, decision: Decision, hand: Sequence[Key]
) -> Iterator[Gesture]:
    """`hand` holds the spots of the decider's cards."""
    active = view.sides[decision.seat].active
    for option in decision.options:
        copies = [key for key in hand if key[:2] == ("card", option.card)]
        ways: list[tuple[Key, Key | None]] = []
        match option.verb:
            case Verb.START:
                ways = [(key, to) for key in copies for to in (ACTIVE, FIELD, None)]
            case Verb.BENCH:
                ways = [(key, to) for key in copies for to in (BENCH, FIELD, None)]
            case Verb.EVOLVE | Verb.ATTACH:
                ways = [(key, pokemon_key(option.pokemon)) for key in copies]
            case Verb.PLAY:
                yield from _plays(world, view, decision, option, copies)
            case Verb.RETREAT if active is not None:
                front, back = pokemon_key(active.id), pokemon_key(option.pokemon)
                ways = [(back, front), (back, FIELD), (front, back), (RETREAT, back)]
            case Verb.USE | Verb.ATTACK if decision.reason == Reason.ACTION:
                ways = [(move_key(option), None)]
            case Verb.POKEMON:
                ways = [(pokemon_key(option.pokemon), None)]
            case Verb.PRIZE:
                owner = decision.seat if option.seat == NONE else option.seat
                ways = [(("prize", owner, option.index), None)]
            case Verb.CARD if is_in_hand(option, decision):
                ways = [(key, None) for key in copies if stands_for(key, decision) == option]
            case Verb.CARD if holder := find(view, option.pokemon):
                keys = (key for key, card in attached_keys(holder) if card == option.card)
                ways = [(key, None) for key in _standing_for(option, decision, list(keys))]
        for source, target in ways:
            yield Gesture(source, target, (option,))


def is_in_hand(option: Option, decision: Decision) -> bool:
    """Whether it is chosen by touching a card in the decider's hand."""
    return (
        option.zone is Zone.HAND
        and option.seat == decision.seat
        and decision.kind is not Kind.ORDER
    )


def stands_for(key: Key, decision: Decision) -> Option | None:
    """A decision lists no more copies of a card than it takes, so spare ones share an option."""
    copies: list[Option] = [
        option
        for option in decision.options
        if option.verb is Verb.CARD and option.card == key[1] and is_in_hand(option, decision)
    ]
    copy = key[2] if len(key) > 2 else 0
    assert isinstance(copy, int)
    return copies[min(copy, len(copies) - 1)] if copies else None


def _standing_for(option: Option, decision: Decision, copies: list[Key]) -> list[Key]:
    """Of the spots of one card's copies on one Pokémon. The last option takes the spare ones."""
    is_last = option._replace(index=option.index + 1) not in decision.options
    return copies[option.index : None if is_last else option.index + 1]


def _plays(
    world: State, view: View, decision: Decision, option: Option, copies: Sequence[Key]
) -> Iterator[Gesture]:
    """A Trainer is dropped anywhere on the mat, or straight on the Pokémon that it is for."""
    aims = {pokemon_key(aim.pokemon): aim for aim in _aims(world, decision.seat, option)}
    others = [] if aims else [pokemon_key(each.id) for each in fighters(*view.sides)]
    for key in copies:
        for target in (FIELD, BENCH, None, *others):
            yield Gesture(key, target, (option,))
        for target, aim in aims.items():
            yield Gesture(key, target, (option, (aim,)))


def _aims(world: State, seat: int, option: Option) -> Sequence[Option]:
    """The Pokémon among which a Trainer at once asks for one."""
    trial = tried(world, [option])
    asked = trial.decision
    if asked is None or asked.seat != seat or any(event.reveals for event in trial.events or ()):
        return ()
    if asked.kind is not Kind.SOME or asked.most != 1:
        return ()
    return [each for each in asked.options if each.verb is Verb.POKEMON]
