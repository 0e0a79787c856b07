"""The searches' inner loops, which Numba compiles. docs/solver.md has the method and proofs.

Nothing here allocates memory or reads the clock. The callers do both, between short runs.
"""
