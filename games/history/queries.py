"""Reading all of one player's games."""

from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import (
    Case,
    Exists,
    ExpressionWrapper,
    F,
    FloatField,
    Func,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.fields import BigIntegerField, DateTimeField, DurationField, IntegerField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce, Greatest, Least
from django.utils import timezone

from games.models import Ending, Event, Game, Player, Star, Status
from games.play import kinds
from games.play.lookup import end_overdue_games

_MAPPED_BYTES = 2**30

STARRED = Exists(Star.objects.filter(game=OuterRef("id")))
_PLAYS = Event.objects.filter(
    game=OuterRef("id"), do__in=(*Event.STEPS, "undo", "redo", "restart", "rewind")
)
# A command that waited in a browser says for how long. The cap keeps any claim within the calendar.
_WAITED_MS = Least(Coalesce(Cast(KT("detail__ago_ms"), FloatField()), 0.0), 1e12)
_WHOLE_MS = ExpressionWrapper(Cast(_WAITED_MS, BigIntegerField()), IntegerField())
_WAITED = ExpressionWrapper(Value(timedelta(milliseconds=1)) * _WHOLE_MS, DurationField())
_GIVEN_AT = Case(
    When(game__closes_at=None, then=F("at") - _WAITED),
    default="at",  # a contest goes by arrival
    output_field=DateTimeField(),
)
_LAST_PLAY = Subquery(_PLAYS.order_by("-version").values_list(_GIVEN_AT)[:1])
# The time of a game's last play, which is its place in history, streaks and charts. A game that its
# player ended has that time at hand, so only the few others cost a look at the log.
PLAYED_AT = Case(
    When(
        ending__in=("", Ending.ABANDONED, Ending.CLOSED, Ending.TIMED_OUT),
        then=Greatest(Coalesce(_LAST_PLAY, "created_at"), "created_at"),
    ),
    default=Coalesce("ended_at", "touched_at"),
    output_field=DateTimeField(),
)
OLDEST_FIRST = (PLAYED_AT.asc(), F("created_at").asc(), F("id").asc())
# Against a par that is not proved, the difference would be a guess.
OVER_PAR = Case(
    When(status=Status.WON, deal__par_proved=True, then=F("moves") - F("deal__par")),
    output_field=IntegerField(),
)


class Timestamp(Func):
    """A time as seconds since 1970."""

    template = "EXTRACT(EPOCH FROM %(expressions)s)::float"
    output_field = FloatField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "ROUND((JULIANDAY(%(expressions)s) - 2440587.5) * 86400, 3)"
        return self.as_sql(compiler, connection, template=template, **context)


def clock_now() -> Case:
    """The milliseconds on each game's clock, for sorting. Some run with no page to store them."""
    never_stop = [kind.name for kind in kinds.every() if kind.clock_never_stops]
    since_deal = (timezone.now().timestamp() - Timestamp("created_at")) * 1000
    running = When(final=False, kind__in=never_stop, then=since_deal)
    return Case(running, default="clock_ms", output_field=FloatField())


def games_of(player: Player | None) -> QuerySet[Game]:
    """Every game but those left without a move, and those whose kind keeps its own record.

    A login leaves such games too, or each new device would add the deal that it was shown. They
    stay open, since another tab may show one or hold moves for it, and a move brings them back.
    A starred game is never left out.
    """
    if player is None:
        return Game.objects.none()
    prepare_to_read(player)
    unlisted = [kind.name for kind in kinds.every() if not kind.on_the_table]
    left_out = Q(ending=Ending.DROPPED) | Q(kind__in=unlisted)
    if login := player.user and player.user.last_login:
        left_out |= Q(started=False, created_at__lt=login)
    return player.games.filter(~left_out | STARRED)


def in_full(ids: list[str]) -> list[Game]:
    """These games in this order, with their deals, stars, `played_at` and `over_par`.

    Sorting ids and then reading a few rows is much quicker than sorting whole rows.
    """
    games = Game.objects.select_related("deal", "star").defer("deal__solution")
    found = games.annotate(played_at=PLAYED_AT, over_par=OVER_PAR).in_bulk(ids)
    return [found[game_id] for game_id in ids if game_id in found]


def prepare_to_read(player: Player) -> None:
    end_overdue_games(player)
    if connection.vendor == "sqlite":
        # The games lie scattered among everyone's, and mapping the file spares a system call for
        # each. That halves a long career's query.
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA mmap_size={_MAPPED_BYTES}")
