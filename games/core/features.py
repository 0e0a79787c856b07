"""What a feature declares about itself, in its folder's feature.py.

The rest of the site asks these declarations, and names no feature.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

# The log reads this module before Django has loaded any model.
if TYPE_CHECKING:
    from django.http import HttpRequest
    from django.urls import URLPattern
    from django_stubs_ext import StrOrPromise

    from games.core.exercises import Exercise
    from games.core.records import Records
    from games.core.sockets.base import Socket
    from games.models import Game, Player
    from games.play.kinds import Kind
    from games.play.spoilers import Spoilers


class Link(NamedTuple):
    """In the site's menu, or its header. Links to one address become one."""

    label: StrOrPromise
    address: str
    icon: str
    in_header: bool = False  # the header has room for the first three that ask
    section: str = ""  # the start of other paths that belong under it
    mark: Callable[[HttpRequest], str] | None = None  # safe HTML, such as a tick
    shortcut: StrOrPromise = ""  # its name in the menu of the installed app's icon
    # Whether something there waits for the player, which a dot then shows. Every page asks this
    # for a visitor who has a player, so it should be one indexed query.
    waits: Callable[[HttpRequest, Player], bool] | None = None


class Part(NamedTuple):
    """What to draw where a template says {% parts "place" %}. Lower orders come first.

    It is a template, or a function of the request and the tag's arguments that returns safe HTML.
    """

    place: str
    drawn_by: str | Callable[..., str]
    order: int = 50


class Permission(NamedTuple):
    """One that a superuser can give to a group of admins."""

    codename: str
    label: StrOrPromise
    shows_actions: Sequence[str] = ()  # the kinds of entry in the record that its holder sees


@dataclass(frozen=True, kw_only=True)
class Feature:
    # These hold even while the feature is switched off, since its games are still stored.
    kind: Kind | None = None
    spoilers: Spoilers | None = None
    records: Records | None = None
    chores: Sequence[Callable[[], object]] = ()  # every five minutes, and safe to repeat
    permissions: Sequence[Permission] = ()
    secret_paths: Sequence[str] = ()  # patterns: the word that follows one is never logged
    bit_preferences: Sequence[str] = ()  # settings in which a bit, once set anywhere, stays set

    # These hold only while it is on. So do its admin.py and its commands, which Django finds.
    urls: Sequence[URLPattern] = ()
    sockets: Mapping[str, type[Socket]] = field(default_factory=dict)  # by their paths' patterns
    # For /api/openapi.json: the keys that it adds to shared shapes, such as a game's state.
    adds_keys: Mapping[Any, Any] = field(default_factory=dict)
    links: Sequence[Link] = ()
    parts: Sequence[Part] = ()
    # The live topics whose nudges may change its parts for "members".
    members_topics: Callable[[], Iterable[str]] = tuple
    not_for_crawlers: Sequence[str] = ()
    idle_work: Sequence[Callable[[], bool]] = ()  # see games.core.idle
    steady_work: Sequence[Callable[[], bool]] = ()  # see games.core.steady
    # Adds to the demo, given its length in days, and returns anything to tell the host.
    demo: Callable[[int], str | None] | None = None
    # Keys for the state of a game of any kind. It runs for every move, so it makes no query.
    describe: Callable[[Game], dict[str, Any]] | None = None
    # Positions that anyone may practise on, since they give nothing away. The easiest come first.
    exercises: Callable[[], Sequence[Exercise]] = tuple
    # Where a game's deal starts again, if this feature has a page for that.
    deal_address: Callable[[Game], str | None] | None = None
    account_address: Callable[[str], str] | None = None  # where a username leads
    # Whether this visitor may sign up, on a site where that needs an invitation.
    invites: Callable[[HttpRequest], bool] | None = None


every: list[Feature] = []
switched_on: list[Feature] = []
