import json
from unicodedata import normalize
from urllib.parse import quote

import pytest

from games.models import Game, Profile
from tests.clubs.joining import account, make_club
from tests.daily.contest import DAY, NOON, TODAY, enter, player_of
from tests.harness.reference import WINS
from tests.harness.visitors import PASSWORD
from tests.moderation.conftest import act, resigned
from tests.puzzles.solving import rating, solve

OWNER = "/players/owner"
CHOICE = "/accounts/profile/"


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to(NOON, tick=False)


def tiles(visitor):
    return {
        tile.label: (str(tile.value), tile.note) for tile in visitor.get(OWNER).context["tiles"]
    }


def show_history(visitor, choice="show"):
    return visitor.client.post(CHOICE, {"history": choice})


@pytest.mark.parametrize("who", ["owner", "stranger", "guest"])
def test_anyone_sees_a_profile_and_only_its_owner_the_choice(request, owner, who):
    player_of(owner)
    page = request.getfixturevalue(who).get("/players/OWNER")
    assert page.context["name"] == "owner"
    assert ("Show my history" in page.text) == (who == "owner")
    assert "no-store" in page["Cache-Control"]


@pytest.mark.parametrize("name", ["Zoë", "李明", "Ελένη", "مريم", "a.b-c_d", "हिन्दी"])
def test_a_username_of_any_script_has_a_profile(db, guest, name):
    address = account(name).get(CHOICE).url
    assert address == f"/players/{quote(name)}"
    for typed in name, name.upper(), normalize("NFD", name):
        assert f"<bdi>{name}</bdi></h1>" in guest.get(f"/players/{quote(typed)}").text


def test_anonymous_banned_and_unknown_names_look_alike(owner, stranger, staff, guest):
    owner.post("/accounts/privacy/", {"anonymous": True})
    assert show_history(owner).url == "/accounts/"
    act(staff, f"games/player/{player_of(stranger).pk}/ban")
    names = ("owner", "stranger", "nobody", "Guest", "%00", "%25", "x" * 300)
    for visitor in guest, staff:
        pages = [visitor.get(f"/players/{name}") for name in names]
        assert {(page.status_code, page.context["reason"]) for page in pages} == {
            (404, "No player has a profile under that name.")
        }
    assert "so you have no profile" in owner.get(OWNER).text


def test_history_shows_only_while_its_owner_chooses(owner, stranger, guest):
    owner.play_reference(WINS[0])
    resigned(owner, 2)
    solve(owner)
    assert tiles(guest) == tiles(owner) == {}
    show_history(stranger)
    assert show_history(guest).url.startswith("/accounts/login/")
    assert tiles(guest) == {}
    assert "Latest games" not in guest.get(OWNER).text

    assert show_history(owner).url == OWNER
    assert tiles(guest) == {"Puzzle rating": (str(rating(owner)), ""), "Games won": ("1", "of 2")}
    assert "Latest games" in guest.get(OWNER).text

    assert show_history(owner, "perhaps").status_code == 400
    assert tiles(guest) != {}
    show_history(owner, "hide")
    assert tiles(guest) == {}


def test_an_open_history_leads_to_no_cards_and_names_no_club(owner, guest):
    club, game = make_club(owner, "Night Owls"), resigned(owner, 1_234_567)
    show_history(owner)
    for visitor in guest, account("member", club):
        page = visitor.get(OWNER)
        assert page.context["games"] == [game]
        for secret in game.id, "1234567", "1,234,567", club.name, club.slug:
            assert secret not in page.text


def test_an_open_history_leaves_out_an_open_daily_and_void_games(owner, guest, time_machine):
    enter(owner, day=TODAY, status="lost", ending="resigned", ended_at=NOON)
    Game.objects.filter(id=resigned(owner).id).update(void=True)
    show_history(owner)
    assert "Games won" not in tiles(guest)
    assert "Latest games" not in guest.get(OWNER).text
    time_machine.shift(2 * DAY)
    assert tiles(guest)["Games won"] == ("0", "of 1")


def test_the_choice_is_exported_and_goes_with_the_account(owner, guest):
    show_history(owner)
    export = json.loads(owner.get("/history/export.json").getvalue())
    assert export["profile"] == {"shows_history": True}
    owner.client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Profile.objects.exists()
    assert guest.get(OWNER).status_code == 404
