"""The link previews of the table, and the pictures of cards that previews show."""

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _

from games.core import limits
from games.core.previews import SAMPLE_PICTURE, Preview
from games.core.refusal import Refusal
from games.core.responses import api
from games.engine import MAX_CELLS, STANDARD, Position, Rules, deal, read_deal_number
from games.models import Game
from games.play import spoilers
from games.play.addresses import numbered_address
from games.play.orders import read_order, rule_keys
from games.play.variants import rules_name

_PICTURE = "/cards.png"


def of_home() -> Preview:
    description = _("Eight Off solitaire with winnable deals and true hints. No ads, no sign-up.")
    return Preview(_("Eight Off solitaire"), description, SAMPLE_PICTURE)


def of_deal(number: int, rules: Rules) -> Preview:
    title = _("Deal %(number)s") % {"number": number}
    return Preview(
        title if rules == STANDARD else f"{title} · {rules_name(rules)}",
        _("Eight Off solitaire, with every card face up. Can you win this deal?"),
        picture=numbered_address(number, rules, _PICTURE),
        address=numbered_address(number, rules),
    )


def picture_address(game: Game) -> str:
    """Whether it shows anything is decided when it is fetched."""
    return f"{game.get_absolute_url()}{_PICTURE}"


@api("GET", "HEAD")
def deal_picture(request: HttpRequest, number: str) -> HttpResponse:
    """A numbered deal is no secret, since anyone can work it out."""
    limits.PICTURES_PER_ADDRESS.charge(limits.address_of(request))
    keys = {"deal": read_deal_number(number), "cells": MAX_CELLS, **rule_keys(request.GET)}
    order = read_order(keys)
    assert order.number
    return _picture(deal(order.number, order.rules))


@api("GET", "HEAD")
def game_picture(request: HttpRequest, game_id: str) -> HttpResponse:
    limits.PICTURES_PER_ADDRESS.charge(limits.address_of(request))
    game = Game.objects.filter(id=game_id, final=True).select_related("deal").first()
    if game is None or _is_secret(game):
        raise Refusal("not_found", _("There is no picture of those cards."))
    return _picture(game.deal.start)


def _is_secret(game: Game) -> bool:
    """Whether the cards are secret from a stranger.

    Who asks makes no difference, since a picture is passed on, and caches keep it.
    """
    stranger = HttpRequest()
    stranger.user = AnonymousUser()
    stranger.__dict__["player"] = None
    return bool(spoilers.why_secret(game.deal) or spoilers.why_withheld(stranger, game))


def _picture(position: Position) -> HttpResponse:
    from games.play.picture import png_of

    response = HttpResponse(png_of(position), "image/png")
    patch_cache_control(response, max_age=24 * 3600)
    return response
