"""The XML of a map and its tilesets, within limits that they share."""

from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.engine import bounds
from game.engine.errors import DataError
from game.engine.files import blaming, read_text
from game.engine.flaws import explained
from game.engine.language import _

MOST_BYTES = 2**20
MOST_ELEMENTS = 20_000

_CUT_SHORT = {
    expat.errors.codes[cause]
    for cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN)
}


class Markup:
    def __init__(self) -> None:
        self._elements = self._depth = 0
        self._builder = TreeBuilder()

    def read(self, path: Path, tag: str) -> Element:
        with blaming(path):
            root = self._parse(read_text(path, MOST_BYTES).lstrip())
            if root.tag != tag:
                message = _("it holds a <{found}> where Tiled writes a <{wanted}>")
                raise DataError(message.format(found=root.tag, wanted=tag))
        return root

    def _parse(self, text: str) -> Element:
        self._builder, self._depth = TreeBuilder(), 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._builder.data
        parser.StartDoctypeDeclHandler = _check_doctype
        try:
            parser.Parse(text, True)
        except expat.ExpatError as error:
            if error.code in _CUT_SHORT:
                cause = _("the file is cut short at line {n}").format(n=error.lineno)
                raise DataError(cause) from error
            raise DataError(_("not valid XML: {cause}").format(cause=explained(error))) from error
        return self._builder.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        if self._elements > MOST_ELEMENTS:
            raise DataError(_("it holds more than {n} XML elements").format(n=MOST_ELEMENTS))
        if self._depth > bounds.DEEPEST:
            raise bounds.too_deep()
        self._builder.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._builder.end(tag)


def _check_doctype(_name: str, _system: str | None, _public: str | None, declares: int) -> None:
    """Old versions of Tiled name a document type, which is never fetched. None declares any."""
    if declares:
        raise DataError(_("XML that declares a document type or entities is not read"))
