"""Asking an admin why."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

FOR_THE_RECORD = _("It goes into the record with your name. Players do not see it.")


def reason_field() -> forms.CharField:
    return forms.CharField(
        label=_("Reason"),
        help_text=FOR_THE_RECORD,
        max_length=500,
        widget=forms.Textarea(attrs={"rows": 3}),
        error_messages={"required": _("Give a reason.")},
    )


class ReasonForm(forms.Form):
    """Its fields other than the reason are passed to the action by name."""

    reason = reason_field()

    def __init__(self, data: Any, subject: Any) -> None:
        super().__init__(data, label_suffix="")
        self.subject = subject


class PublicReasonForm(ReasonForm):
    def __init__(self, data: Any, subject: Any) -> None:
        super().__init__(data, subject)
        self.fields["reason"].help_text = _("The player will see this, but not your name.")
