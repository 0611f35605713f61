"""What the parsers of TOML, XML and typed records say of a file, in the player's language.

They speak only English. Each message here is one of theirs, with its variable parts named, and
also serves to recognise it. One that is not here keeps its words, and its place is translated.
"""

import re
from collections.abc import Iterable
from functools import cache

from game.engine.bounds import DEEPEST
from game.engine.language import N_, _, current_language

_PLACES = (
    N_("{cause} (at line {line}, column {column})"),
    N_("{cause} (at end of document)"),
    N_("{cause}: line {line}, column {column}"),
    N_("{cause} - at `key` in `{path}`"),
    N_("{cause} - at `{path}`"),
)
_OF_RECORDS = (
    N_("Expected {kind}, got {other}"),
    N_("Expected {kind} >= {n}"),
    N_("Expected {kind} <= {n}"),
    N_("Expected {kind} > {n}"),
    N_("Expected {kind} < {n}"),
    N_("Expected {kind} that's a multiple of {n}"),
    N_("Expected {kind} of length >= {n}"),
    N_("Expected {kind} of length <= {n}"),
    N_("Expected {kind} of length {n}, got {found}"),
    N_("Expected {kind} of length {n}"),
    N_("Expected {kind} matching regex {pattern}"),
    N_("Object contains unknown field `{name}`"),
    N_("Object missing required field `{name}`"),
    N_("Invalid enum value {value}"),
    N_("Invalid value {value}"),
    N_("Number out of range"),
    N_("Invalid RFC3339 encoded date"),
)
_OF_TOML = (
    N_("Invalid value"),
    N_("Invalid statement"),
    N_("Invalid initial character for a key part"),
    N_("Invalid date or datetime"),
    N_("Invalid hex value"),
    N_("Expected '=' after a key in a key/value pair"),
    N_("Expected {mark} at the end of a table declaration"),
    N_("Expected {mark} at the end of an array declaration"),
    N_("Expected newline or end of document after a statement"),
    N_('Expected "{mark}"'),
    N_("Unclosed array"),
    N_("Unclosed inline table"),
    N_("Unterminated string"),
    N_("Unescaped '\\' in a string"),
    N_("Illegal character {mark}"),
    N_("Found invalid character {mark}"),
    N_("Cannot overwrite a value"),
    N_("Cannot declare {key} twice"),
    N_("Cannot mutate immutable namespace {key}"),
    N_("Cannot redefine namespace {key}"),
    N_("Duplicate inline table key {key}"),
)
_OF_XML = (
    N_("syntax error"),
    N_("not well-formed (invalid token)"),
    N_("mismatched tag"),
    N_("unclosed token"),
    N_("no element found"),
    N_("duplicate attribute"),
    N_("undefined entity"),
    N_("junk after document element"),
)
_KINDS = {
    "str": N_("a text"),
    "int": N_("a whole number"),
    "float": N_("a decimal number"),
    "bool": N_("`true` or `false`"),
    "array": N_("a list of values"),
    "object": N_("a table of keys"),
    "null": N_("no value"),
    "date": N_("a date"),
    "datetime": N_("a date"),
    "time": N_("a time of day"),
}
_PARTS = {"kind": r"`[\w |]+`", "other": r"`[\w |]+`", "line": r"\d+", "column": r"\d+"}
_PARTS |= {"path": r"\$[^`]*", "n": r"[-+.\de]+"}


def explained(error: object) -> str:
    message, places = str(error), list[tuple[str, dict[str, str]]]()
    if current_language() == "en":
        return message
    # A record within a record adds a place of its own.
    while len(places) < DEEPEST and (found := _recognised(message, _PLACES)):
        places.append(found)
        message = found[1].pop("cause")
    if found := _recognised(message, (*_OF_RECORDS, *_OF_TOML, *_OF_XML)):
        message = _(found[0]).format(**found[1])
    for place, parts in reversed(places):
        message = _(place).format(cause=message, **parts)
    return message


def _recognised(message: str, among: Iterable[str]) -> tuple[str, dict[str, str]] | None:
    for known in among:
        if found := _pattern(known).fullmatch(message):
            return known, {name: _part(name, text) for name, text in found.groupdict().items()}
    return None


@cache
def _pattern(known: str) -> re.Pattern[str]:
    def group(field: re.Match[str]) -> str:
        return f"(?P<{field[1]}>{_PARTS.get(field[1], '.*')})"

    return re.compile(re.sub(r"\\{(\w+)\\}", group, re.escape(known)), re.DOTALL)


def _part(name: str, text: str) -> str:
    if name not in ("kind", "other"):
        return text
    kinds = text.strip("`").split(" | ")
    return _(" or ").join(_(_KINDS[each]) if each in _KINDS else each for each in kinds)
