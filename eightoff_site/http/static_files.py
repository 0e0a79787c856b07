"""Serving the static files, with WhiteNoise."""

from collections.abc import AsyncIterator
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        """Every file is small, so it is read here. Django would read it later, with a warning."""
        response = super().__call__(request)
        if response.streaming and request.path.startswith(settings.STATIC_URL):
            response.streaming_content = _in_one_piece(response.getvalue())
        return response


async def _in_one_piece(content: bytes) -> AsyncIterator[bytes]:
    yield content
