"""How `hard` plays Pokémon. `docs/ai.md` describes it."""
