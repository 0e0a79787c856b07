"""Files to download: streamed, and safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Iterator

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.text import compress_sequence

# Some spreadsheets also start a cell after a semicolon, a tab or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])")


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


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()
