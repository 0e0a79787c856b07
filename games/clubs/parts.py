"""What clubs add to the rest of the site."""

import re
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.clubs import changes, roster
from games.core import live
from games.core.players import current_player
from games.models import Player
from games.models.club import TOKEN_PATTERN

_INVITE = re.compile(f"/clubs/join/({TOKEN_PATTERN})")


def exported(player: Player) -> dict[str, Any]:
    clubs = [
        {
            "name": membership.club.name,
            "slug": membership.club.slug,
            "joined_at": membership.joined_at,
            "owner": membership.is_owner,
        }
        for membership in player.memberships.select_related("club").order_by("joined_at", "id")
    ]
    return {"clubs": clubs} if clubs else {}


def withdraw(player: Player) -> None:
    live.changed(*map(changes.topic, roster.clubs_of(player)))
    changes.leave_all(player)


def invites(request: HttpRequest) -> bool:
    """Whether the sign-up form leads on to an invite link that admits newcomers."""
    link = _INVITE.fullmatch(request.POST.get("next") or request.GET.get("next", ""))
    found = roster.for_invite(link[1]) if link else None
    return found is not None and found.admits_newcomers


def own_clubs(request: HttpRequest) -> str:
    player = current_player(request)
    clubs = roster.clubs_of(player) if player and not player.is_guest else ()
    return render_to_string("clubs/section.html", {"clubs": clubs})


def deletion_notice(request: HttpRequest, player: Player) -> str:
    is_owner = player.memberships.filter(is_owner=True).exists()
    return render_to_string("clubs/deletion_notice.html") if is_owner else ""
