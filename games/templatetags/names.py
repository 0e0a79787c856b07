"""A player's name, and the field in which a guest chooses one."""

from html import escape
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.core.names import PublicName
from games.core.players import current_player
from games.models.player import GUEST_NAME_LENGTH

register = template.Library()


@register.simple_tag
def player_name(name: PublicName, *, plain: bool = False) -> SafeString:
    """A `plain` name is not linked to its profile."""
    shown = f"<bdi>{escape(name.chosen)}</bdi>"
    if not name.chosen:
        shown = f"<i>{escape(name.unlabelled)}</i>"
    elif name.sort == "guest":
        shown += _badge(_("guest"))
    elif not plain and (url := name.url):
        shown = f'<a href="{escape(url)}">{shown}</a>'
    if name.bot:
        shown += _badge(_("bot"))
    return mark_safe(f'<span class="player-name">{shown}</span>')


def _badge(text: str) -> str:
    return f' <span class="badge">{escape(text)}</span>'


@register.inclusion_tag("partials/guest_name_field.html", takes_context=True)
def guest_name_field(context: template.RequestContext, required: bool = True) -> dict[str, Any]:
    """After a refusal it holds what was typed, so that it can be mended."""
    request = context.request
    player = current_player(request)
    return {
        "is_guest": not request.user.is_authenticated,
        "value": request.POST.get("name", player.guest_name if player else ""),
        "longest": GUEST_NAME_LENGTH,
        "required": required,
    }
