"""The readers against hostile and damaged input: a fuzzer, and the cost of the worst cases."""
