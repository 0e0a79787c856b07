"""Reading a client's JSON, with an error that names whatever is wrong."""

from typing import Any, TypeVar

import orjson
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.core.limits import MAX_JSON_DEPTH
from games.core.refusal import Refusal

T = TypeVar("T", int, str, bool)

_WRONG_TYPE = {
    int: _("“{key}” must be a whole number."),
    str: _("“{key}” must be text."),
    bool: _("“{key}” must be true or false."),
}


def read_object(text: str | bytes) -> dict[str, Any]:
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise Refusal("malformed", _("The request is not valid JSON.")) from None
    if not isinstance(data, dict):
        raise Refusal("malformed", _("The request must be a JSON object."))
    if _nests_deeper_than(data, MAX_JSON_DEPTH):
        raise Refusal("malformed", _("The request’s JSON is nested too deeply."))
    return data


def required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    value = data.get(key)
    if type(value) is not kind:  # not isinstance, to which true is a number
        raise Refusal("malformed", format_lazy(_WRONG_TYPE[kind], key=key))
    return value


def optional(data: dict[str, Any], key: str, kind: type[T]) -> T | None:
    return None if data.get(key) is None else required(data, key, kind)


def _nests_deeper_than(value: dict[str, Any] | list[Any], depth: int) -> bool:
    if depth == 0:
        return True
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, (dict, list)) and _nests_deeper_than(item, depth - 1):
            return True
    return False
