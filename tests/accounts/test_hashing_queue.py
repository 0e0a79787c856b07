import threading

import pytest
from django.http import HttpResponse

from eightoff_site.accounts import hashing_queue


@pytest.mark.parametrize("form", ["/accounts/login/", "/accounts/signup/"])
def test_forms_that_hash_a_password_take_turns_and_hold_up_nothing_else(rf, monkeypatch, form):
    monkeypatch.setattr(hashing_queue, "_places", threading.Semaphore(1))
    monkeypatch.setattr(hashing_queue, "_WAIT_SECONDS", 0)
    other = hashing_queue.HashingQueueMiddleware(lambda request: HttpResponse())

    def meanwhile(request):
        requests = rf.post(form), rf.get(form), rf.post("/api/games")
        assert [other(each).status_code for each in requests] == [429, 200, 200]
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        hashing_queue.HashingQueueMiddleware(meanwhile)(rf.post(form))
    assert other(rf.post(form)).status_code == 200
