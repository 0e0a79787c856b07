"""The puzzles' page, and what it is told about a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.core.players import current_player
from games.core.ratings import NEWCOMER
from games.core.refusal import Refusal, no_such_game
from games.core.responses import api, json_response, not_found_page
from games.models import Ending, Game, Player
from games.play.log import line_of
from games.play.lookup import end_overdue_games, find_game, owns
from games.play.state import Json, snapshot
from games.puzzles import attempts, ratings, schema, wins
from games.puzzles.terms import PUZZLE, Terms


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, puzzle_id: str | None = None) -> HttpResponse:
    """With no game to show, the page asks for one itself: a crawler's visit starts nothing."""
    try:
        puzzle = attempts.find_puzzle(puzzle_id) if puzzle_id else None
    except Refusal as refusal:
        return not_found_page(request, refusal.message)
    player, game = current_player(request), None
    if player:
        end_overdue_games(player)
        games = attempts.games_of(player, puzzle) if puzzle else attempts.rated_in_play(player)
        game = games.first()
    boot = _report(game) if game else {"game": None, **_standing(player)}
    context = {"puzzle": puzzle, "boot": boot | {"wanted": puzzle_id or "next"}}
    return render(request, "puzzles/puzzle.html", context)


@api(schema.REPORT)
def report(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    if game is None or game.kind != PUZZLE or not owns(request, game):
        raise no_such_game()
    return json_response(_report(game))


def _report(game: Game) -> Json:
    standing = _standing(game.player)
    rated = game.player.puzzle_attempts.filter(game=game, game__void=False)
    change = rated.values_list("change", flat=True).first()
    solution = _solution(game) if game.final else None
    return snapshot(game) | standing | {"change": change, "solution": solution}


def _standing(player: Player | None) -> Json:
    rating = ratings.rating_of(player)
    return {"rating": round(rating.points), "newcomer": rating == NEWCOMER}


def _solution(game: Game) -> list[str]:
    """A shortest win that keeps the player's right moves. Autoplay is left out."""
    line = [move for move in line_of(game) if not move.goes_home]
    if game.ending == Ending.MISSED:
        line.pop()
    position = game.deal.start
    for move in line:
        position = wins.after(position, move)
    return [str(move) for move in line + wins.finish(position, len(line), Terms.of(game).marks)]
