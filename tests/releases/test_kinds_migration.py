"""Release 1.0.0 stored no kind, and took a guest's rank away without an event."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import QuerySet

from games.models import Game
from games.models.daily import closes_at
from games.moderation.verify import audit
from games.play.lookup import end_overdue_games
from tests.browser.boards import LOSES_DEAL_16
from tests.daily.contest import NOON, store_deal

DAY = NOON.date().replace(day=16)  # whose cards are those of deal 16
migration = import_module("games.migrations.0003_kinds")
UNRANKED = {"ranked": False, "listed": False, "practice": True}


@pytest.mark.parametrize(
    ("played", "loses_rank", "ending", "kind"),
    [
        ("nothing", "never", "closed", "daily"),
        ("nothing", "once closed", "closed", "daily"),
        ("a move", "once closed", "closed", "daily"),
        ("to a loss", "once closed", "stuck", "daily"),
        ("nothing", "while open", "dropped", "ordinary"),
        ("a move", "while open", "abandoned", "ordinary"),
        ("to a loss", "while open", "stuck", "ordinary"),
    ],
)
def test_an_old_attempt_gets_the_kind_that_replays_its_log(
    guest, time_machine, played, loses_rank, ending, kind
):
    time_machine.move_to(NOON.replace(day=DAY.day), tick=False)
    store_deal(DAY)
    guest.deal(daily=str(DAY), autoplay=False)
    time_machine.shift(600)
    if played == "a move":
        guest.play("1e")
    elif played == "to a loss":
        guest.play(LOSES_DEAL_16)
    rows = QuerySet(Game)  # which writes just what it is told to
    if loses_rank == "while open":
        rows.update(**UNRANKED, kind="ordinary", closes_at=None, started=played != "nothing")
    time_machine.shift(timedelta(days=40 if loses_rank == "while open" else 3))
    end_overdue_games()
    rows.update(kind="ordinary", closes_at=None, **({} if loses_rank == "never" else UNRANKED))

    migration.give_each_game_its_kind(apps, SimpleNamespace(connection=connection))
    game = Game.objects.get()
    assert (game.ending, game.kind) == (ending, kind)
    assert game.closes_at == (closes_at(DAY) if kind == "daily" else None)
    assert audit(game) == []
