"""Simulated players and their games, for trying the admin on an empty site."""
