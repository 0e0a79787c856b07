"""Sending a finished deal to friends, who play it in their own time."""
