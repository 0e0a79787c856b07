"""What staff may do outside the admin. Staff status alone gives nothing."""

from django.http import HttpRequest


def may_see_games(request: HttpRequest) -> bool:
    """Whether the admin would show the caller other players' games."""
    return request.user.is_staff and request.user.has_perm("games.view_game")
