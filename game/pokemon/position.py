"""A game between actions, in the scenario format. See `docs/pokemon-positions.md`."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.collectible import hidden, piles
from game.collectible.counts import check_owned, spelled_out
from game.collectible.hidden import Pile, card_of, entry
from game.engine import chance
from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _
from game.engine.notation import SEAT_LETTERS
from game.pokemon import figures
from game.pokemon.board import BENCH_SIZE, COUNTER, IDS_A_SEAT, Mark, Pokemon, Side
from game.pokemon.cards import ENERGY, POKEMON, Kind, Status
from game.pokemon.effects.base import find
from game.pokemon.effects.control import Lasting
from game.pokemon.knockouts import SETTLE
from game.pokemon.notation import pokemon_words
from game.pokemon.opening import PRIZES
from game.pokemon.turns import ACT

if TYPE_CHECKING:
    from game.pokemon.state import Battle

UNORDERED = frozenset({"hand", "discard", "lost", "energy", "statuses", "knows"})
FILLER = "Grass Energy"
"""What the Prizes and the deck are made of, where a position gives neither them nor a decklist."""
_FILLER_DECK = 20

Count = Annotated[int, Meta(ge=0, le=100_000)]
Seat = Literal["A", "B"]


class _Effect(Struct, omit_defaults=True, forbid_unknown_fields=True):
    card: str
    turn: Count
    clause: Annotated[int, Meta(ge=1)] = 1
    """Which of the card's lasting effects, counted through its text."""
    attack: str = ""


_Effects = Annotated[list[_Effect], Meta(max_length=1000)]


class _Fighter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    card: str
    under: list[str] = []
    energy: list[str] = []
    tool: str = ""
    damage: Annotated[int, Meta(ge=0, le=100_000, multiple_of=COUNTER)] = 0
    statuses: list[Status] = []
    poison: Count = 1
    numb: bool = False
    new: bool = False
    used: list[str] = []
    effects: _Effects = []
    suffered: Count = 0
    label: str = ""
    number: Annotated[int, Meta(ge=0, le=IDS_A_SEAT)] = 0


class _Side(Struct, omit_defaults=True, forbid_unknown_fields=True):
    active: str | _Fighter
    decklist: str = ""
    bench: list[str | _Fighter] = []
    hand: list[str] = []
    deck: list[str] | None = None
    prizes: Annotated[int, Meta(ge=1, le=60)] | list[str] = PRIZES
    discard: list[str] = []
    lost: list[str] = []
    taken: Count | None = None
    stadium: str = ""
    effects: _Effects = []
    used: list[str] = []
    bereaved: bool = False
    knows: list[str] = []


class _Position(Struct, omit_defaults=True, forbid_unknown_fields=True):
    A: _Side
    B: _Side
    turn: Annotated[int, Meta(ge=1, le=100_000)] = 3
    player: Seat = "A"
    sudden_death_after: Count = 0
    done: list[Literal["energy", "supporter", "retreat", "stadium", "stadium-use"]] = []
    flips: list[Literal["heads", "tails"]] = []
    knows: list[str] = []


_FLAGS = {
    "energy": "attached",
    "supporter": "supported",
    "retreat": "retreated",
    "stadium": "built",
    "stadium-use": "visited",
}


def take_up(state: Battle, data: Data, decks: list[str]) -> None:
    given = convert(data, _Position)
    if given.sudden_death_after >= given.turn:
        raise DataError(_("`sudden_death_after` must be less than `turn`"))
    if given.A.stadium and given.B.stadium:
        raise DataError(_("only one Stadium can be in play"))
    state.turn, state.opening = given.turn, given.sudden_death_after
    state.player = SEAT_LETTERS.index(given.player)
    state.coins = tuple(face == "heads" for face in given.flips)
    for word in given.done:
        setattr(state, _FLAGS[word], True)
    for seat, side in enumerate((given.A, given.B)):
        _take_up_side(state, seat, side, state.kit.deck(decks[seat]))
    known = _face_down(state)
    for viewer, lines in ((None, given.knows), (0, given.A.knows), (1, given.B.knows)):
        known = piles.read_knows(state.kit, known, viewer, lines)
    for where, pile in known.items():
        setattr(state.sides[SEAT_LETTERS.index(where[0])], where[2:], pile)
    state.push(SETTLE, ACT)


