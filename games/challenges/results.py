"""A challenge's table, worked out from its games whenever it is asked for."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext as _

from games.core import live
from games.core.names import not_banned, public_name
from games.core.refusal import Refusal
from games.core.results import shared_ranks
from games.core.unranked import unranked_players
from games.models import Challenge, ChallengeEntry, Game, Player, Status
from games.models.challenge import CHALLENGE
from games.play.store import game_ended

ANY_NEW = "challenges"  # the live topic of every challenge's making
ANY_NAME = "challenges:names"  # and of a rename, a ban, a void or a wish to be anonymous


def find_challenge(challenge_id: str) -> Challenge:
    """One that was made for a game still in play does not exist until that is over."""
    is_plain = challenge_id.isascii() and challenge_id.isalnum()  # PostgreSQL takes no NUL
    played = ChallengeEntry.objects.filter(challenge=challenge_id).exclude(
        is_sender=True, game__final=False
    )
    played = played.filter(game__started=True).select_related("challenge__deal")
    entry = played.first() if is_plain else None
    if entry is None:
        raise Refusal("not_found", _("There is no such challenge. Check its link."))
    return entry.challenge


def shown_entries() -> QuerySet[ChallengeEntry]:
    return ChallengeEntry.objects.filter(not_banned(), game__void=False)


def topic(challenge_id: str) -> str:
    return f"challenge:{challenge_id}"


@receiver(game_ended)
def announce(game: Game, **_signal: Any) -> None:
    if game.kind == CHALLENGE and game.terms:
        live.changed(topic(game.terms))


def has_place(game: Game) -> bool:
    return game.status != Status.PLAYING and not (game.assisted or game.practice)


def score_of(game: Game) -> tuple[int, ...]:
    """Lower is better. Every win has more cards home than any loss."""
    effort = (game.moves, game.undos, game.clock_ms) if game.status == Status.WON else ()
    return (-game.position.cards_home, *effort)


@dataclass
class Results:
    challenge: Challenge

    @cached_property
    def entries(self) -> list[ChallengeEntry]:
        """Best first. Results with no place follow those with one, and games in play come last."""
        entries = shown_entries().filter(challenge=self.challenge)
        found = list(entries.select_related("game", "player__user").order_by("pk"))
        for entry in found:
            entry.game.deal = self.challenge.deal
        return sorted(found, key=self._order)

    @cached_property
    def ranks(self) -> dict[ChallengeEntry, int]:
        placed = [entry for entry in self.entries if self._is_placed(entry)]
        return dict(zip(placed, shared_ranks(score_of(each.game) for each in placed), strict=True))

    @cached_property
    def sender(self) -> ChallengeEntry | None:
        """None once they are banned or deleted, or their game is void."""
        return next((entry for entry in self.entries if entry.is_sender), None)

    def as_json(self, viewer: Player | None) -> list[dict[str, Any]]:
        return [
            {
                "name": str(public_name(entry.player)),
                "status": entry.game.status,
                "moves": entry.game.moves,
                "undos": entry.game.undos,
                "clock_ms": entry.game.clock_ms,
                "home": entry.game.position.cards_home,
                "rank": self.ranks.get(entry),
                "assisted": entry.game.assisted,
                "practice": entry.game.practice,
                "sender": entry.is_sender,
                "you": entry.player == viewer,
            }
            for entry in self.entries
        ]

    def _order(self, entry: ChallengeEntry) -> tuple[int, ...]:
        if entry.game.status == Status.PLAYING:
            return (2,)
        return (not self._is_placed(entry), *score_of(entry.game))

    def _is_placed(self, entry: ChallengeEntry) -> bool:
        return has_place(entry.game) and entry.player_id not in self._unranked

    @cached_property
    def _unranked(self) -> set[int]:
        entrants = unranked_players().filter(challenge_entries__challenge=self.challenge)
        return set(entrants.values_list("pk", flat=True))
