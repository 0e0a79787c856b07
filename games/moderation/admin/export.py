"""Games as a spreadsheet."""

import re
from collections.abc import Iterable
from datetime import UTC

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from games.core import downloads
from games.history.columns import as_csv
from games.models import Game
from games.models.game import ID_PATTERN

COLUMNS = (
    *("id", "player", "dealt_at", "ended_at", "deal", "daily", "cells", "any_card", "par"),
    *("status", "ending", "moves", "undos", "seconds", "assisted", "practice", "ranked"),
    *("flagged", "void", "void_reason"),
)


def ticked_ids(values: list[str]) -> list[str]:
    return [value for value in values if re.fullmatch(ID_PATTERN, value)]


def download(request: HttpRequest, pages: Iterable[list[Game]]) -> HttpResponseBase:
    name = f"eightoff-games-{timezone.localdate()}.csv"
    return downloads.download(request, as_csv(pages, COLUMNS, UTC), name, "text/csv; charset=utf-8")
