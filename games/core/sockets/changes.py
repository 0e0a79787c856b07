"""Telling pages that what they show has changed. static/js/live/ then fetches them again."""

import asyncio

from games.core.sockets.base import Socket

# A page that is told fetches itself again. So pages are told in turn, which caps the fetches that
# a process causes however many are watching, and each then rests while further changes pile up.
TURN_SECONDS = 0.15
REST_SECONDS = 1


class ChangeSocket(Socket):
    """Sends {"type": "changed"}. A subclass writes only `admit`."""

    _greeted = False
    _turn: asyncio.Lock

    def __init_subclass__(cls) -> None:
        # A queue for each sort of page, so that a crowd at one holds up no other.
        cls._turn = asyncio.Lock()

    async def refresh(self) -> None:
        if not self._greeted:
            # Something may have changed since the page was drawn. Waiting for a turn here would
            # leave the socket unread, so the greeting goes the way of any other nudge.
            self._greeted = True
            self.nudged()
            return
        async with self._turn:
            if not self._open:
                return
            self._stale = False  # this message covers the nudges that came while it queued
            await self.send_json({"type": "changed"})
            await asyncio.sleep(TURN_SECONDS)
        await asyncio.sleep(REST_SECONDS)
