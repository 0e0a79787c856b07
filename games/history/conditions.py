"""The ways to choose games, for history's filters and the admin's."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.core.filters import Option
from games.models import Status
from games.models.game import counted

GAMES: dict[str, Option] = {
    "playing": (Status.PLAYING.label, Q(status=Status.PLAYING)),
    "won": (pgettext_lazy("several games", "Won"), Q(status=Status.WON)),
    "lost": (pgettext_lazy("several games", "Lost"), Q(status=Status.LOST)),
    # A game that was left without a move is stored as lost, but is no result.
    "defeats": (pgettext_lazy("several games", "Lost"), Q(status=Status.LOST, started=True)),
    "starred": (pgettext_lazy("several games", "Starred"), Q(star__isnull=False)),
    "open": (_("Open"), Q(final=False)),
    "counted": (_("In statistics"), counted),
    "unassisted": (_("Unassisted"), Q(assisted=False)),
    "assisted": (_("Assisted"), Q(assisted=True)),
    "clean": (_("Clean wins"), Q(status=Status.WON, assisted=False, undos=0)),
    "ranked": (_("Ranked"), Q(ranked=True)),
    "daily": (_("Daily deals"), Q(daily__isnull=False)),
    # Asked as IS NULL, SQLite would take most of the games from the index of dailies.
    "not_daily": (_("Not a daily"), ~Q(daily__isnull=False)),
    "practice": (_("Practice"), Q(practice=True)),
    "void": (_("Void"), Q(void=True)),
}


def options(*names: str, **renamed: str) -> dict[str, Option]:
    """These conditions for a field. One given by keyword has that word in the address."""
    return {name: GAMES[name] for name in names} | {key: GAMES[n] for key, n in renamed.items()}
