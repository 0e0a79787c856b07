"""A page with no game to resume carries the cards of the next."""

import gzip
import hashlib
import re
from base64 import b64encode

import pytest
from django.test import Client

from games.models import Deal, Game, Player

_CARDS = ("deal", "columns", "cells", "foundations", "any_card")


def play_next(visitor):
    shown = visitor.get("/").context["boot"]["next"]
    game = visitor.post("/api/spare-deals/play", {"ticket": shown["ticket"]}).json()["game"]
    assert [game[key] for key in _CARDS] == [shown[key] for key in _CARDS]
    return game


def test_a_newcomer_is_dealt_the_easy_cards_that_their_page_showed(guest):
    game = play_next(guest)
    assert (game["difficulty"], game["winnable"], game["practice"]) == ("easy", True, False)
    assert guest.get("/").context["boot"]["game"]["id"] == game["id"]


def test_a_players_next_deal_follows_their_options(guest):
    guest.post("/api/preferences", {"cells": 5, "any_card": True, "difficulty": "hard"})
    game = play_next(guest)
    assert (len(game["cells"]), game["any_card"], game["difficulty"]) == (5, True, "hard")


def test_options_that_make_no_deal_still_open_the_table(guest):
    guest.post("/api/preferences", {"cells": 99})
    assert guest.get("/").context["boot"]["next"] is None


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/", "/deal/1"])
def test_a_crawler_is_shown_cards_and_stores_nothing(path):
    assert len(Client().get(path).context["boot"]["next"]["columns"]) == 8
    assert [model.objects.count() for model in (Player, Game, Deal)] == [0, 0, 0]


@pytest.mark.django_db
def test_a_page_that_is_compressed_in_parts_unpacks_to_the_whole():
    packed = Client().get("/deal/1", headers={"Accept-Encoding": "gzip"})
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == Client().get("/deal/1").content


def test_only_a_newcomers_page_has_its_files_inside_and_the_policy_allows_just_those(guest):
    page = guest.get("/")
    for tag in ("style", "script"):
        [text] = re.findall(rf"<{tag}>(.*?)</{tag}>", page.text, re.S)
        digest = b64encode(hashlib.sha256(text.encode()).digest()).decode()
        [allowed] = re.findall(rf"{tag}-src ([^;]+)", page["Content-Security-Policy"])
        assert set(allowed.split()) == {"'self'", f"'sha256-{digest}'"}
    assert "url(/static/fonts/suits.woff2)" in page.text
    guest.deal(deal=1)
    page = guest.get("/")
    assert "<style>" not in page.text
    assert "sha256" not in page["Content-Security-Policy"]
