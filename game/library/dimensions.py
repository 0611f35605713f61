"""Whether a picture is safe to decode, as its header tells: a small file can be a vast image."""

import struct

MOST_BYTES = 8 * 2**20
LONGEST_SIDE = 3000
"""In pixels. The hosts' largest pictures are about a third of it."""

_MOST_SCANS = 100
_MOST_SEGMENTS = 1000
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def is_picture(content: bytes) -> bool:
    """A PNG or a JPEG of a card's size. SDL would decode a dozen other formats if it were let."""
    try:
        sides = _png(content) or _jpeg(content)
    except struct.error:
        return False
    return len(content) <= MOST_BYTES and 0 < min(sides) <= max(sides) <= LONGEST_SIDE


def _png(content: bytes) -> tuple[int, ...]:
    is_png = content.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    return struct.unpack_from(">II", content, 16) if is_png else ()


def _jpeg(content: bytes) -> tuple[int, ...]:
    # Each scan of a progressive JPEG goes over the whole image again.
    if not content.startswith(b"\xff\xd8") or content.count(b"\xff\xda") > _MOST_SCANS:
        return (0,)
    at = 2
    for _segment in range(_MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", content, at)
        if lead != 0xFF or not (0xC0 <= marker <= 0xCF or 0xDB <= marker <= 0xFE):
            break
        if marker in _FRAMES:
            return struct.unpack_from(">HH", content, at + 5)
        at += 2 + length
    return (0,)
