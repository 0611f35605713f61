"""Lessons and puzzles, for any game, with no window. `docs/lesson-files.md` has their format."""
