"""Dealing a rung. No player gets another while one of theirs is open."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core.players import lock_player
from games.ladder import entries
from games.ladder.progress import Progress, progress_of
from games.ladder.rungs import LADDER, Terms, stage_of
from games.models import Game, Player
from games.models.game import new_game_id
from games.play import par
from games.play.apply import MAKE_PRACTICE, fresh_game
from games.play.lookup import open_games
from games.play.secret_deals import secret_deal
from games.play.store import settle_all

# Below this a cheat gains next to nothing, and easy deals are honestly played fast.
FIRST_SCREENED_RUNG = 7


def in_play(player: Player | None) -> Game | None:
    """The game to resume."""
    return _first_dealt(open_games(player)) if player else None


def begin(player: Player, *, autoplay: bool) -> Game:
    game = in_play(player) or _deal(player, autoplay=autoplay)
    par.solve_soon(game.deal, player.pk, patience=0)  # for the review, if it lacks its line
    return game


def follow_rung(player: Player) -> None:
    """After a void or a restore, a game in play that is for another rung goes on as practice.

    The caller holds the player's lock.
    """
    game, progress = in_play(player), progress_of(player)
    if game is None:
        return
    terms, stored = Terms.parse(game.terms), Game.objects.open().filter(id=game.id)
    if terms.rung == progress.rung:
        stored.update(terms=str(terms._replace(climb=progress.climb or game.id)))
    else:
        entries.forget(game)
        settle_all(stored, MAKE_PRACTICE)


def next_game(player: Player, progress: Progress, now: datetime, *, autoplay: bool = True) -> Game:
    """Unsaved, though its deal is stored."""
    game_id, stage = new_game_id(), stage_of(progress.rung)
    place = player.games.filter(kind=LADDER).count()
    return fresh_game(
        secret_deal(stage.rules, stage.difficulty),
        now,
        autoplay=autoplay,
        id=game_id,
        player=player,
        kind=LADDER,
        terms=str(Terms(progress.rung, place, progress.climb or game_id)),
        screened=progress.rung < FIRST_SCREENED_RUNG,
    )


@transaction.atomic
def _deal(player: Player, *, autoplay: bool) -> Game:
    lock_player(player)
    if game := _first_dealt(player.games.open()):
        return game
    game = next_game(player, progress_of(player), timezone.now(), autoplay=autoplay)
    game.save(force_insert=True)
    entries.expect(game)
    return game


def _first_dealt(games: QuerySet[Game]) -> Game | None:
    # Sorting in the query would have SQLite walk all of the player's games in order.
    found = games.filter(kind=LADDER).select_related("deal").order_by()
    return min(found, key=lambda game: game.created_at, default=None)
