"""Files as earlier releases wrote them, which every later one must open. None is ever rewritten.

A sample's name ends in its format's version. A new version adds a sample beside the old one.
"""

import gzip
import json
import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from game.ai.reenacting import reenact
from game.engine import record
from game.engine.errors import FileError
from game.engine.setup import Seat
from game.library import database
from game.library.decks import open_deck
from game.storage import courses, decks, progress, reports, saves, settings
from game.storage.scenarios import open_exercise
from tests.library import invented

SAMPLES = Path(__file__).parent / "samples"


def save(path, turn, choices, names, last_line):
    match, notice = saves.read_save(path)
    assert (notice, match.state.turn, len(match.steps) - 1) == (None, turn, choices)
    assert [seat.deck for seat in match.setup.seats] == names.split(", ")
    assert match.log(None)[-1].text == last_line

    stated = json.loads(path.read_bytes())
    stated["choices"][0] = ["A", "a move that later rules forbid"]
    resumed, notice = record.restore(record.decode(stated), saves.rules_named)
    assert "checkpoint" in notice
    assert resumed.state.facts() == match.state.facts()
    return match


def imported(path, *expected):
    """There is no library here."""
    match, dice = save(path, *expected), Random(0)
    while match.state.decision is not None:
        match.play(match.state.decision.random_answer(dice))
    assert saves.read_save(saves.save_as(match, "Ended")).match.state == match.state
    assert not database.library_path().exists()


def best_of_three(path):
    setup = save(path, 3, 37, "tides, embers", "Turn 3: Player").setup
    assert (setup.contest.game, setup.contest.wins) == (2, (0, 1))
    assert (setup.goes_on([0]), setup.goes_on([1])) == (True, False)


def four_seats(path, choices, sides):
    schools = "everfrost, nethervoid, etherweave, highland"
    assert save(path, 25, choices, schools, "Turn 25: Player 2").state.kit.form.sides == sides


def in_a_search(path):
    match = save(path, 8, 47, "quarry, forge", "Player searches the deck.")
    assert match.state.view(0).browsing.zone == "deck"


def puzzle(path):
    exercise = open_exercise(path)
    assert exercise.begin()[0].state.facts()["A"]["hand"] == ["Cannon"]
    assert (exercise.content.grade, exercise.faults()) == (1, [])


def in_combat(path):
    facts = open_exercise(path).begin()[0].state.facts()
    assert (facts["turn"], facts["step"]) == (12, "blockers")
    assert (facts["stack"], facts["A"]["life"]) == (["Voice of the Volcano"], 14)
    blocks = {name: it["blocking"] for name, it in facts["permanents"].items() if it["blocking"]}
    assert blocks == {"Sulfur Hound": ["Firework Maker"], "Ashwing Phoenix": ["Firework Maker"]}


def report(path):
    found = reenact(path)
    assert (found.report.error, found.error) == ("ZeroDivisionError: division by zero", None)
    assert (found.report.doing.words, len(found.match.steps)) == (("A", "end"), 2)


def deck(path):
    invented.install(path.parent / "files")
    found = open_deck("Sample", invented.catalogue("magic"))
    assert {(slot.key, slot.side): slot.copies for slot in found.slots} == {
        # The prints that this library lacks are found by name.
        ("aaa-1", False): 4,
        ("aaa-3", False): 4,
        ("aaa-6", False): 52,
        (None, True): 15,
    }


def library(_path):
    found = database.open_library()
    assert found.search("magic", database.Query("brace")) == ["con-1"]
    assert found.card("pokemon", "aa1-1")["name"] == "Flambé"
    assert [each.name for each in found.decks("magic")] == ["Hot Start"]


def preferences(_path):
    seats = (Seat("Niccolò", "human", "sylvan"), Seat("", "easy", ""))
    expected = settings.Settings(
        language="it",
        fullscreen=True,
        animation_speed=1.5,
        pattern_hints=False,
        window=(1600, 900),
        setups={"tash-kalar": settings.Remembered("high-form", seats)},
    )
    assert settings.load_settings() == (expected, None)


def achievements(_path):
    found, _where, notice = progress.load()
    assert (notice, found.tally("tash-kalar"), found.decks("magic")) == (None, (1, 2), ["My deck"])
    assert found.tally("tash-kalar", "northern", "normal") == (0, 1)
    shipped = {courses.mark_of(path) for path in courses.LEVELS.glob("*/*/*.toml")}
    assert set(found.done) - shipped == {"own/Walls"}


