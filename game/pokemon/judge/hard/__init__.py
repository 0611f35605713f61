"""What Pokémon brings to the `hard` level: rules of thumb, and the plans that it plays out."""
