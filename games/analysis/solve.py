"""Asking the solver about any deal or board."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis import schema
from games.analysis.question import Question, field_keys, keys_of, read_question
from games.analysis.searches import admit, found_or_pending
from games.analysis.solutions import solution_of
from games.core import limits
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.engine import Position, format_board
from games.play import spoilers
from games.play.state import Json, describe_position, envelope
from games.reading import MAX_BOARD_BYTES, as_text


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, *, asking: bool = True) -> HttpResponse:
    """The analysis page. If it is `asking`, it opens at its form, and otherwise at its board."""
    deal, board, moves = (request.GET.get(name, "") for name in ("deal", "board", "moves"))
    if not (asking or deal or board):
        deal = "1"
    context = {
        "asking": asking,
        "deal": deal[:20],
        "moves": moves if deal else "",
        "board": board and "\n".join([board.removesuffix("\n"), moves]),
        "cells": request.GET.get("cells", ""),
        "any_card": field_keys(request.GET)["any_card"],
        "max_bytes": MAX_BOARD_BYTES,
    }
    return render(request, "analysis/solve.html", context)


@api(schema.READ_BOARD)
def read(request: HttpRequest) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    keys = keys_of(request)
    text = _text_of_upload(keys.get("board"))
    try:
        question = read_question(keys)
    except Refusal as refusal:
        return json_response(envelope(None, refusal=refusal) | text, refusal.status)
    return json_response(_describe(question.start) | _describe_moves(question) | text)


@api(schema.SOLVE)
def solve(request: HttpRequest) -> HttpResponse:
    asker = admit(request)
    position = read_question(keys_of(request)).start
    spoilers.check_board(request, position)
    found = solution_of(position, asker)
    return found_or_pending(found and found | _describe(position))


def _describe(position: Position) -> Json:
    cards = {"board": format_board(position), "start": describe_position(position)}
    return cards | asdict(position.rules)


def _describe_moves(question: Question) -> Json:
    """A wrong move does not refuse the board, which can still be solved or dealt."""
    try:
        line = question.line()
    except Refusal as refusal:
        return {"line": [], "line_error": str(refusal.message), "review": None}
    review = f"{reverse('imported')}?{question.query(line)}" if line else None
    return {"line": [str(move) for move in line], "line_error": None, "review": review}


def _text_of_upload(board: object) -> Json:
    """So that a page can offer a file for correction, unless it is a picture or the like."""
    if not isinstance(board, bytes) or len(board) > MAX_BOARD_BYTES:
        return {}
    text = as_text(board)
    return {} if "\0" in text else {"text": text}
