"""A token acts as its account on /api/, and nowhere else."""

import json
import logging
import re
from datetime import timedelta

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from eightoff_site.accounts.models import User
from eightoff_site.ops.logs import PlainFormatter
from games.core import limits, tokens
from games.models import Game, Player, RaceSeat, Token
from games.races.constants import COUNTDOWN
from tests.accounts.programs import Program, ask_for_token, bearer, make_token, revoke_address
from tests.harness.visitors import PASSWORD, Visitor, log_in, refusal
from tests.moderation.conftest import act as moderate
from tests.races.racing import do, open_race, see

OWNER = {"name": "owner", "guest": False, "bot": False}
NOBODY = {"name": None, "guest": True, "bot": False}
JWT = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln-_"
NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}


@pytest.fixture
def secret(owner):
    return make_token(owner)


@pytest.fixture
def program(secret):
    return Program(secret)


@pytest.fixture
def reader(owner):
    return Program(make_token(owner, "Reader", "read"))


def works(program):
    return {200: True, 401: False}[program.get("/api/me").status_code]


def test_a_token_plays_as_its_account_with_no_cookie_or_csrf_token(owner, program):
    sessions = Session.objects.count()
    assert program.get("/api/me").json() == owner.get("/api/me").json() == OWNER
    owner.game = program.deal(deal=1)
    program.play("8e")
    assert owner.state()["moves"] == 1
    assert program.get(f"/api/games/{owner.game['id']}/line").status_code == 200
    assert not program.client.cookies and Session.objects.count() == sessions


def test_a_guest_is_told_so_and_is_not_stored_for_asking(guest):
    assert guest.get("/api/me").json() == NOBODY and not Player.objects.exists()
    guest.post("/api/name", {"name": "Gus"})
    assert guest.get("/api/me").json() == NOBODY | {"name": "Gus"}


def test_a_token_outranks_a_cookie_and_leaves_it_alone(stranger, secret):
    response = stranger.get("/api/me", headers=bearer(secret))
    assert response.json() == OWNER and not response.cookies
    assert stranger.get("/api/me", headers=bearer(secret[:-1])).status_code == 401
    assert stranger.get("/api/me").json()["name"] == "stranger"


def test_a_token_is_shown_once_and_kept_nowhere(owner, secret):
    page = owner.get("/accounts/tokens/")
    assert "Script" in page.text and "no-store" in page["Cache-Control"]
    export = owner.get("/history/export.json").getvalue().decode()
    [exported] = json.loads(export)["player"]["tokens"]
    assert exported.keys() == {"name", "can_play", "created_at", "used_at"}
    record = logging.makeLogRecord({"msg": f"GET /api/me?token={secret}"})
    stored = [*Token.objects.values(), *(each.get_decoded() for each in Session.objects.all())]
    for text in page.text, export, PlainFormatter().format(record), str(stored):
        assert secret.removeprefix(tokens.PREFIX) not in text


@pytest.mark.parametrize(
    "header", ["Bearer {cut}", "Bearer", "Bearer ", "Bearer wrong", "Token {whole}", "{whole}"]
)
def test_a_wrong_token_gets_401_and_never_a_guests_answer(secret, header):
    client = Client(headers={"Authorization": header.format(cut=secret[:-1], whole=secret)})
    for response in client.get("/api/stats"), client.post("/api/games"):
        assert refusal(response) == (401, "unauthorized")
        assert response["WWW-Authenticate"].startswith("Bearer") and not response.cookies


@pytest.mark.parametrize("header", ["Basic dXNlcjpwYXNz", f"Bearer {JWT}", "Bearer ya29.opaque"])
def test_a_proxys_own_header_changes_nothing_for_a_browser(owner, header):
    headers = {"Authorization": header}
    assert owner.get("/api/me", headers=headers).json() == OWNER
    assert Client().get("/", headers=headers).status_code == 200
    assert Client().get("/api/me", headers=headers | {"Referer": "/rules"}).json() == NOBODY
    forged = Client(enforce_csrf_checks=True, headers=headers)
    forged.cookies = owner.client.cookies
    assert refusal(forged.post("/api/games")) == (403, "forbidden")


@pytest.mark.parametrize("header", ["Basic dXNlcjpwYXNz", f"Bearer {JWT}"])
def test_nor_for_a_program(secret, header):
    assert Client().get("/api/me", headers={"Authorization": header}).json() == NOBODY
    both = {"Authorization": f"{header},bearer {secret}"}
    assert Client().get("/api/me", headers=both).json() == OWNER


def test_even_a_superusers_token_opens_no_account_page_admin_or_others_game(staff, owner):
    program, game = Program(make_token(staff)), f"/api/games/{owner.deal(deal=1)['id']}"
    for path in "/accounts/", "/accounts/tokens/", "/accounts/delete/", "/admin/":
        assert "login" in program.get(path)["Location"]
    assert program.post("/accounts/privacy/", {"anonymous": True}).status_code == 403
    assert (staff.get(game).status_code, program.get(game).status_code) == (200, 404)


def test_a_read_only_token_may_post_only_questions(owner, reader):
    game = reader.game = owner.deal(deal=1)
    assert reader.state()["id"] == game["id"]
    allowed = set()
    for path, methods in reader.get("/api/openapi.json").json()["paths"].items():
        if "post" in methods:
            address = re.sub(r"{(?!game_id)\w+}", "a" * 12, path).format(game_id=game["id"])
            response = reader.post(address, {"deal": 1})
            if response.status_code == 403:
                assert "can only read" in response.text
            else:
                allowed.add(path)
    assert allowed == {"/api/boards", "/api/solve", "/api/analysis", "/api/review"}
    assert owner.state()["version"] == 0 and Game.objects.count() == 1


