"""A club of the simulated players."""

from django.db import transaction

from games.clubs import changes
from games.demo.season import simulated_players

_MOST_MEMBERS = 8


@transaction.atomic
def add(days: int) -> str:
    owner, *others = simulated_players()[:_MOST_MEMBERS]
    club = changes.create(owner, "Simulated Riverbank Club")
    changes.pin_notice(owner, club, "Welcome! We play the daily before lunch.")
    for player in others:
        changes.join(player, club.token)
    return f"Join their club at {club.invite_url}"
