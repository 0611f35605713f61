"""The deck lab: one deck against others, for hundreds of games."""
