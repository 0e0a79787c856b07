from django.urls import path, register_converter
from django.urls.converters import StringConverter

from games.core import friends, live
from games.core.features import Feature, Part
from games.core.records import Records
from games.models.race import RACE_ID_PATTERN
from games.play.spoilers import Spoilers
from games.races import api, dealing, demo, parts, record, schema, spoilers, views
from games.races.computers import preparing, review
from games.races.constants import LIST_TOPIC
from games.races.kind import RaceKind
from games.races.rated import ratings
from games.races.rated import record as rated_record
from games.races.rated import views as rated_views
from games.races.socket import ListSocket, RaceSocket


class RaceIdConverter(StringConverter):
    regex = RACE_ID_PATTERN


class ActionConverter(StringConverter):
    regex = "|".join(schema.ACTIONS)


register_converter(RaceIdConverter, "race")
register_converter(ActionConverter, "race_action")

feature = Feature(
    kind=RaceKind(),
    spoilers=Spoilers(
        why_withheld=spoilers.why_withheld,
        why_declined=spoilers.why_declined,
        why_secret=spoilers.why_secret,
        look_warning=spoilers.look_warning,
        accept_look=spoilers.accept_look,
    ),
    records=Records(
        exported=record.exported,
        before_merge=record.hand_over,
        before_erase=record.withdraw,
        # A race's own watchers have it read again within seconds.
        player_changed=lambda: live.changed(LIST_TOPIC),
        figures=rated_record.figures,
        tiles=rated_record.tiles,
        head_to_head=record.head_to_head,
    ),
    chores=[preparing.tidy, dealing.tidy, ratings.catch_up_everyone],
    secret_paths=[r"races/(?=[\w-]{12})"],  # whoever has a race's id can join it
    adds_keys=schema.ADDED_KEYS,
    urls=[
        path("races", views.races, name="races"),
        path("races/now", rated_views.race_now),
        path("races/<race:race_id>/computers/<int:seat_id>", review.page),
        path("races/<race:race_id>", views.race, name="race"),
        path("races/<race:race_id>/screen", views.race, {"big_screen": True}, name="race-screen"),
        path("races/<race:race_id>/results", views.race, {"this_round": True}),
        path("races/<race:race_id>/results.csv", views.results_csv),
        path("races/<race:race_id>/<race_action:action>", views.act),
        path("api/races", api.open_race),
        path("api/races/now", api.race_now),
        path("api/races/<race:race_id>", api.state),
        path("api/races/<race:race_id>/rating", api.rating),
        path("api/races/<race:race_id>/<race_action:action>", api.act),
    ],
    sockets={r"^ws/races$": ListSocket, rf"^ws/races/(?P<race_id>{RACE_ID_PATTERN})$": RaceSocket},
    links=[friends.link("/races")],
    parts=[
        Part("friends head", "races/head.html"),
        Part("new game", "races/new_game.html", 60),
        Part("friends top", parts.race_now),
        Part("friends lead", parts.form),
        Part("friends", parts.lists, 10),
        Part("friends", rated_views.best_racers, 90),
        Part("statistics", rated_record.stats_section),
        Part("player", rated_record.profile_section),
        Part("members", parts.of_club, 10),
        Part("review buttons", parts.in_review),
    ],
    members_topics=lambda: [LIST_TOPIC],
    demo=demo.add,
)
