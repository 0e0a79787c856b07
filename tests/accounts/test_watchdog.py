from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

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
