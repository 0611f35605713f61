"""The executable's contents and commands."""

import shutil
import ssl
import subprocess
import sys

import pytest
import trustme
from PyInstaller.archive.readers import CArchiveReader

from game.version import VERSION
from tests.library import invented
from tests.release.building import GAMES
from tools.release import notices

pytestmark = [
    pytest.mark.release,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb"),
]


def test_it_is_small_and_holds_what_it_needs(executable):
    packed = [name.replace("\\", "/") for name in CArchiveReader(str(executable)).toc]
    assert executable.stat().st_size < 45_000_000
    assert {"tkinter_icons_rpga/fonts/rpgawesome-webfont.ttf", "certifi/cacert.pem"} <= {*packed}
    unwanted = ("PIL/", "numpy", "libreadline", "libstdc++", "pygame_gui/data/NotoSansJP")
    assert not [name for name in packed if name.startswith(unwanted)]


def test_it_tells_its_version_and_every_licence(desktop):
    assert desktop.run("--version") == {"version": VERSION}
    text = desktop.run("licences")["licences"]
    assert "SIL OPEN FONT LICENSE" in text.upper()
    assert not [each.name for each in notices.packages() if f"\n{each.name} " not in text]


def test_each_desktop_is_told_what_it_is(executable):
    if executable.suffix == ".exe":
        program = executable.read_bytes()
        header = int.from_bytes(program[60:64], "little")
        # The PE format's "Subsystem" field: 2 is a window, and 3 a console.
        assert program[header + 92] == 2
        assert VERSION.encode("utf-16-le") in program
    else:
        subprocess.run(["desktop-file-validate", executable.with_suffix(".desktop")], check=True)
        assert executable.with_suffix(".png").is_file()


@pytest.mark.parametrize("game", GAMES)
def test_workers_play_games(desktop, game):
    options = ("--games=2", "--jobs=2", "--seats=easy,random", "--seed=1", "--lang=it")
    tally = desktop.run("simulate", game, *options)
    assert (sum(tally["wins"]) + tally["draws"], tally["errors"]) == (2, 0)


def test_it_imports_cards(desktop, tmp_path):
    folder = tmp_path / "Carte già scaricate"
    for path, content in invented.files().items():
        invented.write(folder / path, content)
    assert desktop.run("cards", "import", desktop.path(folder))["new"] > 0
    shutil.rmtree(folder)
    assert desktop.run("cards", "coverage", "magic")["playable"] > 0


def test_it_downloads_over_https_from_a_host_that_it_trusts_and_no_other(desktop, host, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    host.secure = context
    host.otherwise = host.files["magic/AAA.json.gz"]
    desktop.variables["TRETAVOLI_MAGIC_URL"] = f"https://127.0.0.1:{host.server_port}/magic"

    assert "is not trusted" in desktop.run("cards", "download", "magic", status=2)
    assert not host.asked

    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    desktop.variables["SSL_CERT_FILE"] = desktop.path(tmp_path / "authority.pem")
    assert desktop.run("cards", "download", "magic")["new"] > 0
