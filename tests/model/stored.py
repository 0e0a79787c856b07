"""Holding the stored games to the ledger, and to their own logs."""

from io import StringIO

from django.core.management import call_command

from games.models import Game
from games.moderation.verify import audit

_MARKS = ("status", "final", "practice", "void", "assisted", "moves", "undos")


class Games:
    def __init__(self, world):
        self.world, self._verified = world, {}

    def check(self):
        rows = {row["id"]: row for row in Game.objects.values()}
        self._check_results(rows)
        self._verify_changed(rows)

    def _check_results(self, rows):
        """Every result is its owner's, and there is none from cards that nobody was sent."""
        owners = dict(Game.objects.values_list("id", "player__user__username"))
        stored = {
            key: (owners[key], row["kind"], *map(row.get, _MARKS))
            for key, row in rows.items()
            if row["started"] and row["status"] != "playing"
        }
        played = {
            game.id: (
                game.owner.name if game.owner.is_account else None,
                game.kind.name,
                *(getattr(game, mark) for mark in _MARKS),
            )
            for game in self.world.games
            if game.owner and game.has_result
        }
        unsent = {key: stored[key] for key in stored.keys() - {g.id for g in self.world.games}}
        assert not unsent, "These results are from cards that their players were never sent."
        assert stored == played

    def _verify_changed(self, rows):
        """What `verify` does, for only the games that this step changed."""
        changed = [key for key, row in rows.items() if self._verified.get(key) != row]
        for game in Game.objects.filter(id__in=changed).select_related("deal", "daily"):
            assert audit(game) == []
        self._verified = rows


def verify_all():
    call_command("verify", stdout=StringIO(), stderr=StringIO())
