"""A query string's or a form's text, as the keys that `read_order` checks."""

from collections.abc import Mapping
from typing import Any


def rule_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    keys: dict[str, Any] = {"any_card": fields.get("any_card", "").lower() in ("1", "true", "on")}
    if fields.get("cells"):
        keys["cells"] = as_number(fields["cells"])
    return keys


def as_number(text: str) -> int | str:
    """Text that is no number stays text, for the reader to refuse in its own words."""
    return int(text) if text.isdecimal() and len(text) <= 20 else text
