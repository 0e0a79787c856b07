"""Changing whose games they are: a guest's become an account's, or nobody's."""
