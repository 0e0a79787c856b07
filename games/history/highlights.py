"""What went well in a win, for the end screen."""

from collections.abc import Iterator

from django.db.models import Q
from django.db.models.lookups import LessThanOrEqual
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core import records
from games.core.records import Highlight
from games.core.refusal import no_such_game
from games.core.responses import api, json_response
from games.history import schema
from games.history.queries import PLAYED_AT, in_full
from games.history.results import GRADES, Results, results_of
from games.history.tally import Tally
from games.models import Game, Status
from games.play import clock
from games.play.lookup import find_game, owns

# For each grade: its first win, and its first after only assisted ones.
_FIRST_AT_GRADE = {
    "medium": (
        gettext_lazy("Your first medium win"),
        gettext_lazy("Your first unaided medium win"),
    ),
    "hard": (gettext_lazy("Your first hard win"), gettext_lazy("Your first unaided hard win")),
    "expert": (
        gettext_lazy("Your first expert win"),
        gettext_lazy("Your first unaided expert win"),
    ),
}


@api(schema.HIGHLIGHTS)
def view(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    if game is None or not owns(request, game):
        raise no_such_game()
    found = [highlight._asdict() for highlight in highlights_of(game)]
    return json_response({"final": game.final, "highlights": found})


def highlights_of(game: Game) -> list[Highlight]:
    """The most notable first."""
    if game.status != Status.WON or game.void or game.practice:
        return []
    of_features = (found for each in records.shown() for found in each.highlights(game))
    return [*of_features, *_from_statistics(game)]


def _from_statistics(game: Game) -> Iterator[Highlight]:
    """Measured against the games played before this one, so later ones change nothing."""
    if not Game.objects.counted().filter(id=game.id).exists():
        return
    played_at = in_full([game.id])[0].played_at  # type: ignore[attr-defined]
    earlier = results_of(game.player, Q(LessThanOrEqual(PLAYED_AT, played_at)) & ~Q(id=game.id))
    before = Tally.of(earlier)
    if not before.won:
        yield Highlight("first_win", _("Your first win"))
        return
    if not game.assisted:
        yield from _first_at_grade(game, earlier)
        yield from _records(game, before)
    yield from _counts(before)


def _first_at_grade(game: Game, earlier: Results) -> Iterator[Highlight]:
    grade = game.deal.difficulty
    if grade not in _FIRST_AT_GRADE:
        return
    wins = earlier.where((earlier.won == 1) & (earlier.grade == GRADES.index(grade)))
    if wins.assisted.all():
        first, first_unaided = _FIRST_AT_GRADE[grade]
        yield Highlight("first_at_grade", str(first_unaided if wins.won.size else first), grade)


def _records(game: Game, before: Tally) -> Iterator[Highlight]:
    if before.best_time_ms is not None and game.clock_ms < before.best_time_ms:
        text = _("Your fastest win: %(time)s") % {"time": clock.as_text(game.clock_ms)}
        yield Highlight("best_time", text, game.clock_ms)
    if game.deal.par_proved and game.moves == game.deal.par and not before.wins_at_par:
        yield Highlight("first_at_par", _("Your first win at par"))
    if not game.undos and not before.clean_wins:
        yield Highlight("first_clean", _("Your first clean win"))


def _counts(before: Tally) -> Iterator[Highlight]:
    streak, wins = before.current_streak + 1, before.won + 1
    if streak > 1:
        best = streak > before.best_streak
        text = _("%(wins)d wins in a row, your best yet") if best else _("%(wins)d wins in a row")
        yield Highlight("streak", text % {"wins": streak}, streak)
    if wins in (10, 25, 50) or wins % 100 == 0:
        yield Highlight("wins", _("Win number %(wins)d") % {"wins": wins}, wins)
