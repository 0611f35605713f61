"""The rules reference and the card gallery."""
