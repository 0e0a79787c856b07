"""Narrowing a list by its page's query string. Each field knows the condition that it sets."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.wording import labelled
from games.engine import MAX_DEAL, read_deal_number

# A label and a condition. One that depends on the time, or on a query, is given as a function.
Option = tuple[Any, Q | Callable[[], Q]]

_ANY = _("Any")


class Filter(forms.Form):
    """Every field is optional. A value that makes no sense is reported and sets no condition."""

    use_required_attribute = False

    def __init__(self, data: Any) -> None:
        super().__init__(data, label_suffix="")
        self.notes: list[str] = []
        for field in self.fields.values():
            field.required = False

    @property
    def chosen(self) -> dict[str, Any]:
        """The values that were given and make sense."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def complaints(self) -> list[str]:
        return [labelled(field.label, error) for field in self for error in field.errors]

    def condition(self) -> Q:
        chosen = ((self.fields[name], value) for name, value in self.chosen.items())
        return Q(
            *(
                field.condition(value)
                for field, value in chosen
                if isinstance(field, ConditionField)
            )
        )

    def narrow(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        return rows.filter(self.condition())

    def choices(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name != "q"]

    def chosen_count(self) -> int:
        return sum(field.name in self.changed_data for field in self.choices())


class ConditionField(forms.Field):
    def condition(self, value: Any) -> Q:
        raise NotImplementedError


class Choice(ConditionField, forms.ChoiceField):
    def __init__(self, label: Any, options: Mapping[str, Option], everything: Any = _ANY) -> None:
        labels = [(key, words) for key, (words, _condition) in options.items()]
        super().__init__(label=label, choices=[("", everything), *labels])
        self.options = options

    def condition(self, value: str) -> Q:
        condition = self.options[value][1]
        return condition() if callable(condition) else condition


class SearchBox(ConditionField, forms.CharField):
    def __init__(self, label: Any, find: Callable[[str], Q] | None = None) -> None:
        """Without `find`, the form itself does the searching."""
        widget = forms.SearchInput(attrs={"placeholder": label})
        super().__init__(label=label, max_length=200, widget=widget)
        self.find = find

    def condition(self, value: str) -> Q:
        return self.find(value) if self.find else Q()


class Number(ConditionField, forms.IntegerField):
    def __init__(self, column: str, most: int = 2**63 - 1, **options: Any) -> None:
        super().__init__(min_value=1, max_value=most, **options)
        self.column = column

    def condition(self, value: int) -> Q:
        return Q(**{self.column: value})


class DealNumber(Number):
    """Takes `ms11982` too, so its box is for text."""

    widget = forms.TextInput({"autocapitalize": "none", "spellcheck": "false"})
    default_error_messages = {"invalid": _("Enter a deal number, such as 11982 or ms11982.")}

    def __init__(self, column: str, **options: Any) -> None:
        super().__init__(column, MAX_DEAL, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(read_deal_number(value or "") or value)


class Day(ConditionField, forms.DateField):
    """The first day of a span in the reader's time zone, or with `last`, its last day."""

    def __init__(self, label: Any, column: str, *, last: bool = False) -> None:
        super().__init__(label=label, widget=forms.DateInput({"type": "date"}))
        self.column, self.last = column, last

    def validate(self, value: date | None) -> None:
        # The calendar's first and last days overflow on their way to UTC.
        if value and not 1970 <= value.year < 9999:
            raise forms.ValidationError(self.error_messages["invalid"])

    def condition(self, value: date) -> Q:
        if self.last:
            return Q(**{f"{self.column}__lt": start_of(value + timedelta(days=1))})
        return Q(**{f"{self.column}__gte": start_of(value)})


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_current_timezone())


def containing(text: str, *columns: str) -> Q:
    return Q(*[(f"{column}__icontains", text) for column in columns], _connector=Q.OR)
