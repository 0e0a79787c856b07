"""What staff may do outside the admin. Staff status alone gives nothing."""

from django.http import HttpRequest

from games.core.tokens import token_of


def may_see_games(request: HttpRequest) -> bool:
    """Whether the admin would show the caller other players' games. A token is never staff."""
    user = request.user
    return user.is_staff and not token_of(request) and user.has_perm("games.view_game")
