"""Drills: a few positions a day from a player's worst mistakes, each back before it fades."""
