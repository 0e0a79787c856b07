"""Games as a spreadsheet."""

import re
from collections.abc import Iterable, Iterator

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from games.models import Game
from games.models.game import ID_PATTERN
from games.stats.exports import csv_lines
from games.views import exports

COLUMNS = (
    *("id", "player", "dealt_at", "ended_at", "deal", "daily", "cells", "any_card", "par"),
    *("status", "ending", "moves", "undos", "seconds", "assisted", "practice", "ranked"),
    *("flagged", "void", "void_reason"),
)


def ticked_ids(values: list[str]) -> list[str]:
    return [value for value in values if re.fullmatch(ID_PATTERN, value)]


def download(request: HttpRequest, pages: Iterable[list[Game]]) -> HttpResponseBase:
    name = f"eightoff-games-{timezone.localdate()}.csv"
    return exports.download(request, _chunks(pages), name, "text/csv; charset=utf-8")


def _chunks(pages: Iterable[list[Game]]) -> Iterator[bytes]:
    yield csv_lines([COLUMNS])
    for games in pages:
        yield csv_lines(map(_row, games))


def _row(game: Game) -> tuple[object, ...]:
    deal = game.deal
    dealt, ended = (
        at and at.isoformat(timespec="seconds") for at in (game.created_at, game.ended_at)
    )
    return (
        *(game.id, str(game.player), dealt, ended),
        *(deal.number, game.daily_id, deal.cells, deal.any_card, deal.par),
        *(game.status, game.ending, game.moves, game.undos, game.clock_ms / 1000),
        *(game.assisted, game.practice, game.ranked),
        *(hasattr(game, "flag"), game.void, game.void_reason),
    )
