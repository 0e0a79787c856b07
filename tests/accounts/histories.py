"""Long histories for a guest and an account, stored without being played.

Each function gives both players `count` results of one feature, all in the same contests, which
is the most work that a login can have.
"""

from datetime import date, timedelta

from django.utils import timezone

from games.engine import deal, pack
from games.models import (
    Challenge,
    ChallengeEntry,
    ChallengeNotice,
    DailyDeal,
    Deal,
    Game,
    Puzzle,
    PuzzleAttempt,
)
from tests.daily.contest import ranked_on


def challenges(guest, account, count):
    """They take turns to send a challenge, and the other answers it."""
    entries, notices = [], []
    for turn, cards in enumerate(_deals(count)):
        challenge = Challenge.objects.create(deal=cards)
        sender, rival = (guest, account) if turn % 2 else (account, guest)
        games = _result(sender, cards), _result(rival, cards, kind="challenge", terms=challenge.id)
        sent, answer = (
            ChallengeEntry(challenge=challenge, player=game.player, game=game) for game in games
        )
        sent.is_sender = True
        entries += sent, answer
        notices += (
            ChallengeNotice(player=rival, entry=sent),
            ChallengeNotice(player=sender, entry=answer),
        )
    Game.objects.bulk_create(entry.game for entry in entries)
    ChallengeEntry.objects.bulk_create(entries)
    ChallengeNotice.objects.bulk_create(notices)


def puzzles(guest, account, count):
    """They take turns to try a puzzle first. No attempt is rated yet."""
    attempts = []
    for turn, cards in enumerate(_deals(count)):
        puzzle = Puzzle.objects.create(
            id=f"p{cards.number}", board=cards.board, moves=2, rating=1500, deviation=200
        )
        for player in (guest, account) if turn % 2 else (account, guest):
            game = _result(player, cards, kind="puzzle", terms=f"{puzzle.id} 1500")
            attempts.append(PuzzleAttempt(game=game, player=player, puzzle=puzzle))
    Game.objects.bulk_create(attempt.game for attempt in attempts)
    PuzzleAttempt.objects.bulk_create(attempts)


def dailies(guest, account, count):
    days = DailyDeal.objects.bulk_create(
        DailyDeal(date=date(2000, 1, 1) + timedelta(cards.number), deal=cards)
        for cards in _deals(count)
    )
    Game.objects.bulk_create(
        _result(player, day.deal, **ranked_on(day.date), listed=player == account)
        for day in days
        for player in (guest, account)
    )


def _deals(count):
    first = Deal.objects.count() + 1
    return Deal.objects.bulk_create(
        Deal(number=number, board=pack(deal(number)), cells=8, any_card=False)
        for number in range(first, first + count)
    )


def _result(player, cards, **marks):
    lost = {"status": "lost", "ending": "resigned", "final": True, "ended_at": timezone.now()}
    return Game(
        player=player, deal=cards, board=cards.board, started=True, cursor=1, **lost, **marks
    )