def _take_up_side(state: Battle, seat: int, given: _Side, decklist: tuple[int, ...]) -> None:
    kit, side = state.kit, state.sides[seat]
    every = (each for line in (given.active, *given.bench) for each in _fighters(state, line))
    fighters = list(islice(every, BENCH_SIZE + 2))
    if len(_fighters(state, given.active)) != 1:
        raise DataError(_("`active` must be one Pokémon"))
    if len(fighters) > 1 + BENCH_SIZE:
        raise DataError(_("a Bench holds at most 5 Pokémon"))
    side.team = [_pokemon(state, seat, at, each) for at, each in enumerate(fighters)]
    if len({each.id for each in side.team}) < len(side.team):
        raise DataError(_("two Pokémon have the same `number`"))
    side.vacant = False
    bit = hidden.viewer_bit(seat)
    side.hand = hidden.as_hand(entry(card, bit) for card in piles.read_pile(kit, given.hand))
    side.discard = piles.read_pile(kit, given.discard)
    side.lost = piles.read_pile(kit, given.lost)
    if given.stadium:
        state.stadium = _card(state, given.stadium, {Kind.STADIUM}), seat
    deck = [piles.REST] if given.deck is None else given.deck
    unnamed = given.prizes if isinstance(given.prizes, int) else 0
    prizes = () if isinstance(given.prizes, int) else piles.read_pile(kit, given.prizes)
    rest: list[int] = []
    if decklist:
        placed = (*state.census()[seat], *prizes, *piles.read_deck(kit, deck, ()))
        rest, state.seed = chance.shuffled(state.seed, piles.unplaced(decklist, placed))
    elif unnamed or piles.REST in deck:
        rest = [kit.named(FILLER)] * (unnamed + _FILLER_DECK)
    side.prizes = tuple(map(entry, (*prizes, *rest[:unnamed])))
    side.deck = tuple(map(entry, piles.read_deck(kit, deck, rest[unnamed:])))
    if not side.prizes:
        raise DataError(_("each player needs at least one Prize card"))
    check_owned(len(state.census()[seat]))
    start = 1 if state.opening else PRIZES
    side.taken = max(0, start - len(side.prizes)) if given.taken is None else given.taken
    side.marks = tuple(_mark(state, each) for each in given.effects)
    side.used, side.bereaved = tuple(given.used), given.bereaved


def _fighters(state: Battle, line: str | _Fighter) -> list[_Fighter]:
    if isinstance(line, _Fighter):
        return [line]
    return [_Fighter(state.kit.name(card)) for card in piles.read_pile(state.kit, [line])]


def _card(state: Battle, name: str, kinds: set[Kind] | frozenset[Kind]) -> int:
    card = state.kit.named(name)
    if state.kit.cards[card].kind not in kinds:
        raise DataError(_("`{name}` is the wrong kind of card for its place").format(name=name))
    return card


def _pokemon(state: Battle, seat: int, at: int, given: _Fighter) -> Pokemon:
    kit, card = state.kit, _card(state, given.card, POKEMON)
    abilities = [ability.name for ability in kit.cards[card].abilities]
    if not set(given.used) <= set(abilities):
        raise DataError(_("`used` names an Ability that `{name}` lacks").format(name=given.card))
    if at and given.statuses:
        raise DataError(_("a Benched Pokémon cannot have a Special Condition"))
    return Pokemon(
        id=seat * IDS_A_SEAT + (given.number - 1 if given.number else at),
        seat=seat,
        card=card,
        under=tuple(_card(state, kit.name(c), POKEMON) for c in piles.read_pile(kit, given.under)),
        energy=tuple(_card(state, kit.name(c), ENERGY) for c in piles.read_pile(kit, given.energy)),
        tool=_card(state, given.tool, {Kind.TOOL}) if given.tool else None,
        damage=given.damage,
        statuses=frozenset(given.statuses),
        poison=given.poison,
        numb=given.numb,
        new=given.new,
        used=tuple(map(abilities.index, given.used)),
        marks=tuple(_mark(state, each) for each in given.effects),
        suffered=given.suffered,
        label=given.label,
    )


def _mark(state: Battle, given: _Effect) -> Mark:
    card = state.kit.named(given.card)
    clauses = find(state.kit.cards[card], Lasting)
    if given.clause > len(clauses):
        raise DataError(_("`{name}` has no such lasting effect").format(name=given.card))
    clause = clauses[given.clause - 1]
    by_attack = clause in find(state.kit.cards[card].attacks, Lasting)
    return Mark(clause.rule, card, given.turn, given.attack, by_attack)


def _face_down(state: Battle) -> dict[str, Pile]:
    return {
        f"{letter}.{name}": getattr(side, name)
        for letter, side in zip(SEAT_LETTERS, state.sides, strict=False)
        for name in ("hand", "deck", "prizes")
    }


def written(state: Battle) -> Data | None:
    if state.frames != [ACT]:
        return None
    sides = [_written_side(state, seat, side) for seat, side in enumerate(state.sides)]
    given = _Position(
        A=sides[0],
        B=sides[1],
        turn=state.turn,
        player="B" if state.player else "A",
        sudden_death_after=state.opening,
        flips=["heads" if heads else "tails" for heads in state.coins],
        knows=piles.write_knows(state.kit, _face_down(state), None),
    )
    done = [word for word, flag in _FLAGS.items() if getattr(state, flag)]
    data: Data = msgspec.json.decode(msgspec.json.encode(given))
    return data | ({"done": done} if done else {})


