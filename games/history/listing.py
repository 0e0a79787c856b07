"""The caller's history, as JSON."""

from datetime import datetime

from django import forms
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core import limits
from games.core.filters import ConditionField
from games.core.paging import places_asked
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.wording import labelled
from games.history import columns, exports, schema
from games.history.filters import HistoryFilter
from games.history.queries import games_of, in_full


class Since(ConditionField, forms.DateTimeField):
    """A program may give a time, where the page takes only a day."""

    def validate(self, value: datetime | None) -> None:
        if value and not 1970 <= value.year < 9999:  # others overflow on their way to UTC
            raise forms.ValidationError(self.error_messages["invalid"])

    def condition(self, value: datetime) -> Q:
        return Q(played_at__gte=value)


class ListFilter(HistoryFilter):
    since = Since(label=_("From"))  # type: ignore[assignment]


@api(schema.HISTORY)
def view(request: HttpRequest) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    form, (start, stop) = ListFilter(request.GET), places_asked(request, schema.ROWS)
    for key, errors in form.errors.items():
        raise Refusal("malformed", labelled(f"“{key}”", errors[0]))
    ids, zone = form.select(games_of(current_player(request))), timezone.get_current_timezone()
    games = [
        columns.summary(game, exports.COLUMNS, zone) for game in in_full(list(ids[start:stop]))
    ]
    return json_response({"total": ids.count(), "games": games})
