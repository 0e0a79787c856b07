"""Race now: finding an opponent, and the rating that those races move."""
