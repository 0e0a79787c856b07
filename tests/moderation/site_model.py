"""An admin who voids, restores, bans and lifts bans."""

from django.contrib.auth import get_user_model

from games.models import Player
from tests.model.browser import Browser
from tests.model.parts import Part, step

_LATEST = 6


class Moderation(Part):
    milestones = ("a win voided", "a loss voided", "a game restored", "a ban", "a ban lifted")

    def set_up(self):
        self._admin = get_user_model().objects.create_superuser("admin")

    def results(self):
        """The latest, on which streaks and rungs rest."""
        final = [game for game in self.world.games if game.owner and game.final and game.counts]
        return sorted(final, key=lambda game: game.ended_at)[-_LATEST:]

    def void_games(self):
        return [game for game in self.world.games if game.owner and game.void and game.started]

    def unbanned(self):
        return [person for person in self.world.accounts if not person.banned]

    def banned(self):
        return [person for person in self.world.accounts if person.banned]

    @step(6, game=results)
    def void(self, game):
        self._act(f"game/{game.id}/void")
        game.void = True
        self.world.tell("on_judgement", game)
        self.world.reached("a win voided" if game.won else "a loss voided")
        return self._witness(game.owner)

    @step(2, game=void_games)
    def restore(self, game):
        self._act(f"game/{game.id}/restore")
        game.void = False
        self.world.tell("on_judgement", game)
        self.world.reached("a game restored")
        return self._witness(game.owner)

    @step(2, account=unbanned)
    def ban(self, account):
        self._act(f"player/{self._player_id(account)}/ban")
        account.banned = True
        self.world.end_sessions(account)
        self.world.reached("a ban")

    @step(5, account=banned)
    def lift_ban(self, account):
        self._act(f"player/{self._player_id(account)}/unban")
        account.banned = False
        self.world.reached("a ban lifted")

    def _act(self, path):
        """In a new session, since months may have passed."""
        admin = Browser("admin")
        admin.client.force_login(self._admin)
        admin.submit(f"/admin/games/{path}/", reason="For the model.")

    def _player_id(self, account):
        return Player.objects.get(user__username=account.name).pk

    def _witness(self, owner):
        return next(iter(self.world.browsers_of(owner)), None)
