"""allauth's routes are listed one by one: the site has no use for its codes and confirmations."""

from allauth.account import views as allauth
from django.urls import path, re_path
from django.views.generic import RedirectView

from eightoff_site.accounts import invitations, programs, signup, views

_to_account = RedirectView.as_view(pattern_name="account")

urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", signup.SignupView.as_view(), name="account_signup"),
    path("invitation/<slug:token>", invitations.follow, name="account_invitation"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("email/", views.email, name="account_email"),
    path("privacy/", views.privacy),
    path("tokens/", programs.token_page, name="account_tokens"),
    path("tokens/<int:token_id>/revoke/", programs.revoke, name="account_revoke_token"),
    path("bot/", programs.become_a_bot, name="account_bot"),
    path("delete/", views.delete, name="account_delete"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("password/reset/", signup.ask_for_reset, name="account_reset_password"),
    path("password/reset/done/", signup.reset_sent, name="account_reset_password_done"),
    path("password/reset/key/done/", _to_account, name="account_reset_password_from_key_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
