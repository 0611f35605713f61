"""English and Italian: gettext over the catalogues in `assets/locale`."""

import gettext
import io
from functools import cache

import polib

from game.engine.bundled import ASSETS

LANGUAGES = {"en": "English", "it": "Italiano"}

_current = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    # Compiled on first use, so that no generated file can fall behind its source.
    source = polib.pofile(str(ASSETS / "locale" / f"{language}.po"))
    return gettext.GNUTranslations(io.BytesIO(source.to_binary()))


def set_language(language: str) -> None:
    global _current
    _catalogue(language)
    _current = language


def current_language() -> str:
    return _current


def _(message: str) -> str:
    return _catalogue(_current).gettext(message)


def quoted(text: str) -> str:
    return _("“{text}”").format(text=text)


def translated(message: str, language: str) -> str:
    return _catalogue(language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_current).ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a message that is translated later, when it is shown."""
    return message
