from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from eightoff_site.accounts.models import User
from eightoff_site.ops import failures
from games.core import tokens
from games.core.refusal import Refusal


class Command(BaseCommand):
    help = "Print a new token, with which a program acts as an account."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--read-only", action="store_true", help="It can change nothing.")

    def handle(self, *args: Any, username: str, read_only: bool, **options: Any) -> None:
        with failures.explained():
            user = User.objects.named(username).first()
            if user is None:
                raise CommandError(f"No account is called {username}. Sign up on the site first.")
            if not user.is_active:
                raise CommandError(f"{user.username} is banned.")
            try:
                self.stdout.write(tokens.make(user, "eightoff token", can_play=not read_only))
            except Refusal as refusal:
                raise CommandError(refusal.message) from None
