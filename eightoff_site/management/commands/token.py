from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from eightoff_site.accounts.models import User
from eightoff_site.ops.failures import NeedsASite
from games.core import tokens
from games.core.refusal import Refusal


class Command(NeedsASite):
    help = "Print a new token, with which a program acts as an account."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--read-only", action="store_true", help="let it change nothing")

    def handle(self, *args: Any, username: str, read_only: bool, **options: Any) -> None:
        user = User.objects.named(username).first()
        if user is None:
            raise CommandError(f"No account is called {username}. Sign up on the site first.")
        if not user.is_active:
            raise CommandError(f"{user.username} is banned.")
        try:
            self.stdout.write(tokens.make(user, "eightoff token", can_play=not read_only))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
