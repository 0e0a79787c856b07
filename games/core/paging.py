"""The page of a long list that a program asks for."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.refusal import Refusal

_LAST_PAGE = 999_999


def places_asked(request: HttpRequest, rows: int) -> tuple[int, int]:
    """Where the page starts and stops. One past the list's end is empty, so that a loop ends."""
    text = request.GET.get("page", "1")
    page = int(text) if text.isdecimal() and len(text) <= len(str(_LAST_PAGE)) else 0
    if page < 1:
        raise Refusal("malformed", _("“page” must be a whole number from 1."))
    return rows * (page - 1), rows * page
