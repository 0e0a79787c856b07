"""Every button that starts a contest tells of a refusal in one way."""

import pytest
from django.utils import timezone

from games.core import limits
from games.core.refusal import Refusal
from tests.challenges.playing import give_up, send


@pytest.mark.parametrize("contest", ["daily", "ladder", "challenge", "race"])
def test_a_refusal_is_a_message_on_the_buttons_own_page(contest, owner, stranger, monkeypatch):
    def refuse(*_):
        raise Refusal("rate_limited", "Not so fast.")

    owner.deal(deal=1, autoplay=False)
    give_up(owner)
    page, action = {
        "daily": (f"/daily/{timezone.localdate()}", "/start"),
        "ladder": ("/ladder", "/start"),
        "challenge": (f"/challenges/{send(owner)}", ""),
        "race": ("/races", ""),
    }[contest]
    monkeypatch.setattr(limits.Rate, "charge", refuse)
    shown = stranger.client.post(page + action, follow=True)
    assert f'action="{page}{action}"' in shown.text or shown.request["PATH_INFO"] == page
    assert shown.status_code == (200 if shown.redirect_chain else 429)
    assert '<p class="notice error">Not so fast.</p>' in shown.text
