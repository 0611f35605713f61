"""A card's text box, cut into the lines that each hold an ability."""

import re
from dataclasses import dataclass

from game.collectible.phrases import Text
from game.engine.files import Data
from game.magic.model.terms import Wording

_REMINDER = re.compile(r" ?\([^()]*\)")
_ABILITY_WORDS = """Channel Chroma Domain Grandeur Hellbent Imprint Kinship Landfall Metalcraft
    Radiance Sweep Threshold Battalion Constellation Delirium Enrage Ferocious Formidable Heroic
    Inspired Magecraft Morbid Raid Rally Revolt Alliance"""
_ABILITY_WORD = re.compile(rf"^(?:{'|'.join(_ABILITY_WORDS.split())}) — ")
_QUOTATION = re.compile(r'["“](.*?)["”]')
_CLOSING = re.compile(r"([.,])(['\"]+)")


@dataclass(frozen=True, slots=True)
class Line:
    words: str
    """What the grammar reads."""
    wording: Wording


def lines_of(record: Data) -> list[Line]:
    english = _paragraphs(record.get("text") or "")
    italian = _paragraphs(record.get("it", {}).get("text") or "")
    if len(italian) != len(english):
        italian = [""] * len(english)
    return [
        Line(_plain(text), Wording(text, it)) for text, it in zip(english, italian, strict=True)
    ]


def without_reminders(text: str) -> str:
    """Reminder text has no rules meaning (206.2)."""
    return _REMINDER.sub("", text).strip()


def _paragraphs(text: str) -> list[str]:
    """Modes belong to the line above."""
    lines = (each.strip() for each in without_reminders(text).splitlines())
    return re.split(r"\n(?!•)", joined) if (joined := "\n".join(filter(None, lines))) else []


def _plain(text: str) -> str:
    """A stop inside closing quotation marks ends the outer sentence too, so it moves outside."""
    text = text.replace("“", '"').replace("”", '"').replace("\n", " ")
    return _CLOSING.sub(r"\2\1", _ABILITY_WORD.sub("", text)).removesuffix(".") or text


def quoted_in(line: Wording, words: str) -> Wording:
    """The wording of an ability that this line has in quotation marks."""
    english, italian = (_QUOTATION.findall(each) for each in (line.text, line.it))
    pairs = zip(english, italian, strict=True) if len(english) == len(italian) else ()
    it = next((it for text, it in pairs if _plain(text.rstrip(",")) == words), "")
    return Wording(f"{words}.", it and f"{it.rstrip('.')}.")


def own_names(record: Data) -> list[Text]:
    """The longest first. A legend also goes by the first words of its name (201.4c)."""
    name = record["name"]
    names = [name]
    if "Legendary" in record["supertypes"] or "Planeswalker" in record["types"]:
        words = name.partition(",")[0].split()
        short = (" ".join(words[:n]) for n in range(len(words), 0, -1))
        names += [each for each in short if each.split()[-1][0].isupper() and each != "The"]
    return [each for each in map(Text, names) if each]
