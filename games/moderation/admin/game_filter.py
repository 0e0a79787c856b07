"""Searching and filtering the list of games."""

import sys

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.filters import Choice, Day, Filter, Number, SearchBox
from games.engine import MAX_CELLS, MIN_CELLS
from games.history.conditions import GAMES, options
from games.models import Flag, Game
from games.moderation import overview, queue, search

_CELL_COUNTS = range(MIN_CELLS, MAX_CELLS + 1)
# Conditions on the deal, which `narrow` joins to the games.
_RULES = {
    "standard": (_("Standard"), Q(cells=MAX_CELLS, any_card=False)),
    "any_card": (_("Any card"), Q(cells__in=_CELL_COUNTS, any_card=True)),
    "7": (_("7 cells"), Q(cells=7)),
    "6": (_("6 cells"), Q(cells=6)),
    "5": (_("5 cells"), Q(cells=5)),
    "4": (_("4 cells"), Q(cells=4)),
}


def _among(flags: QuerySet[Flag]) -> Q:
    # A limit makes PostgreSQL read the flags once, where it would look for each game's in turn.
    return Q(id__in=flags.values("game")[: sys.maxsize])


class GameFilter(Filter):
    q = SearchBox(_("Player, deal, date or address"))
    result = Choice(
        _("Result"),
        {
            **options("playing", "won", "lost"),
            "live": (_("Being played now"), lambda: Q(id__in=overview.being_played().values("id"))),
            **options("void"),
        },
    )
    since = Day(_("Dealt from"), "created_at")
    until = Day(_("Dealt until"), "created_at", last=True)
    rules = Choice(_("Rules"), {key: (words, Q()) for key, (words, _deal) in _RULES.items()})
    daily = Choice(
        _("Daily"),
        {
            **options("ranked"),
            "yes": (_("Any daily"), GAMES["daily"][1]),
            **options(no="not_daily"),
        },
    )
    assisted = Choice(_("Assisted"), options(yes="assisted", no="unassisted"))
    flagged = Choice(
        _("Flagged"),
        {
            "waiting": (_("Waiting"), lambda: _among(queue.waiting())),
            "yes": (_("Ever flagged"), lambda: _among(Flag.objects.all())),
            "no": (_("Never flagged"), lambda: ~Q(id__in=Flag.objects.values("game"))),
        },
    )
    player = Number("player", widget=forms.HiddenInput)
    deal = Number("deal", widget=forms.HiddenInput)

    def narrow(self, rows: QuerySet[Game]) -> QuerySet[Game]:
        chosen = self.chosen
        games = super().narrow(rows).filter(self._search(chosen["q"]) if "q" in chosen else Q())
        if "rules" not in chosen:
            return games
        if chosen.get("daily") in ("yes", "ranked"):  # every daily is under the standard rules
            return games if chosen["rules"] == "standard" else games.none()
        return search.under_rules(games, _RULES[chosen["rules"]][1])

    def _search(self, text: str) -> Q:
        players = search.players_meant(text)
        if len(players) > search.MOST_PLAYERS:
            note = gettext("Many names hold that. These are the games of %(count)s of them.")
            self.notes.append(note % {"count": search.MOST_PLAYERS})
        return search.games_meant(text, players[: search.MOST_PLAYERS])
