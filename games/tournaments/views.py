"""A tournament's page and its buttons, the form for a new one, and the lists."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core.names import named_player
from games.core.origin import own_origin
from games.core.players import current_player, ensure_player
from games.core.refusal import Refusal
from games.core.responses import View, not_found_page
from games.models import Tournament
from games.models.tournament import TOURNAMENT
from games.play.dealing import new_game
from games.play.orders import Order
from games.tournaments import access, calendar, changes, limits, lists
from games.tournaments.forms import TournamentForm
from games.tournaments.page import describe

_LISTED = 25

_page_with_a_form = require_http_methods(["GET", "HEAD", "POST"])


def _of_a_tournament(view: Callable[[HttpRequest, Tournament], HttpResponse]) -> View:
    """A Refusal that the view raises becomes a message on the tournament's page."""

    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, tournament_id: str) -> HttpResponse:
        try:
            tournament = access.find(tournament_id, current_player(request))
        except Refusal as refusal:
            # It may be a member, who has opened the link in another browser.
            is_a_clubs = Tournament.objects.filter(id=tournament_id).exists()
            if is_a_clubs and not request.user.is_authenticated:
                return redirect_to_login(f"/tournaments/{tournament_id}")
            return not_found_page(request, refusal.message)
        try:
            return view(request, tournament)
        except Refusal as refusal:
            messages.error(request, str(refusal.message))
            return redirect(tournament)

    return answer


@_page_with_a_form
@_of_a_tournament
def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """A POST is the Play button. If it is refused, a guest's name stays in its field."""
    status = 200
    if request.method == "POST" and not tournament.cancelled:
        try:
            named_player(request, request.POST.get("name"))
            return redirect(new_game(request, Order(kind=TOURNAMENT, choice=tournament.id)))
        except Refusal as refusal:
            messages.error(request, str(refusal.message))
            status = refusal.status
    if tournament.cancelled:
        return render(request, "tournaments/cancelled.html")
    context = describe(tournament, current_player(request), request.GET.get("page"))
    context["summary"] = calendar.summary(tournament)
    return render(request, "tournaments/tournament.html", context, status=status)


@require_safe
@_of_a_tournament
def event(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if tournament.cancelled:
        return redirect(tournament)
    text = calendar.as_event(tournament, own_origin(request) + tournament.get_absolute_url())
    name = f"{slugify(tournament.title) or 'tournament'}.ics"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, "text/calendar; charset=utf-8", headers=headers)


@_page_with_a_form
@login_required
@_of_a_tournament
def cancel(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    player = ensure_player(request)
    if request.method != "POST":
        changes.check_may_cancel(tournament, player)
        return render(request, "tournaments/cancel.html", {"tournament": tournament})
    limits.TOURNAMENT_CHANGES.charge(player.pk)
    changes.call_off(tournament, player)
    return redirect(tournament)


@require_POST
@_of_a_tournament
def weekly(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(tournament.get_absolute_url())
    player = ensure_player(request)
    limits.TOURNAMENT_CHANGES.charge(player.pk)
    changes.set_weekly(tournament, player, weekly="on" in request.POST)
    return redirect(tournament)


@_page_with_a_form
@never_cache
@login_required
def new(request: HttpRequest) -> HttpResponse:
    player, status = ensure_player(request), 200
    posted = request.POST if request.method == "POST" else None
    form = TournamentForm(player, posted, request.GET.get("club", ""))
    if form.is_valid():
        try:
            return redirect(changes.make(form.tournament(), player, once=True))
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
            status = refusal.status
    return render(request, "tournaments/new.html", {"form": form}, status=status)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """The caller's tournaments, or with `club`, those of a club of theirs."""
    player, slug = current_player(request), request.GET.get("club")
    club = next((each for each in access.clubs_of(player) if each.slug == slug), None)
    if slug and club is None:
        reason = _("There is no such club, or you are not one of its members.")
        return not_found_page(request, reason)
    found = lists.of_club(club) if club else lists.of_player(player)
    page = Paginator(found, _LISTED).get_page(request.GET.get("page"))
    context = {"club": club, "page": page, "items": lists.items(list(page), player)}
    return render(request, "tournaments/index.html", context)
