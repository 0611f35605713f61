"""Scenarios that are small, and slow to play or to search."""

from typing import Any

import tomli_w

from game.engine.files import Data


def scenario(game: str, **keys: Any) -> str:
    return tomli_w.dumps({"version": 1, "game": game, "expect": {"finished": False}} | keys)


def being(effect: Data, **keys: Any) -> str:
    return scenario(
        "tash-kalar",
        cards={"Imp": {"rank": "heroic", "pattern": "@\nc", "effect": effect}},
        A={"common": ["e4"], "hand": ["Imp"]},
        script=[["A", "summon", "Imp", "e5"]],
        **keys,
    )


def nested(step: Data, depth: int, last: Data) -> Data:
    return step | {"then": nested(step, depth - 1, last)} if depth else last


def lesson() -> str:
    """Each line allows hundreds of moves, and the last step can never be met."""
    line = ["A", "place", "|".join(["z9"] * 400 + ["*"])]
    steps = [{"say": "", "play": [line] * 2}, {"say": "", "expect": {"turn": 99}}]
    return scenario("tash-kalar", lesson={"title": "", "summary": "", "ending": "", "steps": steps})


def discards() -> str:
    """The rival must discard 10 of 40 cards, which can be done in 800 million ways."""
    spell = {"type": "Sorcery", "manaCost": "{0}", "text": "Each opponent discards ten cards."}
    goal = {"position": {"B": {"hand": ["30 Forest"]}}}
    return scenario(
        "magic",
        cards={"Rot": spell},
        A={"hand": ["Rot"]},
        B={"hand": ["40 Forest"]},
        puzzle={"title": "", "goal": goal, "solution": [["A", "cast", "Rot"]]},
    )


def puzzle(keys: Data) -> str:
    return scenario(**keys, puzzle={"title": "", "goal": {"win": True}})


def crowd(text: str, copies: int, spell: str = "", *more: list[str], **rival: Any) -> Data:
    """Creatures with this text, and a script that casts a spell with that one."""
    ant = {"type": "Creature — Insect", "manaCost": "{G}", "power": "1", "toughness": "1"}
    spark = {"type": "Instant", "manaCost": "{0}", "text": spell or "You gain 1 life."}
    return {
        "game": "magic",
        "cards": {"Ant": ant | {"text": text}, "Spark": spark, "Grub": ant},
        "A": {"battlefield": [f"{copies} Ant"], "hand": ["Spark"], "library": ["9 Forest"]},
        "B": {"library": ["9 Forest"]} | rival,
        "script": [["A", "cast", "Spark"], ["resolve"], *more],
    }


def _battle(text: str, attackers: int, blockers: int) -> Data:
    names = ["Ant", *(f"Ant #{number}" for number in range(2, attackers + 1))]
    attack = [["until", "attackers"], ["A", "attack", *names], ["until", "end"]]
    return crowd(text, attackers, "", *attack, battlefield=[f"{blockers} Grub"])


def _energies(text: str) -> Data:
    nip = {"name": "Nip", "cost": ["Fire"], "damage": "10"}
    pup = {"supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60", "attacks": [nip]}
    glow = {"supertype": "Energy", "subtypes": ["Special"], "rules": [text]}
    side = {"active": {"card": "Pup", "energy": ["900 Glow"]}, "deck": ["90 Pup"]}
    turns = [[seat, "end"] for seat in "AB" * 80]
    cards = {"Pup": pup, "Glow": glow}
    return {"game": "pokemon", "cards": cards, "A": side, "B": side, "script": turns}


_BREEDING = "Whenever you gain life, you gain 1 life."
_TOKEN = "a 1/1 green Insect creature token"
SLOW = {
    "triggers that breed": crowd(_BREEDING, 5),
    "900 triggers that breed": crowd(_BREEDING, 900),
    "900 lords": crowd("Other creatures you control get +1/+1.", 900),
    "effects that depend on each other": crowd(
        "Creatures with flying have first strike.\nCreatures with first strike have flying.", 200
    ),
    "abilities that grant abilities": crowd(
        'Creatures you control have "Creatures you control get +1/+1."', 200
    ),
    "counts within counts": crowd(
        "Creatures you control get +1/+1 for each creature you control.", 200
    ),
    "900 deaths, heard by 900": crowd(
        "Whenever a creature dies, you gain 1 life.", 900, "Destroy all creatures."
    ),
    "tokens that make tokens": crowd(
        f"Whenever a creature enters the battlefield, create {_TOKEN}.", 1, f"Create {_TOKEN}."
    ),
    "900 shields": crowd(
        "If a source would deal damage to a creature you control, prevent 1 of that damage.",
        900,
        "Spark deals 2000 damage to each creature.",
    ),
    "900 abilities with targets": crowd(
        "{0}: Target creature gets +1/+1 until end of turn. Another target creature gets -1/-1 "
        "until end of turn. Destroy target land.",
        900,
    ),
    "900 sources of mana": crowd("{T}: Add {G}{G}.\n{1}, {T}: Add {W}{U}.", 900),
    "450 lures": _battle("All creatures able to block Ant do so.", 450, 450),
    "900 Special Energies": _energies("Glow provides Colorless Energy."),
}
"""The keys of a scenario whose script is far more work than a real one."""
