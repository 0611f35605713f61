"""Small changes to a sample that keep most of its structure, so that readers get far into it."""

import copy
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any
from xml.etree import ElementTree

NUMBERS = (0, 1, -1, 2, 3, 7, 10, 20, 99, 999, 100_000, 10**9, 2**63, -(10**30))
TEXTS = (
    *("", " ", "-", "...", "*", "A", "B", "C", "0", "²", "٣", "ß", "İ", "\0", "\n", "\u202e", "🂡"),
    *("\x1b[2J", "{0}", "{name.__class__}", "%s%n", "<b>", "../../x", "/x", "CON", "W" * 190),
)
_OTHERS: tuple[Any, ...] = (None, True, False, 0.5, 1e308, [], {}, [[]], [{}], [""], {"": ""})
_WORD = re.compile(r"\{[^{}]*\}|[\w'’+−/-]+|\s+|.")

_Place = tuple[Any, Any]
"""A list or a table, and a key of it."""


def _places(data: Any) -> Iterator[_Place]:
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])


def _place(data: Any, random: Random) -> _Place:
    """By a walk from the top, so that a short table gets as much attention as a long one."""
    while True:
        key = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (isinstance(data[key], dict | list) and data[key]) or random.random() < 0.1:
            return data, key
        data = data[key]


def data(sample: Any, random: Random, donor: Any = None) -> Any:
    """Plain data, with values changed, dropped, repeated, or grafted from `donor`."""
    changed = copy.deepcopy(sample)
    grafts = list(_places(donor or sample))
    for _change in range(random.choice((1, 1, 1, 2, 3))):
        if not changed:
            break
        evenly = random.random() < 0.4
        owner, key = random.choice(list(_places(changed))) if evenly else _place(changed, random)
        alike = [each for each in grafts if type(each[0][each[1]]) is type(owner[key])]
        namesakes = [each for each in alike if each[1] == key]
        source, name = random.choice(random.choice((namesakes, alike)) or grafts)
        graft, way = copy.deepcopy(source[name]), random.random()
        if way < 0.12:
            del owner[key]
        elif way < 0.27 and isinstance(owner, list):
            owner[key:key] = [copy.deepcopy(owner[key])] * random.choice((1, 2, 9))
        elif way < 0.27:
            kin = [each for each, _key in grafts if isinstance(each, dict) and key in each]
            for field, value in random.sample(list(random.choice(kin or [owner]).items()), 1):
                owner[field] = copy.deepcopy(value)
        else:
            owner[key] = graft if way < 0.55 else _other(owner[key], random)
    return changed


def _other(value: Any, random: Random) -> Any:
    if random.random() < 0.25:
        return copy.deepcopy(random.choice((*_OTHERS, *NUMBERS[:4], *TEXTS[:3])))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice(NUMBERS)
    if isinstance(value, str):
        return random.choice(TEXTS) if random.random() < 0.5 else words(value, random, [value])
    return type(value)()


def words(sample: str, random: Random, corpus: Sequence[str]) -> str:
    """A text with a number changed, or a run of words dropped, repeated or taken from another."""
    own, other = _WORD.findall(sample), _WORD.findall(random.choice(corpus))
    start = random.randint(0, len(own))
    end = min(len(own), start + random.choice((0, 1, 1, 2, 4, 8)))
    way = random.random()
    counts = [at for at, word in enumerate(own) if re.search(r"\d|^(an?|two|three|X)$", word)]
    if way < 0.15 and counts:
        at, number = random.choice(counts), str(random.choice((*NUMBERS, "X", "٣", "²")))
        own[at] = re.sub(r"\d+|^\w+$", number, own[at], count=1)
    elif way < 0.55:
        # Two texts that share a word often make sense when they are crossed there.
        shared = [(a, b) for a, x in enumerate(own) for b, y in enumerate(other) if x == y != " "]
        here, there = random.choice(shared or [(start, 0)])
        own[here:] = other[there:]
    elif way < 0.7:
        own += [random.choice(" \n"), *other]
    elif way < 0.8:
        at = random.randint(0, len(other))
        own[start:end] = other[at : at + max(1, end - start)]
    else:
        own[start:end] = random.choice(([], own[start:end] * 3, [random.choice(TEXTS)]))
    return "".join(own)


def markup(sample: str, random: Random) -> str:
    """XML with an element moved, dropped or repeated, or an attribute or a text changed."""
    root = ElementTree.fromstring(sample)
    nodes = list(root.iter())
    node, other = random.choice([root] * 3 + nodes), copy.deepcopy(random.choice(nodes))
    way = random.random()
    if way < 0.2:
        node.insert(random.randint(0, len(node)), other)
    elif way < 0.3 and len(node):
        del node[random.randrange(len(node))]
    elif way < 0.55 and (texts := [each for each in nodes if (each.text or "").strip()]):
        node = random.choice(texts)
        cells = (node.text or "").split(",")
        for _cell in range(random.choice((1, 5, 60))):
            cells[random.randrange(len(cells))] = random.choice((*cells[1:9], "0", "1"))
        node.text = ",".join(cells)
    else:
        key = random.choice([*node.attrib, *other.attrib, "source", "layers", "type"])
        node.set(key, str(random.choice((*NUMBERS, *TEXTS, *other.attrib.values()))))
    return ElementTree.tostring(root, "unicode")


def damage(sample: bytes, random: Random) -> bytes:
    """As a bad disk or a broken download leaves a file."""
    changed = bytearray(sample)
    for _change in range(random.choice((1, 1, 2, 5))):
        # Headers and directories lie at the ends.
        near = min(random.randrange(120), len(changed))
        at = random.choice((random.randint(0, len(changed)), near, len(changed) - near))
        if random.random() < 0.1:
            del changed[at:]
        else:
            changed[at : at + 1] = [random.choice((0, 1, 127, 255, random.randrange(256)))]
    return bytes(changed)
