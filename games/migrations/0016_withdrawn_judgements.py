from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_races"),
    ]

    operations = [
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
                choices=[
                    ("clear", "Cleared a flag"),
                    ("void", "Voided a result"),
                    ("restore", "Restored a result"),
                    ("reopen", "Withdrew a judgement"),
                    ("ban", "Banned a player"),
                    ("unban", "Lifted a ban"),
                    ("rename", "Renamed a player"),
                    ("preview", "Previewed a daily"),
                    ("replace", "Replaced a daily"),
                    ("look", "Looked at an open daily"),
                    ("account", "Edited an account"),
                    ("group", "Edited a group"),
                    ("backup", "Downloaded a backup"),
                    ("site", "Changed the site"),
                    ("retitle", "Renamed a club"),
                    ("disband", "Removed a club"),
                ],
                max_length=7,
            ),
        ),
    ]
