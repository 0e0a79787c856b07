"""The coach: it studies each final game, and tells its player what they keep doing wrong."""
