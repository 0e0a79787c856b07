from typing import Any

from django.db import migrations, models


def count_standing_bans(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    accounts.filter(is_active=False).update(times_banned=1)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_names_and_invitations")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="times_banned",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.RunPython(count_standing_bans, migrations.RunPython.noop),
    ]
