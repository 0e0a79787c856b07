"""An account's pages for programs: its tokens, and declaring itself a bot."""

from datetime import timedelta
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from eightoff_site.accounts.forms import ConfirmForm
from eightoff_site.accounts.models import User
from eightoff_site.accounts.views import posted, too_many_guesses
from games.core import limits, tokens
from games.core.players import ensure_player, lock_player
from games.core.refusal import Refusal
from games.core.titles import TitleField
from games.models import Player
from games.models.token import TOKEN_NAME_LENGTH
from games.play import bots

_DOUBLE_TAP = timedelta(seconds=5)


class TokenForm(forms.Form):
    name = TitleField(label=_("Name"), max_length=TOKEN_NAME_LENGTH)
    access = forms.ChoiceField(
        label=_("Access"), choices=[("play", _("Read and play")), ("read", _("Read only"))]
    )


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def token_page(request: HttpRequest) -> HttpResponse:
    """A new secret is in this one answer. A redirect would have to store it on the way."""
    user, secret, status = cast(User, request.user), None, 200
    form = TokenForm(posted(request))
    if form.is_valid():
        try:
            secret, form = _make(ensure_player(request), user, form.cleaned_data), TokenForm()
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
            status = refusal.status
    context = {"form": form, "secret": secret, "tokens": tokens.held_by(user)}
    return render(request, "account/tokens.html", context, status=status)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.held_by(request.user).filter(pk=token_id).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("account_tokens")


@login_required
@never_cache
@sensitive_post_parameters()
def become_a_bot(request: HttpRequest) -> HttpResponse:
    user, player = cast(User, request.user), ensure_player(request)
    if user.is_bot:
        return redirect("account")
    if refusal := too_many_guesses(request):
        return refusal
    form = ConfirmForm(user, posted(request))
    if form.is_valid() and bots.declare(player):
        messages.success(request, _("This account is now a bot."))
        return redirect("account")
    context = {"form": form, "has_ranked_games": bots.has_ranked_games(player)}
    return render(request, "account/bot.html", context)


@transaction.atomic
def _make(player: Player, user: User, chosen: dict[str, Any]) -> str:
    limits.TOKENS.charge(player.pk)
    lock_player(player)
    namesakes = tokens.held_by(user).filter(name=chosen["name"])
    # After a double tap the browser shows only the second answer, so nobody has seen the first.
    namesakes.filter(used_at=None, created_at__gt=timezone.now() - _DOUBLE_TAP).delete()
    if namesakes.exists():
        raise Refusal("declined", _("You have a token of that name. Revoke it, or choose another."))
    return tokens.make(user, chosen["name"], can_play=chosen["access"] == "play")
