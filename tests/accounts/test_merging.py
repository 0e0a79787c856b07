from datetime import timedelta
from functools import partial

import pytest
from django.core.management import call_command
from django.db.models import QuerySet
from django.utils import timezone

from eightoff_site.accounts.models import User
from games.daily import attempts, looks
from games.history import views as history_views
from games.ladder import attempts as ladder
from games.models import Action, Game, Player
from games.moderation.actions import Actor
from games.play import par, spoilers
from games.play.merging import merge_guest
from games.races import lobby
from tests.accounts.forms import log_in, log_out, sign_up
from tests.daily.contest import store_deal, win
from tests.harness.visitors import Visitor
from tests.history import scripts
from tests.history.seeding import finished, player_of
from tests.puzzles import solving


def history(visitor):
    return {game.id for game in visitor.get("/history").context["games"]}


def move_in(visitor, **keys):
    return visitor.play(next(iter(visitor.deal(**keys)["legal"])))


@pytest.fixture(params=["signing up", "logging in", "logging in to play on"])
def enter(request, owner):
    """Each way into an account. Returns the account's name."""
    if request.param == "logging in to play on":
        owner.post("/api/preferences", {"sound": True})

    def enter(visitor):
        name, submit = ("ada", sign_up) if request.param == "signing up" else ("owner", log_in)
        assert submit(visitor, name).status_code == 302
        return name

    return enter


def test_games_settings_and_undo_follow_a_guest_to_another_device(guest, enter):
    guest.post("/api/preferences", {"deck": "four"})
    won = scripts.play(guest, scripts.AT_PAR)
    solving.miss(guest)  # a puzzle is not counted as a game
    guest.deal(deal=1)
    open_game = guest.play("8e")
    name = enter(guest)
    page = guest.get("/stats").text
    assert "The 2 games you played here are now in your account." in page
    assert "You are logged in as" not in page  # one notice is enough

    phone = Visitor()
    log_in(phone, name)
    phone.game = phone.get("/").context["boot"]["game"]
    assert phone.game["id"] == open_game["id"]
    assert phone.do("undo")["moves"] == 0
    assert history(phone) == {won["id"], open_game["id"]}
    assert phone.get("/api/preferences").json()["deck"] == "four"
    assert not Player.objects.filter(user=None).exists()


def test_neither_the_old_cookie_nor_a_logged_out_browser_reaches_the_games(guest, enter):
    game = move_in(guest, deal=1)
    earlier = Visitor()
    earlier.client.cookies["sessionid"] = guest.client.cookies["sessionid"].value
    assert history(earlier) == {game["id"]}
    enter(guest)
    log_out(guest)
    for visitor in guest, earlier:
        assert history(visitor) == set()
        assert visitor.get(f"/api/games/{game['id']}").status_code == 404


def test_the_accounts_own_settings_win(owner, guest):
    owner.post("/api/preferences", {"theme": "dark"})
    guest.post("/api/preferences", {"theme": "light", "sound": True})
    log_in(guest, "owner")
    assert guest.get("/api/preferences").json() == {"theme": "dark", "sound": True}


def test_a_failed_login_leaves_the_guest_their_games(owner, guest):
    game = guest.deal(deal=1)
    log_in(guest, "owner", "wrong")
    assert (history(guest), history(owner)) == ({game["id"]}, set())


def test_logging_out_to_replay_a_deal_is_still_practice(owner, guest):
    finished(player_of("owner"), 6, "lost", at=timezone.now() - timedelta(hours=1))
    scripts.play(guest, scripts.AT_PAR)
    log_in(guest, "owner")
    figures = guest.get("/api/stats").json()
    assert (figures["played"], figures["won"], len(history(guest))) == (1, 0, 2)


def test_the_accounts_daily_attempt_stays_the_ranked_one(owner, guest):
    today = store_deal(timezone.localdate()).date
    first, second = owner.deal(daily=today.isoformat()), win(guest, today)
    page = log_in(guest, "owner", follow=True).text
    assert history(guest) == {first["id"], second["id"]}
    assert Game.objects.get(ranked=True).id == first["id"]
    assert (
        f"Daily, {today.day} {today:%b %Y}: your account had already seen this deal, "
        "so the game you played here is now practice."
    ) in page


def test_staff_who_have_seen_the_cards_are_told_why_their_win_is_practice(staff, guest):
    today = store_deal(timezone.localdate()).date
    looks.record(Action.LOOKS[0], today, Actor(User.objects.get(), ""))
    win(guest, today)
    assert "already seen this deal" in log_in(guest, "staff", follow=True).text


def test_a_login_that_makes_nothing_practice_says_nothing_of_it(owner, guest):
    scripts.play(owner, scripts.STUCK)
    scripts.play(guest, scripts.AT_PAR)
    assert scripts.play(guest, scripts.AT_PAR)["practice"]
    assert "now practice" not in log_in(guest, "owner", follow=True).text


@pytest.mark.parametrize("both_end", [True, False])
@pytest.mark.parametrize("sooner", ["account", "guest"])
def test_of_two_games_of_a_deal_the_first_to_end_counts(owner, guest, sooner, both_end):
    first, second = (owner, guest) if sooner == "account" else (guest, owner)
    second.deal(deal=6), first.deal(deal=6)
    first.play(scripts.TWO_OVER.moves)
    second.play(scripts.AT_PAR.moves if both_end else "8e")
    page = log_in(guest, "owner", follow=True).text
    assert Game.objects.get(practice=True).id == second.game["id"]
    told = {"account": "your account had already seen", "guest": "you finished this deal here"}
    assert f"Deal 6: {told[sooner]}" in page


