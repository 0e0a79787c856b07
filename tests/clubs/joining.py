"""Making and joining clubs through their forms."""

from django.contrib.auth import get_user_model

from games.models import Club, Membership
from tests.harness.visitors import Visitor


def make_club(visitor, name):
    response = visitor.client.post("/clubs", {"name": name})
    assert response.status_code == 302, response.context["form"].errors
    return Club.objects.get(slug=response.url.removeprefix("/clubs/"))


def account(name, club=None):
    visitor = Visitor(get_user_model().objects.create_user(name))
    if club:
        assert visitor.client.post(club.invite_url).url == club.get_absolute_url()
    return visitor


def membership(name):
    return Membership.objects.get(player__user__username=name).pk


def act(visitor, club, action, **fields):
    return visitor.client.post(f"{club.get_absolute_url()}/{action}", fields)


def members(visitor, club):
    """As the club lists them: whoever runs it comes first."""
    page = visitor.get(f"{club.get_absolute_url()}/settings")
    return [str(name) for _member, name in page.context["members"]]
