"""What other people are told that a player is called, and how a guest chooses a name."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from django.contrib.auth import get_user_model
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from precis_i18n import get_profile

from games.core import features, limits, schema
from games.core.json_input import read_as, read_object
from games.core.players import ensure_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.models import Player
from games.models.player import GUEST_NAME_LENGTH

# RFC 8266. It tidies widths and spaces, and refuses what is invisible or turns text around,
# with which a name could hide the mark that says it is a guest's.
_NICKNAME = get_profile("NicknameCasePreserved")


@dataclass(frozen=True)
class PublicName:
    sort: Literal["account", "guest", "anonymous", "banned", "computer"]
    chosen: str = ""
    number: str = ""  # what tells a computer from the others
    bot: bool = False

    def __str__(self) -> str:
        return _("%(name)s (bot)") % {"name": self.unlabelled} if self.bot else self.unlabelled

    @property
    def short(self) -> str:
        """Where a guest needs no mark. A bot always has its own."""
        return self.chosen if self.sort == "guest" and self.chosen else str(self)

    @property
    def unlabelled(self) -> str:
        match self.sort:
            case "account":
                return self.chosen
            case "guest":
                return _("%(name)s (guest)") % {"name": self.chosen} if self.chosen else _("Guest")
            case "anonymous":
                return _("Anonymous")
            case "banned":
                return _("Removed player")
            case "computer":
                # Translators: a computer opponent, and its level from 1 to 5.
                return _("Computer %(level)s") % {"level": self.number}

    @property
    def url(self) -> str | None:
        pages = (each.account_address for each in features.switched_on if each.account_address)
        address_of = next(pages, None) if self.sort == "account" else None
        return address_of(self.chosen) if address_of else None


def public_name(player: Player) -> PublicName:
    user = player.user
    account = (user.username, user.is_active, user.is_bot) if user else (None, None, None)
    return _name(player.anonymous, player.guest_name, *account)


def public_names(player_ids: Iterable[int]) -> dict[int, PublicName]:
    """In one query. A player who no longer exists is left out."""
    account = ("user__username", "user__is_active", "user__is_bot")
    columns = ("pk", "anonymous", "guest_name", *account)
    found = Player.objects.filter(pk__in=set(player_ids)).values_list(*columns)
    return {row[0]: _name(*row[1:]) for row in found}


def account_named(username: str) -> Player | None:
    """In any case. A banned account is not found."""
    if "\0" in username:  # PostgreSQL takes no NUL
        return None
    accounts = get_user_model().objects.named(username).filter(is_active=True)
    return Player.objects.select_related("user").filter(user__in=accounts).first()


def not_banned(path: str = "player") -> Q:
    """For a query whose rows lead to a player by `path`. Guests pass."""
    return Q(**{f"{path}__user": None}) | Q(**{f"{path}__user__is_active": True})


def clean_guest_name(text: str) -> str:
    try:
        name = _NICKNAME.enforce(" ".join(text.split()))
    except UnicodeError:
        name = ""
    if not any(map(str.isalnum, name)):
        message = _("A name needs a letter or a digit, and cannot hold invisible characters.")
        raise Refusal("malformed", message)
    if len(name) > GUEST_NAME_LENGTH:
        message = _("A name can have at most %(count)s characters.")
        raise Refusal("malformed", message % {"count": GUEST_NAME_LENGTH})
    return name


def named_player(request: HttpRequest, text: str | None) -> Player:
    """The caller's player. A guest takes the name, unless it is blank. An account has its own."""
    if request.user.is_authenticated or not text or text.isspace():
        return ensure_player(request)
    name = clean_guest_name(text)
    player = ensure_player(request)
    limits.COMMANDS.charge(player.pk)
    # They may have logged in since, in another tab.
    Player.objects.filter(pk=player.pk, user=None).update(guest_name=name)
    player.guest_name = name
    return player


@api(schema.CHOOSE_NAME)
def choose_name(request: HttpRequest) -> HttpResponse:
    text = read_as(schema.NewName, read_object(request.body)).name
    if request.user.is_authenticated:
        raise Refusal("declined", _("An account plays under its username."))
    player = named_player(request, clean_guest_name(text))
    return json_response({"name": str(public_name(player))})


def _name(
    anonymous: bool, guest_name: str, username: str | None, is_active: bool | None, bot: bool | None
) -> PublicName:
    if username is not None and not is_active:
        return PublicName("banned")
    if anonymous:
        return PublicName("anonymous", bot=bool(bot))
    if username is None:
        return PublicName("guest", guest_name)
    return PublicName("account", username, bot=bool(bot))
