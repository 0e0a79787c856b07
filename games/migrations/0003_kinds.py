from datetime import UTC, date, datetime, time, timedelta

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def closes_at(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) + timedelta(hours=36)


def give_each_game_its_kind(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "Game").objects.using(editor.connection.alias)
    # The site never wrote one of these, and could not close it.
    games.filter(ranked=True, daily=None).update(ranked=False, listed=False)

    # A guest's attempt could lose its rank at a login, with no event to say so. If its date had
    # closed on it by then, only a daily's rules replay its log.
    unranked = games.filter(ranked=False, daily__isnull=False, ending__in=["closed", "stuck"])
    for game in unranked.filter(events__do="expire"):
        expired, *earlier = game.events.order_by("-version").values_list("at", flat=True)[:2]
        if game.ending == "closed" or expired - max([game.created_at, *earlier]) < timedelta(30):
            games.filter(pk=game.pk).update(kind="daily", closes_at=closes_at(game.daily_id))

    attempts = games.filter(ranked=True)
    for day in list(attempts.values_list("daily", flat=True).distinct()):
        attempts.filter(daily=day).update(kind="daily", closes_at=closes_at(day))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_cover_void_games")]

    operations = [
        migrations.AddField("game", "kind", models.CharField(default="ordinary", max_length=16)),
        migrations.AddField("game", "closes_at", models.DateTimeField(blank=True, null=True)),
        migrations.RunPython(give_each_game_its_kind, migrations.RunPython.noop),
    ]
