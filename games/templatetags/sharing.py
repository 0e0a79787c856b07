"""What a page adds so that its link can be passed on."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

register = template.Library()


@register.simple_tag
def qr_code(path: str) -> SafeString:
    source = reverse("qr-code", query={"path": path})
    return format_html('<img class="qr-code" src="{}" alt="{}">', source, _("QR code of the link"))


@register.inclusion_tag("partials/link_preview.html", takes_context=True)
def link_preview(context: template.RequestContext, title: str, description: str) -> dict[str, Any]:
    """What a chat app shows of the page's link."""
    request = context.request
    return {
        "site_name": context["site_name"],
        "title": title,
        "description": description,
        "url": request.build_absolute_uri(request.path),
        "image": request.build_absolute_uri(static("img/icon-512.png")),
    }
