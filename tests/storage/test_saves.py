import os
from random import Random

import pytest

from game.engine.errors import FileError
from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.storage import saves
from game.storage.autosaves import Autosave
from tests.maps.drawing import edit_shipped


def played(choices=0, **options):
    setup = make_setup("tash-kalar", ["human", "easy"], seed=3, **options)
    match, random = Match(rules_named(setup.game), setup), Random(1)
    for _ in range(choices):
        match.play(match.state.decision.random_answer(random))
    return match


def finished():
    match = played()
    match.concede(0)
    return match


def autosaved(match, at):
    file = Autosave()
    file.write(match)
    os.utime(file.path, (at, at))
    return file.path


def test_a_save_opens_at_the_same_state_with_the_same_log(tmp_path):
    match = played(60)
    saves.write_save(match, tmp_path / "game.json")
    restored, notice = saves.read_save(tmp_path / "game.json")
    assert (restored.state, restored.log(0), notice) == (match.state, match.log(0), None)


def test_a_save_needs_no_other_file(tmp_path):
    level = edit_shipped(tmp_path, "High Form", "Mine")
    saves.write_save(played(5, level=level), tmp_path / "game.json")
    level.unlink()
    assert saves.read_save(tmp_path / "game.json").match.setup.arena["name"] == "Mine"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "empty"),
        (lambda text: "{}", "not a Tre Tavoli save"),
        (lambda text: text.replace('"version":1', '"version":99', 1), "newer"),
        (lambda text: text.replace('"game":"tash-kalar"', '"game":"go"'), "unknown game `go`"),
        (lambda text: text.replace('"easy"', '"divine"'), "unknown player `divine`"),
    ],
)
def test_a_bad_save_is_named_with_its_cause_listed_and_left_alone(damage, cause):
    path = saves.save_as(played(5), "Bad")
    content = damage(path.read_text(encoding="utf-8")).encode()
    path.write_bytes(content)
    with pytest.raises(FileError, match=cause) as caught:
        saves.read_save(path)
    [listed] = saves.list_saves()
    assert (caught.value.path, listed.title, listed.record) == (path, "Bad", None)
    assert cause in listed.problem
    assert saves.latest_unfinished() is None
    assert path.read_bytes() == content


def test_a_title_that_is_taken_gets_a_number():
    first, second = saves.save_as(played(1), "Sunday"), saves.save_as(played(2), "Sunday")
    assert (first.stem, second.stem) == ("Sunday", "Sunday (2)")
    assert len(saves.read_save(first).match.steps) == 2


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Niccolò v. 李", "Niccolò v. 李"),
        ("../../elsewhere", "elsewhere"),
        ('a/b\\c: "d"?\n', "a b c d"),
        (" . ", "Saved game"),
        ("con", "_con"),
        ("è" * 500, "è" * 60),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_any_title_gives_a_file_in_the_saves_folder_that_is_listed(home, title, name):
    assert saves.save_as(played(), title) == home / "saves" / f"{name}.json"
    assert [save.title for save in saves.list_saves()] == [name]


def test_saves_are_listed_newest_first_and_continue_skips_finished_games():
    assert saves.list_saves() == []
    old, newer = autosaved(played(1), at=1e9), autosaved(played(2), at=1e9 + 1)
    named = saves.save_as(finished(), "Lost")
    assert [(save.path, save.title, save.automatic) for save in saves.list_saves()] == [
        (named, "Lost", False),
        (newer, "Player – Easy AI", True),
        (old, "Player – Easy AI", True),
    ]
    assert saves.latest_unfinished().path == newer
    saves.delete_save(newer)
    assert saves.latest_unfinished().path == old


def test_only_old_autosaves_of_finished_games_are_pruned(monkeypatch):
    monkeypatch.setattr(saves, "FINISHED_KEPT", 2)
    unfinished, damaged = autosaved(played(1), at=1e9), autosaved(finished(), at=1e9)
    damaged.write_text("{")
    named = saves.save_as(finished(), "Mine")
    os.utime(named, (1e9, 1e9))
    ended = [autosaved(finished(), at=2e9 + number) for number in range(4)]
    assert {save.path for save in saves.list_saves()} == {unfinished, damaged, named, *ended[2:]}
