"""The page that sets two games of a challenge side by side."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.challenges import attempts, wording
from games.challenges.parting import alike_after
from games.challenges.results import Results, find_challenge
from games.core.names import public_name
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.models import ChallengeEntry, Game
from games.play import spoilers
from games.play.log import line_of
from games.play.state import describe_position


@require_safe
@never_cache
def page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """`left` and `right` name entries. By default they are the viewer's and the best other."""
    try:
        challenge = find_challenge(challenge_id)
        own = attempts.entry_of(current_player(request), challenge)
        if own is None or not own.game.final or spoilers.why_withheld(request, own.game):
            messages.info(request, _("Finish your own game to see the others’ moves."))
            return redirect(challenge)
        others = [each for each in Results(challenge).entries if each.game.final and each != own]
        left = _chosen([own, *others], request.GET.get("left"))
        right = _chosen([*others, own], request.GET.get("right"))
    except Refusal as refusal:
        return not_found_page(request, refusal.message)
    context = {
        "challenge": challenge,
        "sides": [_side("left", left, own), _side("right", right, own)],
        "choices": [{"key": str(each.pk), "name": _name(each, own)} for each in (own, *others)],
        **_comparison(left.game, right.game),
    }
    return render(request, "challenges/compare.html", context)


def _comparison(one: Game, other: Game) -> dict[str, Any]:
    start, lines = one.deal.start, [line_of(one), line_of(other)]
    alike = alike_after(start, *lines)
    parted = alike.index(False) + 1 if False in alike else None
    # Any two wins meet when every card is home.
    again = [move for move, same in enumerate(alike[:-1], 1) if same and parted and move > parted]
    written = [[str(move) for move in line] for line in lines]
    return {
        "parted": parted,
        "met": max(again, default=None),
        "boot": {"start": describe_position(start), "lines": written, "alike": alike},
    }


def _side(key: str, entry: ChallengeEntry, own: ChallengeEntry) -> dict[str, str]:
    score = wording.score(entry.game)
    return {"key": key, "entry": str(entry.pk), "name": _name(entry, own), "score": score}


def _name(entry: ChallengeEntry, own: ChallengeEntry) -> str:
    return _("You") if entry == own else str(public_name(entry.player))


def _chosen(entries: list[ChallengeEntry], key: str | None) -> ChallengeEntry:
    for entry in entries:
        if key in (None, str(entry.pk)):
            return entry
    raise Refusal("not_found", _("This challenge has no such finished game to compare."))
