"""Notices, challenges sent to one player, and what clubs and profiles show."""

from unittest.mock import ANY

from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from games.challenges import parts
from games.challenges.record import head_to_head
from games.models import Challenge, ChallengeEntry, Game, Player
from tests.challenges.playing import answer, give_up, send, start, text_of

ANSWERED, SENT = "has answered your challenge", "has sent you a challenge"


def player(name):
    return Player.objects.get(user__username=name)


def test_the_sender_is_told_of_an_answer_until_they_look_or_dismiss_it(
    challenge, owner, stranger, guest
):
    start(stranger, challenge)
    start(guest, challenge)
    with CaptureQueriesContext(connection) as queries:
        owner.get("/")
    assert sum("challenge" in query["sql"].partition("WHERE")[0] for query in queries) == 1
    assert ANSWERED not in text_of(owner, "/friends")
    give_up(stranger)
    assert ANSWERED not in text_of(owner, "/")  # the table has only the dot
    for _visit in range(2):
        assert f"<bdi>stranger</bdi> {ANSWERED}" in text_of(owner, "/friends")
    assert "Send one back" in text_of(owner, f"/challenges/{challenge}")
    assert ANSWERED not in text_of(owner, "/friends")
    give_up(guest)
    assert ANSWERED in text_of(owner, "/friends")
    owner.post("/api/challenges/seen", {})
    assert ANSWERED not in text_of(owner, "/friends")


def test_a_dot_shows_an_answer_on_every_page_while_it_can_be_seen(challenge, owner, stranger):
    def has_dot(path):
        return 'data-waiting="/friends">' in owner.get(path).text

    start(stranger, challenge)
    assert not has_dot("/rules")
    answered = Game.objects.filter(id=give_up(stranger)["id"])
    assert all(map(has_dot, ["/", "/rules", "/history", "/friends"]))
    answered.update(void=True)
    assert not has_dot("/rules")
    answered.update(void=False)
    assert owner.get("/api/waiting").json() == {"waiting": ["/friends"], "marks": {"/daily": ANY}}
    assert not has_dot(f"/challenges/{challenge}")
    assert owner.get("/api/waiting").json() == {"waiting": [], "marks": {"/daily": ANY}}


def test_one_sent_back_reaches_a_guest_when_its_game_is_over(challenge, owner, guest, stranger):
    start(guest, challenge)
    give_up(guest)
    address = f"/challenges/new?answer={ChallengeEntry.objects.get(is_sender=False).pk}"
    assert stranger.get(address).status_code == 404
    assert owner.get(address).context["games"] == []
    pressed = {owner.client.post(address).url for _tap in range(2)}
    (owner.game,) = [owner.get(f"/api{url}").json()["game"] for url in pressed]
    sent_back = Challenge.objects.get(in_clubs=False).id
    owner.play("1e")
    assert SENT not in text_of(guest, "/friends")
    assert guest.post("/api/games", {"challenge": sent_back}).status_code == 404
    owner.do("resign")
    assert f"<bdi>owner</bdi> {SENT}" in text_of(guest, "/friends")
    assert send(owner) == sent_back
    assert start(guest, sent_back)["deal"] == owner.game["deal"]


def test_a_username_of_any_script_is_found_in_any_case(member, staff):
    sender = member("Élodie")
    sender.deal(deal=1)
    give_up(sender)
    challenge = send(sender)
    assert "<bdi>Élodie</bdi>" in text_of(staff, "/challenges/new?to=élodie")
    assert challenge in text_of(staff, "/admin/games/challenge/?q=élodie")


def test_a_profiles_button_gets_a_finished_game_to_its_player(owner, stranger, guest):
    stranger.get("/")
    address = "/challenges/new?to=stranger"
    assert f'href="{address}"' in text_of(guest, "/players/stranger")
    guest.deal(deal=1)
    sent = give_up(guest)["id"]
    assert sent in text_of(guest, address)
    challenge = guest.client.post(address, {"game": sent, "name": "Kit"}).url
    assert f"<bdi>Kit (guest)</bdi> {SENT}" in text_of(stranger, "/friends")
    assert SENT not in text_of(owner, "/friends")
    stranger.post("/api/challenges/seen", {})
    assert f'href="{challenge}"' in text_of(stranger, "/challenges")
    assert stranger.get(address).status_code == 404
    Player.objects.filter(user__username="stranger").update(anonymous=True)
    assert guest.get(address).status_code == 404


def test_a_club_lists_its_members_challenges_but_none_sent_to_one_player(
    challenge, owner, stranger, django_assert_max_num_queries
):
    stranger.get("/")
    owner.deal(deal=2)
    owner.play("1e")
    private = owner.client.post("/challenges/new?to=stranger", {"game": owner.do("resign")["id"]})
    request = RequestFactory().get("/")
    request.player = player("stranger")

    def section(*members):
        return parts.of_club(request, members)

    members = player("owner").pk, request.player.pk
    with django_assert_max_num_queries(6):
        listed = section(*members)
    assert challenge in listed
    assert private.url not in listed
    assert challenge not in section(request.player.pk)


def test_head_to_head_counts_each_meeting_once_and_no_void(challenge, owner, stranger):
    def record():
        found = head_to_head(player("stranger"), player("owner"))
        return found and found[1:]

    start(stranger, challenge)
    assert record() is None
    answer(stranger, challenge, 1)
    assert record() == (1, 0, 0)
    met = {"contests": "Challenges", "won": 1, "drawn": 0, "lost": 0}
    assert stranger.get("/api/players/owner").json()["head_to_head"] == [met]
    attempt = Game.objects.filter(kind="challenge")
    attempt.update(assisted=True)
    assert record() == (0, 0, 1)
    attempt.update(void=True)
    assert record() is None
