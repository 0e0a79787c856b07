"""Telling the daily's pages that a ranking has changed."""

from datetime import date

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.sockets.changes import ChangeSocket
from games.daily import dates, leaderboard


class LeaderboardSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        try:
            day = date.fromisoformat(self.scope["url_route"]["kwargs"]["day"])
        except ValueError:
            raise Refusal("malformed", _("There is no such date.")) from None
        dates.check_playable(day)
        self.topic = leaderboard.topic(day)


class StandingsSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        self.topic, *self.other_topics = leaderboard.open_topics()
