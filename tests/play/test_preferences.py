import pytest

from games.models import Player
from tests.harness.visitors import PASSWORD, log_in


def test_settings_merge_and_persist(guest):
    guest.post("/api/preferences", {"theme": "dark", "cells": 6})
    guest.post("/api/preferences", {"sound": True, "cells": 5})
    assert guest.get("/api/preferences").json() == {"theme": "dark", "cells": 5, "sound": True}
    assert b'data-theme="dark"' in guest.get("/rules").content


@pytest.mark.parametrize("bad", [{"theme": '"><b>'}, {"a b": 1}, {"x": [1]}, {"x": None}], ids=str)
def test_a_setting_is_a_simple_value(guest, bad):
    assert guest.post("/api/preferences", bad).status_code == 400


def test_looking_at_pages_stores_nothing(guest):
    for path in ("/", "/deal/1", "/rules", "/api/preferences"):
        assert guest.get(path).status_code == 200
    assert not Player.objects.exists()


def test_lessons_stay_done_through_a_stale_tab_and_a_login(guest, django_user_model):
    account = django_user_model.objects.create_user("kit", password=PASSWORD)
    Player.objects.create(user=account, preferences={"lessons": 0b100})
    for done in (0b001, 0b010):
        guest.post("/api/preferences", {"lessons": done})
    log_in(guest, "kit")
    assert guest.get("/api/preferences").json() == {"lessons": 0b111}
