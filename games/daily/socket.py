"""Telling a date's pages that its leaderboard has changed."""

import asyncio
from datetime import date

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.sockets.base import Socket
from games.daily import dates, leaderboard

# A page that is told fetches itself again. So pages are told in turn, which caps the fetches that
# a process causes however many are watching, and each then rests while further wins pile up.
TURN_SECONDS = 0.15
REST_SECONDS = 1

_turn = asyncio.Lock()


class LeaderboardSocket(Socket):
    _greeted = False

    def admit(self, request: HttpRequest) -> None:
        try:
            day = date.fromisoformat(self.scope["url_route"]["kwargs"]["day"])
        except ValueError:
            raise Refusal("malformed", _("There is no such date.")) from None
        dates.check_playable(day)
        self.topic = leaderboard.topic(day)

    async def refresh(self) -> None:
        if not self._greeted:
            # Something may have changed since the page was drawn. Waiting for a turn here would
            # leave the socket unread, so the greeting goes the way of any other nudge.
            self._greeted = True
            self.nudged()
            return
        async with _turn:
            if not self._open:
                return
            self._stale = False  # this message covers the nudges that came while it queued
            await self.send_json({"type": "changed"})
            await asyncio.sleep(TURN_SECONDS)
        await asyncio.sleep(REST_SECONDS)
