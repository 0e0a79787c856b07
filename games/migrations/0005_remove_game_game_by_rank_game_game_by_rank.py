from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_remove_game_game_by_date_game_screened_and_more"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="game",
            name="game_by_rank",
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
    ]
