"""What the routes in this folder take and answer."""

from typing import Annotated, Any, TypedDict

from msgspec import Struct

from games.core.shapes import Get, Post, doc

_WORD = "^[a-z0-9_-]{1,32}$"

Preferences = Annotated[
    dict[str, bool | int | str],
    doc(
        "Up to 50 settings by name, such as `large_print` and `steady`. Each is true, false, a "
        "whole number or a short word. The server leaves their meaning to the pages.",
        propertyNames={"pattern": _WORD},
    ),
]


class NewName(Struct):
    name: Annotated[str, doc("What the guest is to be called in tables.")]


class ShownName(TypedDict):
    name: Annotated[str, doc("The name as others now see it.")]


class Waiting(TypedDict):
    waiting: Annotated[list[str], doc("The address of each link with a dot, such as `/friends`.")]
    marks: Annotated[dict[str, str], doc("By address, the HTML that the header shows on a link.")]


Document = Annotated[dict[str, Any], doc("OpenAPI 3.1.", required=["openapi", "info", "paths"])]

READ_PREFERENCES = Get("The caller’s settings", Preferences)
CHANGE_PREFERENCES = Post(
    "Change some settings",
    Preferences,
    details="Merges these into the others, and never clears a bit of `lessons`.",
    body=Preferences,
)
CHOOSE_NAME = Post(
    "Name a guest", ShownName, body=NewName, refusals={"declined": "The caller has an account."}
)
WAITING = Get("Where something waits for the caller", Waiting)
DOCUMENT = Get("This document, without the features that the site has switched off", Document)
