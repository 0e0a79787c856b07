import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.club


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_guest_name"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("slug", models.CharField(max_length=40, unique=True)),
                (
                    "token",
                    models.CharField(
                        default=games.models.club.new_token, max_length=16, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": ["view", "change", "delete"],
            },
        ),
        migrations.CreateModel(
            name="Profile",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("shows_history", models.BooleanField(default=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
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
                    ("backup", "Downloaded a backup"),
                    ("retitle", "Renamed a club"),
                    ("disband", "Removed a club"),
                ],
                max_length=7,
            ),
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_owner", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("club", "player"), name="one_membership"),
                    models.UniqueConstraint(
                        condition=models.Q(("is_owner", True)),
                        fields=("club",),
                        name="one_club_owner",
                    ),
                ],
            },
        ),
    ]
