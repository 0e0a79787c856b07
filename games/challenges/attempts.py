"""A player's games of a challenge. The first is their entry, and any later one is practice."""

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.challenges.results import topic
from games.core import live
from games.core.players import lock_player
from games.models import Challenge, ChallengeEntry, ChallengeNotice, Deal, Game, Player
from games.models.challenge import CHALLENGE
from games.play.apply import MAKE_PRACTICE, fresh_game
from games.play.lookup import end_overdue_games
from games.play.store import settle_all


def begin(player: Player, challenge: Challenge, *, autoplay: bool) -> Game:
    """Resume the player's unfinished game of the challenge, or deal one."""
    end_overdue_games(player)
    with transaction.atomic():
        # The lock holds back a second Start, which then finds this game.
        lock_player(player)
        return in_play(player, challenge).first() or _deal(player, challenge, autoplay=autoplay)


def in_play(player: Player, challenge: Challenge) -> QuerySet[Game]:
    """By its terms, which an attempt keeps even when it becomes ordinary practice."""
    games = player.games.open().filter(deal=challenge.deal_id, terms=challenge.id)
    return games.order_by("practice")


def entry_of(player: Player | None, challenge: Challenge) -> ChallengeEntry | None:
    entries = challenge.entries.select_related("game__deal", "player")
    return entries.filter(player=player).first() if player else None


def is_practice(player: Player | None, deal: Deal) -> bool:
    """Whether the player has finished the deal before, or somebody pasted it in."""
    if player and player.games.finished().filter(deal=deal).exists():
        return True
    was_dealt = deal.games.filter(Q(practice=False) | Q(daily__isnull=False))
    return deal.number is None and not was_dealt.exists()


def hand_over(guest: Player, account: Player) -> None:
    """Give an account a guest's entries and notices. Where both have an entry, one stands."""
    seconds = ChallengeEntry.objects.filter(pk__in=_second_entries(guest, account))
    settle_all(Game.objects.filter(id__in=seconds.values("game"), practice=False), MAKE_PRACTICE)
    seconds.delete()
    guest.challenge_entries.update(player=account)
    guest.challenge_notices.filter(entry__notices__player=account).delete()
    guest.challenge_notices.update(player=account)
    account.challenge_notices.filter(entry__player=account).delete()


def announce_all(player: Player) -> None:
    """Nudge the tables that the player is in."""
    live.changed(*map(topic, player.challenge_entries.values_list("challenge", flat=True)))


def _second_entries(guest: Player, account: Player) -> list[int]:
    """In each challenge that both entered, the entry that gives way.

    The game that was sent stands, else the first to have a result, else the first begun.
    """
    shared = account.challenge_entries.filter(challenge__entries__player=guest)
    both = ChallengeEntry.objects.filter(
        player__in=[guest, account], challenge__in=shared.values("challenge")
    )
    first_result = F("game__ended_at").asc(nulls_last=True)
    in_pairs = both.order_by("challenge", "-is_sender", first_result, "game__created_at")
    return list(in_pairs.values_list("pk", flat=True))[1::2]


def _deal(player: Player, challenge: Challenge, *, autoplay: bool) -> Game:
    is_first = entry_of(player, challenge) is None
    game = fresh_game(
        challenge.deal,
        timezone.now(),
        autoplay=autoplay,
        player=player,
        kind=CHALLENGE,
        terms=challenge.id,
        practice=not is_first or is_practice(player, challenge.deal),
    )
    game.save(force_insert=True)
    if is_first:
        entry = challenge.entries.create(player=player, game=game)
        if sent := challenge.entries.filter(is_sender=True).first():
            ChallengeNotice.objects.create(player_id=sent.player_id, entry=entry)
        live.changed(topic(challenge.id))
    return game
