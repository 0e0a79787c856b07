"""The server in the admin: its version, what needs attention, and a test mail."""

from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.mail import send_mail
from django.forms import EmailField
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from eightoff_site.ops import mail
from eightoff_site.ops.admin import attention
from games.core import site_settings
from games.moderation.admin import site


@site.overview_panel("moderation/parts/server.html")
def _panel() -> dict[str, Any]:
    """The template calls the functions, and only for a superuser."""
    return {
        "server": {
            "version": version("eightoff"),
            "can_send_mail": settings.CAN_SEND_MAIL,
            "free_bytes": attention.free_bytes,
            "concerns": attention.concerns,
        }
    }


@site.admin_view
def send_test_mail(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_superuser:
        raise PermissionDenied
    if request.method == "POST" and settings.CAN_SEND_MAIL:
        try:
            address = EmailField().clean(request.POST.get("address"))
            _send_test(address)
        except ValidationError:
            messages.error(request, _("That is not an email address, so nothing was sent."))
        except OSError:  # the overview gives the cause
            messages.error(request, _("The test mail could not be sent."))
        else:
            sent = _("A test mail is on its way to %(address)s.")
            messages.success(request, sent % {"address": address})
    return redirect("admin:index")


def _send_test(address: str) -> None:
    subject = _("A test mail from %(site)s") % {"site": site_settings.read().name}
    with mail.noting_the_outcome():
        send_mail(subject, _("Mail works, so players can reset their passwords."), None, [address])
