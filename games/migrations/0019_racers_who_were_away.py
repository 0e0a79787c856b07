from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_outgoing_challenges"),
    ]

    operations = [
        migrations.AlterField(
            model_name="raceseat",
            name="role",
            field=models.CharField(
                choices=[
                    ("racing", "Racing"),
                    ("hosting", "Hosting"),
                    ("away", "Away"),
                    ("removed", "Removed"),
                ],
                default="racing",
                max_length=7,
            ),
        ),
    ]
