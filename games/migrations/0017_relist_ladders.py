"""Has the ladder's lists worked out again, by the rule that a fall ends no higher climb."""

from typing import Any

from django.db import migrations
from django.db.models import Max


def relist(apps: Any, schema_editor: Any) -> None:
    games, pending = (apps.get_model("games", name) for name in ("Game", "PendingRung"))
    database = schema_editor.connection.alias
    wins = games.objects.using(database).filter(kind="ladder", status="won")
    one_each = wins.filter(player__user__isnull=False).values("player").annotate(last=Max("id"))
    chosen = wins.filter(id__in=one_each.values("last"))
    rows = [
        pending(game_id=game, player_id=player, rung=int(terms.split()[0]), board=board)
        for game, player, terms, board in chosen.values_list("id", "player", "terms", "deal__board")
    ]
    pending.objects.using(database).bulk_create(rows, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0016_withdrawn_judgements")]
    operations = [migrations.RunPython(relist, migrations.RunPython.noop)]
