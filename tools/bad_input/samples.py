"""Sound files of every kind, for the fuzzer to spoil. They come from the game's own content."""

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from xml.sax.saxutils import quoteattr

import msgspec

from game.collectible import contest
from game.engine.bundled import LEVELS
from game.engine.decision import Kind
from game.engine.files import Data, read_toml
from game.engine.match import Match
from game.engine.record import encode, record_of
from game.library import database
from game.registry import collectibles, make_setup, rules_named
from tools.random_games.checks import lively_answer

_TESTS = Path(__file__).parents[2] / "tests"
_HASTY = ("attack", "summon", "float")


@cache
def save(game: str, seed: int) -> Data:
    rules, random = rules_named(game), Random(seed)
    mode = rules.modes[seed % len(rules.modes)]
    setup = make_setup(game, ["human"] * max(mode.seats), mode=mode.id, seed=seed)
    match = Match(rules, contest.begin(setup) if seed % 2 and game in collectibles() else setup)
    while match.state.decision and len(match.steps) < 25 + 20 * seed:
        match.play(lively_answer(match.state, random))
    data: Data = json.loads(encode(record_of(match)))
    return data


def stalemate(game: str, seed: int) -> Match:
    """As long as a real game gets: cards are played at random, and hardly anyone attacks."""
    rules, random = rules_named(game), Random(seed)
    mode = rules.modes[-1]
    match = Match(rules, make_setup(game, ["human"] * max(mode.seats), mode=mode.id, seed=seed))
    while decision := match.state.decision:
        answer = decision.first_answer()
        for _attempt in range(0 if "attack" in decision.reason else 6):
            answer = decision.random_answer(random)
            if decision.kind is not Kind.ONE or match.state.words(answer)[0] not in _HASTY:
                break
        match.play(answer)
    return match


@cache
def scenarios(game: str) -> list[Data]:
    folders = [*LEVELS.glob(f"*/{game}"), _TESTS / game.replace("-", "") / "scenarios"]
    folders.append(_TESTS / "ai" / "tactics" / game)
    folders.append(_TESTS / "samples")
    found = (read_toml(path) for folder in folders for path in sorted(folder.glob("*.toml")))
    return [each for each in found if each["game"] == game]


def stored(name: str) -> Data:
    data: Data = json.loads((_TESTS / "samples" / f"{name}-1.json").read_bytes())
    return data


@cache
def cards(game: str) -> list[Data]:
    if game in collectibles():
        return list(collectibles()[game].built_in_cards().values())
    rules = rules_named(game)
    return [card for deck in rules.printed(rules.decks(), {}).values() for card in deck]


def imported(game: str, library: Path) -> list[Data]:
    """Real cards, whose texts use far more of a grammar than our own."""
    found = database.Library(database.connect(library))
    return [card for each in found.sets(game) for card in found.in_set(game, each.code)]


def databases(random: Random) -> list[Any]:
    """One of each format."""
    spells: list[Data] = [
        {"number": "1", "uuid": f"u{n}", "setCode": "AAA", "foreignData": [_italian(card)]} | card
        for n, card in enumerate(random.sample(cards("magic"), 3))
    ]
    deck = {"name": "Deck", "mainBoard": [{"count": 40, "uuid": "u1"}], "sourceSetCodes": ["AAA"]}
    about = {"code": "AAA", "name": "Set", "baseSetSize": 3, "releaseDate": "2011-01-01"}
    scryfall = {"object": "card", "set": "aaa", "lang": "it", "released_at": "2011-01-01"}
    faces = [
        {"name": each["name"], "type_line": each["type"], "oracle_text": each.get("text")}
        | {"mana_cost": each.get("manaCost"), "printed_name": each["it"]["name"]}
        for each in spells
    ]
    prints = [
        card | {"id": f"aa1-{n}", "number": str(n)}
        for n, card in enumerate(random.sample(cards("pokemon"), 3))
    ]
    found = [
        {"meta": {}, "data": about | {"cards": spells, "decks": [deck]}},
        {"meta": {}, "data": {each["name"]: [each] for each in spells}},
        [scryfall | face | {"collector_number": str(n)} for n, face in enumerate(faces)],
        [scryfall | {"name": "One // Two", "collector_number": "9", "card_faces": faces[:2]}],
        [
            *prints,
            {"id": "aa1", "name": "Set", "printedTotal": 3, "releaseDate": "2011/04/25"},
            {"id": "d-aa1-1", "name": "Deck", "cards": [{"id": "aa1-1", "name": "A", "count": 4}]},
        ],
    ]
    plain: list[Any] = msgspec.json.decode(msgspec.json.encode(found))
    return plain


