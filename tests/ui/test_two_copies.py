"""Two copies of the game on one data folder. The second is its storage, without a window."""

import json
import subprocess
import sys
import threading

import pytest
from msgspec.structs import replace

from game.engine.errors import FileError
from game.library import database
from game.library.writing import writing
from game.storage import decks, locks, saves
from game.storage.autosaves import Autosave
from game.storage.settings import Remembered, Settings, load_settings, save_settings
from game.ui.app import App
from tests.library import invented
from tests.storage.test_saves import autosaved, finished, played
from tests.tashkalar.story import Story
from tests.ui import mouse
from tests.ui.decks.hands import paste, press
from tests.ui.tashkalar.sitting import Sitting


def play_elsewhere(*choice):
    path = saves.latest_unfinished().path
    file, match = Autosave(path), saves.read_save(path).match
    match.play_words(choice)
    assert not file.write(match)


def squares():
    return sorted([choice[-1] for choice in save.record.choices] for save in saves.list_saves())


def test_two_that_continue_one_game_each_keep_their_own(robot):
    sitting = Sitting(robot, Story())
    sitting.click("c3")
    play_elsewhere("A", "place", "e5")
    sitting.click("d3")
    assert robot.app.scene.title == "Another window is playing this game"
    sitting.push("ok")
    assert squares() == [["c3", "d3"], ["c3", "e5"]]
    mouse.play_out(robot, choices=1)
    assert len(saves.list_saves()) == 2


def test_closing_a_game_that_another_has_played_on_does_not_turn_it_back(robot):
    Sitting(robot, Story()).click("c3")
    play_elsewhere("A", "place", "e5")
    robot.app.to_title()
    assert squares() == [["c3", "e5"]]


def test_a_game_that_another_has_deleted_is_saved_again(robot):
    sitting = Sitting(robot, Story())
    saves.delete_save(saves.latest_unfinished().path)
    sitting.click("c3")
    assert (robot.app.scene, squares()) == (robot.play, [["c3"]])


def test_pruning_spares_a_game_that_another_has_just_taken_up_again(monkeypatch):
    old, listing = autosaved(finished(), at=1e9), saves._listing

    def overtaken(*arguments, **named):
        found = listing(*arguments, **named)
        Autosave(old).write(played(1))
        return found

    monkeypatch.setattr(saves, "FINISHED_KEPT", 1)
    monkeypatch.setattr(saves, "_listing", overtaken)
    Autosave().write(finished())
    assert saves.read_save(old).match.steps == played(1).steps


def test_each_changes_only_the_settings_that_its_player_did(app):
    theirs, ours = Remembered("standard", ()), Remembered("duel", ())
    save_settings(Settings(volume=0.1, setups={"magic": theirs}))
    app.settings.text_size, app.settings.setups["tash-kalar"] = 1.2, ours
    app.keep_settings()
    both = Settings(volume=0.1, text_size=1.2, setups={"magic": theirs, "tash-kalar": ours})
    assert load_settings()[0] == both
    save_settings(replace(both, text_size=1.4))
    app.keep_settings()
    assert load_settings()[0].text_size == 1.4


def test_a_deck_that_both_change_is_kept_both_ways(robot, tmp_path):
    def sizes():
        found = (each.deck for each in decks.list_decks("magic"))
        return {deck.name: sum(card.count for card in deck.cards) for deck in found}

    invented.install(tmp_path)
    paste(robot, "4 Ember Hound\n56 Mountain")
    builder = robot.app.scene
    builder.draft.rename("Mine")
    for _time in range(2):
        assert builder.save()
    ((path, deck, _problem),) = decks.list_decks("magic")
    decks.save_deck(replace(deck, cards=deck.cards[:1]), path)
    builder.draft.add(builder.draft.deck.slots[0], 1)
    robot.frame()
    press(robot, "save")
    assert robot.app.scene.text == "Both are kept: yours is now “Mine (2)”."
    assert sizes() == {"Mine": deck.cards[0].count, "Mine (2)": 61}


def test_saves_of_one_name_made_at_once_are_all_kept(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _file: None)
    games = [played(choices) for choices in range(8)]
    copies = [threading.Thread(target=saves.save_as, args=(each, "Sunday")) for each in games]
    for each in copies:
        each.start()
    for each in copies:
        each.join()
    lengths = [len(json.loads(save.path.read_bytes())["choices"]) for save in saves.list_saves()]
    assert sorted(lengths) == [*range(8)]


def test_a_second_import_is_told_to_wait_and_the_first_is_unharmed(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0)
    invented.install(tmp_path)
    with writing() as first:
        first.put_aliases([("magic", "nickname", "aaa-1")])
        with pytest.raises(FileError, match="another import is using the library"):
            invented.install(tmp_path)
    assert database.open_library().card("magic", "nickname")["name"] == "Ember Hound"


def test_a_real_second_process_is_noticed_and_its_locks_die_with_it(run, monkeypatch):
    script = (
        "from game.storage.locks import *\nwith presence(), locked(): print(flush=True); input()"
    )
    titles = []
    monkeypatch.setattr(locks, "PATIENCE", 0)
    monkeypatch.setattr("game.ui.window.first_size", lambda _desktop: (640, 360))
    monkeypatch.setattr(App, "loop", lambda app, _step: titles.append(vars(app.scene).get("title")))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as other:
        other.stdout.readline()
        run()
        with pytest.raises(FileError, match="another copy of the game is writing"):
            save_settings(Settings())
        other.kill()
    run()
    save_settings(Settings())
    assert titles == ["Tre Tavoli is already open", None]
