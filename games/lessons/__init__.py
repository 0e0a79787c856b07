"""Short lessons, each a small position to play. They store no game."""
