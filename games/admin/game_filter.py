"""Searching and filtering the list of games."""

import sys
from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.listing import Filter, choice, search_box
from games.engine import MAX_CELLS, MIN_CELLS
from games.models import Game, Status
from games.models.moderation import Flag
from games.moderation import overview, queue, search

_CELL_COUNTS = range(MIN_CELLS, MAX_CELLS + 1)
_RULES = {
    "standard": Q(cells=MAX_CELLS, any_card=False),
    "any_card": Q(cells__in=_CELL_COUNTS, any_card=True),
    **{str(cells): Q(cells=cells) for cells in _CELL_COUNTS[:-1]},
}
_TESTS = {
    "result": {
        "won": Q(status=Status.WON),
        "lost": Q(status=Status.LOST),
        "playing": Q(status=Status.PLAYING),
        "void": Q(void=True),
    },
    "daily": {
        "ranked": Q(ranked=True),
        "yes": Q(daily__isnull=False),
        # Asked as IS NULL, SQLite would take most of the games from the index of dailies.
        "no": ~Q(daily__isnull=False),
    },
    "assisted": {"yes": Q(assisted=True), "no": Q(assisted=False)},
}


def _date(label: Any) -> forms.DateField:
    limits = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 12, 31))]
    widget = forms.DateInput(attrs={"type": "date"})
    return forms.DateField(label=label, validators=limits, widget=widget)


def _row_id() -> forms.IntegerField:
    return forms.IntegerField(min_value=1, max_value=2**63 - 1, widget=forms.HiddenInput)


def _flagged(which: str) -> Q:
    games = (queue.waiting() if which == "waiting" else Flag.objects.all()).values("game")
    # A limit makes PostgreSQL read the flags once, where it would look for each game's in turn.
    return ~Q(id__in=games) if which == "no" else Q(id__in=games[: sys.maxsize])


class GameFilter(Filter):
    q = search_box(_("Player, game id, deal number or daily’s date"))
    result = choice(
        _("Result"),
        [*Status.choices, ("live", _("Being played now")), ("void", _("Void"))],
    )
    since = _date(_("Dealt from"))
    until = _date(_("Dealt until"))
    rules = choice(
        _("Rules"),
        [
            ("standard", _("Standard")),
            ("any_card", _("Any card")),
            ("7", _("7 cells")),
            ("6", _("6 cells")),
            ("5", _("5 cells")),
            ("4", _("4 cells")),
        ],
    )
    daily = choice(
        _("Daily"), [("ranked", _("Ranked")), ("yes", _("Any daily")), ("no", _("Not a daily"))]
    )
    assisted = choice(_("Assisted"), [("yes", _("Assisted")), ("no", _("Unassisted"))])
    flagged = choice(
        _("Flagged"),
        [("waiting", _("Waiting")), ("yes", _("Ever flagged")), ("no", _("Never flagged"))],
    )
    player = _row_id()
    deal = _row_id()

    def narrow(self, rows: QuerySet[Game]) -> QuerySet[Game]:
        asked = {name: value for name, value in self.cleaned_data.items() if value}
        games = rows.filter(*[self._test(name, value) for name, value in asked.items()])
        if "rules" not in asked:
            return games
        if asked.get("daily") in ("yes", "ranked"):  # every daily is under the standard rules
            return games if asked["rules"] == "standard" else games.none()
        return search.under_rules(games, _RULES[asked["rules"]])

    def _test(self, name: str, value: Any) -> Q:
        match name, value:
            case "q", _:
                return self._search(value)
            case "result", "live":
                return Q(id__in=overview.being_played().values("id"))
            case "since", _:
                return Q(created_at__gte=overview.start_of(value))
            case "until", _:
                return Q(created_at__lt=overview.start_of(value + timedelta(days=1)))
            case "flagged", _:
                return _flagged(value)
            case "player" | "deal", _:
                return Q(**{name: value})
            case "rules", _:
                return Q()
        return _TESTS[name][value]

    def _search(self, text: str) -> Q:
        players = search.players_meant(text)
        if len(players) > search.MOST_PLAYERS:
            note = gettext("Many names hold that. These are the games of %(count)s of them.")
            self.notes.append(note % {"count": search.MOST_PLAYERS})
        return search.games_meant(text, players[: search.MOST_PLAYERS])
