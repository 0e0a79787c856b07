from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_the_judged(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    actions = apps.get_model("games", "Action").objects.using(editor.connection.alias)
    judgements = actions.filter(game__isnull=False)
    owners = judgements.values_list("game__player", "game__player__user__username").distinct()
    for player, name in list(owners):
        judgements.filter(game__player=player).update(player_name=name or f"Guest {player}")


def lift_voids_with_no_result(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A loss was voided and then undone. The mark would otherwise fall on a later win."""
    games = apps.get_model("games", "Game").objects.using(editor.connection.alias)
    games.filter(void=True, status="playing").update(void=False, void_reason="")


class Migration(migrations.Migration):
    dependencies = [("games", "0004_constrain_kinds")]

    operations = [
        migrations.AddField("action", "player_name", models.CharField(blank=True, max_length=150)),
        migrations.AlterField(
            "action",
            "kind",
            models.CharField(
                choices=[
                    ("clear", "Cleared a flag"),
                    ("void", "Voided a result"),
                    ("restore", "Restored a result"),
                    ("ban", "Banned a player"),
                    ("unban", "Lifted a ban"),
                    ("rename", "Renamed a player"),
                    ("preview", "Previewed a daily"),
                    ("replace", "Replaced a daily"),
                    ("look", "Looked at an open daily"),
                    ("account", "Edited an account"),
                    ("group", "Edited a group"),
                ],
                max_length=7,
            ),
        ),
        migrations.RunPython(name_the_judged, migrations.RunPython.noop),
        migrations.RunPython(lift_voids_with_no_result, migrations.RunPython.noop),
    ]
