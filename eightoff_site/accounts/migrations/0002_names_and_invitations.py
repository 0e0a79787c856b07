from typing import Any

import django.utils.timezone
from django.db import migrations, models

import eightoff_site.accounts.models
import eightoff_site.accounts.usernames


def fill_name_keys(apps: Any, schema_editor: Any) -> None:
    """Accounts that already look alike all stay, each later one as a twin."""
    accounts = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    names, rows = eightoff_site.accounts.usernames, []
    looks, folded_looks = set(), set()
    for pk, name in accounts.order_by("pk").values_list("pk", "username"):
        look, folded_look = names.look(name), names.folded_look(name)
        twin = pk if look in looks or folded_look in folded_looks else 0
        looks.add(look)
        folded_looks.add(folded_look)
        rows.append((names.folded(name), look, folded_look, twin, pk))
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE accounts_user SET folded_name = %s, look = %s, folded_look = %s, twin = %s "
            "WHERE id = %s",
            rows,
        )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=eightoff_site.accounts.models.new_token,
                        editable=False,
                        max_length=24,
                        unique=True,
                    ),
                ),
                ("note", models.CharField(max_length=100)),
                ("places", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="user",
            name="folded_look",
            field=eightoff_site.accounts.models.NameKey(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=eightoff_site.accounts.models.NameKey(db_index=True, default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="look",
            field=eightoff_site.accounts.models.NameKey(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="twin",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=models.CharField(
                error_messages={"unique": "That username is taken."},
                max_length=30,
                unique=True,
                validators=[eightoff_site.accounts.usernames.validate],
                verbose_name="username",
            ),
        ),
        migrations.RunPython(fill_name_keys, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("look", "twin"), name="username_by_look"),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                fields=("folded_look", "twin"), name="username_by_folded_look"
            ),
        ),
    ]
