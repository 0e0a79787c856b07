import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_review"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("admin_name", models.CharField(max_length=150)),
                (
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
                            ("account", "Edited an account"),
                            ("group", "Edited a group"),
                        ],
                        max_length=7,
                    ),
                ),
                ("subject", models.CharField(max_length=150)),
                ("detail", models.TextField(blank=True)),
                ("reason", models.TextField()),
                (
                    "admin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="actions",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="actions",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "default_permissions": ["view"],
            },
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("signs", models.JSONField()),
                ("cleared", models.BooleanField(default=False)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="flag",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "permissions": [("judge_game", "Can clear flags, and void and restore results")],
                "default_permissions": ["view"],
            },
        ),
    ]
