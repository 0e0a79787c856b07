from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError

from games.core.terminal import FilterCommand
from games.models import Game
from games.moderation.verify import audit_site


class Command(FilterCommand):
    help = "Replay every stored game, and list those that disagree with their record."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            checked, wrong = self._check_all()
        except DatabaseError as error:
            raise CommandError(
                f"The database cannot be read: {error}. Is EIGHTOFF_DATA_DIR or DATABASE_URL "
                "set as it is for the server, and has the server been started once?"
            ) from error
        if wrong:
            raise CommandError(f"Games that disagree with their record: {wrong:,} of {checked:,}.")
        self.stdout.write(f"Games replayed: {checked:,}. All agree with their record.")

    def _check_all(self) -> tuple[int, int]:
        checked = wrong = 0
        with self.progress(Game.objects.count(), "games") as bar:
            for game, faults in audit_site():
                for fault in faults:
                    self.emit(f"{game.id}: {fault}", bar)
                checked += 1
                wrong += bool(faults)
                bar.update()
        return checked, wrong
