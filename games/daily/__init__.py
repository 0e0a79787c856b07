"""The daily deal and its contest. docs/daily.md gives the rules."""
