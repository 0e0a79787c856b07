"""The rules page, and the small files that browsers ask every site for."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core import features, script_catalog, site_settings
from games.core.previews import SAMPLE_PICTURE

FELT = "#134638"
ICONS = [
    ("img/icon-192.png", "192x192", "any"),
    ("img/icon-512.png", "512x512", "any"),
    ("img/icon-maskable.png", "512x512", "maskable"),
]

cached_for_an_hour = cache_control(max_age=3600)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules.html", {"picture": SAMPLE_PICTURE})


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    site_name = site_settings.current(request).name
    links = [link for feature in features.switched_on for link in feature.links]
    app = {
        "id": "/",
        "name": site_name,
        "short_name": site_name,
        "description": _("Eight Off solitaire with winnable deals and true hints."),
        "lang": translation.get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": static(name), "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, sizes, purpose in ICONS
        ],
        "shortcuts": [
            {"name": link.shortcut, "url": link.address} for link in links if link.shortcut
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cached_for_an_hour
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))


@require_safe
@cached_for_an_hour
def translations(request: HttpRequest, language: str) -> HttpResponse:
    """The scripts' catalog. Its language is in its address, so that a cache cannot mix two up."""
    try:
        supported = translation.get_supported_language_variant(language)
    except LookupError:
        raise Http404 from None
    return HttpResponse(script_catalog.script(supported), "text/javascript; charset=utf-8")
