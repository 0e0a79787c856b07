"""The moment that a game is dated by: when its player last played it."""

from django.db.models import Case, DateTimeField, F, When
from django.db.models.functions import Coalesce

from games.models import Ending
from games.models.game import ABANDONED_AFTER

# A game that the server ended belongs to the day of the play, not to the day of the deadline.
PLAYED_AT = Case(
    When(ending=Ending.ABANDONED, then=F("ended_at") - ABANDONED_AFTER),
    When(ending=Ending.CLOSED, then=F("created_at")),
    default=Coalesce("ended_at", "touched_at"),
    output_field=DateTimeField(),
)
