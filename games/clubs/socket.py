"""Telling a club's pages that its members or their results have changed."""

from django.http import HttpRequest

from games.clubs import changes, roster
from games.core.players import current_player
from games.core.sockets.changes import ChangeSocket
from games.play import features


class ClubSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        slug = self.scope["url_route"]["kwargs"]["slug"]
        self.topic = changes.topic(roster.for_member(slug, current_player(request)).club)
        self.other_topics = [topic for each in features.every() for topic in each.club_topics()]
