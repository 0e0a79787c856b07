"""What a page adds so that its link can be passed on."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.core import crawlers
from games.core.origin import own_origin
from games.core.previews import PICTURE_SIZE, Preview

register = template.Library()


@register.simple_tag
def qr_code(path: str) -> SafeString:
    source = reverse("qr-code", query={"path": path})
    return format_html('<img class="qr-code" src="{}" alt="{}">', source, _("QR code of the link"))


@register.inclusion_tag("partials/link_preview.html", takes_context=True)
def link_preview(
    context: template.RequestContext, title: str, description: str, picture: str = ""
) -> dict[str, Any]:
    """What a chat app shows of the page's link. With no picture of cards, it gets the icon."""
    origin = own_origin(context.request)
    return {
        "site_name": context["site_name"],
        "title": title,
        "description": description,
        "url": origin + (_true_address(context) or escape_uri_path(context.request.path)),
        "image": origin + (picture or static("img/icon-512.png")),
        "size": PICTURE_SIZE if picture else None,
    }


@register.simple_tag(takes_context=True)
def canonical_link(context: template.Context) -> str:
    """Tells a search engine that a page is the same under any query or spelling."""
    request: HttpRequest | None = context.get("request")
    if request is None:
        return ""
    is_listed = request.path in crawlers.listed_pages()
    path = request.path if is_listed else _true_address(context)
    return path and format_html('<link rel="canonical" href="{}{}">', own_origin(request), path)


def _true_address(context: template.Context) -> str:
    preview: Preview | None = context.get("preview")
    return preview.address if preview else ""
