"""A player's own record: history, statistics and exports, all derived from their games."""
