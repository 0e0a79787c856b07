import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_backup_action"),
    ]

    operations = [
        migrations.CreateModel(
            name="StockedDeal",
            fields=[
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.deal",
                    ),
                ),
                ("shelf", models.CharField(db_index=True, max_length=20)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="review",
            name="retries",
            field=models.PositiveSmallIntegerField(db_default=2, default=2),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("retries__gt", 0)),
                fields=["created_at"],
                name="review_unfinished",
            ),
        ),
    ]
