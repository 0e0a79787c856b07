"""Holds each /api/ exchange that any test makes through the test client to /api/openapi.json."""

import re
from contextlib import contextmanager
from functools import cache

import jsonschema_rs
import orjson
import pytest
from django.test import Client

from games.core import openapi

JSON = "application/json"


class Mismatch(AssertionError):
    pass


def closed(schema):
    """The published shapes allow new keys, as clients must. Here, a key must be described."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(value) for key, value in schema.items()}
    return copy | {"additionalProperties": False} if "properties" in copy else copy


class ApiCheck:
    def __init__(self, document):
        self.document = closed(document)
        self.validator = cache(self._validator)
        self.operations = [
            (method.upper(), _pattern(path, operation), operation)
            for path, methods in self.document["paths"].items()
            for method, operation in methods.items()
        ]

    def operation_for(self, request):
        for method, pattern, operation in self.operations:
            if method == request.method and pattern.fullmatch(request.path):
                return operation
        return None

    def check(self, request, response):
        """A test may send what it likes, but a request that is accepted must be described."""
        status, operation = str(response.status_code), self.operation_for(request)
        where = f"{request.method} {request.path} answered {status}"
        if operation is None:
            if response.status_code < 400:
                raise Mismatch(f"{where}, and is not in the document.")
            return
        answers = operation["responses"]
        described = answers.get(status) or answers.get(f"{status[0]}XX")
        if described is None or response.get("Content-Type") != JSON:
            raise Mismatch(f"{where} as {response.get('Content-Type')}, which is not described.")
        answer = orjson.loads(response.content)
        self._hold(answer, described, f"{where}, and its answer")
        if response.status_code < 300 and not answer.get("error"):
            self._check_request(request, operation, where)

    def _check_request(self, request, operation, where):
        in_query = {one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"}
        if unknown := request.GET.keys() - in_query:
            raise Mismatch(f"{where}, and its query’s {sorted(unknown)} are not described.")
        if request.method == "POST" and request.content_type == JSON:
            sent = orjson.loads(request.body or b"{}")
            if "requestBody" in operation:
                self._hold(sent, operation["requestBody"], f"{where}, and its request")
            elif sent:
                raise Mismatch(f"{where}, and it is described as taking no body.")

    def _hold(self, value, described, what):
        validator = self.validator(orjson.dumps(described["content"][JSON]["schema"]))
        if not validator.is_valid(value):
            faults = "\n".join(_faults(validator.iter_errors(value)))
            raise Mismatch(f"{what} does not fit its folder’s schema.py:\n{faults}")

    def _validator(self, schema):
        whole = orjson.loads(schema) | {"components": self.document["components"]}
        return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)


def _pattern(path, operation):
    arguments = {
        each["name"]: each["schema"]["pattern"].strip("^$")
        for each in operation.get("parameters", ())
        if each["in"] == "path"
    }
    return re.compile(path.format(**arguments))


def _faults(errors):
    """Where a value may have several shapes, why it has none of them."""
    for error in errors:
        if choices := getattr(error.kind, "context", None):
            for choice in choices:
                yield from _faults(choice)
        else:
            yield f"  /{'/'.join(map(str, error.instance_path))}: {error.message[-200:]}"


@contextmanager
def checking_every_client():
    checker, send = ApiCheck(openapi.document()), Client.request

    def request(client, **environ):
        response = send(client, **environ)
        if response.wsgi_request.path.startswith("/api/"):
            checker.check(response.wsgi_request, response)
        return response

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Client, "request", request)
        yield checker