def _written_side(state: Battle, seat: int, side: Side) -> _Side:
    kit = state.kit
    team = [_written_pokemon(state, at, each) for at, each in enumerate(side.team)]
    plain = [each.card if each == _Fighter(each.card) else each for each in team]
    return _Side(
        active=plain[0],
        bench=plain[1:],
        hand=piles.write_pile(kit, sorted(map(card_of, side.hand))),
        deck=piles.write_pile(kit, map(card_of, side.deck)),
        prizes=piles.write_pile(kit, map(card_of, side.prizes)),
        discard=piles.write_pile(kit, side.discard),
        lost=piles.write_pile(kit, side.lost),
        taken=side.taken,
        stadium=_stadium(state, seat),
        effects=[_written_mark(state, mark) for mark in side.marks],
        used=list(side.used),
        bereaved=side.bereaved,
        knows=piles.write_knows(kit, _face_down(state), seat),
    )


def _stadium(state: Battle, seat: int) -> str:
    return state.kit.name(state.stadium[0]) if state.stadium and state.stadium[1] == seat else ""


def _written_pokemon(state: Battle, at: int, pokemon: Pokemon) -> _Fighter:
    kit, number = state.kit, pokemon.id % IDS_A_SEAT
    return _Fighter(
        card=kit.name(pokemon.card),
        under=piles.write_pile(kit, pokemon.under),
        energy=piles.write_pile(kit, pokemon.energy),
        tool="" if pokemon.tool is None else kit.name(pokemon.tool),
        damage=pokemon.damage,
        statuses=sorted(pokemon.statuses),
        poison=pokemon.poison,
        numb=pokemon.numb,
        new=pokemon.new,
        used=[kit.cards[pokemon.card].abilities[index].name for index in pokemon.used],
        effects=[_written_mark(state, mark) for mark in pokemon.marks],
        suffered=pokemon.suffered,
        label=pokemon.label,
        number=0 if number == at else number + 1,
    )


def _written_mark(state: Battle, mark: Mark) -> _Effect:
    rules = [each.rule for each in find(state.kit.cards[mark.card], Lasting)]
    return _Effect(state.kit.name(mark.card), mark.turn, rules.index(mark.rule) + 1, mark.attack)


def facts(state: Battle) -> Data:
    return {
        "turn": state.turn,
        "player": SEAT_LETTERS[state.player],
        "sudden_death_after": state.opening,
        "done": [word for word, flag in _FLAGS.items() if getattr(state, flag)],
        "flips": ["heads" if heads else "tails" for heads in state.coins],
        "knows": piles.write_knows(state.kit, _face_down(state), None),
        "reason": state.outcome.reason if state.outcome else "",
        **{SEAT_LETTERS[seat]: _side_facts(state, seat) for seat in (0, 1)},
    }


def _side_facts(state: Battle, seat: int) -> Data:
    side, name = state.sides[seat], state.kit.name
    team = [_pokemon_facts(state, at, each) for at, each in enumerate(side.team)]
    face_down = {"hand": side.hand, "deck": side.deck, "prizes": side.prizes}
    return {
        "active": "" if side.vacant else team[0],
        "bench": team[not side.vacant :],
        "pokemon": dict(zip(pokemon_words(state, seat), team, strict=True)),
        **{key: [name(card_of(held)) for held in pile] for key, pile in face_down.items()},
        **{f"{key}_size": len(pile) for key, pile in face_down.items()},
        "discard": [name(card) for card in side.discard],
        "lost": [name(card) for card in side.lost],
        "taken": side.taken,
        "stadium": _stadium(state, seat),
        "effects": [_whole(_written_mark(state, mark)) for mark in side.marks],
        "used": list(side.used),
        "bereaved": side.bereaved,
        "knows": piles.write_knows(state.kit, _face_down(state), seat),
    }


def _pokemon_facts(state: Battle, at: int, pokemon: Pokemon) -> Data:
    data: Data = spelled_out(_whole(_written_pokemon(state, at, pokemon)))
    derived = {
        "hp": figures.max_hp(state, pokemon),
        "retreat": figures.retreat_cost(state, pokemon),
    }
    return data | derived


def _whole(value: Any) -> Any:
    """As plain data, with the keys that are at their defaults."""
    if isinstance(value, Struct):
        return {key: _whole(each) for key, each in msgspec.structs.asdict(value).items()}
    return (
        [_whole(each) for each in value] if isinstance(value, list) else msgspec.to_builtins(value)
    )
