"""What the daily adds to the header and to statistics."""

from functools import cache

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.core.players import current_player
from games.daily import record


def mark(request: HttpRequest) -> str:
    return _mark(record.status_today(current_player(request)), get_language())


def streak_tile(request: HttpRequest) -> str:
    streak = record.streak_of(current_player(request))
    return render_to_string("daily/streak_tile.html", {"streak": streak})


@cache
def _mark(status: str, language: str) -> str:
    return render_to_string("daily/mark.html", {"status": status})
