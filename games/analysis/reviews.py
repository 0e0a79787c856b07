"""Reviewing each final game once, and storing what was found."""

from collections.abc import Hashable
from contextlib import suppress

from django.db import IntegrityError
from django.utils.translation import gettext_lazy as _

from games import solver
from games.analysis.review_findings import findings, gaps_in
from games.analysis.review_reasons import LAST_REASON, with_reasons
from games.core import queues
from games.core.refusal import Refusal, no_such_game
from games.core.side_writes import on_the_side
from games.engine import Move, parse_line
from games.models import Deal, Game
from games.models.review import Review
from games.play.log import line_of
from games.play.state import Json, describe_position

PATIENCE_SECONDS = 1
_EFFORT_AT_IDLE = 8


def review_of(game: Game, asker: Hashable) -> Json | None:
    """The game's review, or None while it is being computed. It counts in the asker's share of
    the queue. Refuses as `not_final` or `busy`.
    """
    if not game.final:
        raise not_final()
    replay, found = replay_of(game), _stored(game)
    if found is None:
        line = parse_line(" ".join(replay["line"]))
        queued = queues.PATIENT.submit(_key(game), asker, lambda: _review(game, line))
        found = queued.result() if queues.finishes(queued, PATIENCE_SECONDS) else None
    elif LAST_REASON not in found:
        found = _given_reasons(game, found, asker)
    return found and replay | found


def is_queued(game: Game) -> bool:
    return _key(game) in queues.PATIENT


def finish_one() -> bool:
    """Give more time to a stored review that ran out of it. False if there is none."""
    review = Review.objects.filter(retries__gt=0).order_by("-created_at").first()
    if review is None:
        return False
    row, gaps = Review.objects.filter(pk=review.pk), gaps_in(review.findings)
    # Taking the retry first keeps other processes from doing the same work.
    taken = row.filter(retries=review.retries).update(retries=review.retries - 1 if gaps else 0)
    if taken and gaps:
        game = review.game
        found = findings(
            game.deal.start, line_of(game), _known_win(game.deal), effort=_EFFORT_AT_IDLE
        )
        if gaps_in(found) < gaps:
            row.update(**_columns(found))
    return True


def replay_of(game: Game) -> Json:
    """The part of a review that needs no solver."""
    return {
        "id": game.id,
        "status": game.status,
        "ending": game.ending or None,
        "deal": game.deal.number,
        "cells": game.deal.cells,
        "any_card": game.deal.any_card,
        "moves": game.moves,
        "start": describe_position(game.deal.start),
        "line": [str(move) for move in line_of(game)],
    }


def not_final() -> Refusal:
    return Refusal("not_final", _("This game is not over. Win it or resign to get its review."))


def _key(game: Game) -> Hashable:
    return ("review", game.id)


def _columns(found: Json) -> Json:
    return {"findings": found} if gaps_in(found) else {"findings": found, "retries": 0}


def _stored(game: Game) -> Json | None:
    return Review.objects.filter(game=game).values_list("findings", flat=True).first()


def _review(game: Game, line: tuple[Move, ...]) -> Json:
    if stored := _stored(game):  # by another process, while this one's job waited its turn
        return stored
    found = findings(game.deal.start, line, _known_win(game.deal))
    try:
        with on_the_side():
            review, _created = Review.objects.get_or_create(game=game, defaults=_columns(found))
            found = dict(review.findings)
    except IntegrityError:  # its player has deleted it meanwhile
        raise no_such_game() from None
    return found


def _given_reasons(game: Game, found: Json, asker: Hashable) -> Json:
    """An older review is whole without them, so it never waits long or is refused for them."""
    with suppress(Refusal):
        queued = queues.PROMPT.submit(_key(game), asker, lambda: _add_reasons(game, found))
        if queues.finishes(queued, PATIENCE_SECONDS):
            return queued.result()
    return found


def _add_reasons(game: Game, found: Json) -> Json:
    explained = with_reasons(game.deal.start, line_of(game), found)
    # A longer search may have replaced the findings meanwhile.
    unexplained = Review.objects.filter(game=game).exclude(findings__has_key=LAST_REASON)
    with on_the_side():
        unexplained.update(findings=explained)
    return explained


def _known_win(deal: Deal) -> solver.Solution | None:
    if not deal.solution:
        return None
    line = parse_line(deal.solution)
    return solver.Solution(solver.Verdict.WINNABLE, line, deal.par, deal.par_proved)
