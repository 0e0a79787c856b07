"""Tournaments: the same secret deals for every entrant, each tried once before a deadline."""
