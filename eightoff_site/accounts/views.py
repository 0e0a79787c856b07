"""The account page, and the changes that it leads to."""

from typing import cast

from allauth.core.ratelimit import consume_or_429
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from eightoff_site.accounts.forms import ConfirmForm, EmailForm
from eightoff_site.accounts.models import User
from games.core import limits, records
from games.core.json_input import read_object, required
from games.core.players import ensure_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.play.erasing import erase_account


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    context = {"player": ensure_player(request), "can_send_mail": settings.CAN_SEND_MAIL}
    return render(request, "account/home.html", context)


@api("POST")
def privacy(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Refusal("forbidden", _("Log in first."))
    anonymous = required(read_object(request.body), "anonymous", bool)
    player = ensure_player(request)
    limits.COMMANDS.charge(player.pk)
    if player.anonymous != anonymous:
        player.anonymous = anonymous
        player.save(update_fields=["anonymous"])
        records.player_changed()
    return json_response({"anonymous": anonymous})


@login_required
@never_cache
@sensitive_post_parameters()
def email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if not (settings.CAN_SEND_MAIL or user.email):
        return redirect("account")
    if refusal := too_many_guesses(request):
        return refusal
    form = EmailForm(user, posted(request))
    if form.is_valid():
        form.save()
        saved, removed = _("Your email address is saved."), _("You now have no email address here.")
        messages.success(request, saved if user.email else removed)
        return redirect("account")
    context = {"form": form, "can_send_mail": settings.CAN_SEND_MAIL}
    return render(request, "account/email.html", context)


@login_required
@never_cache
@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    if refusal := too_many_guesses(request):
        return refusal
    user = cast(User, request.user)
    form = ConfirmForm(user, posted(request))
    if form.is_valid():
        erase_account(user)
        logout(request)
        messages.success(request, _("Your account and its games are deleted."))
        return redirect("/")
    player = ensure_player(request)
    context = {"form": form, "player": player, "games": player.games.played().count()}
    return render(request, "account/delete.html", context)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def too_many_guesses(request: HttpRequest) -> HttpResponse | None:
    refusal: HttpResponse | None = consume_or_429(request, action="reauthenticate")
    return refusal
