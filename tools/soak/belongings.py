"""The texts that the monkey types and pastes, and the files that it drops on the window."""

import json
from functools import cache
from pathlib import Path
from random import Random

from game.engine.bundled import LEVELS
from game.library.catalogue import Catalogue
from game.library.decklists.export import export
from game.library.decks import Origin, shelf
from game.registry import collectibles

DATABASE = "cards.json"
WORDS = (
    *("a", "e", "dra", "energy", "land", "0", "4", "99", " ", "  ", "Niccolò", "perché", "ß", "İ"),
    *(
        "日本語",
        "עברית",
        "😀",
        "e\u0301",
        "\u200b",
        "<b>",
        "&amp;",
        "{n}",
        "%s",
        "%",
        '"',
        "'",
        "*",
    ),
    *("\\", "/", "..", "CON", "-", "W" * 90),
)
_BREAKS = ("\n", "\r\n", "\t", "\n\n")
_INVENTED = 12


@cache
def _decklists() -> list[str]:
    catalogues = map(Catalogue, collectibles().values())
    return [
        export(deck.open(catalogue), catalogue)
        for catalogue in catalogues
        for deck in shelf(catalogue)
        if deck.origin is Origin.BUILT_IN
    ]


def clipping(random: Random) -> str:
    """A built-in decklist, whole or spoilt, or a few odd words."""
    if random.random() < 0.4:
        return "".join(random.choices(WORDS + _BREAKS, k=random.randrange(5)))
    lines = random.choice(_decklists()).splitlines()
    for _slip in range(random.choice([0, 0, 1, 3, 12])):
        at, word = random.randrange(len(lines)), random.choice(WORDS)
        lines[at] = random.choice([lines[at][:-1], lines[at] + word, word + lines[at], word, ""])
    return "\n".join(lines)


def leave_files(home: Path) -> None:
    """A card database, a decklist, and a file that is nothing to the game."""
    cards = [
        {"object": "card", "name": f"Soak Hound {number}", "set": "soak", "set_name": "Soak"}
        | {"collector_number": str(number), "mana_cost": f"{{{number}}}{{R}}"}
        | {"type_line": "Creature — Dog", "power": "2", "toughness": "2"}
        | {"oracle_text": ("Haste", "Juggle three hedgehogs.")[number % 2]}
        for number in range(_INVENTED)
    ]
    (home / DATABASE).write_text(json.dumps(cards), "utf-8")
    (home / "list.txt").write_text(_decklists()[0], "utf-8")
    (home / "notes.json").write_text("{", "utf-8")


def some_file(home: Path, random: Random) -> Path:
    """One that was left in the home or that the game has written there, or a shipped level."""
    folder = random.choice([home, home, LEVELS])
    files = [
        each for each in folder.rglob("*") if each.suffix in (".json", ".txt", ".toml", ".tmx")
    ]
    if folder is home and random.random() < 0.5:
        files = [each for each in files if each.parent == home]
    return random.choice(sorted(files))
