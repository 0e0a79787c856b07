"""The searches' inner loops, which Numba compiles.

A card's *parent* is the next higher card of its suit. In the column K♦ 9♠ 8♠ 7♠:

- K♦ and 9♠ are *heads*: each is the highest card of a run, as the cards lie when a search starts.
- 8♠ and 7♠ are *riders*: each lies on its parent, and moves with it.
- K♦ is a *base*: it is at the bottom of a column that the rules would let it start.
- 9♠ is *fixed*: it is where it started, and is neither a base nor a rider in an exposed run.

To *park* a card is to move it to a cell. To *lay* it is to move it from there onto its parent.

Read state.py and steps.py for the game, verdict.py for verdicts, and par.py and bound.py for par.

Nothing here allocates memory or reads the clock. The callers do both, between short runs.
"""
