"""Putting the solver to work for players, without slowing anyone's moves."""
