"""Lessons and puzzles, with no window. Private: the public names are those of `game.__all__`."""

__all__: list[str] = []
