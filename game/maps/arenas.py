"""Tash-Kalar's arenas: which squares exist, and what each is for. See `docs/maps.md`."""

from collections.abc import Collection
from pathlib import Path
from string import ascii_lowercase

from game.engine.bundled import LEVELS
from game.engine.errors import DataError
from game.engine.files import Data, blaming
from game.engine.language import _
from game.engine.rules import one_of
from game.maps.tiled import Tile, read_map

LONGEST_SIDE = 15
SQUARE = "square"

_LONGEST_NAME = 100
_FLOOR = (SQUARE, "red", "green")


def read_arena(path: Path, roles: Collection[str]) -> Data:
    """The arena's name, and the squares of each role that it uses, from a1 along the rows."""
    plan = read_map(path, LONGEST_SIDE, LEVELS / "arenas")
    found: dict[str, set[str]] = {role: set() for role in roles}
    with blaming(path):
        marks = []
        for tile in plan.tiles:
            square = f"{ascii_lowercase[tile.x]}{plan.height - tile.y}"
            marks.append((tile, square, _role(tile, square, roles)))
        floor = {square for _tile, square, role in marks if role in _FLOOR}
        if not floor:
            raise DataError(_("the map has no squares: paint some with the `square` tile"))
        for tile, square, role in marks:
            if square not in floor:
                cause = _("`{role}` is off the arena's squares").format(role=role)
                raise _fault(tile, square, cause)
            found[role].add(square)
    found[SQUARE] = floor
    return {
        "name": str(plan.properties.get("name") or path.stem)[:_LONGEST_NAME],
        "roles": {
            role: sorted(squares, key=lambda name: (int(name[1:]), name[0]))
            for role, squares in found.items()
            if squares
        },
    }


def _role(tile: Tile, square: str, roles: Collection[str]) -> str:
    role = str(tile.properties.get("role") or "").strip().casefold()
    if not role:
        raise _fault(tile, square, _("the tile has no `role` property"))
    try:
        return one_of(role, list(roles), _("unknown role"))
    except DataError as error:
        raise _fault(tile, square, str(error)) from error


def _fault(tile: Tile, square: str, cause: str) -> DataError:
    return DataError(
        _("layer `{layer}`, square {square}: {cause}").format(
            layer=tile.layer, square=square, cause=cause
        )
    )
