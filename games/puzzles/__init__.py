"""Rated puzzles: positions to win in so many moves. docs/puzzles.md explains them."""
