"""Staff who are shown a daily's cards give up playing it for rank, and are told so first."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission

from games.daily.leaderboard import Leaderboard
from games.engine import format_board, parse_line
from games.models import Action, Game
from games.moderation.verify import audit
from tests.daily.contest import finish, start, store_deal, win
from tests.harness.visitors import PASSWORD, Visitor
from tests.moderation.conftest import GAMES, TODAY, act, listed, resigned

TOMORROW = TODAY + timedelta(days=1)
DAILY = f"/admin/games/dailydeal/{TODAY}"


@pytest.fixture
def daily(db):
    return store_deal(TODAY)


@pytest.fixture
def doors(daily, owner, stranger):
    """Every address that holds the date's cards: the admin's pages, and all the others."""
    won, playing = win(owner, TODAY)["id"], start(stranger, TODAY)["id"]
    later = daily.deal.start.play_line(parse_line(daily.deal.solution)[:5])
    practice = Game.objects.get(id=resigned(owner, None, board=format_board(later)).id)
    final = (won, practice.id)
    pages = [DAILY, *(f"{GAMES}{game}" for game in (*final, playing))]
    pages += [f"/admin/games/deal/{deal}" for deal in (daily.deal_id, practice.deal_id)]
    others = [f"/api/games/{playing}", f"{GAMES}{playing}/log/"]
    for game in final:
        others += [f"/games/{game}", f"{GAMES}{game}/log/", f"{GAMES}{game}/review/"]
        others += [f"/api/games/{game}{end}" for end in ("", "/review", "/shortest")]
    return pages, others


def shows_cards(response):
    return any(key in response.text for key in ('"columns"', '"verdict"', '"events"'))


def test_no_address_shows_staff_an_open_daily_until_they_accept_the_warning(doors, staff, stranger):
    pages, others = doors
    for page in pages:
        assert staff.get(f"{page}/look/").url == f"{page}/change/"
        shown = staff.get(f"{page}/change/")
        assert "attempt becomes practice" in shown.text and not shows_cards(shown), page
    for address in others:
        shown = staff.get(address)
        assert shown.status_code == 403 and not shows_cards(shown), address
    beat = staff.post(f"/api/games/{stranger.game['id']}/commands", {"type": "presence"})
    assert beat.status_code == 403 and not shows_cards(beat)
    assert not Action.objects.exists()

    staff.client.post(f"{DAILY}/look/")
    for address in (*(f"{page}/change/" for page in pages), *others):
        assert shows_cards(staff.get(address)), address


def test_a_look_from_any_page_is_recorded_once_and_makes_the_attempt_practice(
    doors, django_user_model
):
    for number, page in enumerate(doors[0]):
        admin = Visitor(django_user_model.objects.create_superuser(f"admin{number}"))
        for _tap in range(2):
            assert admin.client.post(f"{page}/look/").url == f"{page}/change/"
        game = start(admin, TODAY)
        assert (game["ranked"], game["practice"]) == (False, True), page
        looks = Action.objects.filter(admin_name=f"admin{number}")
        assert list(looks.values_list("kind", "subject")) == [("look", str(TODAY))]


def test_an_attempt_in_play_becomes_practice_and_keeps_its_moves(daily, reviewer):
    first, *rest = daily.deal.solution.split()
    start(reviewer, TODAY)
    reviewer.play(first)
    reviewer.client.post(f"{DAILY}/look/")
    assert (reviewer.state()["ranked"], reviewer.game["practice"]) == (False, True)
    assert reviewer.play(" ".join(rest))["status"] == "won"
    game = Game.objects.get()
    assert (len(Leaderboard(TODAY)), game.events.get(version=2).do) == (0, "practice")
    assert audit(game) == []
    assert [action.kind for action in listed(reviewer, "/admin/games/action/")] == ["look"]


@pytest.mark.parametrize("finished", [False, True])
def test_an_attempt_brought_in_as_a_guest_becomes_practice(daily, reviewer, guest, finished):
    reviewer.client.post(f"{DAILY}/look/")
    start(guest, TODAY)
    finish(guest) if finished else guest.play(daily.deal.solution.split()[0])
    login = {"login": "reviewer", "password": PASSWORD}
    page = guest.client.post("/accounts/login/", login, follow=True)
    assert "practice" in " ".join(map(str, page.context["messages"]))
    assert (guest.state()["ranked"], guest.game["practice"]) == (False, True)
    assert (len(Leaderboard(TODAY)), audit(Game.objects.get())) == (0, [])


@pytest.mark.parametrize("action", ["preview", "replace"])
def test_a_coming_daily_that_was_seen_is_practice_when_it_opens(staff, action, time_machine):
    store_deal(TOMORROW)
    path = f"games/dailydeal/{TOMORROW}/{action}"
    assert "will be practice" in staff.get(f"/admin/{path}/").text
    act(staff, path)
    time_machine.shift(timedelta(days=1))
    assert "the game is not ranked" in staff.get("/daily").text
    assert start(staff, TOMORROW)["ranked"] is False


def test_a_coming_daily_takes_a_preview_and_its_reason(staff):
    page = f"/admin/games/dailydeal/{store_deal(TOMORROW).date}"
    assert staff.client.post(f"{page}/look/").url == f"{page}/preview/"
    assert not shows_cards(staff.get(f"{page}/change/"))


def test_staff_who_play_first_keep_their_rank_and_see_no_warning(daily, reviewer):
    win(reviewer, TODAY)
    assert shows_cards(reviewer.get(f"{DAILY}/change/"))
    reviewer.client.post(f"{DAILY}/look/")
    assert (len(Leaderboard(TODAY)), Action.objects.count()) == (1, 0)


def test_a_look_costs_one_date_and_a_closed_date_costs_nothing(daily, reviewer):
    yesterday, closed = (store_deal(TODAY - timedelta(days)).date for days in (1, 2))
    assert shows_cards(reviewer.get(f"/admin/games/dailydeal/{closed}/change/"))
    reviewer.client.post(f"{DAILY}/look/")
    assert not shows_cards(reviewer.get(f"/admin/games/dailydeal/{yesterday}/change/"))
    assert start(reviewer, yesterday)["ranked"] is True


@pytest.mark.parametrize("is_staff", [True, False], ids=["no permission", "no staff status"])
def test_staff_with_no_permission_get_what_a_player_gets(
    doors, owner, staff, django_user_model, is_staff
):
    user = django_user_model.objects.create_user("idle", is_staff=is_staff)
    if not is_staff:
        user.user_permissions.set(Permission.objects.filter(codename="view_game"))
    idle, player = Visitor(user), Visitor(django_user_model.objects.create_user("player"))
    void, playing = resigned(owner, 2).id, owner.deal(deal=3)["id"]
    act(staff, f"games/game/{void}/void", reason="A private reason.")
    public = [address for address in doors[1] if not address.startswith("/admin")]
    for address in (*public, f"/games/{playing}", f"/api/games/{playing}", f"/api/games/{void}"):
        assert idle.get(address).status_code == player.get(address).status_code >= 403, address
    assert "A private reason." in staff.get(f"/games/{void}").text
    assert "A private reason." not in idle.get(f"/games/{void}").text
    for page in doors[0]:
        idle.client.post(f"{page}/look/")
    assert not Action.objects.filter(kind="look").exists()
