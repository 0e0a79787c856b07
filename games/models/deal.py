from __future__ import annotations

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.engine import Position, Rules, pack, unpack


class DealManager(models.Manager["Deal"]):
    def holding(self, start: Position, number: int | None = None) -> Deal:
        """The one row for this starting position, stored on first use."""
        return self.get_or_create(
            board=pack(start), number=number, cells=len(start.cells), any_card=start.any_card
        )[0]


class Deal(models.Model):
    """A starting position under one set of rules, and what the solver has found about it."""

    class Difficulty(models.TextChoices):
        EASY = "easy", _("Easy")
        MEDIUM = "medium", _("Medium")
        HARD = "hard", _("Hard")
        EXPERT = "expert", _("Expert")

    board = models.CharField(max_length=80)  # see games.engine.packing
    number = models.PositiveIntegerField(null=True, blank=True)
    cells = models.PositiveSmallIntegerField()
    any_card = models.BooleanField()

    solved = models.BooleanField(default=False)
    winnable = models.BooleanField(null=True)
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    par_proved = models.BooleanField(default=False)
    solution = models.TextField(blank=True)  # the line that makes par
    difficulty = models.CharField(max_length=6, choices=Difficulty, blank=True)

    objects = DealManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["number", "cells", "any_card"], name="deal_by_number"),
            models.UniqueConstraint(
                fields=["board", "any_card"], condition=Q(number=None), name="deal_by_board"
            ),
        ]
        indexes = [
            models.Index(fields=["id"], condition=Q(solved=False), name="deal_unsolved"),
            models.Index(fields=["cells", "any_card"], name="deal_by_rules"),
        ]

    def __str__(self) -> str:
        if self.number is None:
            return str(_("Unnumbered deal"))
        return _("Deal %(number)s") % {"number": self.number}

    @property
    def rules(self) -> Rules:
        return Rules(self.cells, self.any_card)

    @property
    def start(self) -> Position:
        return unpack(self.board, any_card=self.any_card)


class StockedDeal(models.Model):
    """A solved deal that nobody has been dealt. Handing it out deletes this row."""

    deal = models.OneToOneField(Deal, models.CASCADE, primary_key=True, related_name="+")
    shelf = models.CharField(max_length=20, db_index=True)  # see games.play.stock

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.shelf
