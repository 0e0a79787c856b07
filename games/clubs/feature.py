from django.urls import path

from games.clubs import demo, managing, parts, views
from games.clubs.socket import ClubSocket
from games.core import friends
from games.core.features import Feature, Part, Permission
from games.core.records import Records
from games.models import Action
from games.models.club import SLUG_PATTERN

feature = Feature(
    # Only accounts join clubs, so a guest's login has none to merge.
    records=Records(exported=parts.exported, before_erase=parts.withdraw),
    permissions=[
        Permission("change_club", "Rename clubs", Action.OF_CLUBS),
        Permission("delete_club", "Remove clubs", Action.OF_CLUBS),
    ],
    secret_paths=["clubs/join/"],
    urls=[
        path("clubs", views.index, name="clubs"),
        path("clubs/join/<slug:token>", views.invite),
        path("clubs/<slug:slug>", views.club),
        path("clubs/<slug:slug>/settings", managing.settings, name="club_settings"),
        path("clubs/<slug:slug>/renew", managing.renew, name="club_renew"),
        path("clubs/<slug:slug>/leave", managing.leave, name="club_leave"),
        path("clubs/<slug:slug>/delete", managing.delete, name="club_delete"),
        path("clubs/<slug:slug>/remove/<slug:member>", managing.remove, name="club_remove"),
        path("clubs/<slug:slug>/hand-over", managing.hand_over, name="club_hand_over"),
    ],
    sockets={rf"^ws/clubs/(?P<slug>{SLUG_PATTERN})$": ClubSocket},
    links=[friends.link("/clubs")],
    parts=[Part("friends", parts.own_clubs), Part("deleting an account", parts.deletion_notice)],
    demo=demo.add,
    invites=parts.invites,
)
