"""Django imports this at start-up, and so registers each feature's pages with the admin."""

import games.challenges.admin
import games.clubs.admin
import games.daily.admin
import games.moderation.admin
import games.races.admin  # noqa: F401
