"""Starting and resuming games of puzzles. Only a player's first at each is rated."""

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.models import Deal, Game, Player, Puzzle, PuzzleAttempt
from games.play.apply import fresh_game
from games.play.lookup import end_overdue_games
from games.puzzles import ratings, stock
from games.puzzles.choosing import next_puzzle
from games.puzzles.terms import PUZZLE, Terms


def find_puzzle(puzzle_id: str) -> Puzzle:
    stock.load_shipped()
    is_plain = puzzle_id.isascii() and puzzle_id.isalnum()  # PostgreSQL takes no NUL
    puzzle = Puzzle.objects.filter(id=puzzle_id).first() if is_plain else None
    if puzzle is None:
        raise Refusal("not_found", _("There is no such puzzle on this site."))
    return puzzle


def begin(player: Player, puzzle: Puzzle) -> Game:
    """Resume the player's unfinished game of the puzzle, or deal one."""
    end_overdue_games(player)
    with transaction.atomic():
        ratings.lock(player)
        return games_of(player, puzzle).filter(final=False).first() or _deal(player, puzzle)


def begin_next(player: Player) -> Game:
    """A rated attempt that is unfinished comes first, so that leaving it dodges nothing."""
    stock.load_shipped()
    end_overdue_games(player)
    with transaction.atomic():
        ratings.lock(player)
        if game := rated_in_play(player).first():
            return game
        puzzle = next_puzzle(player, ratings.rating_of(player))
        if puzzle:
            return _deal(player, puzzle)
    raise Refusal("declined", _("You have tried every puzzle. More are on their way."))


def rated_in_play(player: Player) -> QuerySet[Game]:
    games = player.games.open().filter(kind=PUZZLE, practice=False)
    return games.select_related("deal").order_by("-touched_at")


def games_of(player: Player, puzzle: Puzzle) -> QuerySet[Game]:
    """Any that is unfinished, and then the latest first."""
    deals = Deal.objects.filter(board=puzzle.board, any_card=False, number=None)
    games = player.games.filter(kind=PUZZLE, deal__in=deals)
    return games.select_related("deal").order_by("final", "-created_at")


def hand_over(guest: Player, account: Player | None) -> None:
    """Give an account a guest's attempts. At a puzzle that both tried, the first result stands."""
    if account is None:
        return
    for player in guest, account:
        ratings.catch_up(player)
    if not guest.puzzle_attempts.exists():
        return
    seconds = _second_games(guest, account)
    Game.objects.filter(id__in=seconds).update(practice=True)
    PuzzleAttempt.objects.filter(game__in=seconds).delete()
    guest.puzzle_attempts.update(player=account)
    ratings.recount(account)


def _second_games(guest: Player, account: Player) -> list[str]:
    """At each puzzle that both tried, the game that gives way. On a tie it is the guest's."""
    shared = account.puzzle_attempts.filter(puzzle__in=guest.puzzle_attempts.values("puzzle"))
    both = PuzzleAttempt.objects.filter(
        player__in=[guest, account], puzzle__in=shared.values("puzzle")
    )
    first_result = F("game__ended_at").asc(nulls_last=True)
    in_pairs = both.order_by("puzzle", first_result, Exact(F("player"), guest.pk))
    return list(in_pairs.values_list("game", flat=True))[1::2]


def _deal(player: Player, puzzle: Puzzle) -> Game:
    is_first = not player.puzzle_attempts.filter(puzzle=puzzle).exists()
    terms = str(Terms.for_puzzle(puzzle))
    game = fresh_game(
        _deal_of(puzzle),
        timezone.now(),
        player=player,
        kind=PUZZLE,
        terms=terms,
        practice=not is_first,
    )
    game.save(force_insert=True)
    if is_first:
        PuzzleAttempt.objects.create(game=game, player=player, puzzle=puzzle)
    return game


def _deal_of(puzzle: Puzzle) -> Deal:
    """It is given no solution, so that no page about deals can show one."""
    deal = Deal.objects.holding(puzzle.start)
    if not deal.par_proved:
        deal.solved, deal.winnable, deal.par, deal.par_proved = True, True, puzzle.moves, True
        deal.save(update_fields=["solved", "winnable", "par", "par_proved"])
    return deal
