"""A profile as JSON tells no more than its page."""

from tests.harness.reference import WINS
from tests.harness.visitors import refusal
from tests.ladder.climbing import climb


def test_history_shows_only_by_choice_and_names_no_deal(owner, guest):
    climb(owner, "W")
    moves = owner.play_reference(WINS[0])["moves"]
    private = {"name": "owner", "bot": False, "shows_history": False}
    private |= {"wins": [], "games": [], "head_to_head": []}
    assert guest.get("/api/players/OWNER").json() == private | {"figures": {"best_rung": 2}}
    owner.client.post("/accounts/profile/", {"history": "show"})
    shown = guest.get("/api/players/owner").json()
    assert shown["figures"] == {"best_rung": 2, "played": 2, "won": 2}
    assert shown["games"][0].keys() == {"date", "difficulty", "status", "assisted", "moves"}
    assert shown["games"][0]["moves"] == moves


def test_the_anonymous_and_the_banned_look_like_nobody(owner, stranger, guest, django_user_model):
    owner.post("/accounts/privacy/", {"anonymous": True})
    stranger.get("/api/me")
    django_user_model.objects.filter(username="stranger").update(is_active=False)
    nobody = guest.get("/api/players/nobody")
    assert refusal(nobody) == (404, "not_found")
    for name in "owner", "stranger", "a%00":
        assert guest.get(f"/api/players/{name}").json() == nobody.json()
