"""Downloads of a player's games."""

from collections.abc import AsyncIterator, Callable, Iterator
from datetime import tzinfo

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.shortcuts import render
from django.utils import timezone
from django.utils.text import compress_sequence
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import limits
from games.models import Player
from games.players import current_player
from games.refusal import Refusal
from games.stats import exports

_FORMATS: dict[str, tuple[Callable[[Player | None, tzinfo], Iterator[bytes]], str]] = {
    "csv": (exports.as_csv, "text/csv; charset=utf-8"),
    "json": (exports.as_json, "application/json"),
}


@require_safe
@never_cache
def export(request: HttpRequest, kind: str) -> HttpResponseBase:
    player = current_player(request)
    try:
        if player:
            limits.EXPORTS.charge(player.pk)
    except Refusal:
        return render(request, "429.html", status=429)
    write, content_type = _FORMATS[kind]
    chunks = write(player, timezone.get_current_timezone())
    return download(request, chunks, f"eightoff-{timezone.localdate()}.{kind}", content_type)


def download(
    request: HttpRequest, chunks: Iterator[bytes], name: str, content_type: str
) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    # GZipMiddleware would make a separate archive of each chunk, and clients stop at the first.
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        chunks = compress_sequence(chunks)
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    # Django gathers the whole of an iterator of the wrong kind before it sends any.
    content = _in_threads(chunks) if isinstance(request, ASGIRequest) else chunks
    return StreamingHttpResponse(content, content_type, headers=headers)


async def _in_threads(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """The connection is given back after each chunk, so a slow download holds none."""
    following = database_sync_to_async(lambda: next(chunks, None))
    while (chunk := await following()) is not None:
        yield chunk
