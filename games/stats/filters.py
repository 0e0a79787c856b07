"""Choosing games by a page's query string. A value that makes no sense is reported and ignored."""

from datetime import date, datetime, time
from typing import Any

from django import forms
from django.db.models import Expression, F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import MAX_DEAL
from games.models import Deal, Game, Status
from games.stats.dating import PLAYED_AT
from games.stats.history import OVER_PAR
from games.stats.variants import VARIANTS, rules_name

_RESULTS = {
    "won": (_("Won"), Q(status=Status.WON)),
    "lost": (_("Lost"), Q(status=Status.LOST)),
    "open": (_("Open"), Q(final=False)),
}
_MARKS = {
    "counted": (_("In statistics"), Q(started=True, practice=False, void=False) & ~Q(ending="")),
    "unassisted": (_("Unassisted"), Q(assisted=False)),
    "assisted": (_("Assisted"), Q(assisted=True)),
    "clean": (_("Clean wins"), Q(status=Status.WON, assisted=False, undos=0)),
    "daily": (_("Daily deals"), Q(daily__isnull=False)),
    "practice": (_("Practice"), Q(practice=True)),
    "void": (_("Void"), Q(void=True)),
}
_COLUMNS: dict[str, Expression | F] = {
    "date": PLAYED_AT,
    "deal": F("deal__number"),
    "moves": F("moves"),
    "par": OVER_PAR,
    "time": F("clock_ms"),
}
_SORTS = {
    "-date": _("Newest first"),
    "date": _("Oldest first"),
    "moves": _("Fewest moves"),
    "-moves": _("Most moves"),
    "par": _("Closest to par"),
    "-par": _("Furthest from par"),
    "time": _("Shortest time"),
    "-time": _("Longest time"),
    "deal": _("Lowest deal number"),
    "-deal": _("Highest deal number"),
}


def _choice(label: Any, everything: Any, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, required=False, choices=lambda: [("", everything), *choices()]
    )


def _labels(options: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(key, label) for key, (label, _condition) in options.items()]


class DayField(forms.DateField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.DateInput({"type": "date"}))

    def validate(self, value: date | None) -> None:
        # The calendar's first and last days overflow on their way to UTC.
        if value and not 1970 <= value.year < 9999:
            raise forms.ValidationError(self.error_messages["invalid"])


class DealFilter(forms.Form):
    rules = _choice(
        _("Rules"), _("All rules"), lambda: [(key, rules_name(r)) for key, r in VARIANTS.items()]
    )
    difficulty = _choice(_("Difficulty"), _("Any difficulty"), lambda: Deal.Difficulty.choices)

    @property
    def chosen(self) -> dict[str, Any]:
        """The values that were given and make sense."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def complaints(self) -> list[str]:
        return [f"{field.label}: {error}" for field in self for error in field.errors]

    def condition(self) -> Q:
        chosen, condition = self.chosen, Q()
        if rules := VARIANTS.get(chosen.get("rules", "")):
            condition &= Q(deal__cells=rules.cells, deal__any_card=rules.any_card)
        if "difficulty" in chosen:
            condition &= Q(deal__difficulty=chosen["difficulty"])
        return condition


class StatsFilter(DealFilter):
    only = _choice(_("Games"), _("All games"), lambda: [("unassisted", _("Unassisted"))])

    @property
    def deal_names(self) -> list[str]:
        """The chosen rules and difficulty, in words."""
        chosen = self.chosen
        names = [rules_name(VARIANTS[chosen["rules"]])] if "rules" in chosen else []
        if "difficulty" in chosen:
            names.append(str(Deal.Difficulty(chosen["difficulty"]).label))
        return names

    def condition(self) -> Q:
        return super().condition() & (Q(assisted=False) if "only" in self.chosen else Q())


class HistoryFilter(DealFilter):
    result = _choice(_("Result"), _("All"), lambda: _labels(_RESULTS))
    only = _choice(_("Games"), _("All games"), lambda: _labels(_MARKS))
    deal = forms.IntegerField(
        label=_("Deal number"), required=False, min_value=1, max_value=MAX_DEAL
    )
    since = DayField(_("From"))
    until = DayField(_("To"))
    sort = forms.ChoiceField(label=_("Order"), required=False, choices=_SORTS.items)

    @property
    def order(self) -> str:
        return str(self.chosen.get("sort", "-date"))

    def condition(self) -> Q:
        chosen, condition = self.chosen, super().condition()
        for name, options in (("result", _RESULTS), ("only", _MARKS)):
            if name in chosen:
                condition &= options[chosen[name]][1]
        if "deal" in chosen:
            condition &= Q(deal__number=chosen["deal"])
        if "since" in chosen:
            condition &= Q(played_at__gte=_local(chosen["since"], time.min))
        if "until" in chosen:
            condition &= Q(played_at__lte=_local(chosen["until"], time.max))
        return condition

    def select(self, games: QuerySet[Game]) -> QuerySet[Game, str]:
        """The ids of the chosen games, in the chosen order."""
        column = _COLUMNS[self.order.lstrip("-")]
        direction = column.desc if self.order.startswith("-") else column.asc
        found = games.alias(played_at=PLAYED_AT).filter(self.condition())
        ordered = found.order_by(direction(nulls_last=True), "-created_at", "id")
        return ordered.values_list("id", flat=True)


def _local(day: date, moment: time) -> datetime:
    return datetime.combine(day, moment, timezone.get_current_timezone())
