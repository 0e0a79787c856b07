"""Asking an admin why."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.models import Action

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
    seen = forms.Field(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, subject: Any, latest: Action | None) -> None:
        """`latest` is the last decision about the subject, which the admin must have seen."""
        seen = str(latest.pk if latest else 0)
        self.subject = subject
        self.missed = latest if data and data.get("seen", seen) != seen else None
        sent = None if data is None else data.dict() | {"seen": seen}
        super().__init__(sent, initial={"seen": seen}, label_suffix="")

    def clean(self) -> None:
        del self.cleaned_data["seen"]
        if self.missed:
            raise forms.ValidationError(
                _(
                    "%(admin)s acted after you opened this form: “%(action)s”. "
                    "Send it again to go on."
                ),
                params={"admin": self.missed.admin_name, "action": self.missed.get_kind_display()},
            )


class PublicReasonForm(ReasonForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["reason"].help_text = _("The player will see this, but not your name.")
