"""Maps from the Tiled editor, read with pytmx.

pytmx accepts short rows and unknown tiles, and fails on other faults without saying where, so
the XML is checked before pytmx sees it. No image is opened.
"""

import base64
import os
import zlib
from collections.abc import Container, Iterable
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.engine.errors import DataError, FileError
from game.engine.files import Data, blaming, named_by
from game.engine.language import _
from game.maps.markup import Markup

MOST_TILESETS = 16
MOST_LAYERS = 64

_GID_BYTES = 4
_READ = {
    "map": ("width height tilewidth tileheight", "properties tileset group layer"),
    "tileset": ("name firstgid tilewidth tileheight", "properties tile"),
    "group": ("id name offsetx offsety", "properties group layer"),
    "layer": ("id name width height offsetx offsety", "properties data"),
    "data": ("encoding compression", "tile"),
    "tile": ("id gid", "properties"),
    "properties": ("", "property"),
    "property": ("name type value", ""),
}
"""The attributes and the children that count, of each element."""


class Tile(NamedTuple):
    layer: str
    x: int
    y: int
    """Counted from 0 at the top left, as Tiled's status bar shows them."""
    properties: Data


class Map(NamedTuple):
    width: int
    height: int
    properties: Data
    tiles: tuple[Tile, ...]
    """Of every tile layer, hidden ones too."""


class Plan(NamedTuple):
    width: int
    height: int
    """In pixels."""
    properties: Data
    root: Element


def read_map(path: Path, longest_side: int, spares: Path | None = None) -> Map:
    """A tileset that is not in or under the map's folder is taken from `spares`, if there."""
    with blaming(path):
        markup = Markup()
        root = markup.read(path, "map")
        width, height = _check_grid(root, longest_side)
        _check_count(root.iter("tileset"), MOST_TILESETS, _("the map has more than {n} tilesets"))
        _check_count(root.iter("layer"), MOST_LAYERS, _("the map has more than {n} tile layers"))
        _embed_tilesets(root, path, spares, markup)
        known = _tile_ids(root.findall("tileset"))
        _keep_what_is_read(root)
        _check_properties(root)
        for layer in (*root.iter("group"), *root.iter("layer")):
            _check_unshifted(layer)
        for layer in root.iter("layer"):
            _check_layer(layer, width, height)
        loaded = _load(root)
        tiles = tuple(_tiles(loaded, known))
        return Map(width, height, loaded.properties, tiles)


def read_plan(path: Path, longest_side: int) -> Plan:
    """A map for the sake of its objects. Its tiles and tilesets are not read."""
    with blaming(path):
        root = Markup().read(path, "map")
        columns, rows = _check_grid(root, longest_side)
        width, height = columns * _number(root, "tilewidth"), rows * _number(root, "tileheight")
        if not width * height:
            raise DataError(_("the map's tiles have no size: set one in Map Properties"))
        bare = Element(root.tag, root.attrib)
        bare.extend(root.findall("properties"))
        _keep_what_is_read(bare)
        _check_properties(bare)
        return Plan(width, height, _load(bare).properties, root)


def _label(node: Element) -> str:
    name = node.get("name") or node.get("id")
    return f"<{node.tag}> `{name}`" if name else f"<{node.tag}>"


def _number(node: Element, key: str, default: str = "") -> int:
    text = node.get(key, default).strip()
    if not text.isdecimal() or len(text) > 10:
        raise DataError(
            _("`{key}` of {place} is missing or is not a whole number").format(
                key=key, place=_label(node)
            )
        )
    return int(text)


def _check_grid(root: Element, longest_side: int) -> tuple[int, int]:
    if root.get("infinite", "0") != "0" or root.find(".//chunk") is not None:
        raise DataError(_("the map is infinite: clear Infinite in Map Properties"))
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise DataError(
            _("the map is {orientation}: make it orthogonal in Map Properties").format(
                orientation=root.get("orientation")
            )
        )
    width, height = _number(root, "width"), _number(root, "height")
    if not (0 < width <= longest_side and 0 < height <= longest_side):
        raise DataError(
            _("the map is {width}×{height} tiles; each side must be from 1 to {most}").format(
                width=width, height=height, most=longest_side
            )
        )
    return width, height


def _embed_tilesets(root: Element, path: Path, spares: Path | None, markup: Markup) -> None:
    for tileset in root.findall("tileset"):
        source = tileset.attrib.pop("source", None)
        if source is None:
            continue
        try:
            external = markup.read(_tileset_file(path, source, spares), "tileset")
        except FileError as error:
            raise DataError(
                _("its tileset `{source}` cannot be read: {cause}").format(
                    source=source, cause=error.cause
                )
            ) from error
        tileset.attrib = external.attrib | tileset.attrib
        tileset.extend(external)


def _tileset_file(path: Path, source: str, spares: Path | None) -> Path:
    found = named_by(path, source)
    if spares is not None and (found is None or not os.path.lexists(found)):
        name = PureWindowsPath(source).name
        found = next((each for each in spares.glob("*.tsx") if each.name == name), found)
    if found is None:
        message = _("`{name}` is not a file in this one’s folder, or under it: copy it there")
        raise DataError(message.format(name=source))
    return found


def _check_count(nodes: Iterable[Element], most: int, message: str) -> None:
    if len(list(nodes)) > most:
        raise DataError(message.format(n=most))