def test_many_games_that_become_practice_are_told_in_one_line(owner, guest):
    for visitor in owner, guest:
        for number in range(1, 6):
            move_in(visitor, deal=number)
            visitor.do("resign")
    page = log_in(guest, "owner", follow=True).text
    assert "Deal 5 · Deal 4 · Deal 3 and 2 more: your account had already seen these deals" in page


def test_the_deal_that_a_new_device_was_shown_leaves_no_trace(owner):
    owner.post("/api/preferences", {"autoplay": False})
    game = move_in(owner, deal=1, autoplay=False)
    for number in 2, 3:
        device = Visitor()
        device.deal(deal=number)
        log_in(device, "owner")
        for visitor in owner, device:
            page = visitor.get("/").context
            assert (page["boot"]["game"]["id"], history(visitor)) == (game["id"], {game["id"]})
            assert page["boot"]["game"]["autoplay"] is page["preferences"]["autoplay"] is False


def test_an_unmoved_game_takes_the_accounts_autoplay_and_is_listed_once_moved(owner, guest):
    owner.post("/api/preferences", {"autoplay": False})
    game = guest.deal(deal=1)
    log_in(guest, "owner")
    assert (guest.state()["autoplay"], history(guest)) == (False, set())
    guest.play("8e")
    assert history(guest) == {game["id"]}
    call_command("verify")


def test_a_merge_that_fails_moves_nothing(owner, guest, monkeypatch):
    kept, brought = owner.deal(deal=1), guest.deal(deal=2)
    monkeypatch.setattr(Player, "delete", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        merge_guest(Game.objects.get(id=brought["id"]).player_id, User.objects.get())
    assert (history(owner), history(guest)) == ({kept["id"]}, {brought["id"]})


def test_a_guest_is_merged_only_once(owner, stranger, guest):
    guest.deal(deal=1)
    guest.play("8e")
    guest_id = Player.objects.get(user=None).pk
    assert [merge_guest(guest_id, user).gained for user in User.objects.order_by("id")] == [1, 0]
    assert history(stranger) == set()


@pytest.mark.django_db(transaction=True)
def test_a_deal_that_a_login_overtakes_is_refused_cleanly(owner, guest, monkeypatch):
    kept, brought = owner.deal(deal=1), move_in(guest, deal=2)
    # The deal has found its player by now, and has yet to store its game.
    monkeypatch.setattr(par, "solve_soon", lambda deal, who: merge_guest(who, User.objects.get()))
    assert guest.post("/api/games", {"deal": 3}).json()["error"]["code"] == "unavailable"
    assert set(Game.objects.values_list("id", flat=True)) == {kept["id"], brought["id"]}
    assert history(owner) == {kept["id"], brought["id"]}


@pytest.fixture
def log_in_during(owner, monkeypatch):
    """Has another tab merge the guest into the owner's account just before a function runs."""
    owner.deal(deal=1)

    def arrange(module, name):
        function, guest_id = getattr(module, name), Player.objects.get(user=None).pk

        def overtaken(*arguments, **options):
            merge_guest(guest_id, User.objects.get())
            return function(*arguments, **options)

        monkeypatch.setattr(module, name, overtaken)

    return arrange


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("form", ["start", "deal again"])
@pytest.mark.parametrize(
    ("referer", "back"),
    [("http://testserver/history?page=2",) * 2, ("https://example.org/", "/"), ("", "/")],
)
def test_a_form_that_a_login_overtakes_leads_back(guest, log_in_during, form, referer, back):
    brought = guest.deal(deal=2)
    log_in_during(history_views, "new_game")
    log_in_during(attempts, "begin")
    paths = {
        "start": f"/daily/{timezone.localdate()}/start",
        "deal again": f"/history/{brought['id']}/again",
    }
    assert guest.client.post(paths[form], headers={"Referer": referer}).url == back
    assert "Your account changed in another tab" in guest.get("/history").text
    assert Game.objects.count() == Player.objects.get().games.count() == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("module", "function", "path", "keys"),
    [(ladder, "begin", "/api/games", {"ladder": True}), (lobby, "open_race", "/api/races", {})],
)
def test_a_contest_that_a_login_overtakes_is_to_be_tried_again(
    guest, log_in_during, module, function, path, keys
):
    guest.deal(deal=2)
    log_in_during(module, function)
    assert guest.post(path, keys).json()["error"]["code"] == "unavailable"


def test_a_page_that_a_login_overtakes_loads_again(guest, log_in_during):
    guest.deal(deal=2)
    guest.play("8e")
    path = f"/games/{guest.do('resign')['id']}?place=1"
    log_in_during(spoilers, "why_withheld")
    response = guest.get(path, follow=True)
    assert (response.redirect_chain, response.status_code) == ([(path, 302)], 200)


def test_another_fault_is_not_taken_for_a_login(guest, monkeypatch):
    guest.deal(deal=2)
    monkeypatch.setattr(par, "solve_soon", lambda deal, who: Game.objects.get(id="none"))
    with pytest.raises(Game.DoesNotExist):
        guest.state()


@pytest.mark.parametrize(
    "end", [QuerySet.delete, partial(QuerySet.update, is_active=False)], ids=["deleted", "banned"]
)
def test_a_browser_whose_account_has_gone_brings_its_later_games_too(stranger, enter, end):
    end(User.objects.filter(username="stranger"))
    game = move_in(stranger, deal=1)
    enter(stranger)
    assert history(stranger) == {game["id"]}
