"""Checking that results are honest, and acting on those that are not."""
