"""Writes that a reader makes in passing, such as bringing stored totals up to date."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from games.core.refusal import OUTAGES

logger = logging.getLogger(__name__)


@contextmanager
def on_the_side() -> Iterator[None]:
    """If the database refuses this write, as on a full disk, go on with what is stored.

    It is for a write that the next reader would make again, so that nothing is lost. Put it
    outside the write's own transaction. Inside a larger one the write is part of a change that
    somebody asked for, and fails with it.
    """
    try:
        yield
    except OUTAGES as error:
        if connection.in_atomic_block:
            raise
        logger.warning("The database refused a write, which is left for later: %s", error)
