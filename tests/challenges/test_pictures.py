from tests.challenges.playing import give_up, start


def test_a_challenges_cards_are_in_no_preview(challenge, stranger, guest):
    assert "cards.png" not in guest.get(f"/challenges/{challenge}").text
    start(stranger, challenge)
    review = f"/games/{give_up(stranger)['id']}"
    assert stranger.get(review).status_code == 200
    for visitor in (stranger, guest):
        assert visitor.get(f"{review}/cards.png").status_code == 404