def _italian(card: Data) -> Data:
    return {"language": "Italian", **card["it"]}


def decklists(game: str, random: Random) -> list[str]:
    """One deck in each format."""
    deck = random.choice(list(collectibles()[game].built_in_decks().values()))
    rows = list(deck.cards.items())
    tags = "".join(f'<card number="{n}" name={quoteattr(name)}/>\n' for name, n in rows)
    entries = [{"count": n, "name": name} for name, n in rows]
    return [
        "Deck\n" + "".join(f"{n} {name} (AAA) 12\n" for name, n in rows) + "\nSideboard\n1 Swamp",
        "// Name: Mine\n" + ", ".join(f"{n}x {name}" for name, n in rows),
        "Pokémon: 12\n" + "".join(f"* {name} BLW 4/114 x{n}\n" for name, n in rows),
        "Count;Name;Set;Sideboard\n" + "".join(f'{n};"{name}";AAA;0\n' for name, n in rows),
        f'<deck><deckname>Mine</deckname><zone name="main">\n{tags}</zone></deck>',
        json.dumps(stored("deck") | {"game": game, "cards": entries, "sideboard": []}),
    ]


def showing(game: str, card: Data, random: Random) -> Data:
    """A scenario in which a card is in hand or in play, with the means to use it."""
    name = str(card.get("name"))
    head = {"version": 1, "game": game, "seed": random.randrange(99)}
    if game == "tash-kalar":
        pieces = {"common": ["d4", "d5", "e4", "f5", "e6", "c5"], "heroic": ["f4", "d6", "f6"]}
        own = {"tasks": [name]} if "needs" in card else {"A": pieces | {"hand": [name]}}
        rival = {"common": ["c3", "e3", "g5", "g6", "e7", "b5"], "heroic": ["c6", "g4"]}
        return head | {"cards": {name: card}, "A": pieces, "B": rival} | own
    decks = rules_named(game).decks()
    sides: list[Data] = [{"decklist": random.choice(decks), "hand": [name] * 2} for _seat in "AB"]
    for side in sides:
        side |= _magic_side(random) if game == "magic" else _pokemon_side(card, random)
    return head | {"cards": {name: card}, "A": sides[0], "B": sides[1]}


def _magic_side(random: Random) -> Data:
    creatures = [each["name"] for each in cards("magic") if "Creature" in each["type"]]
    lands = [f"2 {land}" for land in ("Plains", "Island", "Swamp", "Mountain", "Forest")]
    return {"battlefield": lands + random.sample(creatures, 2), "graveyard": creatures[:2]}


def _pokemon_side(card: Data, random: Random) -> Data:
    names = [each["name"] for each in cards("pokemon") if "hp" in each and "half" not in each]
    active, *bench = random.sample(names, 3)
    energy = [f"3 {kind} Energy" for kind in ("Fire", "Water", "Grass", "Psychic", "Lightning")]
    energy += [f"3 {kind} Energy" for kind in ("Fighting", "Darkness", "Metal")]
    fighter = {"card": card.get("name") if "hp" in card else active, "energy": energy, "damage": 10}
    return {"active": fighter, "bench": bench, "discard": ["2 Fire Energy", names[0]]}
