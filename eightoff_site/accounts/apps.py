from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "eightoff_site.accounts"

    def ready(self) -> None:
        from eightoff_site.accounts.cookies import note_logout
        from eightoff_site.accounts.guests import keep_guest_games

        user_logged_in.connect(keep_guest_games)
        user_logged_out.connect(note_logout)
