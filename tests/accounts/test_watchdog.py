import asyncio
from datetime import timedelta
from functools import partial

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.core.sockets import watchdog
from games.core.sockets.watchdog import Credentials, _lapsed

CROWD = 700


def test_only_the_lapsed_are_picked_out_of_a_crowd(django_user_model):
    now, accounts = timezone.now(), django_user_model.objects
    Session.objects.bulk_create(
        Session(session_key=f"key{n}", expire_date=now + timedelta(minutes=10))
        for n in range(CROWD + 2)
    )
    users = accounts.bulk_create(
        django_user_model(username=f"user{n}", password=f"hash'%s{n}", is_staff=n % 2 == 1)
        for n in range(CROWD)
    )
    held = [Credentials(f"key{n}", (u.pk, u.password, u.is_staff, 0)) for n, u in enumerate(users)]
    held += [Credentials(f"key{CROWD}", None), Credentials(f"key{CROWD + 1}", None)]
    assert _lapsed(set(held)) == set()

    Session.objects.filter(pk__in=["key0", f"key{CROWD}"]).delete()
    Session.objects.filter(pk="key1").update(expire_date=now)
    accounts.filter(username="user2").update(password="another")
    accounts.filter(username="user3").update(is_staff=False)
    accounts.filter(username="user4").update(is_active=False)
    accounts.filter(username="user5").delete()
    assert _lapsed(set(held)) == {*held[:6], held[CROWD]}

    Session.objects.all().delete()
    assert _lapsed(set(held)) == set(held)


def test_a_crowd_is_asked_about_in_parts_and_nobody_is_missed(monkeypatch):
    asked, ended = [], []

    def lapsed(held):
        asked.append(len(held))
        return {each for each in held if each.session_key in "adg"}

    async def run():
        for key in "abcdefg":
            watchdog.watch(Credentials(key, None), partial(ended.append, key))
        watching = asyncio.create_task(watchdog.run())
        async with asyncio.timeout(60):
            while len(ended) < 3:
                await asyncio.sleep(0)
        watching.cancel()

    monkeypatch.setattr(watchdog, "_lapsed", lapsed)
    monkeypatch.setattr(watchdog, "_watched", {})
    monkeypatch.setattr(watchdog, "_AT_ONCE", 3)
    monkeypatch.setattr(watchdog, "_EVERY_SECONDS", 0)
    asyncio.run(run())
    assert (asked[:3], ended) == ([3, 3, 1], list("adg"))
