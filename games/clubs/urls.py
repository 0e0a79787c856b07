from django.urls import path

from games.clubs import managing, views

urlpatterns = [
    path("clubs", views.index, name="clubs"),
    path("clubs/join/<slug:token>", views.invite),
    path("clubs/<slug:slug>", views.club),
    path("clubs/<slug:slug>/settings", managing.settings, name="club_settings"),
    path("clubs/<slug:slug>/renew", managing.renew, name="club_renew"),
    path("clubs/<slug:slug>/leave", managing.leave, name="club_leave"),
    path("clubs/<slug:slug>/delete", managing.delete, name="club_delete"),
    path("clubs/<slug:slug>/remove/<slug:member>", managing.remove, name="club_remove"),
    path("clubs/<slug:slug>/hand-over", managing.hand_over, name="club_hand_over"),
]
