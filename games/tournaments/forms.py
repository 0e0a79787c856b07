"""What a new tournament may be. The API's keys are checked by the same form."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.titles import TitleField
from games.models import Club, Deal, Player, Tournament
from games.models.tournament import TITLE_LENGTH
from games.tournaments import access, limits

_DEAL_COUNT = _("A tournament has from 3 to 20 deals.")


def _time_input() -> forms.DateTimeInput:
    return forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


def _in_a_week() -> datetime:
    return (timezone.localtime() + timedelta(days=7)).replace(minute=0, second=0, microsecond=0)


class TournamentForm(forms.Form):
    title = TitleField(
        label=_("Name of the tournament"),
        max_length=TITLE_LENGTH,
        error_messages={"required": _("Give the tournament a name.")},
    )
    club = forms.ChoiceField(label=_("Who can enter"), required=False)
    deals = forms.IntegerField(
        label=_("Number of deals"),
        initial=5,
        min_value=limits.FEWEST_DEALS,
        max_value=limits.MOST_DEALS,
        error_messages=dict.fromkeys(("min_value", "max_value"), _DEAL_COUNT),
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=[("", _("Any")), *Deal.Difficulty.choices],
        required=False,
        error_messages={"invalid_choice": _("Choose easy, medium, hard or expert.")},
    )
    starts_at = forms.DateTimeField(
        label=_("Starts"),
        help_text=_("Leave it empty to start now."),
        required=False,
        widget=_time_input(),
    )
    ends_at = forms.DateTimeField(label=_("Ends"), initial=_in_a_week, widget=_time_input())
    weekly = forms.BooleanField(required=False)

    def __init__(self, maker: Player, data: Mapping[str, Any] | None, club: str = "") -> None:
        super().__init__(data, initial={"club": club}, label_suffix="")
        self.maker = maker
        hint = _("In your time zone, %(zone)s. Each player sees their own.")
        self.fields["ends_at"].help_text = hint % {"zone": timezone.get_current_timezone_name()}
        self.clubs = {each.slug: each for each in access.clubs_of(maker)}
        audiences = [("", _("Anyone with the link")), *self.clubs.items()]
        self.fields["club"].choices = audiences  # type: ignore[attr-defined]

    @property
    def may_repeat(self) -> bool:
        return any(club.is_run_by(self.maker) for club in self.clubs.values())

    def clean_club(self) -> Club | None:
        return self.clubs.get(self.cleaned_data["club"])

    def clean_starts_at(self) -> datetime:
        now = timezone.now()
        start: datetime = self.cleaned_data["starts_at"] or now
        if start < now + limits.EARLIEST_START:
            raise forms.ValidationError(_("That time is past."))
        if start > now + limits.LATEST_START:
            raise forms.ValidationError(_("A tournament must start within a year."))
        return start

    def clean_ends_at(self) -> datetime:
        start = self.cleaned_data.get("starts_at")
        end: datetime = self.cleaned_data["ends_at"]
        if end <= timezone.now():
            raise forms.ValidationError(_("That time is past."))
        if start and not limits.SHORTEST <= end - start <= limits.LONGEST:
            raise forms.ValidationError(_("A tournament is open for an hour to a month."))
        return end

    def clean(self) -> None:
        if self.errors or not self.cleaned_data["weekly"]:
            return
        if reason := why_not_weekly(self.tournament(), self.maker):
            self.add_error("weekly", reason)

    def tournament(self) -> Tournament:
        """The tournament that the form describes, not yet saved."""
        data = self.cleaned_data
        as_given = ("title", "club", "difficulty", "starts_at", "ends_at", "weekly")
        return Tournament(
            **{name: data[name] for name in as_given},
            maker=self.maker,
            deal_count=data["deals"],
            zone=timezone.get_current_timezone_name(),
        )


def why_not_weekly(tournament: Tournament, player: Player) -> str | None:
    if not access.runs_its_club(tournament, player):
        return gettext("Only a club’s tournament can repeat, and only its owner can choose that.")
    if tournament.ends_at - tournament.starts_at > limits.LONGEST_WEEKLY:
        return gettext("A tournament that repeats weekly can be open for a week at most.")
    return None
