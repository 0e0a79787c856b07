"""A player's tournaments: in an export, and through a login or a deletion."""

from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from games.core import live
from games.models import Game, Player, Tournament, TournamentAttempt, TournamentEntry
from games.play.apply import MAKE_PRACTICE, RESIGN
from games.play.store import settle_all
from games.tournaments import attempts, looks, table, totals
from games.tournaments.socket import topic


def exported(player: Player) -> dict[str, Any]:
    """Those that they made or entered. The games themselves are among the export's others."""
    entered = player.tournament_entries.values("tournament")
    totals.catch_up(entered)
    found = Tournament.objects.filter(Q(maker=player) | Q(id__in=entered))
    rows = [_exported(each, player) for each in found.order_by("starts_at", "id")]
    return {"tournaments": rows} if rows else {}


def _exported(tournament: Tournament, player: Player) -> dict[str, Any]:
    place, own = table.place_of(tournament, player), attempts.progress_of(tournament, player).scores
    return {
        **{name: getattr(tournament, name) for name in ("id", "title", "starts_at", "ends_at")},
        "deals": tournament.deal_count,
        "cancelled": tournament.cancelled,
        "maker": tournament.maker_id == player.pk,
        "rank": place and place.rank,
        "points": place and place.entry.points,
        "games": [{"deal": each.number, "game": each.game, "points": each.points} for each in own],
    }


def hand_over(guest: Player, account: Player | None) -> str | None:
    """Give the guest's entries to the account.

    Of two tries at one deal, the one that was dealt first counts, since the other knew the cards.
    """
    entries = list(guest.tournament_entries.all())
    live.changed(*(topic(entry.tournament_id) for entry in entries))
    if account is None:
        return None
    set_aside = [game for entry in entries for game in _join(entry, account)]
    return _("In a tournament, only your first try at each deal counts.") if set_aside else None


def _join(entry: TournamentEntry, account: Player) -> list[str]:
    """Gives the guest's entry to the account, and returns the games that became practice."""
    own = account.tournament_entries.filter(tournament=entry.tournament_id).first()
    both = TournamentAttempt.objects.filter(entry__in=[entry, own] if own else [entry])
    looked_at = looks.looked_at(account, entry.tournament_id)
    first: dict[int, str] = {}
    for attempt in both.select_related("game").order_by("game__created_at"):
        game = attempt.game
        is_spoiled = looked_at and not (game.final and game.touched_at < looked_at)
        if attempt.entry_id != entry.pk or not is_spoiled:
            first.setdefault(attempt.number, game.id)
    others = list(both.exclude(game__in=first.values()).values_list("game", flat=True))
    # They are resigned first, since practice in play could ask the solver about secret cards.
    settle_all(Game.objects.open().filter(id__in=others), RESIGN)
    settle_all(Game.objects.filter(id__in=others), MAKE_PRACTICE)
    both.filter(game__in=others).delete()
    if own:
        entry.attempts.update(entry=own)
    if own or not first:
        entry.delete()
    else:
        TournamentEntry.objects.filter(id=entry.id).update(player=account)
    if first:
        totals.recount([(own or entry).pk])
    return others


def withdraw(player: Player) -> None:
    """What they made stays for those who have entered it, and for its club."""
    entries = player.tournament_entries.all()
    live.changed(*map(topic, entries.values_list("tournament", flat=True)))
    entries.delete()
    made = Tournament.objects.filter(maker=player)
    # The lock holds back someone who is entering just now.
    list(made.select_for_update(no_key=True).order_by("id").values("id"))
    made.filter(club=None, entries=None).delete()
    made.update(maker=None)
