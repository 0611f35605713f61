import base64
import gzip
import struct
import zlib

import pytest

from game.engine.errors import FileError
from game.maps.tiled import read_map
from tests.maps.drawing import SHEET, TILESET, draw, layer

GIDS = (1, 1, 0, 2, 1, 1)
FLOOR = {(0, 0): "square", (1, 0): "square", (0, 1): "red", (1, 1): "square", (2, 1): "square"}
CLASS = '<properties><property name="mood" type="class" propertytype="Mood"/></properties>'


def roles(path):
    return {(tile.x, tile.y): tile.properties["role"] for tile in read_map(path, 15).tiles}


def packed(gids, compression="", cut=None):
    compress = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)
    data = base64.b64encode(compress(struct.pack(f"<{len(gids)}L", *gids))[:cut]).decode()
    return layer(data, how=f'encoding="base64" compression="{compression}"')


@pytest.mark.parametrize(
    "floor",
    [layer(), layer("1,1,0,2,1,1"), packed(GIDS), packed(GIDS, "zlib"), packed(GIDS, "gzip")],
    ids=["csv", "one line", "base64", "zlib", "gzip"],
)
def test_every_layer_format_gives_the_same_tiles(tmp_path, floor):
    assert roles(draw(tmp_path, floor)) == FLOOR


@pytest.mark.parametrize("flags", [1 << 31, 1 << 30, 1 << 29, 7 << 29])
def test_a_flipped_or_turned_tile_keeps_its_properties(tmp_path, flags):
    assert roles(draw(tmp_path, layer(f"1,{1 | flags},0,\n{2 | flags},1,1"))) == FLOOR


def test_hidden_and_grouped_layers_count(tmp_path):
    assert roles(draw(tmp_path, f'<group name="All" visible="0">{layer()}</group>')) == FLOOR


def test_notes_and_pictures_are_ignored(tmp_path):
    extras = (
        f'<objectgroup><object id="1" template="gone.tx">{CLASS}</object></objectgroup>'
        '<imagelayer name="Photo" offsetx="1.5"><image source="gone.png"/></imagelayer>'
    )
    assert roles(draw(tmp_path, layer(), extras)) == FLOOR


@pytest.mark.parametrize("source", ["sets/tiles.tsx", r"sets\tiles.tsx"])
def test_an_external_tileset_is_found_from_the_map(tmp_path, source):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "tiles.tsx").write_text(f"<tileset {SHEET}")
    assert roles(draw(tmp_path, tileset=f'<tileset firstgid="1" source="{source}"/>')) == FLOOR


def test_a_second_tileset_numbers_its_tiles_after_the_first(tmp_path):
    tilesets = TILESET + TILESET.replace('firstgid="1"', 'firstgid="6"')
    assert roles(draw(tmp_path, layer("1,6,0,\n7,1,6"), tileset=tilesets)) == FLOOR


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</map>", "", "the file is cut short at line 9"),
        ("2,1,1", "2,1", "layer `Floor`: row 2 from the top has 2 tiles, not 3"),
        ("1,1,0,\n2,1,1", "1,1,\n0,2,1,1", "row 1 from the top has 2 tiles"),
        (",\n2,1,1", "", "layer `Floor`: it does not hold the 6 tiles"),
        ("2,1,1", "2,x,1", "row 2 from the top has `x`"),
        ("2,1,1", "2,1,6", "tile 6, in column 3 of row 2 from the top, is in no tileset"),
        ('infinite="0"', 'infinite="1"', "infinite"),
        ("orthogonal", "hexagonal", "hexagonal"),
        ('width="3"', 'width="16"', "16×2 tiles; each side must be from 1 to 15"),
        ('width="3"', 'width="wide"', "`width` of <map>"),
        ('"Floor" width="3"', '"Floor" width="2"', "not the size of the map"),
        ('"Floor"', '"Floor" offsetx="-8"', "layer `Floor` is shifted"),
        ('"Floor"', '"Floor" id="first"', "cannot be read.*first"),
        ("csv", "json", "Tile Layer Format"),
        ("<data", f"{CLASS}<data", "`mood` of <layer> `Floor` is a class"),
        ('<tile id="1">', f'<tile id="1">{CLASS}', "`mood` of <tile> `1` is a class"),
        (TILESET, '<tileset firstgid="1" source="gone.tsx"/>', "`gone.tsx`.*no such file"),
        (TILESET, '<tileset firstgid="1" source="small.tmx"/>', "<map> where Tiled writes"),
        (layer(), packed(GIDS[:5]), "does not hold the 6 tiles"),
        (layer(), packed(GIDS * 999, "zlib"), "does not hold the 6 tiles"),
        (layer(), packed(GIDS, "gzip", cut=-3), "does not hold the 6 tiles"),
        (layer(), packed(GIDS, "zstd"), "zstd compression"),
        (layer(), layer("!", how='encoding="base64"'), "layer `Floor`: its data is damaged"),
    ],
    ids=lambda value: value[:16],
)
def test_a_broken_map_is_refused_with_the_cause_and_the_place(tmp_path, old, new, cause):
    path = draw(tmp_path, old=old, new=new)
    with pytest.raises(FileError, match=cause) as caught:
        read_map(path, 15)
    assert caught.value.path == path
