from django.urls import path

from games.core import friends, live
from games.core.features import Feature, Part, Permission
from games.core.records import Records
from games.models import Action
from games.models.game import ID_PATTERN
from games.play.spoilers import Spoilers
from games.tournaments import (
    api,
    changes,
    demo,
    lists,
    parts,
    record,
    schema,
    spoilers,
    totals,
    views,
)
from games.tournaments.kind import TournamentKind
from games.tournaments.socket import ANY_NAME, CLUB_LISTS, TournamentSocket

feature = Feature(
    kind=TournamentKind(),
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
        player_changed=lambda: live.changed(ANY_NAME),
        wins=parts.public_wins,
    ),
    chores=[totals.catch_up, changes.repeat_ended],
    permissions=[
        Permission(
            "delete_tournament",
            "Cancel tournaments",
            [Action.Kind.CANCEL_TOURNAMENT, Action.Kind.SEE_TOURNAMENT],
        ),
    ],
    secret_paths=[r"tournaments/(?=[\w-]{16})"],  # whoever has a tournament's id may enter it
    adds_keys=schema.ADDED_KEYS,
    urls=[
        path("tournaments", views.index),
        path("tournaments/new", views.new),
        path("tournaments/<game:tournament_id>", views.page),
        path("tournaments/<game:tournament_id>/calendar.ics", views.event),
        path("tournaments/<game:tournament_id>/cancel", views.cancel),
        path("tournaments/<game:tournament_id>/weekly", views.weekly),
        path("api/tournaments", api.make),
        path("api/tournaments/<game:tournament_id>", api.results),
        path("api/tournaments/<game:tournament_id>/me", api.own_entry),
    ],
    sockets={rf"^ws/tournaments/(?P<tournament_id>{ID_PATTERN})$": TournamentSocket},
    links=[friends.link("/tournaments", waits=lists.any_waiting)],
    parts=[
        Part("friends", parts.of_player, 30),
        Part("club", parts.of_club),
        Part("player", parts.wins, 5),
    ],
    members_topics=lambda: [CLUB_LISTS],
    demo=demo.add,
)
