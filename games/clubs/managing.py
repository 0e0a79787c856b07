"""A club's settings, and the changes that they lead to. Each asks on a GET and acts on a POST."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.clubs import changes
from games.clubs.forms import NameForm, NoticeForm
from games.clubs.pages import members_page
from games.clubs.roster import Roster
from games.core.names import public_name
from games.models import Player


@members_page
def settings(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    form = NameForm(initial={"name": roster.club.name})
    notice_form = NoticeForm(initial={"notice": roster.club.notice})
    if "notice" in request.POST:
        roster.check_owner(player)
        notice_form = NoticeForm(request.POST)
        if notice_form.is_valid():
            changes.pin_notice(player, roster.club, notice_form.cleaned_data["notice"])
            return redirect(roster.club)
    elif request.method == "POST":
        roster.check_owner(player)
        form = NameForm(request.POST)
        if form.is_valid():
            changes.rename(player, roster.club, form.cleaned_data["name"])
            return _done(request, roster, _("The club is renamed."))
    context = {
        "club": roster.club,
        "form": form,
        "notice_form": notice_form,
        "you": roster.check_member(player),
        "owner": roster.owner,
        "members": [(member, public_name(member.player)) for member in roster.members],
    }
    return render(request, "clubs/settings.html", context)


@members_page
def renew(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    roster.check_owner(player)
    if request.method == "POST":
        changes.renew_link(player, roster.club)
        return _done(request, roster, _("The club has a new invite link."))
    effect = _("The old link stops working. Everyone who has joined stays.")
    return _ask(request, roster, _("Renew the invite link?"), effect, _("Renew link"))


@members_page
def remove(request: HttpRequest, player: Player, roster: Roster, member: str) -> HttpResponse:
    roster.check_owner(player)
    name = {"name": public_name(roster.other_member(member).player)}
    if request.method == "POST":
        changes.remove_member(player, roster.club, member)
        return _done(request, roster, _("%(name)s is removed, and the invite link is new.") % name)
    effect = _("The invite link is renewed too, so that it cannot let them back in.")
    question = _("Remove %(name)s from the club?") % name
    return _ask(request, roster, question, effect, _("Remove"), dangerous=True)


@members_page
def hand_over(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    roster.check_owner(player)
    member = request.GET.get("member", "")
    name = {"name": public_name(roster.other_member(member).player)}
    if request.method == "POST":
        changes.hand_over(player, roster.club, member)
        return _done(request, roster, _("%(name)s now owns the club.") % name)
    effect = _("You stay as a member. Only they can hand it back.")
    return _ask(request, roster, _("Hand the club to %(name)s?") % name, effect, _("Hand over"))


@members_page
def leave(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    if request.method == "POST":
        changes.leave(player, roster.club)
        messages.success(request, _("You have left the club."))
        return redirect("clubs")
    if len(roster.members) == 1:
        effect = _("You are its last member, so the club will be deleted.")
    elif roster.owner.player_id == player.pk:
        effect = _("It will pass to %(name)s, who has been in it longest.")
        effect %= {"name": public_name(roster.members[1].player)}
    else:
        effect = _("You will need an invite link to come back.")
    return _ask(request, roster, _("Leave the club?"), effect, _("Leave club"), dangerous=True)


@members_page
def delete(request: HttpRequest, player: Player, roster: Roster) -> HttpResponse:
    roster.check_owner(player)
    if request.method == "POST":
        changes.delete(player, roster.club)
        messages.success(request, _("The club is deleted."))
        return redirect("clubs")
    effect = _("It ends for every member, and cannot be brought back. Everyone keeps their games.")
    return _ask(request, roster, _("Delete the club?"), effect, _("Delete club"), dangerous=True)


def _ask(
    request: HttpRequest,
    roster: Roster,
    question: str,
    effect: str,
    button: str,
    *,
    dangerous: bool = False,
) -> HttpResponse:
    words = {"question": question, "effect": effect, "button": button, "dangerous": dangerous}
    return render(request, "clubs/confirm.html", {"club": roster.club, **words})


def _done(request: HttpRequest, roster: Roster, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect("club_settings", roster.club.slug)
