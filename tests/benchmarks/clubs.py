"""Time club pages and profiles with 100,000 players and a month of dailies.

    python -m tests.benchmarks.clubs [PLAYERS [SHARE]]

SHARE is as in the benchmark of standings. It exits non-zero if the target is missed.
"""

import sys

from tests.benchmarks import population
from tests.benchmarks.population import TARGET_MS, client_of, measure

CAREER = 5000  # ordinary games of the player whose profile shows their history


def main(count=100_000, share=0.2):
    with population.temporary_site():
        players = population.seed_players(int(count))
        games = population.seed_dailies(players, share=share)
        _seed_rungs(players)
        print(f"{len(players):,} players, {games:,} games")
        return all([*_measure_clubs(players), *_measure_profiles(players)])


def _seed_rungs(players):
    """A club's page reads only the lists, so the games behind them are left out."""
    from django.utils import timezone

    from games.ladder.progress import EVER, NOW
    from games.models import LadderEntry

    now = timezone.now()
    LadderEntry.objects.bulk_create(
        LadderEntry(player_id=pk, period=period, rung=2 + pk % 11, reached_at=now)
        for pk in players
        for period in (NOW, EVER)
    )


def _measure_clubs(players):
    from django.utils import timezone

    from games.core.limits import MEMBERS_PER_CLUB
    from games.daily import periods
    from games.models import Club, Membership

    owner, month = client_of(players[0]), periods.holding(timezone.now().date())[1]
    for size in 5, 30, MEMBERS_PER_CLUB:
        club = Club.objects.create(name=f"Club of {size}", slug=f"club-{size}")
        scattered = players[:: len(players) // size + 1]
        Membership.objects.bulk_create(
            Membership(club=club, player_id=pk, is_owner=pk == players[0]) for pk in scattered
        )
        population.settle()
        path, label = club.get_absolute_url(), f"club of {len(scattered)}"
        yield measure(label, owner, path)
    yield measure(f"{label}: the month's standings", owner, f"{path}?standings={month.key}")
    yield measure(f"{label}: the whole daily table", owner, f"{path}?all=club-daily")
    yield measure(f"{label}: its settings", owner, f"{path}/settings")
    yield measure("the list of clubs", owner, "/clubs")


def _measure_profiles(players):
    from django.test import Client
    from django.utils import timezone

    from games.models import Deal, Player, Profile

    player, rival = Player.objects.get(pk=players[0]), client_of(players[1])
    path, deal = f"/players/{player}", Deal.objects.first()
    yield measure("profile: a visitor", Client(), path)
    yield measure("profile: a rival", rival, path)
    population.insert_games(
        ("player_id", "deal_id"),
        [(player.pk, deal.pk)] * CAREER,
        **{"board": deal.board, "status": "won", "ending": "won", "ended_at": timezone.now()},
        **{"started": True, "final": True},
    )
    Profile.objects.create(player=player, shows_history=True)
    population.settle()
    yield measure(f"profile: a history of {CAREER:,} games", rival, path)


if __name__ == "__main__":
    sys.exit(0 if main(*map(float, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
