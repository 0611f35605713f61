"""Long seeded runs that look for exceptions and leaks. `docs/soak.md` describes them."""
