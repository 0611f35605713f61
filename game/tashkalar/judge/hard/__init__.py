"""What Tash-Kalar brings to the `hard` level: a learnt evaluation, and plans for a whole turn."""
