from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_times_banned"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="signup_browser",
            field=models.CharField(db_default="", default="", editable=False, max_length=64),
        ),
    ]
