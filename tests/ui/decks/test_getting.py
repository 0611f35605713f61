"""Real cards reach the window: downloaded, dropped, and pictured."""

import io
import secrets
import threading

import pygame
import pytest

from game.library.database import library_path, open_library
from game.library.pictures import pictures_folder
from game.ui.decks import working
from game.ui.decks.builder import Builder
from game.ui.decks.getting import GetCards
from game.ui.scenes.result import Result
from tests.library import invented
from tests.ui.decks.hands import contents, finish_work, paste, press
from tests.ui.magic import sitting as magic
from tests.ui.mouse import play_out
from tests.ui.pokemon import sitting as pokemon


def _any_pokemon_answer(robot, random):
    pokemon.give(robot, robot.play.match.state.decision.random_answer(random), random)


ANSWERS = {"pokemon": _any_pokemon_answer, "magic": magic.random_answer}
LISTS = {
    "pokemon": "Little fire\nPokémon (8)\n4x flambe\n4 Promite\n\nEnergy (52)\n52 Energia Fuoco",
    "magic": "Little fire\n4 segugio di brace\n4x Smith’s Bolt\n4 Jotnar Deja\n28 Mountain",
}


@pytest.mark.parametrize("game", LISTS)
@pytest.mark.slow
def test_from_an_empty_home_through_a_download_and_a_pasted_list_to_a_finished_game(
    robot, camera, host, home, game, monkeypatch
):
    monkeypatch.setattr(secrets, "randbits", lambda _bits: 7)
    assert not home.exists()
    press(robot, "get")
    assert camera.shot().says(f"{host.url}/{game}")
    assert host.asked == []
    press(robot, "download")
    finish_work(robot)
    assert camera.shot().says("Ready-made decks: 1")
    robot.key(pygame.K_RETURN)
    paste(robot, LISTS[game])
    press(robot, "play")
    robot.click(("deck", 1, "…"))
    robot.click(("origin", robot.app.scene.origin.READY_MADE))
    press(robot, "play")
    robot.click(("player", 1, "normal"))
    press(robot, "start")
    decks = [seat.deck for seat in robot.play.match.setup.seats]
    assert decks == ["Little fire", "Warm Welcome" if game == "pokemon" else "Hot Start"]
    play_out(robot, answer=ANSWERS[game])
    assert isinstance(robot.app.scene, Result)
    assert not any("pictures" in path for path in host.asked)


def test_other_sets_can_be_ticked_and_a_game_left_out(robot, host):
    press(robot, "get")
    robot.click(("fetch", "pokemon"))
    press(robot, "sets magic")
    finish_work(robot)
    robot.click(("set", "CON"))
    robot.click(("set", "AAA"))
    press(robot, "done", "download")
    finish_work(robot)
    assert host.asked == ["magic/SetList.json.gz", "magic/CON_.json.gz"]


def test_cancel_works_while_the_host_stalls(robot, host, monkeypatch):
    monkeypatch.setattr(working, "_GRACE", 0)
    host.faults["pokemon/sets/en.json"] = ["stall"]
    press(robot, "get", "download")
    robot.frame()
    outcome = robot.app.scene.outcome
    assert host.stalling.wait(10)
    press(robot, "cancel")
    assert isinstance(robot.app.scene, GetCards)
    host.closing.set()
    assert "Cancelled" in str(outcome.exception(10))
    assert not library_path().exists()


def test_offline_is_said_plainly_and_the_download_can_be_tried_again(robot, camera, host):
    host.shutdown()
    host.server_close()
    press(robot, "get", "download")
    finish_work(robot)
    assert camera.shot().says("You seem to be offline")
    press(robot, "ok")
    assert isinstance(robot.app.scene, GetCards)


def test_files_dropped_together_make_one_import(robot, camera, tmp_path):
    files = invented.files()
    robot.drop(*(invented.write(tmp_path / path, files[path]) for path in files if "magic" in path))
    finish_work(robot)
    assert camera.shot().says("Cards read: 11")
    assert len(open_library().sets("magic")) == 2


def test_a_dropped_decklist_opens_in_its_games_builder_and_junk_is_explained(
    robot, camera, stocked, tmp_path
):
    robot.drop(invented.write(tmp_path / "junk.txt", b"Dear diary"))
    assert camera.shot().says("there are no cards in it")
    press(robot, "ok")
    robot.drop(invented.write(tmp_path / "Pups.dec", "4 Cinder Pup".encode("utf-16")))
    assert (robot.app.scene.draft.deck.name, contents(robot)) == ("Pups", {"aaa-7": 4})


def test_a_list_pasted_before_the_download_is_settled_by_it(robot, host):
    paste(robot, LISTS["magic"])
    press(robot, "get", "download")
    finish_work(robot)
    press(robot, "ok")
    assert isinstance(robot.app.scene, Builder)
    assert robot.app.scene.draft.verdict.ready
    assert set(host.asked) == {"magic/AAA.json.gz"}


def test_pictures_are_fetched_only_once_chosen_and_a_bad_one_gives_way_to_the_drawn_face(
    robot, camera, host, stocked
):
    image = io.BytesIO()
    pygame.image.save(pygame.Surface((30, 42)), image, "png")
    host.files["pokemon_pictures/aa2/1_hires.png"] = image.getvalue()
    host.files["pokemon_pictures/aa1/3_hires.png"] = image.getvalue()[:20]
    press(robot, "decks", "new")
    assert host.asked == []
    press(robot, "back", "back", "settings")
    robot.click(("pictures",))
    press(robot, "done", "decks", "new")
    robot.click(("kind", "Pokémon"))
    for worker in threading.enumerate():
        if worker.name == "pictures":
            worker.join(10)
    robot.frame()
    assert pictures_folder() / "aa2-1.png" in camera.shot().faces
    assert [path.name for path in pictures_folder().iterdir()] == ["aa2-1.png"]
