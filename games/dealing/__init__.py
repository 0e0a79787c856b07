"""Starting games."""
