"""The public page of an account. docs/player/clubs.md says what it shows."""
