"""Flags, and the record of what admins do."""

from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .game import Game
from .player import Player


class Flag(models.Model):
    """A reason to look at a ranked win. It changes nothing for the player."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="flag")
    signs = models.JSONField()  # see games.moderation.signs
    cleared = models.BooleanField(default=False)

    class Meta:
        default_permissions = ["view"]
        permissions = [("judge_game", "Can clear flags, and void and restore results")]

    def __str__(self) -> str:
        return self.game_id


class Action(models.Model):
    """Who did what, when and why. It names its admin and subject, and so outlives them."""

    class Kind(models.TextChoices):
        CLEAR = "clear", _("Cleared a flag")
        VOID = "void", _("Voided a result")
        RESTORE = "restore", _("Restored a result")
        REOPEN = "reopen", _("Withdrew a judgement")
        BAN = "ban", _("Banned a player")
        UNBAN = "unban", _("Lifted a ban")
        RENAME = "rename", _("Renamed a player")
        PREVIEW = "preview", _("Previewed a daily")
        REPLACE = "replace", _("Replaced a daily")
        LOOK = "look", _("Looked at an open daily")
        ACCOUNT = "account", _("Edited an account")
        GROUP = "group", _("Edited a group")
        BACKUP = "backup", _("Downloaded a backup")
        SITE = "site", _("Changed the site")
        RENAME_CLUB = "retitle", _("Renamed a club")
        REMOVE_CLUB = "disband", _("Removed a club")
        SEE_TOURNAMENT = "peek", _("Looked at an open tournament")
        CANCEL_TOURNAMENT = "cancel", _("Cancelled a tournament")

    JUDGEMENTS = (Kind.CLEAR, Kind.VOID, Kind.RESTORE)
    OF_DAILIES = (Kind.PREVIEW, Kind.REPLACE)
    LOOKS = (*OF_DAILIES, Kind.LOOK)  # each shows its admin the cards of its subject, a date
    OF_CLUBS = (Kind.RENAME_CLUB, Kind.REMOVE_CLUB)
    OF_ACCOUNTS = (Kind.BAN, Kind.UNBAN, Kind.RENAME, Kind.ACCOUNT, Kind.GROUP)

    at = models.DateTimeField(default=timezone.now)
    admin = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    admin_name = models.CharField(max_length=150)
    kind = models.CharField(max_length=7, choices=Kind)
    subject = models.CharField(max_length=150)
    player_name = models.CharField(max_length=150, blank=True)  # whose game was judged
    detail = models.TextField(blank=True)
    reason = models.TextField()
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="actions")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="actions")

    class Meta:
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.subject}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("The record of an action cannot be changed.")
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError("The record of an action cannot be deleted.")
