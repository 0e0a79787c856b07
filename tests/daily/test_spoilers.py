import re
from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser

from games.daily.spoilers import days_spoiled
from games.engine import deal, format_board, parse_line
from games.models import Game
from games.play import kinds
from tests.daily.contest import DAY, TODAY, enter, page, player_of, start, store_deal, win


def may_review(user, game):
    return not days_spoiled(user, game.deal)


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
    assert not may_review(player_of(staff).user, game)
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


def later(daily, moves):
    return daily.deal.start.play_line(parse_line(daily.deal.solution)[:moves])


def solve(visitor, position):
    return visitor.post("/api/solve", {"board": format_board(position)}).json().get("error")


@pytest.mark.parametrize("ask", [paste, solve])
def test_a_position_from_an_open_daily_waits_for_the_accounts_own_attempt(owner, guest, daily, ask):
    positions = [later(daily, moves) for moves in (0, 2, 15, 30)]
    win(guest)
    for visitor in (guest, owner):
        assert {ask(visitor, position)["code"] for position in positions} == {"declined"}
    start(owner)
    assert "ranked game of yours" in ask(owner, positions[1])["message"]
    owner.do("resign")
    assert [ask(owner, position) for position in positions] == [None] * 4


def test_practice_from_an_open_daily_is_withheld_like_the_daily(owner, stranger, daily, clock):
    win(owner)
    paths = []
    for position in (later(daily, 0), later(daily, 12)):
        owner.deal(board=format_board(position))
        owner.play(next(iter(owner.game["legal"])))
        game = owner.do("resign")["id"]
        paths += [f"/games/{game}", f"/api/games/{game}/review", f"/api/games/{game}/shortest"]
    assert {owner.get(path).status_code for path in paths} == {200}
    assert {stranger.get(path).status_code for path in paths} == {403}
    clock.shift(DAY)
    assert {stranger.get(path).status_code for path in paths} == {200}


def test_any_kind_of_contest_keeps_its_positions_from_its_own_player(owner, stranger, monkeypatch):
    owner.deal(deal=1, autoplay=False)
    owner.play("6e 6f")
    position = Game.objects.get().position
    assert solve(owner, position) is None
    monkeypatch.setattr(kinds.named("ordinary"), "is_contest", True)
    assert solve(owner, position)["code"] == "declined"
    assert solve(owner, deal(2)) is solve(stranger, position) is None
    owner.do("resign")
    assert solve(owner, position) is None
