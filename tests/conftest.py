"""Every test gets a data folder of its own, English, and no real screen, speaker or host."""

import json
import os
from types import SimpleNamespace

import pytest

from game.cli import main
from game.engine.language import set_language

_HEADLESS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}

# Set now as well, for the modules and wider fixtures that start pygame before any test does.
os.environ.update(_HEADLESS)
# No test may reach the real hosts. Those that download name a server of their own.
for _source in ("POKEMON", "MAGIC", "POKEMON_PICTURES", "MAGIC_PICTURES"):
    os.environ[f"TRETAVOLI_{_source}_URL"] = "off"


def pytest_collection_modifyitems(config, items):
    if not (os.environ.get("CI") or "slow" in config.option.markexpr):
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(reason="slow: set CI, or give -m slow"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The test's TRETAVOLI_HOME. As on a first run, it does not exist yet."""
    folder = tmp_path_factory.mktemp("user") / "home"
    monkeypatch.setenv("TRETAVOLI_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    for name, value in _HEADLESS.items():
        monkeypatch.setenv(name, value)
    set_language("en")
    yield folder
    set_language("en")


@pytest.fixture
def run(capsys):
    """Runs a command, which must end with this status."""

    def run(*arguments, status=0):
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert code == status, out + err
        data = json.loads(out) if "--json" in arguments and out else None
        return SimpleNamespace(out=out, err=err, data=data)

    return run
