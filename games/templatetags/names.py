"""The field in which a guest says what to call them."""

from typing import Any

from django import template

from games.core.players import current_player
from games.models.player import GUEST_NAME_LENGTH

register = template.Library()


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
