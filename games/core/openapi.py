"""/api/openapi.json, put together from the routes that are served and what each says of itself."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, get_resolver

from games.core import features, schema
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.shapes import ERROR_CODES, Operation, Pending, Refused

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_CONVERTED = re.compile(r"<(?:\w+:)?(\w+)>")  # an argument of path()
_CAPTURED = re.compile(r"\(\?P<(\w+)>([^()]*)\)")  # an argument of re_path()

_INTRODUCTION = """\
Ignore keys that you do not know. In a request, an optional key that is null counts as left out.

A game’s socket, `/ws/games/{game_id}`, carries the same messages as its `commands` route.

A refusal changes nothing, and has one of these codes in its `error`:

| Code | HTTP status | Meaning |
| --- | --- | --- |
"""


class Route(NamedTuple):
    path: str  # such as /api/games/{game_id}
    arguments: dict[str, str]  # the pattern of each
    view: Any


@api(schema.DOCUMENT)
def view(request: HttpRequest) -> HttpResponse:
    return json_response(_made_once())


def routes(urls: Iterable[URLPattern | URLResolver], prefix: str = "/") -> Iterator[Route]:
    """Those under /api/."""
    for url in urls:
        path = prefix + str(url.pattern).strip("^$")
        if isinstance(url, URLResolver):
            yield from routes(url.url_patterns, path)
        elif path.startswith("/api/"):
            arguments = {name: each.regex for name, each in url.pattern.converters.items()}
            arguments |= dict(_CAPTURED.findall(path))
            path = _CONVERTED.sub(r"{\1}", _CAPTURED.sub(r"{\1}", path))
            yield Route(path, arguments, url.callback)


def document() -> Json:
    shapes = _Shapes()
    paths: dict[str, Json] = defaultdict(dict)
    for route in routes(get_resolver().url_patterns):
        for operation in getattr(route.view, "operations", ()):
            chosen = {name: f"{{{name}}}" for name in route.arguments} | dict(operation.only_for)
            path = route.path.format(**chosen)
            paths[path][operation.method.lower()] = _describe(operation, path, route, shapes)
    for feature in features.switched_on:
        for shape, keys in feature.adds_keys.items():
            shapes.extend(shape, keys)
    codes = (f"| `{code}` | {_status(code)} | {text} |\n" for code, text in ERROR_CODES.items())
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Eight Off",
            "version": version("eightoff"),
            "description": _INTRODUCTION + "".join(codes),
        },
        "paths": dict(paths),
        "security": [{"token": []}, {"session": []}, {}],
        "components": {"schemas": shapes.named, "securitySchemes": _ways_to_sign_in()},
    }


_made_once = cache(document)


class _Shapes:
    """Turns shapes into JSON Schema, and keeps those that have a name."""

    def __init__(self) -> None:
        self.named: Json = {}
        self._written: dict[Any, Json] = {}

    def schema(self, *shapes: Any) -> Json:
        """Any one of them. A tuple stands for its members."""
        flat = [one for each in shapes for one in (each if isinstance(each, tuple) else [each])]
        found = [self._write(shape) for shape in dict.fromkeys(flat)]
        return found[0] if len(found) == 1 else {"anyOf": found}

    def spelt_out(self, shape: type) -> Json:
        """The shape's schema in full, where `schema` would give a reference to its name."""
        _references, named = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
        own: Json = named.pop(shape.__name__)
        self._keep(named)
        return _with_descriptions_lifted(own)

    def extend(self, shape: type, keys: type) -> None:
        added, whole = self.spelt_out(keys), self.named[shape.__name__]
        whole["properties"] |= added["properties"]
        whole["required"] = [*whole.get("required", ()), *added.get("required", ())]

    def _write(self, shape: Any) -> Json:
        if shape not in self._written:
            (found,), named = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
            self._keep(named)
            self._written[shape] = found
        return self._written[shape]

    def _keep(self, named: Json) -> None:
        for name, found in named.items():
            known = self.named.setdefault(name, _with_descriptions_lifted(found))
            if known != found:
                raise TypeError(f"Two shapes are called {name}. Rename one.")


