from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.models.race import RACE_ID_PATTERN
from games.races import actions, api, views


class RaceIdConverter(StringConverter):
    regex = RACE_ID_PATTERN


class ActionConverter(StringConverter):
    regex = "|".join(actions.NAMES)


register_converter(RaceIdConverter, "race")
register_converter(ActionConverter, "race_action")

urlpatterns = [
    path("races", views.races, name="races"),
    path("races/<race:race_id>", views.race, name="race"),
    path("races/<race:race_id>/screen", views.race, {"big_screen": True}, name="race-screen"),
    path("races/<race:race_id>/<race_action:action>", views.act),
    path("api/races", api.open_race),
    path("api/races/<race:race_id>", api.state),
    path("api/races/<race:race_id>/<race_action:action>", api.act),
]
