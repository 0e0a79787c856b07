"""The host's part of the admin's overview."""