def checking(check, *expected):
    return lambda path: check(path, *expected)


_SAVE = "saves/Sample.json"
KEPT = {
    "tash-kalar-1.json": (
        _SAVE,
        checking(save, 24, 89, "sylvan, northern", "Niccolò summons Woodland Druid on f2."),
    ),
    "tash-kalar-melee-1.json": (_SAVE, partial(four_seats, choices=120, sides=4)),
    "tash-kalar-teams-1.json": (_SAVE, partial(four_seats, choices=123, sides=2)),
    "pokemon-1.json": (_SAVE, in_a_search),
    "pokemon-imported-1.json": (
        _SAVE,
        checking(imported, 3, 11, "Warm Welcome, quarry", "Easy AI draws a card."),
    ),
    "magic-1.json": (_SAVE, checking(save, 9, 173, "banners, embers", "Normal AI 1 draws a card.")),
    "magic-imported-1.json": (
        _SAVE,
        checking(imported, 4, 59, "Hot Start, Hot Start", "Turn 4: Easy AI"),
    ),
    "magic-best-of-three-1.json": (_SAVE, best_of_three),
    "puzzle-1.toml": ("puzzles/Sample.toml", puzzle),
    "puzzle-in-combat-1.toml": ("puzzles/Sample.toml", in_combat),
    "report-1.json": ("reports/Sample.json", report),
    "deck-1.json": ("decks/magic/Sample.json", deck),
    "library-1.sqlite.gz": ("library.sqlite", library),
    "settings-1.json": ("settings.json", preferences),
    "progress-1.json": ("progress.json", achievements),
}
"""Where each goes in the data folder, and what must be true of it there."""


def installed(home, name):
    path = home / KEPT[name][0]
    path.parent.mkdir(parents=True, exist_ok=True)
    with (gzip.open if name.endswith(".gz") else open)(SAMPLES / name, "rb") as sample:
        path.write_bytes(sample.read())
    return path


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_kept_sample_opens_with_its_content_and_is_not_changed(home, name):
    path = installed(home, name)
    content = path.read_bytes()
    KEPT[name][1](path)
    assert path.read_bytes() == content


def test_every_version_of_every_format_has_a_sample():
    newest = {
        **dict.fromkeys(("tash-kalar", "pokemon", "magic"), record.FORMAT_VERSION),
        "deck": decks.FORMAT_VERSION,
        "library": database.SCHEMA_VERSION,
        "settings": settings.FORMAT_VERSION,
        "progress": progress.FORMAT_VERSION,
        "report": reports.FORMAT_VERSION,
    }
    wanted = {f"{kind}-{n + 1}" for kind, version in newest.items() for n in range(version)}
    assert wanted <= {path.name.partition(".")[0] for path in SAMPLES.iterdir()}


def _refusal(read):
    with pytest.raises(FileError) as caught:
        read()
    return str(caught.value)


def _set_aside(notice, write):
    write()
    return notice


NEWER = {
    "magic-1.json": lambda path: _refusal(partial(saves.read_save, path)),
    "puzzle-1.toml": lambda path: _refusal(partial(open_exercise, path)),
    "report-1.json": lambda path: _refusal(partial(reenact, path)),
    "deck-1.json": lambda _: _refusal(partial(open_deck, "Sample", invented.catalogue("magic"))),
    "library-1.sqlite.gz": lambda path: _refusal(partial(invented.install, path.parent / "files")),
    "settings-1.json": lambda _: _set_aside(
        settings.load_settings()[1], partial(settings.save_settings, settings.Settings())
    ),
    "progress-1.json": lambda _: _set_aside(
        progress.load().notice, partial(progress.mark_done, "a")
    ),
}


@pytest.mark.parametrize("name", NEWER)
def test_a_file_from_a_newer_release_is_refused_and_left_whole(home, name):
    path, spare = installed(home, name), home / "progress-spare.json"
    if path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(re.sub(rb'(version"? ?[:=] ?)1', rb"\g<1>99", path.read_bytes(), count=1))
    content = shutil.copy(path, spare).read_bytes()
    message = NEWER[name](path)
    assert "newer Tre Tavoli (format 99" in message
    assert path.name in message
    assert path.read_bytes() == spare.read_bytes() == content
