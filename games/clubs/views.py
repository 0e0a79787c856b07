"""The list of a player's clubs, a club's page, and its invite."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.clubs import changes
from games.clubs.forms import NameForm
from games.clubs.pages import members_page, page
from games.clubs.roster import Roster, clubs_of, for_invite, no_such_invite
from games.core.names import public_name
from games.core.players import ensure_player
from games.core.refusal import Refusal
from games.models import Player

_NAMED_MEMBERS = 24


@page
def index(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    if not request.user.is_authenticated:
        if posted is not None:
            return redirect_to_login(request.path)
        return render(request, "clubs/index.html")
    player, form, status = ensure_player(request), NameForm(posted), 200
    if form.is_valid():
        try:
            return redirect(changes.create(player, form.cleaned_data["name"]))
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
            status = refusal.status
    context = {"form": form, "clubs": clubs_of(player)}
    return render(request, "clubs/index.html", context, status=status)


@members_page
def club(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    if request.method == "POST":
        return HttpResponseNotAllowed(["GET", "HEAD"])
    ids = roster.player_ids
    context = {
        "club": roster.club,
        "size": len(ids),
        "is_owner": roster.owner.player_id == player.pk,
        "names": [public_name(member.player) for member in roster.members[:_NAMED_MEMBERS]],
        "members": ids,
    }
    return render(request, "clubs/club.html", context)


@page
def invite(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open it too."""
    roster = for_invite(token)
    if roster is None:
        raise no_such_invite()
    player = ensure_player(request) if request.user.is_authenticated else None
    if player and player.pk in roster.player_ids:
        return redirect(roster.club)
    if request.method == "POST":
        if player is None:
            return redirect_to_login(request.path)
        joined = changes.join(player, token)
        messages.success(request, _("Welcome to the club."))
        return redirect(joined)
    context = {
        "club": roster.club,
        "size": len(roster.members),
        "is_full": roster.is_full,
        "owner": public_name(roster.owner.player),
        "player": player,
        "preview_title": _("Join the club %(name)s") % {"name": roster.club},
    }
    if roster.admits_newcomers:
        context["may_sign_up"] = True
    return render(request, "clubs/invite.html", context)