def test_a_read_only_token_is_neither_present_at_a_race_nor_dealt_in(
    owner, stranger, reader, program, time_machine
):
    time_machine.move_to(timezone.now(), tick=False)
    race = do(owner, open_race(owner, stranger), "start")
    seen = set(RaceSeat.objects.values_list("seen_at"))
    time_machine.shift(COUNTDOWN + timedelta(seconds=15))
    game = f"/api/games/{see(reader, race)['game']}"
    assert reader.get(game).status_code == reader.get(f"{game}/line").status_code == 404
    assert not Game.objects.exists() and set(RaceSeat.objects.values_list("seen_at")) == seen
    see(program, race)
    assert set(RaceSeat.objects.values_list("seen_at")) != seen
    assert program.get(game).status_code == reader.get(game).status_code == 200


def test_last_use_is_shown_and_written_once_a_minute(owner, program, time_machine):
    def writes():
        with CaptureQueriesContext(connection) as queries:
            assert works(program)
        return any(query["sql"].startswith("UPDATE") for query in queries)

    assert "Never used" in owner.get("/accounts/tokens/").text
    time_machine.move_to(timezone.now(), tick=False)
    assert [writes(), writes()] == [True, False]
    time_machine.shift(60)
    assert writes()
    assert f"{timezone.now():%Y, %H:%M}" in owner.get("/accounts/tokens/").text


def test_only_its_account_revokes_a_token_and_the_others_stay(owner, stranger, program, reader):
    address = revoke_address(owner.get("/accounts/tokens/"))
    stranger.client.post(address)
    owner.get(address)
    assert works(program)
    assert owner.client.post(address).status_code == owner.client.post(address).status_code == 302
    owner.client.post("/accounts/logout/")
    assert (works(program), works(reader)) == (False, True)


def test_a_new_password_ends_every_token(owner, program):
    owner.client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert not works(program) and "Script" not in owner.get("/accounts/tokens/").text
    assert works(Program(make_token(owner))) and Token.objects.count() == 1


def test_so_does_a_reset(program, settings, mailoutbox):
    settings.CAN_SEND_MAIL, client = True, Client()
    User.objects.update(email="owner@example.com")
    client.post("/accounts/password/reset/", {"email": "owner@example.com"})
    link = re.search(r"/accounts/password/reset/key/\S+", mailoutbox[0].body)[0]
    form = client.get(link)["Location"]
    assert works(program)
    client.post(form, NEW)
    assert not works(program)


def test_a_stronger_hash_of_the_same_password_ends_none(owner, settings):
    weak = "django.contrib.auth.hashers.MD5PasswordHasher"
    settings.PASSWORD_HASHERS = [weak]
    User.objects.update(password=(old := make_password(PASSWORD, salt="short")))
    program = Program(tokens.make(User.objects.get(), "Script", can_play=True))
    log_in(Visitor())
    assert User.objects.get().password != old and works(program)


def test_a_ban_ends_a_token_for_good(staff, program):
    player = Player.objects.get(user__username="owner")
    moderate(staff, f"games/player/{player.pk}/ban")
    assert not works(program)
    moderate(staff, f"games/player/{player.pk}/unban")
    assert User.objects.get(username="owner").is_active and not works(program)


def test_deleting_the_account_erases_its_tokens(owner, program):
    owner.client.post("/accounts/delete/", {"password": PASSWORD})
    assert not works(program) and not Token.objects.exists()


def test_a_double_tap_leaves_one_token_and_a_later_reload_ends_none(owner, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    unseen, shown = make_token(owner), make_token(owner)
    time_machine.shift(10)
    assert "You have a token of that name" in ask_for_token(owner).text
    assert (works(Program(unseen)), works(Program(shown))) == (False, True)


def test_a_name_stays_text_and_an_account_has_only_so_many_tokens(owner, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_TOKENS", 1)
    for name, access in ("", "play"), ("a\0", "play"), ("x" * 41, "play"), ("Script", "admin"):
        assert "errorlist" in ask_for_token(owner, name, access).text
    assert "&lt;b&gt;one" in ask_for_token(owner, "<b>one").text
    assert "Revoke one first" in ask_for_token(owner, "two").text
    assert Token.objects.count() == 1


def test_a_token_shares_its_accounts_limits(owner, program, settings, monkeypatch, time_machine):
    settings.RATE_LIMITS = True
    time_machine.move_to(timezone.now(), tick=False)
    monkeypatch.setattr(limits, "GAMES_PER_PLAYER", limits.Rate("games", 1, 60))
    owner.deal(deal=1)
    assert refusal(program.post("/api/games", {"deal": 1})) == (429, "rate_limited")


def test_the_command_prints_a_token_alone_on_a_line(owner, capsys):
    for flags, status in ([], 200), (["--read-only"], 403):
        call_command("token", "OWNER", *flags)
        [line] = capsys.readouterr().out.splitlines()
        assert Program(line).post("/api/games", {"deal": 1}).status_code == status
    with pytest.raises(CommandError, match="No account is called nobody"):
        call_command("token", "nobody")
    User.objects.update(is_active=False)
    with pytest.raises(CommandError, match="banned"):
        call_command("token", "owner")
