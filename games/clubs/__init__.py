"""Private groups of accounts, which see each other's results. See docs/player/clubs.md."""
