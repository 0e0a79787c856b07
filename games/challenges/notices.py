"""Telling a player of a challenge sent to them, or of an answer to theirs."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.core.names import PublicName, not_banned, public_name
from games.core.players import current_player
from games.models import Challenge, ChallengeNotice, Game, Player

# Every page asks this, and the ORM takes longer to write it than to run it.
_ANY_DUE = """
    SELECT 1 FROM games_challengenotice notice
    JOIN games_challengeentry entry ON entry.id = notice.entry_id
    JOIN games_game game ON game.id = entry.game_id
    WHERE notice.player_id = %s AND NOT notice.seen AND game.final AND game.started
    LIMIT 1
"""


def arrived(player: Player) -> QuerySet[ChallengeNotice]:
    """Seen or not."""
    return _of_final_games(player).filter(not_banned("entry__player"), entry__game__void=False)


def any_unseen(request: HttpRequest, player: Player) -> bool:
    return _latest_unseen(request, player) is not None


def latest(request: HttpRequest) -> str:
    """Says why the dot led to the Friends page, whose list marks them all but may be far down."""
    player = current_player(request)
    notice = _latest_unseen(request, player) if player else None
    if notice is None:
        return ""
    context = {"entry": notice.entry, "name": public_name(notice.entry.player)}
    return render_to_string("challenges/notice.html", context)


def addressees(games: Iterable[Game]) -> dict[str, list[PublicName]]:
    """By each game's id, the players to whom it was sent, or will be."""
    sent = ChallengeNotice.objects.filter(
        not_banned(), entry__game__in=games, entry__is_sender=True
    )
    names = defaultdict(list)
    for notice in sent.select_related("entry", "player__user").order_by("pk"):
        names[notice.entry.game_id].append(public_name(notice.player))
    return names


def mark_seen(player: Player, challenge: Challenge | None = None) -> None:
    unseen = _of_final_games(player).filter(seen=False)
    if challenge:
        unseen = unseen.filter(entry__challenge=challenge)
    # Most calls find none, and should not queue behind moves to write nothing.
    if ids := list(unseen.values_list("pk", flat=True)):
        ChallengeNotice.objects.filter(pk__in=ids).update(seen=True)


def _latest_unseen(request: HttpRequest, player: Player) -> ChallengeNotice | None:
    """Kept on the request, since the header's dot and the Friends page both ask."""
    if "challenge_notice" not in request.__dict__:
        request.__dict__["challenge_notice"] = None
        if _any_due(player):
            unseen = arrived(player).filter(seen=False).select_related("entry__player__user")
            request.__dict__["challenge_notice"] = unseen.order_by("-entry__game__ended_at").first()
    notice: ChallengeNotice | None = request.__dict__["challenge_notice"]
    return notice


def _of_final_games(player: Player) -> QuerySet[ChallengeNotice]:
    return player.challenge_notices.filter(entry__game__final=True, entry__game__started=True)


def _any_due(player: Player) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_ANY_DUE, [player.pk])
        return cursor.fetchone() is not None
