"""Mark the games in play that were dealt as a challenge to one player."""

from typing import Any

from django.db import migrations


def mark(apps: Any, _editor: Any) -> None:
    senders = apps.get_model("games", "ChallengeEntry").objects.filter(is_sender=True)
    games = apps.get_model("games", "Game").objects.filter(id__in=senders.values("game"))
    games.filter(final=False).update(terms="outgoing-challenge")


class Migration(migrations.Migration):
    dependencies = [("games", "0017_relist_ladders")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
