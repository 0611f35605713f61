"""The scenes of lessons, puzzles and progress."""
