"""A stranger's file reaches nothing outside its folder, and its words are only ever words."""

import json
import os
import shutil
import zipfile

import pytest

from game.engine.errors import FileError
from game.library.decklists.reading import read_list
from game.library.decks import keep
from game.library.importing import import_cards
from game.registry import entry_named
from game.storage.scenarios import open_scenario
from tests.library import invented
from tests.maps.drawing import SHEET, SHIPPED, TILESET, draw, layer
from tools.bad_input import samples

needs_links = pytest.mark.skipif(os.name == "nt", reason="links and pipes as POSIX has them")
OUTSIDE = "not a file in this one’s folder"


@pytest.fixture
def inbox(tmp_path):
    """Where the stranger's file is. Beside that folder lie files that would read well."""
    (tmp_path / "private.tsx").write_text(f"<tileset {SHEET}")
    shutil.copy(SHIPPED, tmp_path / "private.tmx")
    (tmp_path / "inbox").mkdir()
    return tmp_path / "inbox"


def arena(path):
    return entry_named("tash-kalar").arena(path)


def with_tileset(inbox, source):
    return draw(inbox, tileset=f'<tileset firstgid="1" source="{source}"/>')


@pytest.mark.parametrize("source", ["../private.tsx", r"sets\..\..\private.tsx", "{}/private.tsx"])
def test_a_map_cannot_name_a_tileset_outside_its_folder(inbox, source):
    with pytest.raises(FileError, match=OUTSIDE):
        arena(with_tileset(inbox, source.format(inbox.parent)))


@needs_links
def test_a_tileset_cannot_be_a_link_that_leads_out_or_a_pipe(inbox):
    (inbox / "link.tsx").symlink_to(inbox.parent / "private.tsx")
    os.mkfifo(inbox / "pipe.tsx")
    for source in ("link.tsx", "pipe.tsx"):
        with pytest.raises(FileError, match=OUTSIDE):
            arena(with_tileset(inbox, source))


def test_our_tileset_is_found_wherever_a_map_says_that_it_was(inbox):
    path = inbox / "mine.tmx"
    path.write_text(SHIPPED.read_text().replace("roles.tsx", r"..\..\game\roles.tsx"))
    assert arena(path) == arena(SHIPPED)


def test_a_tileset_hidden_in_a_group_is_never_opened(inbox):
    hidden = '<group><tileset firstgid="1" source="../private.tsx"/></group>'
    tileset = TILESET.replace('value="red"', 'value="green"')
    path = draw(
        inbox, layer(), hidden, tileset=tileset, old="<map", new=f'<map filename="{inbox}/x"'
    )
    assert arena(path)["roles"]["green"] == ["a1"]


def test_a_document_type_may_be_named_as_old_tiled_did_but_declares_nothing(inbox):
    assert arena(draw(inbox, old="<map", new='<!DOCTYPE map SYSTEM "absent.dtd"><map'))
    declared = '<!DOCTYPE map [<!ENTITY x SYSTEM "../private.tsx">]><map'
    with pytest.raises(FileError, match="entities"):
        arena(draw(inbox, old="<map", new=declared))


@pytest.mark.parametrize("level", ["../private.tmx", "{}/private.tmx"])
def test_a_scenario_cannot_name_a_map_outside_its_folder(inbox, level):
    path = inbox / "puzzle.toml"
    path.write_text(f"version = 1\ngame = 'tash-kalar'\nlevel = '{level.format(inbox.parent)}'")
    with pytest.raises(FileError, match=OUTSIDE):
        open_scenario(path)


def test_the_members_of_an_archive_are_never_written(inbox):
    cards = json.dumps(invented.POKEMON_CARDS["aap"])
    with zipfile.ZipFile(inbox / "cards.zip", "w") as archive:
        for name in ("../out.json", f"{inbox.parent}/out.json"):
            archive.writestr(name, cards)
    before = set(inbox.parent.rglob("*"))
    assert import_cards([inbox / "cards.zip"]).new == 1
    assert set(inbox.parent.rglob("*")) == before


@needs_links
def test_an_import_does_not_follow_a_link_out_of_its_folder(inbox):
    invented.write(inbox / "own.json", invented.POKEMON_CARDS["aap"])
    private = invented.write(inbox.parent / "private.json", invented.POKEMON_CARDS["aa1"])
    (inbox / "link.json").symlink_to(private)
    imported = import_cards([inbox])
    assert imported.new == 1
    assert [each.cause for each in imported.skipped] == ["a link that leads out of the folder"]


def test_a_zip_that_is_damaged_in_its_first_bytes_is_an_error(inbox):
    with zipfile.ZipFile(inbox / "cards.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.json", "[]" * 99)
    content = bytearray((inbox / "cards.zip").read_bytes())
    content[30 + len("a.json")] = 255
    (inbox / "cards.zip").write_bytes(content)
    with pytest.raises(FileError, match="damaged"):
        import_cards([inbox / "cards.zip"])


@pytest.mark.parametrize("title", ["../../out", r"..\..\out", "C:out", ".."])
def test_a_title_does_not_choose_the_folder_of_its_file(home, title):
    catalogue = invented.catalogue("magic")
    path = keep(read_list(f"Name: {title}\n40 Forest", catalogue), catalogue)[1]
    assert path.resolve().parent == (home / "decks" / "magic").resolve()


def test_a_name_is_not_a_format(run, inbox):
    name, save = "{0.__class__} %s <b>", json.loads(json.dumps(samples.save("magic", 0)))
    save["setup"]["seats"][0]["name"] = name
    (inbox / "save.json").write_text(json.dumps(save))
    assert name in run("replay", inbox / "save.json").out


def test_a_file_cannot_send_commands_to_the_terminal(run, inbox):
    (inbox / "a.toml").write_text('version = 1\ngame = "\\u001b[2Jx"')
    assert "unknown game ` [2jx`" in run("scenario", inbox / "a.toml", status=2).err
