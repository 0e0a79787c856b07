"""The languages that the site speaks, and which one a player gets."""
