"""A date with a known deal, and ways to play it."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

from games import solver
from games.engine import deal
from games.models import DailyDeal, Deal, Game, Player
from games.models.daily import closes_at
from games.models.game import DAILY
from games.play import par

TODAY = date(2027, 3, 10)  # a Wednesday
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
DAY = timedelta(days=1)


@cache
def _assessed(number):
    return solver.assess(deal(number), solver.Budget(seconds=600))


def store_deal(day):
    """Spares a test the search for a deal. Each day of a month has its own."""
    stored = Deal.objects.holding(deal(day.day))
    par.record(stored, _assessed(day.day))
    return DailyDeal.objects.create(date=day, deal=stored)


def start(visitor, day=TODAY):
    return visitor.deal(daily=day.isoformat(), autoplay=False)


def finish(visitor):
    """Play the shortest win from the start."""
    game = visitor.play(Game.objects.get(id=visitor.game["id"]).deal.solution)
    assert game["status"] == "won"
    return game


def win(visitor, day=TODAY):
    start(visitor, day)
    return finish(visitor)


def player_of(visitor):
    return Player.objects.get_or_create(user_id=visitor.client.session["_auth_user_id"])[0]


def ranked_on(day):
    """The fields that make a game the ranked attempt at a date."""
    return {"kind": DAILY, "daily_id": day, "closes_at": closes_at(day), "ranked": True}


def enter(visitor, moves=30, undos=0, clock_ms=60_000, day=TODAY, **marks):
    """Store a finished attempt without playing it."""
    daily = DailyDeal.objects.filter(date=day).first() or store_deal(day)
    return Game.objects.create(
        player=player_of(visitor),
        deal=daily.deal,
        board=daily.deal.board,
        moves=moves,
        undos=undos,
        clock_ms=clock_ms,
        **ranked_on(day)
        | {"listed": True, "started": True, "final": True, "status": "won"}
        | marks,
    )


def page(visitor, path="/daily", zone=None):
    if zone:
        visitor.client.cookies["tz"] = zone
    response = visitor.get(path)
    assert response.status_code == 200
    return response


def ranks(visitor, path=f"/daily/{TODAY}"):
    return [(row.rank, str(row.name)) for row in page(visitor, path).context["table"].rows]
