"""What the coach says at each table: a move in words, and what it is good for."""
