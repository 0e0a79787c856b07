"""Whether the site's mail gets out. Otherwise only a locked-out player would find out."""

import contextlib
from collections.abc import Iterator

from django.core.cache import cache

_FAILURE = "mail-failure"


@contextlib.contextmanager
def noting_the_outcome() -> Iterator[None]:
    try:
        yield
    except OSError as error:  # SMTP's errors too
        cache.set(_FAILURE, str(error) or type(error).__name__, None)
        raise
    cache.delete(_FAILURE)


def failure() -> str:
    """Why the last mail could not be sent, if it could not."""
    return str(cache.get(_FAILURE, ""))
