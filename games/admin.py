"""Django imports this at start-up, and so registers the admin's pages."""

import games.moderation.admin  # noqa: F401
