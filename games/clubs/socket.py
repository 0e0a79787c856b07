"""Telling a club's pages that its members or their results have changed."""

from django.http import HttpRequest

from games.clubs import changes, roster
from games.core import features
from games.core.players import current_player
from games.core.sockets.changes import ChangeSocket


class ClubSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        slug = self.scope["url_route"]["kwargs"]["slug"]
        self.topic = changes.topic(roster.for_member(slug, current_player(request)).club)
        self.other_topics = [
            name for each in features.switched_on for name in each.members_topics()
        ]
