"""What a request asks the solver about: a deal or a board, its rules, and perhaps its moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.json_input import optional, read_object
from games.core.refusal import Refusal, translated
from games.engine import EngineError, MalformedGame, Position, format_board, format_line
from games.play import spoilers
from games.play.orders import as_number, check_board_size, read_order, rule_keys
from games.reading import MAX_BOARD_BYTES, Moves, as_text, read_game, read_moves

Keys = dict[str, Any]


@dataclass(frozen=True)
class Question:
    start: Position
    number: int | None = None
    board: str | None = None
    moves: str | None = None

    def line(self) -> Moves:
        """The moves given apart, or else those after the board. Refuses if one is illegal."""
        rules = self.start.rules
        try:
            if self.moves:
                return read_moves(self.start, self.moves)
            if self.board:
                return read_game(self.board, cells=rules.cells, any_card=rules.any_card).line
        except MalformedGame as error:
            raise Refusal("malformed", _with_its_reason(error)) from None
        return ()

    def query(self, line: Moves) -> str:
        """The same game as a query string, however it was written."""
        rules = self.start.rules
        if self.number is None:
            keys: Keys = {"board": format_board(self.start)}
        else:
            keys = {"deal": self.number, "cells": rules.cells, "any_card": int(rules.any_card)}
        return urlencode(keys | {"moves": format_line(line)}, safe=":")


def keys_of(request: HttpRequest) -> Keys:
    """From JSON, a form, or a file's own bytes with the options in the query string."""
    if request.content_type == "application/json":
        return read_object(request.body)
    fields = request.GET.dict() | request.POST.dict()
    keys = field_keys(fields)
    if upload := request.FILES.get("board"):
        keys["board"] = upload.read(MAX_BOARD_BYTES + 1)
    elif not fields.keys() & {"board", "deal"} and request.content_type != "multipart/form-data":
        keys["board"] = request.body or None
    return keys


def field_keys(fields: Mapping[str, Any]) -> Keys:
    keys = rule_keys(fields) | {name: fields.get(name) or None for name in ("board", "moves")}
    if not fields.get("any_card"):
        keys["any_card"] = None  # left to the board
    if fields.get("costs"):
        keys["costs"] = fields["costs"].lower() in ("1", "true", "on")
    if fields.get("deal"):
        keys["deal"] = as_number(fields["deal"])
    return keys


def read_question(sent: Keys) -> Question:
    keys = {name: sent.get(name) for name in ("deal", "board", "cells", "any_card")}
    if (keys["deal"] is None) == (keys["board"] is None):
        raise Refusal("malformed", _("Give either a board or a deal number."))
    if isinstance(keys["board"], (str, bytes)):
        check_board_size(keys["board"])
        keys["board"] = as_text(keys["board"])
    moves = optional(sent, "moves", str)
    check_board_size(moves or "")
    order = read_order(keys)
    assert order.start is not None
    return Question(order.start, order.number, keys["board"], moves)


def read_fair_game(request: HttpRequest, keys: Keys) -> tuple[Question, Moves]:
    """A question and its moves, declined if they start or end in a secret deal."""
    question = read_question(keys)
    spoilers.check_board(request, question.start)
    line = question.line()
    # Moves can lead into a secret deal from a board that is not plainly one.
    spoilers.check_board(request, question.start.play_line(line))
    return question, line


def _with_its_reason(error: MalformedGame) -> str:
    params = {
        name: translated(value) if isinstance(value, EngineError) else value
        for name, value in error.params.items()
    }
    return translated(MalformedGame(error.template, **params))
