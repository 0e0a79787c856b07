from django.urls import path

from games.challenges import (
    api,
    choosing,
    comparing,
    demo,
    notices,
    outgoing,
    parts,
    record,
    results,
    schema,
    sending,
    spoilers,
    views,
)
from games.challenges.kind import ChallengeKind
from games.challenges.socket import ChallengeSocket
from games.core import friends, live
from games.core.features import Feature, Part
from games.core.records import Records
from games.models.game import ID_PATTERN
from games.play.spoilers import Spoilers

feature = Feature(
    kind=ChallengeKind(),
    spoilers=Spoilers(
        why_withheld=spoilers.why_withheld,
        look_warning=spoilers.look_warning,
        accept_look=spoilers.accept_look,
    ),
    records=Records(
        exported=record.exported,
        before_merge=record.hand_over,
        before_erase=record.withdraw,
        player_changed=lambda: live.changed(results.ANY_NAME),
        head_to_head=record.head_to_head,
    ),
    chores=[sending.forget_empty_challenges],
    secret_paths=[r"challenges/(?=[\w-]{16})"],  # whoever has a challenge's id can answer it
    adds_keys=schema.ADDED_KEYS,
    urls=[
        path("challenges", views.own),
        path("challenges/new", choosing.page),
        path("challenges/<game:challenge_id>", views.page),
        path("challenges/<game:challenge_id>/compare", comparing.page),
        path("api/challenges", api.send),
        path("api/challenges/seen", api.dismiss),
        path("api/challenges/outgoing/<game:game_id>", api.delivery),
        path("api/challenges/outgoing/<game:game_id>/cancel", api.cancel),
        path("api/challenges/<game:challenge_id>", api.table),
        path("api/challenges/<game:challenge_id>/ghost", api.ghost),
    ],
    sockets={rf"^ws/challenges/(?P<challenge_id>{ID_PATTERN})$": ChallengeSocket},
    links=[friends.link("/challenges", waits=notices.any_unseen)],
    parts=[
        Part("table", "challenges/table_parts.html"),
        Part("friends top", notices.latest, 10),
        Part("review buttons", parts.review_offer),
        Part("player buttons", "challenges/profile_button.html"),
        Part("friends", parts.of_player, 20),
        Part("members", parts.of_club, 20),
    ],
    members_topics=lambda: [results.ANY_NEW],
    demo=demo.add,
    describe=outgoing.describe,
)
