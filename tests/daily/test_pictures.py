from datetime import timedelta

from games.play.picture import png_of
from tests.daily.contest import win


def test_an_open_dailys_cards_are_pictured_for_nobody(daily, owner, staff, guest, clock):
    review = f"/games/{win(owner)['id']}"
    assert owner.get(review).status_code == 200
    for visitor in (owner, staff, guest):
        assert visitor.get(f"{review}/cards.png").status_code == 404
    clock.shift(timedelta(days=3))
    assert guest.get(f"{review}/cards.png").content == png_of(daily.deal.start)