def _tile_ids(tilesets: Iterable[Element]) -> list[Container[int]]:
    known: list[Container[int]] = []
    for tileset in tilesets:
        first = _number(tileset, "firstgid")
        known.append({first + _number(tile, "id") for tile in tileset.findall("tile")})
        # A collection of images has only the tiles that it lists; a sheet has all of its cells.
        if tileset.find("image") is not None:
            known.append(range(first, first + _number(tileset, "tilecount", "0")))
    return known


def _keep_what_is_read(node: Element) -> None:
    """Artwork must not make a good map fail. And pytmx sets any attribute on its own objects,
    and opens the file of a tileset wherever it finds one."""
    attributes, children = (words.split() for words in _READ[node.tag])
    node.attrib = {key: value for key, value in node.items() if key in attributes}
    node[:] = [child for child in node if child.tag in children]
    for child in node:
        _keep_what_is_read(child)


def _check_properties(root: Element) -> None:
    for owner in root.iter():
        for entry in owner.findall("properties/property"):
            if entry.get("type") == "class":
                raise DataError(
                    _(
                        "the property `{name}` of {place} is a class, which the game cannot "
                        "read: remove it, or give it a plain type"
                    ).format(name=entry.get("name"), place=_label(owner))
                )


def _check_unshifted(layer: Element) -> None:
    """A shifted layer would show its tiles on other squares than those that they are on."""
    if any(layer.attrib.pop(key, "0").strip("-0.") for key in ("offsetx", "offsety")):
        raise DataError(
            _("layer `{layer}` is shifted: set its offset to 0").format(layer=layer.get("name", ""))
        )


def _check_layer(layer: Element, width: int, height: int) -> None:
    try:
        if (_number(layer, "width"), _number(layer, "height")) != (width, height):
            raise DataError(_("it is not the size of the map"))
        data = layer.find("data")
        if data is None or data.get("encoding") not in (None, "csv", "base64"):
            raise DataError(_("set Tile Layer Format to CSV or Base64 in Map Properties"))
        if data.get("encoding") is None:
            # Tiled's XML format, which pytmx no longer reads.
            gids = [str(_number(tile, "gid", "0")) for tile in data.findall("tile")]
            data.clear()
            data.set("encoding", "csv")
            data.text = ",".join(gids)
        if data.get("encoding") == "csv":
            cells = _csv_cells(data.text or "", width)
            data.text, count = ",".join(cells), len(cells)
        else:
            count = _packed_count(data, width * height)
        if count != width * height:
            raise DataError(
                _("it does not hold the {wanted} tiles of a {width}×{height} map").format(
                    wanted=width * height, width=width, height=height
                )
            )
    except DataError as error:
        raise DataError(
            _("layer `{layer}`: {cause}").format(layer=layer.get("name", ""), cause=error)
        ) from error


def _csv_cells(text: str, width: int) -> list[str]:
    lines = [line.strip().removesuffix(",") for line in text.splitlines() if line.strip()]
    rows = [[cell.strip() for cell in line.split(",")] for line in lines]
    for number, row in enumerate(rows, 1):
        # Other tools than Tiled write a whole layer on one line.
        if len(row) != width and len(rows) > 1:
            raise DataError(
                _("row {n} from the top has {count} tiles, not {width}").format(
                    n=number, count=len(row), width=width
                )
            )
        for cell in row:
            if not cell.isdecimal() or len(cell) > 10:
                raise DataError(
                    _("row {n} from the top has `{cell}` in place of a tile number").format(
                        n=number, cell=cell[:20]
                    )
                )
    return [cell for row in rows for cell in row]


def _packed_count(data: Element, wanted: int) -> int:
    compression = data.get("compression")
    if compression not in (None, "", "zlib", "gzip"):
        raise DataError(
            _("{compression} compression cannot be read: choose zlib, gzip or none").format(
                compression=compression
            )
        )
    try:
        packed = base64.b64decode("".join((data.text or "").split()), validate=True)
        if compression:
            unpacker = zlib.decompressobj(zlib.MAX_WBITS + (16 if compression == "gzip" else 0))
            # Stops just past the right size, however much the data would unpack to.
            packed = unpacker.decompress(packed, (wanted + 1) * _GID_BYTES)
            if not unpacker.eof or unpacker.unused_data:
                return 0
    except (ValueError, zlib.error) as error:
        raise DataError(_("its data is damaged: {cause}").format(cause=error)) from error
    return 0 if len(packed) % _GID_BYTES else len(packed) // _GID_BYTES


def _load(root: Element) -> Any:
    # pytmx imports pygame, which is slow to load and greets on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    try:
        return pytmx.TiledMap(allow_duplicate_names=True).parse_xml(root)
    except Exception as error:  # pytmx has no error class of its own
        raise DataError(_("the map cannot be read: {cause}").format(cause=error)) from error


def _tiles(loaded: Any, known: list[Container[int]]) -> list[Tile]:
    tiles = []
    for layer in loaded.layers:
        if not hasattr(layer, "iter_data"):
            continue
        for x, y, gid in layer.iter_data():
            if not gid:
                continue
            number = loaded.tiledgidmap[gid]
            if not any(number in span for span in known):
                raise DataError(
                    _(
                        "layer `{layer}`: tile {tile}, in column {x} of row {y} from the top, "
                        "is in no tileset"
                    ).format(layer=layer.name, tile=number, x=x + 1, y=y + 1)
                )
            tiles.append(Tile(layer.name or "", x, y, loaded.get_tile_properties_by_gid(gid) or {}))
    return tiles
