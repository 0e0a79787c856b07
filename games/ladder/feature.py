from django.urls import path
from django.utils.translation import pgettext_lazy

from games.core import live
from games.core.features import Feature, Link, Part
from games.core.records import Records
from games.ladder import demo, entries, record, schema, spoilers, views
from games.ladder.kind import Ladder
from games.ladder.socket import TOPIC, LadderSocket
from games.play.spoilers import Spoilers

feature = Feature(
    kind=Ladder(),
    spoilers=Spoilers(
        why_declined=spoilers.why_declined,
        look_warning=spoilers.look_warning,
        accept_look=spoilers.resign_own,
    ),
    records=Records(
        exported=record.exported,
        before_merge=record.hand_over,
        before_erase=record.withdraw,
        player_changed=lambda: live.changed(TOPIC),
        figures=record.figures,
        tiles=record.tiles,
    ),
    chores=[entries.catch_up_all],
    adds_keys=schema.ADDED_KEYS,
    urls=[
        path("ladder", views.page, name="ladder"),
        path("ladder/start", views.start),
        path("api/ladder", views.standing),
    ],
    sockets={r"^ws/ladder$": LadderSocket},
    links=[Link(pgettext_lazy("navigation", "Ladder"), "/ladder", "ladder")],
    parts=[Part("statistics", record.stats_section), Part("members", views.club_section)],
    members_topics=lambda: [TOPIC],
    demo=demo.add,
)
