"""A QR code for a link to this site, and to no other."""

from io import BytesIO

import segno
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _

from games.core import limits
from games.core.refusal import Refusal
from games.core.responses import api

_LONGEST_PATH = 300


@api("GET", "HEAD")
def qr_code(request: HttpRequest) -> HttpResponse:
    path = iri_to_uri(request.GET.get("path", ""))
    if not path.startswith("/") or len(path) > _LONGEST_PATH:
        message = _("“path” must start with / and have at most %(count)s characters.")
        raise Refusal("malformed", message % {"count": _LONGEST_PATH})
    limits.QR_CODES_PER_ADDRESS.charge(limits.address_of(request))
    # Joined by hand, since build_absolute_uri would take //other.example for a host.
    code = segno.make_qr(f"{request.scheme}://{request.get_host()}{path}", error="m")
    image = BytesIO()
    code.save(image, kind="svg", light="#fff", omitsize=True)
    response = HttpResponse(image.getvalue(), "image/svg+xml")
    patch_cache_control(response, private=True, max_age=24 * 3600)
    return response
