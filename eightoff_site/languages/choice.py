"""The language setting. The player's row holds it, and a cookie repeats it.

Django reads the cookie before the browser's own language. So sockets, the API and the offline
pages follow the setting without looking the player up.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from eightoff_site.http.errors import wants_json
from eightoff_site.http.middleware import Middleware
from eightoff_site.http.repeats import is_fixed_page
from games.core import preferences
from games.core.players import current_player
from games.core.refusal import Refusal
from games.models import Player

AUTOMATIC = "auto"


def setting_of(player: Player | None) -> str:
    """The language that the player has chosen, or else AUTOMATIC."""
    setting = player.preferences.get("language") if player else None
    return str(setting) if _is_offered(setting) else AUTOMATIC


class LanguageMiddleware(Middleware):
    """Brings the cookie into line with the setting of whoever is at the browser.

    They may have changed it on another device, or the cookie may be the last player's.
    """

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        name = settings.LANGUAGE_COOKIE_NAME
        setting = setting_of(current_player(request)) if _opens_a_page(request) else None
        is_news = setting and setting != request.COOKIES.get(name, AUTOMATIC)
        if setting and is_news:
            request.COOKIES[name] = setting
            translation.activate(translation.get_language_from_request(request))
        if request.path.startswith("/admin/"):  # it has no translations, and writes the record
            translation.activate(settings.LANGUAGE_CODE)
        response = self.get_response(request)
        if setting and is_news:
            _set_cookie(response, setting)
        return response


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    setting = request.POST.get("language", "")
    try:
        if not _is_offered(setting):
            raise Refusal("malformed", _("Choose one of these languages."))
        preferences.change(request, {"language": setting})
    except Refusal as refusal:
        return _page(request, refusal)
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    response = redirect(back if is_ours else "/")
    _set_cookie(response, setting)
    return response


def _page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "languages": settings.LANGUAGES,
        "setting": request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, AUTOMATIC),
        "refusal": refusal,
    }
    return render(request, "language.html", context, status=refusal.status if refusal else 200)


def _is_offered(setting: object) -> bool:
    return setting == AUTOMATIC or setting in dict(settings.LANGUAGES)


def _opens_a_page(request: HttpRequest) -> bool:
    """Such a request finds its player anyway, for the header."""
    return request.method == "GET" and not (wants_json(request) or is_fixed_page(request.path))


def _set_cookie(response: HttpResponseBase, setting: str) -> None:
    age = 0 if setting == AUTOMATIC else settings.SESSION_COOKIE_AGE
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, setting, age, secure=secure, samesite="Lax")
