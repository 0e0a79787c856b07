"""Rated puzzles: positions to win in so many moves. docs/player/puzzles.md explains them."""
