"""The deck lab's scenes: choosing the opponents, and what came of the games."""
