"""Ordinary games, going back to any open game, and time passing."""

from datetime import timedelta

from tests.model.ledger import ORDINARY
from tests.model.parts import Part, browsers, step
from tests.model.playing import WAYS

SPANS = {
    "a minute": timedelta(minutes=1),
    "20 minutes": timedelta(minutes=20),
    "7 hours": timedelta(hours=7),
    "a day": timedelta(days=1),
    "3 days": timedelta(days=3),
    "31 days": timedelta(days=31),
    "200 days": timedelta(days=200),
}


class Play(Part):
    milestones = (
        *("ordinary won", "ordinary lost", "ordinary ran out of time", "a game resumed"),
        *("a game replaced", "a repeat became practice", *(f"{span} passed" for span in SPANS)),
    )

    def open_games(self):
        """Those with undo or help. A kind with neither is resumed by its own step."""
        shown = (game for game in self.world.open_games() if game.kind.has_undo)
        return [game for game in shown if self.world.browsers_of(game.owner)]

    @step(8, browser=browsers, number=[1, 2, 3, None], way=WAYS, replacing=[False, True])
    def deal(self, browser, number, way, replacing=False):
        """A few numbers, so that people meet the same deal twice, or else a random deal."""
        keys = {"deal": number} if number else {"difficulty": "easy"}
        waiting = [game for game in browser.person.games_of(ORDINARY) if not game.final]
        replaced = waiting[-1] if waiting and replacing else None
        state = browser.post("/api/games", **keys, replaces=replaced and replaced.id)["game"]
        if replaced:
            self.world.resign(replaced)
            self.world.reached("a game replaced")
        self.world.play(browser, self.world.record(browser, state, ORDINARY), way)
        return browser

    @step(8, game=open_games, way=WAYS)
    def resume(self, game, way):
        browser = self.world.browsers_of(game.owner)[-1]
        self.world.play(browser, game, way)
        self.world.reached("a game resumed")
        return browser

    @step(9, span=[*SPANS, *["a day"] * 5, "20 minutes", "7 hours"])
    def wait(self, span):
        """Everyone then comes back, and any request should keep their session alive."""
        self.world.wait(SPANS[span])
        for browser in self.world.browsers:
            browser.get("/api/preferences")
        self.world.reached(f"{span} passed")

    def on_result(self, game):
        """If a deal is open twice, the first result counts."""
        if not game.practice:
            for other in game.owner.games:
                if other is not game and other.cards == game.cards and not other.final:
                    self._demote(other)

    def on_merge(self, guest, account):
        """Where both played one deal, the first result stands."""
        for one, other in (guest, account), (account, guest):
            for game in one.games:
                ends = [g.ended_at for g in other.games if g.has_result and g.cards == game.cards]
                if ends and (game.ended_at is None or min(ends) < game.ended_at):
                    self._demote(game)

    def _demote(self, game):
        if game.kind.repeat_is_practice and not game.practice:
            game.make_practice()
            self.world.reached("a repeat became practice")
