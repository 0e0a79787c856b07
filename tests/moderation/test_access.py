import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.management import call_command
from django.urls import URLResolver, reverse

from games.daily.deals import daily_deal
from games.models import Club, Deal, Event, Game
from games.models.moderation import Action
from games.moderation.admin import site
from games.play.apply import fresh_game
from tests.harness.visitors import PASSWORD, Visitor
from tests.moderation.conftest import FRIDAY, GAMES, TODAY, act, listed, resigned
from tests.races.racing import open_race
from tests.tournaments.entering import make

TOMORROW = TODAY + timedelta(days=1)


def route_names(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from route_names(pattern.url_patterns)
        elif pattern.name:
            yield pattern.name, pattern.pattern.regex.groups


@pytest.fixture
def routes(owner):
    """Every route that the admin has, each with a row that exists."""
    game = resigned(owner)
    keys = {
        "games_game_": [game.id],
        "games_player_": [game.player_id],
        "games_club_": [Club.objects.create(name="Chess", slug="chess").pk],
        "games_challenge_": [owner.post("/api/challenges", {"game": game.id}).json()["id"]],
        "games_race_": [open_race(owner)["id"]],
        "games_tournament_": [make(owner)],
        "games_deal_": [game.deal_id],
        "games_dailydeal_": [TOMORROW],
        "accounts_user_": [game.player.user_id],
        "auth_user_": [game.player.user_id],
        "auth_group_": [Group.objects.get().pk],
        "app_list": ["games"],
    }
    return {
        name: reverse(
            f"admin:{name}",
            args=next(v for k, v in keys.items() if name.startswith(k)) if takes else [],
        )
        for name, takes in route_names(site.get_urls())
    }


@pytest.mark.parametrize("who", ["guest", "owner"])
def test_players_and_guests_get_nothing_from_any_route(routes, request, who):
    visitor = request.getfixturevalue(who)
    visitor.deal(deal=2)
    assert len(routes) > 30
    for url in [*routes.values(), "/admin/nothing/"]:
        for send in (visitor.client.get, visitor.client.post):
            page = send(url, {"reason": "Because."}, follow=True)
            at_login = page.request["PATH_INFO"] == "/accounts/login/"
            assert at_login if who == "guest" else page.status_code == 403, url
    assert not Action.objects.exists()


def test_every_page_opens_for_a_superuser_with_nothing_inline(routes, staff):
    closed = {"games_game_export": 405}
    for name, url in routes.items():
        page = staff.get(url, follow=True)
        assert page.status_code == (403 if "delete" in name else closed.get(name, 200)), url
        if page.status_code == 200 and "html" in page["Content-Type"]:
            assert not re.search(r"<style| style=|<script>| on\w+=\"", page.text), url


def test_a_reviewer_can_look_and_judge_and_no_more(routes, reviewer):
    opened = {name for name, url in routes.items() if reviewer.get(url).status_code == 200}
    lists = ("game", "player", "deal", "dailydeal", "flag", "action", "challenge", "race")
    assert opened == {
        *("index", "jsi18n", "games_player_change", "games_deal_change"),
        *("games_challenge_change", "games_race_change"),
        *(f"games_tournament_{name}" for name in ("changelist", "change", "void")),
        *(f"games_{name}_changelist" for name in lists),
        *(f"games_game_{name}" for name in ("change", "log", "review", "clear", "void", "restore")),
    }
    for name in routes.keys() - opened:
        reviewer.client.post(routes[name], {"reason": "Because.", "name": "x", "username": "x"})
    assert not Action.objects.exists()


def test_staff_in_no_group_see_nothing(routes, django_user_model):
    idle = Visitor(django_user_model.objects.create_user("idle", is_staff=True))
    opened = {name for name, url in routes.items() if idle.get(url).status_code == 200}
    assert opened == {"index", "jsi18n"}
    assert "You may not see games" in idle.get("/admin/").text
    assert idle.client.post(routes["games_game_export"], {"all": ""}).status_code == 403


def test_a_reviewer_finds_no_way_to_an_unopened_deal(owner, staff, reviewer):
    act(staff, f"games/dailydeal/{TOMORROW}/preview")
    act(staff, f"games/dailydeal/{TOMORROW}/replace")
    deal, player = daily_deal(TOMORROW).deal, resigned(owner).player
    game = fresh_game(deal, FRIDAY, player=player, practice=True)
    game.save()
    for page in (f"deal/{deal.pk}", f"dailydeal/{TOMORROW}", f"game/{game.id}"):
        assert reviewer.get(f"/admin/games/{page}/change/").status_code == 404
    assert reviewer.get(f"{GAMES}{game.id}/log/").status_code == 404
    assert listed(reviewer, "/admin/games/deal/") == [Deal.objects.get(number=1)]
    for name in ("deal", "game"):
        assert listed(reviewer, f"/admin/games/{name}/", q=TOMORROW) == []
    for name in ("dailydeal", "action"):
        assert listed(reviewer, f"/admin/games/{name}/") == []
    assert listed(reviewer, deal=deal.pk) == []
    assert game.id not in reviewer.get(f"/admin/games/player/{player.pk}/change/").text
    export = reviewer.client.post(f"{GAMES}export/", {"game": game.id})
    assert game.id.encode() not in b"".join(export.streaming_content)
    asked = {"app_label": "games", "model_name": "game", "field_name": "deal"}
    assert reviewer.get("/admin/autocomplete/", query_params=asked).status_code in (403, 404)


def test_not_even_a_superuser_can_edit_or_delete_games_deals_or_the_record(owner, staff):
    game = resigned(owner)
    act(staff, f"games/game/{game.id}/void")
    rows = [list(model.objects.values()) for model in (Game, Deal, Event, Action)]
    keys = {"game": game.id, "deal": game.deal_id, "event": 1, "action": Action.objects.get().pk}
    for name, key in keys.items():
        fields = {"post": "yes", "action": "delete_selected", "_selected_action": key, "moves": 1}
        for path in (name, f"{name}/add", f"{name}/{key}/change", f"{name}/{key}/delete"):
            assert act(staff, f"games/{path}", **fields).status_code in (404, 405), path
    assert rows == [list(model.objects.values()) for model in (Game, Deal, Event, Action)]


def test_managing_players_gives_no_power_over_staff(staff, owner, django_user_model):
    user = django_user_model.objects.create_user("keeper", is_staff=True)
    granted = Permission.objects.filter(codename__in=["change_user", "view_player"])
    user.user_permissions.set(granted)
    keeper, boss, player = Visitor(user), resigned(staff).player, resigned(owner).player
    for path in (f"games/player/{boss.pk}/ban", f"accounts/user/{boss.user_id}/password"):
        assert act(keeper, path).status_code == 403
    powers = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
    saved = act(keeper, f"accounts/user/{player.user_id}/change", username="owner", **powers)
    assert saved.status_code == 302
    assert django_user_model.objects.get(is_superuser=True) == boss.user


def test_the_admin_has_no_login_form_but_the_players(guest, staff):
    credentials = {"username": "staff", "login": "staff", "password": PASSWORD}
    assert guest.client.post("/admin/login/", credentials).url.startswith("/accounts/login/")
    assert "_auth_user_id" not in guest.client.session
    assert staff.get("/admin/login/?next=https://example.org/").url == "/admin/"
    login = guest.get(GAMES, follow=True).redirect_chain[-1][0]
    assert guest.client.post(login, credentials).url == GAMES


def test_guessing_an_admins_password_is_rate_limited(guest, staff):
    login = guest.get("/admin/", follow=True).redirect_chain[-1][0]
    for _ in range(6):
        guest.client.post(login, {"login": "staff", "password": "a guess"})
    assert "Too many" in guest.client.post(login, {"login": "staff", "password": PASSWORD}).text


def test_the_list_of_groups_names_permissions_as_their_form_does(staff):
    page = staff.get("/admin/auth/group/").text
    assert "<li>See the queue</li>" in page and "Can view" not in page


@pytest.mark.django_db(transaction=True)
def test_migrating_makes_the_reviewers_group_and_keeps_changes_to_it():
    Group.objects.all().delete()
    call_command("migrate", verbosity=0)
    permissions = Group.objects.get(name="Reviewers").permissions
    permissions.remove(permissions.get(codename="judge_game"))
    call_command("migrate", verbosity=0)
    assert permissions.count() == 6
