"""Pages that show a deal's cards. Staff who could still compete on them are warned first."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern

from games.models import Deal
from games.moderation.admin.read_only import ReadOnly
from games.play import spoilers


class WithCards(ReadOnly):
    def deal_of(self, subject: Any) -> Deal | None:
        raise NotImplementedError

    def cards_context(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        """All of the page that holds a card. It is left out while there is a warning."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        return [self.route("look", self.look), *super().get_urls()]

    def page_context(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        context, deal = super().page_context(request, subject), self.deal_of(subject)
        if deal is None:
            return context
        if warning := spoilers.look_warning(request, deal):
            return context | {"look_warning": warning, "look_url": self.address(subject, "look")}
        return context | self.cards_context(request, subject)

    def look(self, request: HttpRequest, subject: Any) -> HttpResponse:
        """The answer to the warning. A GET only leads back to it."""
        deal = self.deal_of(subject)
        if deal and request.method == "POST":
            spoilers.accept_look(request, deal)
        return redirect(self.address(subject))
