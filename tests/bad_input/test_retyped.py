"""Sound files as a formatter or a chat hands them on."""

import json

import pytest

from game.library.catalogue import Catalogue
from game.library.decklists.reading import read_list
from game.library.sorting import Sort, sort_of
from game.registry import collectibles
from tools.bad_input import samples


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("sample", "sort"),
    [("magic-imported", Sort.OTHER), ("report", Sort.REPORT), ("deck", Sort.DECKLIST)],
)
def test_a_file_is_known_whatever_the_order_of_its_keys(tmp_path, sample, sort, encoding):
    backwards = dict(reversed(samples.stored(sample).items()))
    (tmp_path / "file.json").write_text(json.dumps(backwards, indent=2), encoding)
    assert sort_of(tmp_path / "file.json") is sort


@pytest.mark.parametrize(
    "text",
    [
        "```csv\nCount,Name\n4,Forest\n```",
        '```xml\n<deck><card number="4" name="Forest"/></deck>\n```',
        "```\n4 Forest\n```",
    ],
)
def test_a_code_fence_is_no_part_of_a_list(text):
    deck = read_list(text, Catalogue(collectibles()["magic"]), "Mine")
    assert (deck.name, [(each.copies, each.key) for each in deck.slots]) == (
        "Mine",
        [(4, "Forest")],
    )
