import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_moderation"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="game",
            name="game_by_date",
        ),
        migrations.AddField(
            model_name="game",
            name="screened",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="games.deal",
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(fields=["cells", "any_card"], name="deal_by_rules"),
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
                condition=models.Q(("ending", "dropped")), fields=["ended_at"], name="game_dropped"
            ),
        ),
    ]
