"""/api/openapi.json cannot drift. tests/harness/api_check.py holds every other test to it."""

from typing import Annotated

import openapi_spec_validator
import pytest
from django.urls import get_resolver
from django.utils import translation
from msgspec import Meta, Struct

from games.core import openapi
from games.core.json_input import read_as
from games.core.refusal import Refusal
from games.core.responses import json_response
from games.ladder import views as ladder
from games.play import api as play
from tests.harness.api_check import Mismatch

CLIMB = {"rung": 1, "best": 1, "game": None}


@pytest.fixture
def document(guest):
    return guest.get("/api/openapi.json").json()


def operations_in(document):
    return [each for methods in document["paths"].values() for each in methods.values()]


def parts_of(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for each in value.values() if isinstance(value, dict) else value:
            yield from parts_of(each)


def test_the_document_is_valid_openapi(document):
    openapi_spec_validator.validate(document, cls=openapi_spec_validator.OpenAPIV31SpecValidator)


def test_every_method_of_every_route_under_api_is_described():
    routes = list(openapi.routes(get_resolver().url_patterns))
    assert {"/api/games/{game_id}", "/api/deals/{number}"} < {route.path for route in routes}
    for path, _arguments, view in routes:
        assert hasattr(view, "methods"), f"{path} needs @api"
        assert {each.method for each in view.operations} == set(view.methods), path


def test_every_key_and_parameter_says_what_it_means(document):
    """A key that has a named shape, or only one possible value, speaks for itself."""
    for name, shape in document["components"]["schemas"].items():
        for key, schema in shape["properties"].items():
            is_plain = any("$ref" in part for part in parts_of(schema))
            is_plain |= schema.get("type") == "null" or len(schema.get("enum", ())) == 1
            assert is_plain or schema.get("description"), f"{name}.{key} needs doc(…)"
    for operation in operations_in(document):
        for parameter in operation.get("parameters", ()):
            assert parameter["description"], (operation["operationId"], parameter["name"])


def test_no_object_or_list_may_hold_just_anything(document):
    del document["paths"]["/api/openapi.json"]  # whose shape is OpenAPI's own
    for part in parts_of(document):
        if part.get("type") == "object":
            assert "properties" in part or part.get("additionalProperties"), part
        if part.get("type") == "array":
            assert part.get("items") or part.get("prefixItems"), part


def test_a_feature_adds_its_keys_to_a_shared_shape(document):
    shapes = document["components"]["schemas"]
    assert "rung" in shapes["Game"]["properties"]
    assert "rung" not in shapes["Game"]["required"]
    assert "ladder" in shapes["Statistics"]["required"]


@pytest.mark.parametrize(
    ("answer", "status", "fault"),
    [
        (CLIMB | {"floor": 3}, 200, "'floor' was unexpected"),
        (CLIMB | {"rung": "1"}, 200, '/rung: "1" is not of type "integer"'),
        ({"rung": 1, "game": None}, 200, '"best" is a required property'),
        (CLIMB, 202, "answered 202 as application/json, which is not described"),
        ({"error": "No."}, 400, '"reply_to" is a required property'),
    ],
)
def test_an_answer_that_drifts_fails_the_test_that_gets_it(
    guest, monkeypatch, answer, status, fault
):
    monkeypatch.setattr(ladder, "json_response", lambda _: json_response(answer, status))
    with pytest.raises(Mismatch, match=fault):
        guest.get("/api/ladder")


def test_an_undescribed_key_deep_in_an_answer_is_found(guest, monkeypatch):
    guest.deal(deal=1)
    snapshot = play.snapshot(play.Game.objects.get())
    snapshot["line"]["start"]["stock"] = []
    monkeypatch.setattr(play, "snapshot", lambda game: snapshot)
    with pytest.raises(Mismatch, match=r"/line/start: .*'stock' was unexpected"):
        guest.get(f"/api/games/{guest.game['id']}/line")


def test_a_request_that_is_accepted_must_be_a_described_one(guest):
    with pytest.raises(Mismatch, match="'jokers' was unexpected"):
        guest.deal(deal=1, jokers=2)
    with pytest.raises(Mismatch, match="colour"):
        guest.get("/api/ladder?colour=red")


class Sample(Struct):
    on: bool
    size: Annotated[int, Meta(ge=2, le=5)] | None = None
    span: Annotated[int, Meta(ge=0)] | None = None
    words: list[str] | None = None


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({}, "“on” must be true or false."),
        ({"on": 1}, "“on” must be true or false."),
        ({"on": True, "size": True}, "“size” must be a whole number."),
        ({"on": True, "size": 3.0}, "“size” must be a whole number."),
        ({"on": True, "size": 6}, "“size” must be from 2 to 5."),
        ({"on": True, "span": -1}, "“span” cannot be negative."),
        ({"on": True, "words": [1]}, "“words” is not valid."),
    ],
)
def test_a_body_that_does_not_fit_its_shape_is_refused_by_its_key(sent, message):
    with pytest.raises(Refusal) as refused:
        read_as(Sample, sent)
    assert refused.value.as_json() == {"code": "malformed", "message": message}


def test_a_refusal_is_in_the_language_of_whoever_reads_it():
    with pytest.raises(Refusal) as refused:
        read_as(Sample, {"on": True, "span": -1})
    with translation.override("de"):
        assert "negativ " in refused.value.as_json()["message"]


def test_null_counts_as_left_out_and_an_unknown_key_is_ignored():
    assert read_as(Sample, {"on": False, "size": None, "colour": "red"}) == Sample(on=False)
