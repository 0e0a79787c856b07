from django.contrib.auth.models import Group
from django.test import RequestFactory

from games.core.sockets import watchdog


def test_a_socket_lapses_when_its_staff_lose_a_permission(reviewer, django_user_model):
    request = RequestFactory().get("/")
    request.user, request.session = django_user_model.objects.get(), reviewer.client.session
    held = {watchdog.credentials_of(request)}
    assert watchdog._lapsed(held) == set()
    Group.objects.get().permissions.filter(codename="view_game").get().group_set.clear()
    assert watchdog._lapsed(held) == held
