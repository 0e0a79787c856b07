"""Putting the solver to work for players: hints, reviews and the solver's page."""
