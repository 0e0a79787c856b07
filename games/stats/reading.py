"""Getting ready to read all of one player's games."""

from django.db import connection

from games.models import Player
from games.play.lookup import end_overdue_games

_MAPPED_BYTES = 2**30


def prepare_to_read(player: Player) -> None:
    end_overdue_games(player)
    if connection.vendor == "sqlite":
        # The games lie scattered among everyone's, and mapping the file spares a system call for
        # each. That halves a long career's query, and lasts only for this request's connection.
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA mmap_size={_MAPPED_BYTES}")
