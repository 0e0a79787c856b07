from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="game",
            name="game_void",
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("void", True)),
                fields=["created_at", "id", "deal", "void"],
                name="game_void",
            ),
        ),
    ]
