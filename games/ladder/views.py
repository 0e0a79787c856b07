"""The ladder's page, its button, and the caller's rung for the end screen."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.excerpts import excerpt
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response, not_found_page
from games.ladder import attempts, entries, lists, schema
from games.ladder.progress import EVER, NOW, Progress, month_of, progress_of
from games.ladder.rungs import BOTTOM, LADDER, stage_of
from games.models import Player
from games.play.dealing import new_game
from games.play.orders import Order

_RUNGS_DRAWN = 5


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    periods = {"now": NOW, "month": month_of(timezone.now()), "ever": EVER}
    chosen = request.GET.get("list", "now")
    if chosen not in periods:
        reason = _("The ladder’s lists are “now”, “month” and “ever”.")
        return not_found_page(request, reason)
    player = current_player(request)
    game, progress = attempts.in_play(player), _caught_up(player)
    context = {
        "game": game,
        "rung": progress.rung,
        "best": progress.best,
        "nearby": _rungs_near(progress.rung),
        "list": chosen,
        "table": lists.of_site(periods[chosen], player),
    }
    return render(request, "ladder/ladder.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(new_game(request, Order(kind=LADDER)))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return redirect("ladder")


@api(schema.STANDING)
def standing(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    game, progress = attempts.in_play(player), _caught_up(player)
    return json_response({"rung": progress.rung, "best": progress.best, "game": game and game.id})


def _caught_up(player: Player | None) -> Progress:
    if player:
        entries.catch_up([player.pk])
    return progress_of(player)


def _rungs_near(rung: int) -> list[dict[str, Any]]:
    """From the top down."""
    lowest = max(rung - 1, BOTTOM)
    numbers = reversed(range(lowest, lowest + _RUNGS_DRAWN))
    return [{"number": number, "stage": stage_of(number)} for number in numbers]


def club_section(request: HttpRequest, members: Sequence[int]) -> str:
    table = lists.of_club(members, current_player(request))
    return render_to_string("ladder/club.html", excerpt(request, table, "club-ladder"))
