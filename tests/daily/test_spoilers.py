import re
from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser

from games.daily.spoilers import may_review
from games.engine import deal, format_board
from games.models import Game
from tests.daily.contest import DAY, TODAY, enter, page, player_of, start, store_deal, win


def paste(visitor, position, **keys):
    return visitor.post("/api/games", {"board": format_board(position), **keys}).json()["error"]


@pytest.mark.parametrize("path", ["/daily", "/daily/calendar", f"/daily/{TODAY + 2 * DAY}"])
def test_no_page_holds_a_card_before_start(owner, stranger, daily, path):
    unopened = store_deal(TODAY + 2 * DAY)
    win(stranger)
    text = owner.get(path).text
    assert not re.search(r"\b[2-9ATJQK][CDHS]\b|data-card", text)
    assert daily.deal.board[:13] not in text
    assert unopened.deal.board[:13] not in text


def test_an_open_dates_games_are_for_accounts_whose_attempt_is_final(owner, stranger, staff):
    game, user = enter(stranger), player_of(owner).user
    assert may_review(player_of(staff).user, game)
    assert not may_review(AnonymousUser(), game)
    assert not may_review(user, game)
    start(owner)
    assert not may_review(user, game)
    assert game.id not in page(owner).text
    owner.do("resign")
    assert may_review(user, game)
    assert f"/games/{game.id}" in page(owner).text


def test_a_guest_waits_for_the_date_to_close_to_review_their_own_game(guest, daily, clock):
    game = Game.objects.get(id=win(guest)["id"])
    assert not may_review(AnonymousUser(), game)
    clock.shift(DAY)
    assert may_review(AnonymousUser(), game)


@pytest.mark.parametrize("ahead", [0, 5])
@pytest.mark.parametrize("options", [{}, {"any_card": True}])
def test_the_board_of_an_unclosed_daily_is_declined_in_any_order(guest, ahead, options):
    board = store_deal(TODAY + ahead * DAY).deal.start
    for disguise in (
        board,
        replace(board, columns=board.columns[::-1], cells=board.cells[::-1]),
        replace(board, cells=board.cells[:5]),
    ):
        assert paste(guest, disguise, **options)["code"] == "declined"
    assert paste(guest, deal(999)) is None


def test_sending_free_cards_home_does_not_disguise_the_board(guest):
    boards = (store_deal(TODAY + ahead * DAY).deal.start for ahead in range(10))
    settled = next(after for after, sent in (board.autoplay() for board in boards) if sent)
    assert paste(guest, settled)["code"] == "declined"


def test_the_board_may_be_pasted_once_its_date_closes(guest, daily, clock):
    clock.shift(DAY)
    assert paste(guest, daily.deal.start) is None
