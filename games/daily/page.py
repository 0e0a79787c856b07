"""What a date's page shows. No card of the deal is among it."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from games.core.names import public_name
from games.core.players import current_player
from games.daily import dates, deals
from games.daily.attempts import ranked_attempt
from games.daily.calendar import week_of
from games.daily.histogram import histogram
from games.daily.leaderboard import Entry, Leaderboard, Score
from games.daily.looks import has_looked
from games.daily.periods import Week
from games.daily.record import outcome_of, streak_of
from games.daily.sharing import share_text
from games.daily.spoilers import may_see_solutions
from games.daily.tables import day_table, page_of
from games.models import Deal, Game, Player
from games.models.daily import closes_at
from games.play.lookup import open_games


def describe_day(request: HttpRequest, day: date) -> dict[str, Any]:
    player, is_open = current_player(request), dates.is_open(day)
    # Looking at a past date makes no deal: only playing it does.
    daily = deals.daily_deal_if_quick(day) if is_open else deals.stored(day)
    deal = daily.deal if daily else None
    week = week_of(player, day)
    attempt, best_game = ranked_attempt(player, day), week[day.weekday()].game
    return {
        "day": day,
        "today": timezone.localdate(),
        "is_open": is_open,
        "is_ranked": is_open and not has_looked(request.user.pk, day),
        "closes_at": closes_at(day),
        "until_tomorrow_ms": dates.until_tomorrow() // timedelta(milliseconds=1),
        "deal": deal,
        "difficulty": Deal.Difficulty(deals.WEEK[day.weekday()].difficulty).label,
        "week": week,
        "standings_url": Week.of(day).url,
        "best_game": best_game,
        **_unfinished(player, day),
        **_result(request, day, attempt, best_game),
        **_leaderboard(request, day, deal, attempt),
    }


def _unfinished(player: Player | None, day: date) -> dict[str, Any]:
    games = list(open_games(player).filter(daily__isnull=False)) if player else []
    return {
        "practising": next((g for g in games if g.daily_id == day and not g.ranked), None),
        "left_open": [game for game in games if game.daily_id != day and game.ranked],
    }


def _result(
    request: HttpRequest, day: date, attempt: Game | None, best_game: Game | None
) -> dict[str, Any]:
    streak = streak_of(current_player(request))
    if attempt is None:
        return {"streak": streak, "outcome": "new", "share": _share(best_game)}
    run = streak.current if dates.is_open(day) else 0
    return {
        "streak": streak,
        "attempt": attempt,
        "outcome": outcome_of(attempt.status, attempt.final),
        "score": Score.of(attempt),
        "over_par": attempt.moves - (attempt.deal.par or 0),
        "share": _share(attempt, run),
    }


def _share(game: Game | None, streak: int = 0) -> str:
    return share_text(game, streak) if game and game.final and not game.void else ""


def _leaderboard(
    request: HttpRequest, day: date, deal: Deal | None, attempt: Game | None
) -> dict[str, Any]:
    board = Leaderboard(day)
    page, start, stop = page_of(request, len(board))
    rows = board.rows(start, stop)
    standing = board.standing(attempt) if attempt else None
    by_moves, own_moves = board.by_moves.copy(), None
    if attempt and standing:
        own_moves = attempt.moves
        by_moves[own_moves] += not attempt.listed
        if all(row.game_id != attempt.id for row in rows):
            own = Entry(standing.rank, public_name(attempt.player), Score.of(attempt), attempt.id)
            rows.insert(sum(row.score <= own.score for row in rows), own)
    replays = may_see_solutions(request.user, day)
    return {
        "may_see_solutions": replays,
        "entries": len(board),
        "did_not_win": board.did_not_win(),
        "page": page,
        "table": day_table(rows, attempt, replays=replays),
        "standing": standing,
        "winners": by_moves.total(),
        "histogram": by_moves and deal and deal.par and histogram(by_moves, deal.par, own_moves),
    }
