"""Which drills a player has today. Nothing is stored until one is answered."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import cache
from itertools import islice
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.coach import studied
from games.coach.drills import schedule, sources
from games.models import Drill, Game, Mistake, Player

MOST_A_DAY = 10
NEW_A_DAY = 5
_LATEST_GAMES = 50  # older mistakes may be ones that the player no longer makes


class Today(NamedTuple):
    keys: list[str]  # those left, in order
    done: int = 0
    next_on: date | None = None  # when none is left, the day that will have more


def drills_today(request: HttpRequest, player: Player | None) -> Today:
    """Those that have come due, the longest overdue first, and then new ones."""
    if player is None:
        return Today(list(sources.exercise_keys().values())[:NEW_A_DAY])
    games, midnight = studied.worth_studying(player.games.all()), schedule.start_of_today()
    answered = list(
        Drill.objects.filter(player=player, last_at__gte=midnight).values_list(
            "first_at", flat=True
        )
    )
    room = max(MOST_A_DAY - len(answered), 0)
    room_for_new = max(NEW_A_DAY - sum(first_at >= midnight for first_at in answered), 0)

    @cache
    def may_show(game_id: str) -> bool:
        return sources.may_show(request, Game.objects.select_related("deal").get(id=game_id))

    known, new = _known(player, games, may_show), _new(player, games, may_show)
    keys: list[str] = []
    later, today = None, timezone.localdate()
    for key, day in known:
        if day > today or len(keys) == room:
            later = day
            break
        keys.append(key)
    keys += islice(new, min(room - len(keys), room_for_new))
    if keys:
        return Today(keys, len(answered))
    tomorrow = today + timedelta(days=1)
    if next(new, None):
        return Today([], len(answered), tomorrow)
    return Today([], len(answered), max(later, tomorrow) if later else None)


def _known(
    player: Player, games: QuerySet[Game], may_show: Callable[[str], bool]
) -> Iterator[tuple[str, date]]:
    """Each drill that still stands, with the day on which it is due, the soonest first."""
    counts = Exists(games.filter(id=OuterRef("mistake__game")))
    drills = (
        Drill.objects.filter(player=player)
        .filter(Q(mistake=None) | counts)
        .order_by("due_at", "id")
    )
    exercises = sources.exercise_keys()
    rows = drills.values_list("mistake", "mistake__game", "board", "due_at", "last_at")
    for mistake, game, board, due_at, last_at in rows:
        if board in exercises:
            yield exercises[board], schedule.due_on(due_at, last_at)
        elif mistake and may_show(game):
            yield sources.mistake_key(mistake), schedule.due_on(due_at, last_at)


def _new(player: Player, games: QuerySet[Game], may_show: Callable[[str], bool]) -> Iterator[str]:
    """The worst mistakes first, one for each position. With none at all, exercises stand in."""
    latest = list(games.order_by("-created_at").values_list("id", flat=True)[:_LATEST_GAMES])
    mistakes = sources.answerable(Mistake.objects.filter(game__in=latest))
    worst_first = mistakes.order_by(
        F("cost").desc(nulls_first=True), "-game__created_at", "version"
    )
    rows = list(worst_first.values_list("id", "game", "board", "drill"))
    seen = {(game, board) for _, game, board, drill in rows if drill}
    for mistake, game, board, _ in rows:
        if (game, board) not in seen and may_show(game):
            seen.add((game, board))
            yield sources.mistake_key(mistake)
    if not seen:
        begun = set(
            Drill.objects.filter(player=player, mistake=None).values_list("board", flat=True)
        )
        yield from (key for board, key in sources.exercise_keys().items() if board not in begun)
