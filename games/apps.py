from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from games.core import features
from games.feature_list import FEATURES
from games.moderation import reviewers


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from games.core import converters  # noqa: F401
        from games.moderation import own_games
        from games.play import kinds, ordinary

        # The site's own comes first: at a login, it settles the results that the others count.
        _add(features.Feature(kind=ordinary.Ordinary(), records=own_games.RECORDS), is_on=True)
        for name in FEATURES:
            _add(import_module(f"games.{name}.feature").feature, is_on=name in settings.FEATURES)
        for feature in features.every:
            if feature.kind:
                kinds.register(feature.kind)
        post_migrate.connect(reviewers.create_group, sender=self)


def _add(feature: features.Feature, *, is_on: bool) -> None:
    features.every.append(feature)
    if is_on:
        features.switched_on.append(feature)
