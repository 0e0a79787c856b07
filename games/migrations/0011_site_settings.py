from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_clubs"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteSettings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Eight Off", max_length=30)),
                ("announcement", models.CharField(blank=True, max_length=300)),
                ("by_invitation", models.BooleanField(default=False)),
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
                    ("site", "Changed the site"),
                    ("retitle", "Renamed a club"),
                    ("disband", "Removed a club"),
                ],
                max_length=7,
            ),
        ),
    ]
