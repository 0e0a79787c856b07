"""Forms that save only what the admin edited, however long they were left open."""

from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext as _

Value = str | bool | list[str]


class EditsOnly(forms.ModelForm):  # type: ignore[type-arg]
    """Remembers what it showed. Whatever comes back unchanged takes the value that is stored now.

    A text that two admins both edited is refused once, and names the other's value. Bind the form
    to a row that is locked, so that nothing changes between this and saving.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        stored = {
            name: _plain(field, field.prepare_value(self.initial[name]))
            for name, field in self.fields.items()
            if name in self.initial
        }
        self._overtaken: dict[str, Value] = {}
        self._is_unreadable = False
        shown = signing.dumps(stored, salt=__name__)
        self.fields["shown"] = forms.Field(widget=forms.HiddenInput, required=False, initial=shown)
        if self.is_bound:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            if self.data.get("shown"):
                self._keep_edits(self.data, stored)
            self.data["shown"] = shown  # for when the form comes back with an error

    def _keep_edits(self, data: Any, stored: dict[str, Value]) -> None:
        try:
            shown = signing.loads(data["shown"], salt=__name__)
        except signing.BadSignature:  # there is no telling what was edited, so nothing was
            shown = {name: _plain(self.fields[name], self[name].data) for name in stored}
            self._is_unreadable = True
        for name in shown.keys() & stored.keys():
            before, now = shown[name], stored[name]
            sent = _plain(self.fields[name], self[name].data)
            if isinstance(now, list) and isinstance(sent, list):
                ticked, unticked = {*sent} - {*before}, {*before} - {*sent}
                data.setlist(name, sorted({*now, *ticked} - unticked))
            elif sent == before:
                data[name] = now
            elif now not in (before, sent):
                self._overtaken[name] = now

    def clean(self) -> dict[str, Any] | None:
        if self._is_unreadable:
            self.add_error(None, _("This form was out of date. Make your changes again."))
        for name, value in self._overtaken.items():
            message = _(
                "This was changed to “%(value)s” after you opened the form. "
                "Save again to replace it."
            )
            self.add_error(name, message % {"value": value})
        return super().clean()


def _plain(field: forms.Field, value: Any) -> Value:
    """A stored or posted value, in one form that can be compared."""
    if isinstance(field, forms.BooleanField):
        return bool(value)
    if isinstance(field, forms.ModelMultipleChoiceField):
        return [str(key) for key in value]
    return "\n".join(str(value or "").strip().splitlines())  # browsers send CRLF
