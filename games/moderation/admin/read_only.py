"""Pages that show a row and cannot edit it. What can be done to it asks for a reason."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, re_path, reverse
from django.views.decorators.http import require_safe

from games.core.refusal import Refusal
from games.models import Action
from games.moderation.actions import Actor
from games.moderation.admin.listing import Listing
from games.moderation.admin.reasons import ReasonForm


@dataclass(frozen=True)
class RowAction:
    """`perform` takes the subject and an actor. The title may name the `%(subject)s`."""

    perform: Callable[..., None]
    permission: str
    title: Any
    effect: Any
    button: Any
    done: Any
    form: type[ReasonForm] = ReasonForm
    dangerous: bool = False


class ReadOnly(Listing):
    """Has no route to add, change or delete, even for a superuser."""

    key_pattern: str | None = None  # None for a list whose rows have no page
    row_actions: Mapping[str, RowAction] = {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        listing = self.admin_site.admin_view(require_safe(self.changelist_view))
        urls = [path("", listing, name=self.url_name("changelist"))]
        if self.key_pattern:
            urls.append(self.route("change", require_safe(self.show)))
        return urls + [
            self.route(name, self.act, action=action) for name, action in self.row_actions.items()
        ]

    def url_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"

    def address(self, subject: Any, name: str = "change") -> str:
        return reverse(f"admin:{self.url_name(name)}", args=[subject.pk])

    def route(self, name: str, view: Callable[..., HttpResponse], **extra: Any) -> URLPattern:
        """A route whose view is given the row, once the caller is known to be allowed to see it."""

        def with_subject(request: HttpRequest, object_id: str) -> HttpResponse:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, self.find(request, object_id), **extra)

        pattern = rf"^(?P<object_id>{self.key_pattern})/{name}/$"
        return re_path(pattern, self.admin_site.admin_view(with_subject), name=self.url_name(name))

    def find(self, request: HttpRequest, key: str) -> Any:
        return get_object_or_404(self.for_display(self.get_queryset(request)), pk=key)

    def page_context(self, request: HttpRequest, subject: Any) -> dict[str, Any]:
        return {"title": str(subject), str(self.opts.model_name): subject}

    def show(self, request: HttpRequest, subject: Any) -> HttpResponse:
        template = f"{self.template_folder}/{self.opts.model_name}.html"
        return self.render(request, template, self.page_context(request, subject))

    def act(self, request: HttpRequest, subject: Any, action: RowAction) -> HttpResponse:
        """A GET only asks for the reason."""
        if not request.user.has_perm(action.permission) or not self.may_act_on(request, subject):
            raise PermissionDenied
        back = self.address(subject)
        posted = request.POST if request.method == "POST" else None
        form = action.form(posted, subject, self.decisions_on(subject).order_by("id").last())
        if form.is_valid():
            actor = Actor(request.user, form.cleaned_data.pop("reason"))
            try:
                action.perform(subject, actor, **form.cleaned_data)
            except Refusal as refusal:
                form.add_error(None, str(refusal.message))
            else:
                messages.success(request, action.done)
                return redirect(back)
        title = action.title % {"subject": self.name_of(subject)}
        return self.render(
            request,
            "moderation/row_action.html",
            {"title": title, "action": action, "form": form, "back": back},
        )

    def decisions_on(self, subject: Any) -> QuerySet[Action]:
        """What an action on this row could undo. A form opened before the last one is refused."""
        return Action.objects.none()

    def may_act_on(self, request: HttpRequest, subject: Any) -> bool:
        return True

    def name_of(self, subject: Any) -> str:
        return str(subject)