def _with_descriptions_lifted(shape: Json) -> Json:
    """Moves each description of a key that may be null from inside its `anyOf` onto the key."""
    for key in shape.get("properties", {}).values():
        for choice in key.get("anyOf", ()):
            if "description" in choice and "description" not in key:
                key["description"] = choice.pop("description")
    return shape


def _describe(operation: Operation, path: str, route: Route, shapes: _Shapes) -> Json:
    words = re.sub(r"/\{\w+\}$", "/by_id", path.removeprefix("/api"))
    described = {
        "operationId": operation.method.lower() + re.sub(r"(\{\w+\}|\W)+", "_", words),
        "tags": [route.view.__module__.split(".")[1]],  # the folder that it is in
        "summary": operation.summary,
        "description": operation.details,
        "parameters": [*_in_the_path(operation, route), *_in_the_query(operation, shapes)],
        "requestBody": operation.body and _body(operation, shapes),
        "responses": _responses(operation, shapes),
    }
    return {key: value for key, value in described.items() if value}


def _in_the_path(operation: Operation, route: Route) -> Iterator[Json]:
    for name, pattern in route.arguments.items():
        if name in operation.only_for:
            continue
        of_an_id = f"The {name.removesuffix('_id')}’s id." if name.endswith("_id") else ""
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "description": operation.arguments.get(name, of_an_id),
            "schema": {"type": "string", "pattern": f"^(?:{pattern})$"},
        }


def _in_the_query(operation: Operation, shapes: _Shapes) -> Iterator[Json]:
    query = shapes.spelt_out(operation.query) if operation.query else {}
    for name, key in query.get("properties", {}).items():
        yield {
            "name": name,
            "in": "query",
            "required": name in query.get("required", ()),
            "description": key.pop("description", ""),
            "schema": key,
        }


def _body(operation: Operation, shapes: _Shapes) -> Json:
    keys = {"schema": shapes.schema(operation.body)}
    content = {"application/json": keys}
    if operation.takes_files:
        content |= dict.fromkeys(("application/x-www-form-urlencoded", "multipart/form-data"), keys)
        content["*/*"] = {"schema": {"type": "string", "description": "The board itself."}}
    return {"required": True, "content": content}


def _responses(operation: Operation, shapes: _Shapes) -> Json:
    refused = (Refused, operation.refused) if operation.refused else Refused
    texts, answers = defaultdict[str, list[str]](list), defaultdict[str, list[Any]](list)

    def add(status: int | str, text: str, shape: Any) -> None:
        texts[str(status)].append(text)
        answers[str(status)].append(shape)

    add(200, "The answer.", operation.answer)
    if operation.may_be_pending:
        add(202, "It is not known yet. Send the same request again.", Pending)
    for code, when in operation.refusals.items():
        add(_status(code), f"`{code}`: {when}", refused)
    add("4XX", "Another refusal, such as `malformed` or `rate_limited`.", refused)
    add("5XX", "`unavailable`: send the same request again.", refused)
    return {
        status: {
            "description": " ".join(texts[status]),
            "content": {"application/json": {"schema": shapes.schema(*answers[status])}},
        }
        for status in sorted(texts)
    }


def _status(code: str) -> int:
    return Refusal(code, "").status


def _ways_to_sign_in() -> Json:
    return {
        "token": {
            "type": "http",
            "scheme": "bearer",
            "description": "Acts as the token’s account, with no cookie or CSRF token. Make one "
            "on the account’s page, or with `eightoff token USERNAME`.",
        },
        "session": {
            "type": "apiKey",
            "in": "cookie",
            "name": settings.SESSION_COOKIE_NAME,
            "description": "A browser’s session, which a guest gets with their first game. Every "
            f"POST returns the `{settings.CSRF_COOKIE_NAME}` cookie’s value in `X-CSRFToken`.",
        },
    }
