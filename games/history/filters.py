"""The filters of history and statistics."""

from typing import Any

from django import forms
from django.db.models import Expression, F, Q, QuerySet
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from games.core.filters import Choice, Day, DealNumber, Filter
from games.history.conditions import options
from games.history.queries import OLDEST_FIRST, OVER_PAR, PLAYED_AT, clock_now
from games.models import Deal, Game
from games.play import kinds
from games.play.variants import VARIANTS, rules_name

_COLUMNS: dict[str, Expression | F] = {
    "deal": F("deal__number"),
    "moves": F("moves"),
    "par": OVER_PAR,
    "deal_par": F("deal__par"),
}
_SORTS = {
    "-date": _("Newest first"),
    "date": _("Oldest first"),
    "moves": _("Fewest moves"),
    "-moves": _("Most moves"),
    "par": _("Closest to par"),
    "-par": _("Furthest from par"),
    "deal_par": _("Lowest par"),
    "-deal_par": _("Highest par"),
    "time": _("Shortest time"),
    "-time": _("Longest time"),
    "deal": _("Lowest deal number"),
    "-deal": _("Highest deal number"),
}

_MARKS = ("starred", "counted", "unassisted", "assisted", "clean", "daily", "practice", "void")
_RULES = {
    key: (lazy(rules_name, str)(rules), Q(deal__cells=rules.cells, deal__any_card=rules.any_card))
    for key, rules in VARIANTS.items()
}
_GRADES = {key: (words, Q(deal__difficulty=key)) for key, words in Deal.Difficulty.choices}


class DealFilter(Filter):
    rules = Choice(_("Rules"), _RULES, _("All rules"))
    difficulty = Choice(_("Difficulty"), _GRADES, _("Any difficulty"))


class StatsFilter(DealFilter):
    only = Choice(_("Games"), options("unassisted"), _("All games"))

    @property
    def deal_names(self) -> list[str]:
        """The chosen rules and difficulty, in words."""
        chosen = self.chosen
        names = [rules_name(VARIANTS[chosen["rules"]])] if "rules" in chosen else []
        if "difficulty" in chosen:
            names.append(str(Deal.Difficulty(chosen["difficulty"]).label))
        return names


class HistoryFilter(DealFilter):
    result = Choice(_("Result"), options(won="won", lost="defeats", open="open"), _("All"))
    only = Choice(_("Games"), {})  # see __init__
    deal = DealNumber("deal__number", label=_("Deal number"))
    since = Day(_("From"), "played_at")
    until = Day(_("To"), "played_at", last=True)
    sort = forms.ChoiceField(label=_("Order"), choices=_SORTS.items)

    def __init__(self, *args: Any, **keys: Any) -> None:
        """Kinds register themselves after this module may have been read."""
        super().__init__(*args, **keys)
        listed = [kind for kind in kinds.every() if kind.label and kind.on_the_table]
        by_kind = {kind.name: (kind.label, Q(kind=kind.name)) for kind in listed}
        only = self.fields["only"] = Choice(_("Games"), options(*_MARKS) | by_kind, _("All games"))
        only.required = False

    @property
    def order(self) -> str:
        return str(self.chosen.get("sort", "-date"))

    def select(self, games: QuerySet[Game]) -> QuerySet[Game, str]:
        """The ids of the chosen games, in the chosen order."""
        found = self.narrow(games.alias(played_at=PLAYED_AT)).values_list("id", flat=True)
        name, descending = self.order.lstrip("-"), self.order.startswith("-")
        if name == "date":
            found = found.order_by(*OLDEST_FIRST)
            return found.reverse() if descending else found
        column = clock_now() if name == "time" else _COLUMNS[name]
        direction = column.desc if descending else column.asc
        return found.order_by(direction(nulls_last=True), "-created_at", "id")
