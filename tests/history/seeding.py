"""Finished games stored directly, for tests that need many or need them dated."""

import random
from datetime import timedelta

from django.utils import timezone

from eightoff_site.accounts.models import User
from games.engine import Rules, deal, pack
from games.models import Deal, Game, Player


def player_of(name):
    return Player.objects.get_or_create(user=User.objects.get(username=name))[0]


def finished(player, number, status="won", *, at=None, rules=None, about=None, **fields):
    """Store one game. `about` is what the solver has found about its deal."""
    row = Deal.objects.holding(deal(number, rules or Rules()), number)
    Deal.objects.filter(pk=row.pk).update(
        **{"solved": True, "par": 25, "par_proved": True, **(about or {})}
    )
    game = _game(player, row, status, at or timezone.now(), **fields)
    game.save()
    return game


def career(player, count, *, days=700):
    """Store many games, each of its own deal, with every kind of result among them."""
    chance, now = random.Random(f"{player.pk} {count}"), timezone.now()
    deals = Deal.objects.bulk_create(
        (_random_deal(number, chance) for number in chance.sample(range(1000, 2**31), count)), 500
    )
    games = []
    for row in deals:
        age = chance.random()
        fields = {
            "moves": row.par + int(chance.random() * (8 + 14 * age)),
            "clock_ms": chance.randrange(70_000, 600_000),
            "undos": chance.choice([0, 0, 1, 4]),
            "assisted": chance.random() < 0.2,
            "practice": chance.random() < 0.05,
        }
        status = "won" if chance.random() < 0.9 - 0.35 * age else "lost"
        games.append(_game(player, row, status, now - timedelta(days=days * age), **fields))
    return Game.objects.bulk_create(games, 500)


def _random_deal(number, chance):
    rules = Rules(chance.choice([8] * 8 + [6, 4]), chance.random() < 0.1)
    return Deal(
        board=pack(deal(number, rules)),
        number=number,
        cells=rules.cells,
        any_card=rules.any_card,
        solved=True,
        winnable=True,
        par=chance.randrange(18, 40),
        par_proved=not rules.any_card,
        solution="8e 8h " * 40,  # as long as a real one
        difficulty=chance.choice(Deal.Difficulty.values),
    )


def _game(player, row, status, at, **fields):
    standing = {
        "status": status,
        "ending": "won" if status == "won" else "resigned",
        "started": True,
        "final": True,
        "moves": 30,
        "clock_ms": 60_000,
        "created_at": at - timedelta(minutes=5),
        "touched_at": at,
        "ended_at": at,
    }
    return Game(player=player, deal=row, board=row.board, **standing | fields)
