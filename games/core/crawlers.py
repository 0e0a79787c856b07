"""Which pages search engines should list, and which they should leave alone."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core import features, navigation
from games.core.origin import own_origin

_PRIVATE = ["/accounts/", "/admin/", "/api/", "/language", "/offline/"]
# There are two billion deal pages, and the rest are somebody's own or cost solver time.
_NOT_TO_LIST = ["/analysis?", "/deal/", "/games/", "/solve?"]
# Chat apps' bots may fetch any page. They follow only links that someone has posted, and show no
# preview of a page that robots.txt disallows.
_PREVIEWERS = [
    "Discordbot",
    "facebookexternalhit",
    "LinkedInBot",
    "Slackbot",
    "TelegramBot",
    "Twitterbot",
    "WhatsApp",
]


def listed_pages() -> list[str]:
    """What the header and the menu lead to, except a player's own history."""
    header, menu = navigation.header_and_menu()
    return ["/", *(link.address for link in header + menu if link.address != "/history")]


@require_safe
@cache_control(max_age=3600)
def robots(request: HttpRequest) -> HttpResponse:
    added = (prefix for each in features.switched_on for prefix in each.not_for_crawlers)
    lines = [
        "User-agent: *",
        *(f"Disallow: {prefix}" for prefix in sorted([*_PRIVATE, *_NOT_TO_LIST, *added])),
        "",
        *(f"User-agent: {name}" for name in _PREVIEWERS),
        *(f"Disallow: {prefix}" for prefix in _PRIVATE),
        "",
        f"Sitemap: {own_origin(request)}/sitemap.xml",
        "",
    ]
    return HttpResponse("\n".join(lines), content_type="text/plain")


@require_safe
@cache_control(max_age=3600)
def sitemap(request: HttpRequest) -> HttpResponse:
    context = {"origin": own_origin(request), "paths": listed_pages()}
    return HttpResponse(render_to_string("sitemap.xml", context), "application/xml")
