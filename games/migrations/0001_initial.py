import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.game.new_game_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("autoplay_at_deal", models.BooleanField(default=True)),
                ("practice", models.BooleanField(default=False)),
                ("ranked", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=False)),
                ("void", models.BooleanField(default=False)),
                ("void_reason", models.TextField(blank=True)),
                ("screened", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("board", models.CharField(max_length=80)),
                ("cursor", models.PositiveIntegerField(default=0)),
                ("redoable", models.PositiveIntegerField(default=0)),
                ("moves", models.PositiveIntegerField(default=0)),
                ("undos", models.PositiveIntegerField(default=0)),
                ("autoplay", models.BooleanField(default=True)),
                ("light", models.BooleanField(default=False)),
                ("assisted", models.BooleanField(default=False)),
                ("started", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[("playing", "In play"), ("won", "Won"), ("lost", "Lost")],
                        default="playing",
                        max_length=7,
                    ),
                ),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "All cards home"),
                            ("stuck", "No moves left"),
                            ("resigned", "Resigned"),
                            ("abandoned", "Left for 30 days"),
                            ("closed", "The day closed"),
                            ("dropped", "Left without a move"),
                        ],
                        max_length=9,
                    ),
                ),
                ("final", models.BooleanField(default=False)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("clock_ms", models.PositiveBigIntegerField(default=0)),
                ("on_screen", models.BooleanField(default=True)),
                ("touched_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=80)),
                ("number", models.PositiveIntegerField(blank=True, null=True)),
                ("cells", models.PositiveSmallIntegerField()),
                ("any_card", models.BooleanField()),
                ("solved", models.BooleanField(default=False)),
                ("winnable", models.BooleanField(null=True)),
                ("par", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("par_proved", models.BooleanField(default=False)),
                ("solution", models.TextField(blank=True)),
                (
                    "difficulty",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "Easy"),
                            ("medium", "Medium"),
                            ("hard", "Hard"),
                            ("expert", "Expert"),
                        ],
                        max_length=6,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("solved", False)), fields=["id"], name="deal_unsolved"
                    ),
                    models.Index(fields=["cells", "any_card"], name="deal_by_rules"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("number", "cells", "any_card"), name="deal_by_number"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("number", None)),
                        fields=("board", "any_card"),
                        name="deal_by_board",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="daily",
                        to="games.deal",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("findings", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="daily",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="games.dailydeal",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="games.deal",
            ),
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
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("preferences", models.JSONField(blank=True, default=dict)),
                ("anonymous", models.BooleanField(default=False)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="player",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="games",
                to="games.player",
            ),
        ),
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
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("command_id", models.CharField(blank=True, max_length=64, null=True)),
                ("do", models.CharField(max_length=8)),
                ("move", models.CharField(blank=True, max_length=4)),
                ("auto", models.TextField(blank=True)),
                ("detail", models.JSONField(blank=True, null=True)),
                ("at", models.DateTimeField()),
                ("clock_ms", models.PositiveBigIntegerField()),
                ("cursor", models.PositiveIntegerField()),
                ("moves", models.PositiveIntegerField()),
                ("board", models.CharField(blank=True, max_length=80)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "version"), name="event_by_version"),
                    models.UniqueConstraint(fields=("game", "command_id"), name="event_by_command"),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "created_at"], name="game_by_player"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=[
                    "created_at",
                    "id",
                    "player",
                    "deal",
                    "daily",
                    "status",
                    "final",
                    "started",
                    "assisted",
                    "practice",
                    "ranked",
                    "void",
                ],
                name="game_by_date",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["deal", "created_at"], name="game_by_deal"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(
                    ("assisted", False), ("ranked", True), ("screened", False), ("status", "won")
                ),
                fields=["ended_at"],
                name="game_unscreened",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("void", True)), fields=["created_at"], name="game_void"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ending", "dropped")), fields=["ended_at"], name="game_dropped"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("final", False)), fields=["player"], name="game_open"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(
                    ("assisted", False), ("listed", True), ("status", "won"), ("void", False)
                ),
                fields=[
                    "daily",
                    "moves",
                    "undos",
                    "clock_ms",
                    "ended_at",
                    "listed",
                    "status",
                    "assisted",
                    "void",
                ],
                name="game_by_rank",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ranked", True)),
                fields=("player", "daily"),
                name="one_ranked_attempt",
            ),
        ),
    ]
