"""One page for a superuser: the site's settings and its invitations."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts.models import Invitation
from games.core import site_settings
from games.models import Action, SiteSettings
from games.moderation.actions import Actor
from games.moderation.admin import site
from games.moderation.admin.edits import EditsOnly


class SettingsForm(EditsOnly):
    class Meta:
        model = SiteSettings
        fields = ("name", "announcement", "about", "contact", "by_invitation")
        widgets = {
            "announcement": forms.Textarea({"rows": 3}),
            "about": forms.Textarea({"rows": 5}),
        }
        labels = {"about": _("Who runs the site"), "by_invitation": _("Sign-up is by invitation")}
        help_texts = {
            "name": _("In the header, page titles, mail and the installed app."),
            "announcement": _(
                "Plain text, in which addresses become links. "
                "Each player sees it until they dismiss it."
            ),
            "about": _("Your own words for the About page. Addresses become links here too."),
            "contact": _("An email address, a web address or a few words, for the About page."),
            "by_invitation": _("Guests can still play, and existing accounts can log in."),
        }

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())  # a mail's subject is one line


class InvitationForm(forms.Form):
    note = forms.CharField(label=_("Who it is for"), max_length=100)
    places = forms.IntegerField(
        label=_("How many may sign up with it"), initial=1, min_value=1, max_value=10_000
    )


@admin.register(SiteSettings, site=site)
class SiteSettingsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_superuser)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="games_sitesettings_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if request.method != "POST":
            return self._page(request)
        if "withdraw" in request.POST:
            return self._withdraw(request)
        return self._invite(request) if "note" in request.POST else self._change(request)

    def _change(self, request: HttpRequest) -> HttpResponse:
        with transaction.atomic():
            stored = SiteSettings.objects.select_for_update().first() or SiteSettings(pk=1)
            form = SettingsForm(request.POST, instance=stored, label_suffix="")
            if not form.is_valid():
                return self._page(request, form=form)
            if form.has_changed():
                form.save()
                _record(request, form.instance, _changes(form))
        messages.success(request, _("The site’s settings are saved."))
        return redirect(request.path)

    def _invite(self, request: HttpRequest) -> HttpResponse:
        form = InvitationForm(request.POST, label_suffix="")
        if not form.is_valid():
            return self._page(request, invitation_form=form)
        with transaction.atomic():
            invitation = Invitation.objects.create(**form.cleaned_data)
            _record(request, invitation, f"Invited {invitation.places}")
        message = _("The link for “%(note)s” is ready. It is the first under Invitations.")
        messages.success(request, message % {"note": invitation})
        return redirect(request.path)

    def _withdraw(self, request: HttpRequest) -> HttpResponse:
        with transaction.atomic():
            for invitation in Invitation.objects.filter(token=slugify(request.POST["withdraw"])):
                _record(request, invitation, "Withdrew the invitation")
                invitation.delete()
        messages.success(request, _("That link no longer works."))
        return redirect(request.path)

    def _page(self, request: HttpRequest, **refused: forms.BaseForm) -> HttpResponse:
        context = {
            **self.admin_site.each_context(request),
            "title": _("Site settings"),
            "form": SettingsForm(instance=site_settings.read(), label_suffix=""),
            "invitation_form": InvitationForm(label_suffix=""),
            "invitations": Invitation.objects.filter(places__gt=0).order_by("-pk"),
            "origin": settings.PUBLIC_ORIGIN or request.build_absolute_uri("/").rstrip("/"),
            **refused,
        }
        return TemplateResponse(request, "moderation/site.html", context)


def _changes(form: SettingsForm) -> str:
    before, after = form.initial, form.cleaned_data
    return "; ".join(f"{name}: “{before[name]}” → “{after[name]}”" for name in form.changed_data)


def _record(request: HttpRequest, subject: object, detail: str) -> None:
    Actor(request.user, reason="").record(Action.Kind.SITE, subject, detail)
