import pytest
from django.contrib.auth import get_user_model
from django.template.loader import render_to_string
from django.utils import timezone

from games.core import limits
from games.core.names import PublicName, not_banned, public_name, public_names
from games.core.results import Link, Row, Table, shared_ranks
from games.models import Game, Player
from games.play.erasing import erase_account
from games.play.merging import merge_guest


def account(name, *, is_active=True, **fields):
    user = get_user_model().objects.create(username=name, is_active=is_active)
    return Player.objects.create(user=user, **fields)


def test_each_sort_of_player_has_a_name_and_only_a_named_account_a_profile(db):
    expected = {
        account("José"): ("José", "/players/Jos%C3%A9"),
        account("shy", anonymous=True): ("Anonymous", None),
        account("cheat", is_active=False): ("Removed player", None),
        Player.objects.create(guest_name="José"): ("José (guest)", None),
        Player.objects.create(): ("Guest", None),
    }
    names = public_names([*(player.pk for player in expected), 0])
    assert names == {player.pk: public_name(player) for player in expected}
    assert {p: (str(names[p.pk]), names[p.pk].url) for p in expected} == expected
    assert {name.chosen for name in names.values()} == {"José", ""}


def test_guests_and_accounts_pass_as_not_banned(guest, owner, stranger):
    games = [visitor.deal(deal=1)["id"] for visitor in (guest, owner, stranger)]
    get_user_model().objects.filter(username="stranger").update(is_active=False)
    assert {game.id for game in Game.objects.filter(not_banned())} == set(games[:2])


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Jose\u0301", "José"),
        ("Ａｎｎ", "Ann"),
        ("李 明", "李 明"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("Sam 🙂", "Sam 🙂"),
        ("x" * 30, "x" * 30),
    ],
)
def test_a_guests_name_is_tidied(guest, typed, kept):
    assert guest.post("/api/name", {"name": typed}).json() == {"name": f"{kept} (guest)"}
    assert Player.objects.get().guest_name == kept


@pytest.mark.parametrize(
    "typed", ["", " ", "...", "a\0b", "ann\u202e", "a\u200bb", "\u3164", "x" * 31, "\ufdfa" * 2, 7]
)
def test_a_bad_name_is_refused_and_makes_no_guest(guest, typed):
    response = guest.post("/api/name", {"name": typed})
    assert (response.status_code, response.json()["error"]["code"]) == (400, "malformed")
    assert not Player.objects.exists()


def test_a_name_that_comes_too_fast_is_not_stored(guest, monkeypatch, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    monkeypatch.setattr(limits, "COMMANDS", limits.Rate("commands", 1, 10))
    codes = [guest.post("/api/name", {"name": name}).status_code for name in ("Ann", "Bea")]
    assert (codes, Player.objects.get().guest_name) == ([200, 429], "Ann")


def test_an_account_cannot_take_a_guests_name(owner):
    assert owner.post("/api/name", {"name": "Ann"}).json()["error"]["code"] == "declined"


@pytest.mark.parametrize("has_played", [False, True])
def test_a_login_leaves_the_guests_name_behind(django_user_model, has_played):
    user = account("ann").user if has_played else django_user_model.objects.create(username="ann")
    merge_guest(Player.objects.create(guest_name="Annie").pk, user)
    player = Player.objects.get()
    assert (str(public_name(player)), player.guest_name) == ("ann", "")
    erase_account(user)
    assert public_names([player.pk]) == {}


def test_ties_share_a_rank_across_pages():
    assert shared_ranks("abbc") == [1, 2, 2, 4]
    assert shared_ranks("bbc", start=10, first=9) == [9, 9, 13]


def test_a_table_keeps_text_as_text_and_marks_a_guest_who_takes_an_accounts_name():
    rows = [
        Row(1200, PublicName("account", "ann"), [3456], link=Link("/games/x", "Replay")),
        Row(None, PublicName("guest", "ann"), [None], is_you=True),
        Row(3, PublicName("guest", "<u>"), ["<u>"], note="<u>", link=Link("/", "<u>")),
    ]
    html = render_to_string("partials/results.html", {"table": Table(["Moves"], rows)})
    member, visitor, marked_up = html.split("<tbody>")[1].split("</tr>")[:3]
    assert all(part in member for part in ("1,200", "3,456", "/players/ann", "Replay: ann"))
    assert ">guest<" in visitor and "(you)" in visitor and "href" not in visitor
    assert "<u>" not in marked_up and marked_up.count("&lt;u&gt;") == 6
