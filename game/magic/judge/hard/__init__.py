"""Magic's `hard` level: the plans that it weighs, and the quick player that plays them out."""
