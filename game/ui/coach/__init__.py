"""Hints and reviews, and the pointer that shows a move on any table."""
