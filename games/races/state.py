"""What the server sends about a race."""

from functools import cached_property
from typing import Any

import orjson
from django.utils import translation

from games.engine import unpack
from games.play.state import describe_position
from games.races import seats, series
from games.races.seats import Role, Seat, Standing
from games.races.snapshot import Snapshot

Json = dict[str, Any]


class State:
    """Writes each viewer's JSON. A crowd shares the work: most of it is the same for all."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._by_language: dict[str, Json] = {}
        self._texts: dict[tuple[str, int | None, int | None], str] = {}

    def text(self, language: str, player: int | None, follow: int | None = None) -> str:
        """`follow` is the seat whose board is asked for. A racer still in play is shown none."""
        own = self.snapshot.seat_of(player)
        if self.snapshot.is_playing(player):
            follow = None
        key = language, own and own.id, follow
        if key not in self._texts:
            state = self._common(language) | self._own(own, language)
            state["board"] = self._board(follow)
            self._texts[key] = orjson.dumps(state).decode()
        return self._texts[key]

    def _common(self, language: str) -> Json:
        if language not in self._by_language:
            with translation.override(language):
                self._by_language[language] = self._describe()
        return self._by_language[language]

    def _describe(self) -> Json:
        snapshot, race, host = self.snapshot, self.snapshot.race, self.snapshot.host
        present = {seat.id for seat in seats.present(snapshot.seats)}
        players = [self._player(each, each.seat.id in present) for each in snapshot.standings]
        standings = [
            {"name": str(snapshot.names[total.player]), "points": total.points, "rank": total.rank}
            for total in snapshot.totals
        ]
        return {
            "id": race.id,
            "url": race.link,
            "title": race.title,
            "round": race.round,
            "rounds": race.rounds,
            "minutes": race.minutes,
            "standings": orjson.Fragment(orjson.dumps(standings)),
            "latecomers": sum(seat.role == Role.WAITING for seat in snapshot.seats),
            "open": not snapshot.rematch and series.takes_players(race, snapshot.now),
            "status": snapshot.status,
            "players": orjson.Fragment(orjson.dumps(players)),
            "host": host and self._person(host),
            "difficulty": race.difficulty or None,
            "cells": race.cells,
            "any_card": race.any_card,
            "public": race.public,
            "rated": race.rated,
            "starts_at": race.starts_at,
            "ends_at": race.starts_at and race.closes_at,
            "rematch": snapshot.rematch,
        }

    def _player(self, standing: Standing, is_present: bool) -> Json:
        snapshot, (seat, place) = self.snapshot, standing
        player = {
            "name": str(snapshot.names[seat.player]),
            "home": seat.home,
            "moves": seat.moves or 0,
            "place": place,
            "seat": seat.id,
            "computer": seat.computer,
        }
        # What does not apply is left out, since this goes to every watcher several times a second.
        if (name := snapshot.names[seat.player]).sort == "guest" and name.chosen:
            player["guest_name"] = name.chosen
        if seat.final:
            player |= {"final": True, "clock_ms": seat.clock_ms}
        if snapshot.race.round > 1 and snapshot.status in ("waiting", "over"):
            player["score"] = self._points.get(seat.player, 0)
        if seat.rating is not None:
            player["rating"] = round(seat.rating)
        if snapshot.status == "waiting" and not (is_present or seat.computer):
            player["away"] = True
        return player

    @cached_property
    def _points(self) -> dict[int, int]:
        return {total.player: total.points for total in self.snapshot.totals}

    def _person(self, seat: Seat) -> Json:
        return {"seat": seat.id, "name": str(self.snapshot.names[seat.player])}

    def _removed(self, language: str) -> list[Json]:
        with translation.override(language):
            return [self._person(seat) for seat in self.snapshot.seats if seat.role == Role.REMOVED]

    def _own(self, own: Seat | None, language: str) -> Json:
        snapshot, host = self.snapshot, self.snapshot.host
        hosts = bool(own and host and own.player == host.player)
        has_next = snapshot.status == "over" and not snapshot.has_champion
        return {
            "game": own and snapshot.game_of(own),
            "seat": own and own.id,
            "role": own and own.role,
            "hosts": hosts,
            "alone": hosts and len(seats.members(snapshot.seats)) == 1,
            "may_rematch": bool(
                own and has_next and seats.may_open_next(snapshot.race, snapshot.seats, own)
            ),
            "removed": self._removed(language) if hosts and snapshot.status == "waiting" else [],
        }

    def _board(self, seat_id: int | None) -> Json | None:
        board = next((seat.board for seat in self.snapshot.seats if seat.id == seat_id), None)
        return {"seat": seat_id, **describe_position(unpack(board))} if board else None
