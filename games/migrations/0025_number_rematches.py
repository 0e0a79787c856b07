from typing import Any

from django.db import migrations
from django.db.models import Count, F, OuterRef, Subquery


def number_rematches(apps: Any, schema_editor: Any) -> None:
    races = apps.get_model("games", "Race").objects.using(schema_editor.connection.alias)
    so_far = races.filter(series=OuterRef("series"), created_at__lte=OuterRef("created_at"))
    count = so_far.values("series").annotate(count=Count("id")).values("count")
    races.exclude(series=F("id")).update(round=Subquery(count))


class Migration(migrations.Migration):
    dependencies = [("games", "0024_rounds_of_races")]

    operations = [migrations.RunPython(number_rematches, migrations.RunPython.noop)]
