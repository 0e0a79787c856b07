from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_kinds"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="game",
            name="game_by_date",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="game_unscreened",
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
                    "kind",
                ],
                name="game_by_date",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(
                    ("assisted", False),
                    ("screened", False),
                    ("status", "won"),
                    models.Q(("kind", "ordinary"), _negated=True),
                ),
                fields=["ended_at"],
                name="game_unscreened",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("ranked", False), ("daily__isnull", False), _connector="OR"),
                name="ranked_has_a_daily",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "daily"), _negated=True),
                    models.Q(("closes_at__isnull", False), ("daily__isnull", False)),
                    _connector="OR",
                ),
                name="daily_has_a_closing_time",
            ),
        ),
    ]
