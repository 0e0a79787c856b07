"""The daily deal and its contest. docs/player/daily.md gives the rules."""
