"""Live races: from 2 to 50 players on one secret deal."""
