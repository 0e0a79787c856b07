from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from games.moderation import reviewers

# At a login this settles which results stand, so it registers before the features that count them.
MODERATION = "games.moderation.own_games"
# Importing each registers a kind of game.
KINDS = (
    "games.play.ordinary",
    "games.daily.kind",
    "games.puzzles.kind",
    "games.races.kind",
    "games.ladder.kind",
    "games.challenges.kind",
)
# Importing each registers a feature that has no games of its own.
FEATURES = ("games.clubs.feature", "games.profiles.feature")
# Importing each adds to the end screen.
HIGHLIGHTS = ("games.daily.highlights",)


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        for module in ("games.core.converters", MODERATION, *KINDS, *FEATURES, *HIGHLIGHTS):
            import_module(module)
        post_migrate.connect(reviewers.create_group, sender=self)
