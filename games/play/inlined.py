"""What the table's page carries inside it for a newcomer, whose browser has none of its files.

The cards can then be drawn from the first response alone.
"""

import hashlib
import re
import struct
import zlib
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from csp.decorators import csp_update
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.cache import patch_vary_headers
from django.utils.safestring import SafeString, mark_safe

_GZIP_HEADER, _LAST_BLOCK = b"\x1f\x8b\x08\0\0\0\0\0\0\xff", b"\x03\0"


class Inlined(NamedTuple):
    styles: SafeString
    script: SafeString
    policy: dict[str, list[str]]  # lets these two run, and nothing else that is in the page


def render_inlined(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    inlined = _inlined()
    render_allowing = csp_update(inlined.policy)(render)
    response = cast(
        HttpResponse, render_allowing(request, template, context | {"inlined": inlined})
    )
    patch_vary_headers(response, ["Accept-Encoding"])
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content = _gzip(response.content, inlined.styles.encode(), inlined.script.encode())
        response["Content-Encoding"] = "gzip"
    return response


@cache
def _inlined() -> Inlined:
    styles = built("css/base.css") + built("css/play/all.css")
    styles = re.sub(r"(?:\.\./)+(fonts/[\w.]+)", lambda found: static(found[1]), styles)
    script = built("js/play/first_sight.js")
    policy = {"style-src": _allowing(styles), "script-src": _allowing(script)}
    return Inlined(mark_safe(styles), mark_safe(script), policy)


def built(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


def _gzip(page: bytes, *fixed: bytes) -> bytes:
    """These parts are most of the page, and are compressed once and not for each visitor."""
    pieces, rest = [_GZIP_HEADER], page
    for part in fixed:
        before, found, rest = rest.partition(part)
        pieces += [_deflate(before), _deflate_once(found)]
    check = struct.pack("<II", zlib.crc32(page), len(page))
    return b"".join([*pieces, _deflate(rest), _LAST_BLOCK, check])


def _deflate(text: bytes) -> bytes:
    """Blocks that end on a whole byte, so that others can follow them."""
    compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return compressor.compress(text) + compressor.flush(zlib.Z_SYNC_FLUSH)


_deflate_once = cache(_deflate)


def _allowing(text: str) -> list[str]:
    return ["'self'", f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"]
