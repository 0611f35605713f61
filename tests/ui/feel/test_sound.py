"""The sounds, their volume, and a machine that cannot play them."""

import array
import time
import wave

import pygame
import pytest

from game.storage.settings import load_settings
from game.ui import sound
from game.ui.sound import Sound
from tests.tashkalar.story import Story
from tests.ui.tashkalar.sitting import Sitting


def start(app):
    """Go through the real loop, which opens the audio device."""
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()


def playing():
    voices = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
    return [voice.get_sound() for voice in voices if voice.get_busy()]


@pytest.mark.parametrize("each", Sound)
def test_a_sound_is_short_audible_and_neither_clips_nor_clicks(each):
    with wave.open(str(each.path)) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) / file.getframerate() <= 2
    assert 0.1 < max(map(abs, samples)) / 2**15 < 0.9
    assert samples[0] == samples[-1] == 0


def test_the_volume_is_set_in_the_settings_heard_at_once_and_kept(robot):
    start(robot.app)
    robot.click(("button", "settings"))
    loudness = []
    for volume in (0.25, 1.0, 0.0):
        pygame.mixer.stop()
        time.sleep(0.08)
        robot.click(("volume", volume))
        loudness.append([each.get_volume() for each in playing() if each.get_length() > 0.3])
        assert load_settings()[0].volume == volume
    assert loudness == [[0.125], [1], []]


def test_a_muted_game_leaves_the_device_alone_until_it_is_turned_up(app):
    app.settings.volume = 0
    start(app)
    sound.play(Sound.WIN)
    assert pygame.mixer.get_init() is None
    app.settings.volume = 0.5
    sound.play(Sound.WIN)
    assert len(playing()) == 1


def test_with_no_audio_device_the_game_is_silent_and_never_waits_for_one(robot, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    order, step, init = [], robot.app.step, pygame.mixer.init
    monkeypatch.setattr(robot.app, "step", lambda *given: order.append("frame") or step(*given))
    monkeypatch.setattr(pygame.mixer, "init", lambda *given: order.append("open") or init(*given))
    start(robot.app)
    sitting = Sitting(robot, Story(a="d4"))
    sitting.drag("stock", "c3")
    sitting.drag("stock", "d4")
    assert sitting.choices == ["place c3"]
    assert pygame.mixer.get_init() is None
    assert (order[:2], order.count("open")) == (["frame", "open"], 1)
    assert capfd.readouterr() == ("", "")


def test_a_missing_file_silences_only_its_own_sound(app, monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "win.wav").write_bytes(Sound.WIN.path.read_bytes())
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    start(app)
    sound.play(Sound.LOSS)
    sound.play(Sound.WIN)
    assert len(playing()) == 1
