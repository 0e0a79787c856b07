"""What a challenge's page shows. It holds no card, and no game's id until the viewer's is final."""

from operator import attrgetter
from typing import Any

from django.utils.translation import gettext as _

from games.challenges import attempts, notices, wording
from games.challenges.results import Results
from games.core.names import public_name
from games.core.results import Link, Row, Table
from games.models import Challenge, ChallengeEntry, Game, Player, Status
from games.play import clock

_MOST_ROWS = 100
_MOST_RIVALS = 3


def describe_challenge(challenge: Challenge, viewer: Player | None) -> dict[str, Any]:
    results, own = Results(challenge), attempts.entry_of(viewer, challenge)
    sender = results.sender
    is_done = bool(own and own.game.final)
    return {
        "challenge": challenge,
        "headline": wording.headline(sender),
        "dare": wording.dare(sender.game if sender else None),
        "to_beat": sender and sender.game,
        "own": own,
        "audience": own and own.is_sender and wording.audience(challenge, own.player),
        "sent_to": notices.addressees([own.game])[own.game_id] if own and own.is_sender else [],
        "rank": own and results.ranks.get(own),
        "among": len(results.ranks),
        "in_play": viewer and attempts.in_play(viewer, challenge).first(),
        "is_practice": own is None and attempts.is_practice(viewer, challenge.deal),
        "table": _table(results, own, compares=is_done),
        "players": len(results.entries),
        "rivals": _rivals(results, own) if own and is_done else [],
    }


def _table(results: Results, own: ChallengeEntry | None, *, compares: bool) -> Table:
    entries = results.entries
    shown = entries[:_MOST_ROWS] + [entry for entry in entries[_MOST_ROWS:] if entry == own]
    rows = [
        Row(
            rank=results.ranks.get(entry),
            name=public_name(entry.player),
            cells=_cells(entry.game),
            is_you=entry == own,
            note=_note(entry),
            link=_comparison(entry) if compares and entry != own and entry.game.final else None,
        )
        for entry in shown
    ]
    return Table([_("Moves"), _("Undos"), _("Time")], rows)


def _rivals(results: Results, own: ChallengeEntry) -> list[dict[str, Any]]:
    """Whom to offer to answer: the sender, or for the sender, the latest to have finished."""
    others = [entry for entry in results.entries if entry != own and entry.game.final]
    chosen = [entry for entry in others if own.is_sender or entry.is_sender]
    latest = sorted(chosen, key=attrgetter("game.ended_at"), reverse=True)
    return [
        {"entry": entry, "name": public_name(entry.player), "score": wording.score(entry.game)}
        for entry in latest[:_MOST_RIVALS]
    ]


def _cells(game: Game) -> list[object]:
    if game.status != Status.WON:
        return [None] * 3
    return [game.moves, game.undos, clock.as_text(game.clock_ms)]


def _note(entry: ChallengeEntry) -> str:
    game = entry.game
    marks = {
        _("Sender"): entry.is_sender,
        _("Playing"): game.status == Status.PLAYING,
        wording.score(game): game.status == Status.LOST,
        _("Assisted"): game.assisted,
        _("Practice"): game.practice,
    }
    return " · ".join(words for words, applies in marks.items() if applies)


def _comparison(entry: ChallengeEntry) -> Link:
    address = f"/challenges/{entry.challenge_id}/compare?right={entry.pk}"
    return Link(address, _("Compare"), "eye")
