import ctypes
import os
import subprocess
from types import SimpleNamespace

import pytest

from game.engine.setup import Seat
from game.storage.settings import (
    Remembered,
    Settings,
    load_settings,
    save_settings,
    system_language,
)

SEATS = (Seat("Niccolò", "human", "sylvan"), Seat("", "easy", ""))
CHOSEN = Settings(
    language="it",
    fullscreen=True,
    animation_speed=1.5,
    pattern_hints=False,
    window=(1600, 900),
    setups={"tash-kalar": Remembered("high-form", SEATS, None, ())},
)


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_saved_settings_come_back():
    save_settings(CHOSEN)
    assert load_settings() == (CHOSEN, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ('{"version": 1, "lang', "damaged"),
        ('{"version": 2}', "newer"),
        ('{"version": 1, "language": "xx"}', "unknown language `xx`"),
        ('{"version": 1, "window": [0, 0]}', "window"),
        ('{"version": 1, "fulscreen": true}', "fulscreen"),
    ],
)
def test_a_bad_file_is_reported_once_and_never_touched(home, content, cause):
    home.mkdir()
    bad = home / "settings.json"
    bad.write_text(content)
    settings, notice = load_settings()
    assert settings == Settings()
    assert str(bad) in notice
    assert cause in notice
    save_settings(CHOSEN)
    assert load_settings() == (CHOSEN, None)
    assert bad.read_text() == content


def test_a_mended_file_is_used_again_and_a_fresh_fault_is_reported(home):
    home.mkdir()
    first = home / "settings.json"
    first.write_text("{")
    save_settings(CHOSEN)
    first.write_text('{"version": 1, "fullscreen": true}')
    assert load_settings() == (Settings(fullscreen=True), None)
    first.write_text("{")
    os.utime(home / "settings-2.json", (1, 1))
    assert "settings.json" in load_settings()[1]


@pytest.fixture
def system(monkeypatch):
    def become(platform, **variables):
        monkeypatch.setattr("game.storage.settings.sys", SimpleNamespace(platform=platform))
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return become


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "it_CH", "LC_ALL": ""}, "it"),
        ({"LANG": "it_IT", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "it_IT@euro"}, "it"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:it:en"}, "it"),
    ],
)
def test_linux_follows_the_locale_variables(system, variables, language):
    system("linux", **variables)
    assert system_language() == language


@pytest.mark.parametrize(("code", "language"), [(0x0410, "it"), (0x0810, "it"), (0x0407, "en")])
def test_windows_follows_the_display_language(system, monkeypatch, code, language):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    system("win32")
    assert system_language() == language


def test_a_double_clicked_mac_app_follows_the_preferred_languages(system, monkeypatch):
    listing = SimpleNamespace(stdout='(\n    "fr-CH",\n    "it-IT",\n    en\n)\n')
    monkeypatch.setattr(subprocess, "run", lambda command, **options: listing)
    system("darwin")
    assert system_language() == "it"
