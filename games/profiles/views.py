"""A player's profile, and its owner's choice of how much it shows."""

from operator import attrgetter

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core import limits, records
from games.core.names import account_named, public_name
from games.core.players import current_player, ensure_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.models import Profile


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    viewer, player = current_player(request), account_named(name)
    if player is None or player.anonymous:
        return _no_profile(request, is_own=player is not None and player == viewer)
    full = Profile.objects.filter(player=player, shows_history=True).exists()
    tiles = (tile for each in records.shown() for tile in each.tiles(player, full))
    context = {
        "name": str(player),
        "full": full,
        "is_own": player == viewer,
        "tiles": sorted(tiles, key=attrgetter("order")),
        "player": player,
    }
    if viewer and viewer != player:
        meetings = (each.head_to_head(viewer, player) for each in records.shown())
        context["records"] = [record for record in meetings if record]
    return render(request, "profiles/profile.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    """Leads to the caller's own profile, which is where a GET comes back after a login."""
    player = ensure_player(request)
    if request.method == "POST":
        try:
            limits.COMMANDS.charge(player.pk)
        except Refusal:
            return render(request, "429.html", status=429)
        choice = request.POST.get("history")
        if choice not in ("show", "hide"):
            return render(request, "400.html", status=400)
        full = choice == "show"
        Profile.objects.update_or_create(player=player, defaults={"shows_history": full})
        shown, hidden = _("Your profile now shows your history."), _("Your history is now private.")
        messages.success(request, shown if full else hidden)
    return redirect(public_name(player).url or "account")


def _no_profile(request: HttpRequest, *, is_own: bool) -> HttpResponse:
    """Others cannot tell an anonymous or banned player from a name that nobody has."""
    own = _("You keep your name off leaderboards, so you have no profile.")
    reason = own if is_own else _("No player has a profile under that name.")
    return not_found_page(request, reason)
