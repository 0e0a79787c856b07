"""Dealing an entrant their next deal. Nobody gets one while another of theirs is open."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.players import lock_player
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.models import Deal, Game, Player, Tournament, TournamentAttempt
from games.models.tournament import TOURNAMENT
from games.play import par
from games.play.apply import fresh_game
from games.play.secret_deals import secret_deal
from games.solver import Difficulty
from games.tournaments import access, looks
from games.tournaments.scores import Score, scores
from games.tournaments.socket import topic
from games.tournaments.terms import Terms


class Progress(NamedTuple):
    scores: list[Score]
    in_play: Score | None
    next_number: int | None  # of the deal to resume or to deal, if there is one
    has_looked: bool = False


def progress_of(tournament: Tournament, player: Player | None) -> Progress:
    own = TournamentAttempt.objects.filter(entry__tournament=tournament, entry__player=player)
    found = scores(own) if player else []
    if tournament.status != "open":
        return Progress(found, None, None)
    if in_play := next((score for score in found if not score.final), None):
        return Progress(found, in_play, in_play.number)
    if len(found) == tournament.deal_count:
        return Progress(found, None, None)
    if player and looks.looked_at(player, tournament.id):
        return Progress(found, None, None, has_looked=True)
    return Progress(found, None, len(found) + 1)


def begin(player: Player, tournament_id: str, *, autoplay: bool) -> Game:
    game = _resume_or_deal(player, tournament_id, autoplay=autoplay)
    par.solve_soon(game.deal, player.pk, patience=0)  # for the review, if it lacks its line
    return game


def store_attempt(
    tournament: Tournament, player: Player, number: int, now: datetime, *, autoplay: bool = True
) -> Game:
    terms = Terms(tournament.id, number, tournament.deal_count, tournament.ends_at)
    identity = {"player": player, "kind": TOURNAMENT, "terms": str(terms)}
    game = fresh_game(_cards_of(tournament, number), now, autoplay=autoplay, **identity)
    game.save(force_insert=True)
    entry, _is_new = tournament.entries.get_or_create(player=player)
    entry.attempts.create(game=game, number=number)
    live.changed(topic(tournament.id))
    return game


@transaction.atomic
def _resume_or_deal(player: Player, tournament_id: str, *, autoplay: bool) -> Game:
    lock_player(player)
    # This lock holds back its cancelling, and another entrant who would draw the same deal.
    Tournament.objects.select_for_update(no_key=True).filter(id=tournament_id).first()
    tournament, now = access.find(tournament_id, player), timezone.now()
    progress = progress_of(tournament, player)
    if progress.in_play:
        return Game.objects.select_related("deal").get(id=progress.in_play.game)
    if progress.next_number is None:
        raise Refusal("declined", why_no_deal(tournament, progress))
    return store_attempt(tournament, player, progress.next_number, now, autoplay=autoplay)


def why_no_deal(tournament: Tournament, progress: Progress) -> str:
    if tournament.cancelled:
        return _("This tournament was cancelled.")
    if tournament.status == "waiting":
        return _("This tournament has not started yet.")
    if tournament.status == "over":
        return _("This tournament is over.")
    if progress.has_looked:
        return _("You have seen this tournament’s cards in the admin, so you cannot play on.")
    return _("You have played every deal of this tournament.")


def _cards_of(tournament: Tournament, number: int) -> Deal:
    """The cards of that deal. They are drawn when first needed, so none can leak before then."""
    drawn = {each.number: each.deal for each in tournament.deals.select_related("deal")}
    if number in drawn:
        return drawn[number]
    grade = Difficulty(tournament.difficulty) if tournament.difficulty else None
    # Two deals from the reserve may be one deal with its columns and suits reordered.
    taken = [_ranks_of(deal) for deal in drawn.values()]
    deal = secret_deal(STANDARD, grade)
    while _ranks_of(deal) in taken:
        deal = secret_deal(STANDARD, grade)
    return tournament.deals.create(number=number, deal=deal).deal


def _ranks_of(deal: Deal) -> list[list[int]]:
    return sorted([card.rank for card in column] for column in deal.start.columns)
