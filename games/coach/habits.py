"""The kinds of mistake, by the keys that are stored and that the API gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Habit(NamedTuple):
    name: StrOrPromise
    advice: StrOrPromise
    topic: str  # of the lesson that teaches it


HABITS = {
    "last_cell": Habit(
        _("Filling the last cell"),
        _("Before you fill the last free cell, find the move that will free one again."),
        "last-cell",
    ),
    "missed_build": Habit(
        _("Missing a build"),
        _("Before you put a card in a cell, look for a card that can move to another column."),
        "building",
    ),
    "missed_unpark": Habit(
        _("Leaving cards in the cells"),
        _("Before you fill another cell, see whether a card in a cell can go back to a column."),
        "limit",
    ),
    "wrong_card": Habit(
        _("Digging in the wrong place"),
        _("Count the cards that cover each low card, and dig where the cells will empty again."),
        "digging",
    ),
    "needless_build": Habit(
        _("Building for its own sake"),
        _("Build only if it frees a card that you need, and buries none that must go home first."),
        "digging",
    ),
    "early_unpark": Habit(
        _("Emptying a cell too soon"),
        _("A card can go home straight from its cell, so leave it there until you need the room."),
        "cells",
    ),
    "hasty_column": Habit(
        _("Rushing to fill a column"),
        _("An empty column can wait: fill it when that frees a card or a cell that you need."),
        "kings",
    ),
}
