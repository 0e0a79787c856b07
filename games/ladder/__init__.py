"""The ladder: secret deals with no undo and no help, each harder, and one loss to the bottom."""
