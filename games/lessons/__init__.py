"""Lessons: small positions to play, then whole deals with a guide. They store no game."""
