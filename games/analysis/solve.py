"""Asking the solver about any deal or board."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis.searches import admit, found_or_pending
from games.analysis.solutions import solution_of
from games.core import limits
from games.core.json_input import read_object
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.engine import Position, format_board
from games.engine.board_reader import MAX_BOARD_BYTES
from games.engine.board_text import plain_lines
from games.play import kinds
from games.play.orders import as_number, check_board_size, read_order, rule_keys
from games.play.state import Json, describe_position


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    context = {
        "deal": request.GET.get("deal", "")[:20],
        "cells": request.GET.get("cells", ""),
        "any_card": rule_keys(request.GET)["any_card"],
        "max_bytes": MAX_BOARD_BYTES,
    }
    return render(request, "analysis/solve.html", context)


@api("POST")
def read(request: HttpRequest) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    return json_response(_describe(_position_in(request)))


@api("POST")
def solve(request: HttpRequest) -> HttpResponse:
    asker = admit(request)
    position = _position_in(request)
    kinds.check_board(request, position)
    found = solution_of(position, asker)
    return found_or_pending(found and found | _describe(position))


def _describe(position: Position) -> Json:
    return {
        "board": format_board(position),
        "start": describe_position(position),
        "any_card": position.any_card,
    }


def _position_in(request: HttpRequest) -> Position:
    is_json = request.content_type == "application/json"
    sent = read_object(request.body) if is_json else _form_keys(request)
    keys = {name: sent.get(name) for name in ("deal", "board", "cells", "any_card")}
    if (keys["deal"] is None) == (keys["board"] is None):
        raise Refusal("malformed", _("Give either a board or a deal number."))
    if isinstance(keys["board"], (str, bytes)):
        keys["board"] = _as_text(keys["board"])
    start = read_order(keys).start
    assert start is not None
    return start


def _form_keys(request: HttpRequest) -> dict[str, Any]:
    """A form, or a file's own bytes with the options in the query string."""
    fields = request.GET.dict() | request.POST.dict()
    keys = rule_keys(fields)
    if fields.get("deal"):
        keys["deal"] = as_number(str(fields["deal"]))
    if upload := request.FILES.get("board"):
        keys["board"] = upload.read(MAX_BOARD_BYTES + 1)
    elif fields.keys() & {"board", "deal"} or request.content_type == "multipart/form-data":
        keys["board"] = fields.get("board") or None
    else:
        keys["board"] = request.body or None
    return keys


def _as_text(board: str | bytes) -> str:
    check_board_size(board)
    return "\n".join(plain_lines(board))
