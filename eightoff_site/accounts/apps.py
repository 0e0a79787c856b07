from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "eightoff_site.accounts"

    def ready(self) -> None:
        from eightoff_site.accounts.guests import keep_guest_games

        user_logged_in.connect(keep_guest_games)
