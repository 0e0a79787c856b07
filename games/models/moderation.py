"""Flags, and the record of what admins do."""
