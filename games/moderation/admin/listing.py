"""Lists that stay quick at any size.

Django's change list counts every match and pages by offset, and takes any lookup or order from
the address. These take only what their form declares, count nothing, and page from the last row.
"""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.core.filters import Filter
from games.moderation.admin.tabs import Tab

PAGE = 50


class Listing(admin.ModelAdmin):  # type: ignore[type-arg]
    """Shows `<template_folder>/<model>_list.html`, newest first."""

    filter_form: type[Filter] = Filter
    list_title: Any = ""
    tab = Tab.CONTESTS  # where the menu lists a feature's page
    template_folder = "moderation"
    # The first is indexed, and the last is unique.
    newest_by: Sequence[str] = ("id",)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = self.list_context(request)
        form = self.filter_for(request)
        if form.is_valid():
            matching = form.narrow(self.get_queryset(request))
            rows, more = self.page(matching, self._read_place(request.GET.get("after", "")))
            context |= {"rows": rows, "older": more and self._sign(self.place_of(rows[-1]))}
        context |= {"title": self.list_title, "filter": form}
        return self.render(
            request, f"{self.template_folder}/{self.opts.model_name}_list.html", context
        )

    def filter_for(self, request: HttpRequest) -> Filter:
        return self.filter_form(request.GET)

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        return {}

    def for_display(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        """Adds what a row shows. It is applied to one page, so joins cost nothing in the search."""
        return rows

    def page(
        self, matching: QuerySet[Any], after: Sequence[str] | None, size: int = PAGE
    ) -> tuple[list[Any], bool]:
        """The rows after a place, and whether more follow."""
        if after:
            key, tie_break = self.newest_by[0], self.newest_by[-1]
            seen = {key: after[0], f"{tie_break}__gte": after[-1]}
            matching = matching.filter(**{f"{key}__lte": after[0]}).exclude(**seen)
        order = [f"-{name}" for name in self.newest_by]
        keys = list(matching.order_by(*order).values_list("pk", flat=True)[: size + 1])
        rows = self.for_display(self.model._default_manager.filter(pk__in=keys[:size]))
        found = list(rows.order_by(*order))
        return found, bool(found) and len(keys) > size

    def place_of(self, row: Model) -> list[str]:
        return [str(getattr(row, name)) for name in self.newest_by]

    def render(
        self, request: HttpRequest, template: str, context: dict[str, Any]
    ) -> TemplateResponse:
        context = {**self.admin_site.each_context(request), **context}
        return TemplateResponse(request, template, context)

    def _sign(self, place: list[str]) -> str:
        return signing.Signer(salt=self.opts.label).sign_object(place)

    def _read_place(self, text: str) -> list[str] | None:
        try:
            return list(signing.Signer(salt=self.opts.label).unsign_object(text))
        except signing.BadSignature:
            return None
