from django.urls import include, path, re_path, register_converter
from django.urls.converters import StringConverter

from games.models.game import ID_PATTERN
from games.views import game_api, play, preferences


class GameIdConverter(StringConverter):
    regex = ID_PATTERN


register_converter(GameIdConverter, "game")

urlpatterns = [
    path("", play.home, name="home"),
    re_path(r"^deal/(?P<number>[0-9]{1,20})$", play.numbered_deal, name="deal"),
    path("games/<game:game_id>", play.game, name="game"),
    path("api/games", game_api.deal),
    path("api/games/<game:game_id>", game_api.state),
    path("api/games/<game:game_id>/commands", game_api.commands),
    path("api/games/<game:game_id>/verdict", game_api.verdict),
    path("api/preferences", preferences.preferences),
    path("", include("games.views.review")),
    path("", include("games.views.history")),
    path("", include("games.views.daily")),
    path("", include("games.views.site")),
]
