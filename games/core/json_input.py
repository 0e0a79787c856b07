"""Reading a client's JSON, with an error that names whatever is wrong."""

from functools import cache
from typing import Any, TypeVar

import msgspec
import orjson
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from msgspec import inspect

from games.core.limits import MAX_JSON_DEPTH
from games.core.refusal import Refusal

T = TypeVar("T", int, str, bool)
Shape = TypeVar("Shape", bound=msgspec.Struct)

_WRONG_TYPE = {
    int: _("“{key}” must be a whole number."),
    str: _("“{key}” must be text."),
    bool: _("“{key}” must be true or false."),
}
_PLAIN_TYPES: dict[type, type] = {
    inspect.IntType: int,
    inspect.StrType: str,
    inspect.BoolType: bool,
}

_fields_of = cache(msgspec.structs.fields)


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


def read_as(shape: type[Shape], data: dict[str, Any]) -> Shape:
    """Checks one key at a time, so that a refusal can name it in the player's language."""
    values = {}
    for field in _fields_of(shape):
        value = data.get(field.name)
        if value is not None or field.required:
            try:
                values[field.name] = msgspec.convert(value, field.type)
            except msgspec.ValidationError:
                raise _refusal(field.name, value, inspect.type_info(field.type)) from None
    return shape(**values)


def _refusal(key: str, value: object, wanted: inspect.Type) -> Refusal:
    """Past its type and a number's range, a key has its own words: Meta(extra={"refusal": …})."""
    own_words = None
    while isinstance(wanted, (inspect.UnionType, inspect.Metadata)):
        if isinstance(wanted, inspect.Metadata):
            own_words = (wanted.extra or {}).get("refusal", own_words)
            wanted = wanted.type
        else:
            wanted = wanted.types[0]  # the other is None
    if (kind := _PLAIN_TYPES.get(type(wanted))) and type(value) is not kind:
        return Refusal("malformed", format_lazy(_WRONG_TYPE[kind], key=key))
    if own_words or not isinstance(wanted, inspect.IntType):
        return Refusal("malformed", own_words or format_lazy(_("“{key}” is not valid."), key=key))
    if wanted.ge == 0 and wanted.le is None:
        return Refusal("malformed", format_lazy(_("“{key}” cannot be negative."), key=key))
    bounds = {"key": key, "least": wanted.ge, "most": wanted.le}
    return Refusal("malformed", _("“%(key)s” must be from %(least)s to %(most)s.") % bounds)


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
