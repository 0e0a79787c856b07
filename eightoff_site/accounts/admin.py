"""Django's forms for accounts and groups, each asking why and recording the answer."""

from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, cast

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserCreationForm
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts.models import User
from games.core import features, records
from games.models import Player
from games.models.moderation import Action
from games.moderation import actions
from games.moderation.admin import site
from games.moderation.admin.edits import EditsOnly
from games.moderation.admin.listing import Listing
from games.moderation.admin.reasons import reason_field

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_POWERS = ("is_staff", "is_superuser", "groups")
_SECRET = ("email", "password", "password1", "password2")
_GRANTABLE = {
    "view_game": _("See games and the overview"),
    "view_player": _("See players"),
    "view_deal": _("See deals that have been played"),
    "view_flag": _("See the queue"),
    "view_action": _("See the record"),
    "judge_game": _("Clear flags, and void and restore results"),
    "change_user": _("Ban and rename players, and edit their accounts"),
    **{each.codename: each.label for feature in features.every for each in feature.permissions},
}


class AccountForm(EditsOnly):
    reason = reason_field()

    class Meta:
        widgets = {"groups": forms.CheckboxSelectMultiple}
        help_texts = {
            "is_active": _("An account that is not active is banned."),
            "is_staff": _("Opens the admin. Groups decide what is in it."),
            "is_superuser": _("May do everything, in any group or none."),
            "groups": "",
        }

    def clean(self) -> dict[str, Any] | None:
        chosen = self.cleaned_data
        if (chosen.get("groups") or chosen.get("is_superuser")) and not chosen.get("is_staff"):
            raise ValidationError(_("Groups and superusers need staff status too."))
        return super().clean()


class NewAccountForm(UserCreationForm):  # type: ignore[type-arg]
    reason = reason_field()


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    reason = reason_field()
    field_order = ["password1", "password2", "reason"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, label_suffix="", **options)
        self.fields.pop("usable_password", None)


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Permission) -> str:
        return _label(obj)


class GroupForm(EditsOnly):
    permissions = PermissionsField(
        Permission.objects.none(),
        label=_("Permissions"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    reason = reason_field()

    def __init__(self, *args: Any, **options: Any) -> None:
        """A permission that was granted some other way is listed too, or saving would drop it."""
        super().__init__(*args, **options)
        held = [permission.pk for permission in self.initial.get("permissions", ())]
        offered = Permission.objects.filter(Q(codename__in=_GRANTABLE) | Q(pk__in=held))
        cast(PermissionsField, self.fields["permissions"]).queryset = offered


class Recorded(Listing):
    """Writes to the site's record in place of Django's history. Nothing is deleted from here."""

    kind: Action.Kind
    add_title: "StrOrPromise"
    change_title: "StrOrPromise"
    add_form_template = change_form_template = "moderation/form.html"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """Django saves the whole row, so no other change may come between reading and saving."""
        rows = super().get_queryset(request)
        is_saving = request.method == "POST" and transaction.get_connection().in_atomic_block
        return rows.select_for_update(no_key=True) if is_saving else rows

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        """Plain widgets, since Django's own need its scripts and styles."""
        return db_field.formfield(**options)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        for field in context["adminform"].form.fields.values():
            field.label_suffix = ""
        context["title"] = self.change_title if context["original"] else self.add_title
        return super().render_change_form(request, context, *args, **options)

    def history_view(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        return redirect("admin:games_action_changelist")

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        names = [name for name in form.changed_data if name != "reason"]
        changes = dict.fromkeys(_describe(form, name) for name in names)
        return actions.Actor(request.user, form.cleaned_data["reason"]), "; ".join(changes)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        actor, changes = message
        player = Player.objects.filter(user=obj).first() if isinstance(obj, User) else None
        actor.record(self.kind, obj, changes, player=player)

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        actor, changes = message
        self.log_change(request, obj, (actor, f"{gettext('Created')}; {changes}"))


@admin.register(User, site=site)
class UserAdmin(Recorded, auth_admin.UserAdmin):  # type: ignore[type-arg]
    kind = Action.Kind.ACCOUNT
    add_title, change_title = _("Add an account"), _("Edit account")
    form, add_form, change_password_form = AccountForm, NewAccountForm, PasswordForm
    change_user_password_template = "moderation/form.html"

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            fields = ["username", "password1", "password2"]
        elif obj == request.user:  # so that the last admin cannot lock everyone out
            fields = ["username", "email"]
        else:
            fields = ["username", "email", "is_active", *(_POWERS if _is_super(request) else ())]
        return [(None, {"fields": [*fields, "reason"]})]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        outranks = _is_super(request) or not (obj and (obj.is_staff or obj.is_superuser))
        return outranks and super().has_change_permission(request, obj)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Accounts are listed under Players."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        query = {"q": request.GET.get("q", ""), "kind": request.GET.get("kind") or "account"}
        return redirect(reverse("admin:games_player_changelist", query=query))

    def response_post_save_change(self, request: HttpRequest, obj: User) -> HttpResponseRedirect:
        player = Player.objects.get_or_create(user=obj)[0]
        return HttpResponseRedirect(reverse("admin:games_player_change", args=[player.pk]))

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        """Django saves its other forms in one transaction with their record, but not this one."""
        with transaction.atomic() if request.method == "POST" else nullcontext():
            return super().user_change_password(request, id, form_url)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if "is_active" in form.changed_data and not obj.is_active:
            obj.times_banned += 1
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            obj.emailaddress_set.all().delete()  # type: ignore[attr-defined]
        records.player_changed()


@admin.register(Group, site=site)
class GroupAdmin(Recorded):
    kind = Action.Kind.GROUP
    list_title, add_title, change_title = _("Groups"), _("Add a group"), _("Edit group")
    form = GroupForm
    fields = ("name", "permissions", "reason")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return _is_super(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _is_super(request)

    def for_display(self, rows: QuerySet[Group]) -> QuerySet[Group]:
        return rows.prefetch_related("permissions", "user_set")

    def page(self, *args: Any, **options: Any) -> tuple[list[Any], bool]:
        groups, has_more = super().page(*args, **options)
        for group in groups:
            group.powers = [_label(permission) for permission in group.permissions.all()]
        return groups, has_more


def _label(permission: Permission) -> str:
    return str(_GRANTABLE.get(permission.codename, permission.name))


def _is_super(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_superuser


def _describe(form: forms.BaseForm, name: str) -> str:
    if name in _SECRET:
        return name.rstrip("12")
    before, after = form.initial.get(name), form.cleaned_data[name]
    if isinstance(after, QuerySet):
        before, after = (", ".join(row.name for row in rows) for rows in (before or (), after))
    return f"{name}: {'—' if before in (None, '') else before} → {'—' if after == '' else after}"
