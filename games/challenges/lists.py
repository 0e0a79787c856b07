"""Lists of challenges: a player's own, and a club's."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.challenges import notices, wording
from games.challenges.results import shown_entries
from games.core.names import PublicName, public_name
from games.models import Challenge, ChallengeEntry, Player

OPEN_IN_CLUBS = timedelta(days=30)
_MOST_IN_A_CLUB = 8


class Item(NamedTuple):
    challenge: Challenge
    sender: PublicName | None
    score: str  # to beat
    answers: int
    own: ChallengeEntry | None
    is_new: bool
    to: list[PublicName]  # those to whom the viewer addressed it

    @property
    def is_unsent(self) -> bool:
        return bool(self.own and self.own.is_sender and not self.own.game.final)


def of_player(player: Player | None) -> list[str]:
    """The ids of those sent, yet to go, played or received. Any with news lead, then the latest."""
    if player is None:
        return []
    played = player.challenge_entries.filter(Q(game__started=True) | Q(game__final=False))
    times = dict(played.values_list("challenge", "challenge__created_at"))
    heard = notices.arrived(player)
    times |= dict(heard.values_list("entry__challenge", "entry__challenge__created_at"))
    news = _with_news(player)
    return sorted(times, key=lambda key: (key in news, times[key]), reverse=True)


def of_members(members: Sequence[int]) -> list[str]:
    sent = shown_entries().filter(
        player__in=members,
        is_sender=True,
        challenge__in_clubs=True,
        challenge__created_at__gt=timezone.now() - OPEN_IN_CLUBS,
    )
    latest = sent.order_by("-challenge__created_at")[:_MOST_IN_A_CLUB]
    return list(latest.values_list("challenge", flat=True))


def items(ids: Sequence[str], viewer: Player | None) -> list[Item]:
    if not ids or viewer is None:
        return []
    entries = shown_entries().filter(challenge__in=ids)
    senders = _by_challenge(entries.filter(is_sender=True))
    own = _by_challenge(viewer.challenge_entries.filter(challenge__in=ids))
    finished = entries.filter(is_sender=False, game__final=True)
    answers = dict(finished.values_list("challenge").annotate(Count("pk")))
    challenges, news = Challenge.objects.in_bulk(ids), _with_news(viewer)
    to = notices.addressees([entry.game for entry in own.values() if entry.is_sender])
    return [
        Item(
            challenge=challenges[key],
            sender=public_name(senders[key].player) if key in senders else None,
            score=wording.score(senders[key].game) if key in senders else "",
            answers=answers.get(key, 0),
            own=own.get(key),
            is_new=key in news,
            to=to[own[key].game_id] if key in own and own[key].is_sender else [],
        )
        for key in ids
        if key in challenges
    ]


def _by_challenge(entries: QuerySet[ChallengeEntry]) -> dict[str, ChallengeEntry]:
    whole = entries.select_related("game__deal", "player__user")
    return {entry.challenge_id: entry for entry in whole}


def _with_news(player: Player) -> set[str]:
    unseen = notices.arrived(player).filter(seen=False)
    return set(unseen.values_list("entry__challenge", flat=True))
