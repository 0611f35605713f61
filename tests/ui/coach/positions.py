"""In each game, a turn that wins if it is played well and loses if it is not."""

from game.ai.players import choose
from game.engine import scenario
from game.registry import GAMES
from tests.ui import mouse

FIRE, WATER = "Fire Energy", "Water Energy"
SECRETS = {
    "tash-kalar": (["Sapling", "Naiad"], ["Unicorn", "Forest Mystic"]),
    "pokemon": (["Zaphare", "Life Ring"], ["Town Crier", "Wickit"]),
    "magic": (["Reef Crab", "Island"], ["Mosaic Drake", "Forest"]),
}
"""Two pairs of cards. The rival holds one, and the other lies in the rival's deck."""
BLUNDERS = {
    "tash-kalar": [["A", "place", "a5"]],
    "pokemon": [["A", "end"]],
    "magic": [["A", "cast", "Jolt"], ["A", "target", "A"]],
}


def _sides(game, hand, deck):
    if game == "tash-kalar":
        own = {"school": "northern", "hand": ["Knight"], "common": ["d4", "e4", "f4", "d3"]}
        rival = {"school": "sylvan", "hand": hand, "deck": [*deck, "..."], "heroic": ["e7"]}
        last = {"mode": "duel", "turn": 20, "actions": 1, "turns_left": 0}
        return last | {"A": own | {"points": 18}, "B": rival | {"points": 18, "legendary": ["b8"]}}
    pile = deck + sorted(hand + deck) * 2
    if game == "pokemon":
        own = {"card": "Sootnewt", "energy": [FIRE], "damage": 50}
        rival = {"card": "Pinchip", "energy": [WATER] * 3, "damage": 60}
        return {
            "turn": 5,
            "A": {"active": own, "hand": [FIRE], "deck": [FIRE] * 5, "prizes": [FIRE]},
            "B": {"active": rival, "hand": hand, "deck": pile, "prizes": [WATER]},
        }
    jolt = {"type": "Instant", "manaCost": "{R}", "text": "Jolt deals 2 damage to any target."}
    return {
        "cards": {"Jolt": jolt},
        "A": {"life": 3, "hand": ["Jolt"], "battlefield": ["Mountain"], "library": ["9 Plains"]},
        "B": {"life": 2, "hand": hand, "battlefield": ["Lavafield Bull"], "library": pile},
    }


def position(game, sides, players=("human", "normal")):
    entry, data = GAMES[game], scenario.decode({"version": 1, "game": game} | sides)
    arena = entry.arena_for(data.mode or entry.rules.modes[0].id, None)
    return mouse.seated(scenario.set_up(data, entry.rules, arena), *players)


def winnable(game, players=("human", "normal"), swapped=False):
    return position(game, _sides(game, *SECRETS[game][:: -1 if swapped else 1]), players)


def thrown_away(game, players=("human", "normal"), swapped=False):
    match = winnable(game, players, swapped)
    for choice in BLUNDERS[game]:
        match.play_words(choice)
    while match.state.decision is not None:
        match.play(choose("normal", GAMES[game].judge, match.state, 0))
    assert match.state.outcome.winners == (1,)
    return match
