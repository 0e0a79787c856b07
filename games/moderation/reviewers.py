"""The ready-made group that can look and judge."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.apps.registry import Apps

NAME = "Reviewers"
PERMISSIONS = (
    *("view_game", "view_player", "view_deal", "view_dailydeal"),
    *("view_flag", "view_action", "judge_game"),
)


def create_group(
    app_config: AppConfig, using: str, apps: Apps = installed_apps, **signal: Any
) -> None:
    """Runs after each `migrate`, and leaves a group that exists as its operator made it."""
    from django.contrib.auth.management import create_permissions

    # Django's own receiver makes the permissions, but is connected after this one.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    try:
        groups = apps.get_model("auth", "Group").objects.using(using)
        permissions = apps.get_model("auth", "Permission").objects.using(using)
    except LookupError:  # migrated to a point before they exist
        return
    needed = permissions.filter(content_type__app_label="games", codename__in=PERMISSIONS)
    if len(needed) == len(PERMISSIONS) and not groups.filter(name=NAME).exists():
        groups.create(name=NAME).permissions.set(needed)
