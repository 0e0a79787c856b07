"""The coach: which games have an accuracy, and in what order."""

from tests.model.parts import Part, check


class Coach(Part):
    milestones = ("a game with an accuracy", "a daily kept from the coach")

    @check
    def the_coach_knows_the_counted_unassisted_games(self, browser):
        answer, now = browser.json("/api/coach"), self.world.now
        shown = [game["id"] for game in answer["games"]]
        games = [game for game in browser.person.results() if game.final and not game.assisted]
        assert (answer["pending"], shown) == (0, [game.id for game in games if game.id in shown])
        for game in games:
            may_be_secret = game.closes_at and now < game.closes_at
            if may_be_secret and game.kind.name == "daily":
                assert game.id not in shown
                self.world.reached("a daily kept from the coach")
            elif game.moves and not may_be_secret:
                assert game.id in shown
                self.world.reached("a game with an accuracy")

        for game in answer["games"]:
            address = f"/api/games/{game['id']}/accuracy"
            assert browser.json(address) == {"accuracy": game["accuracy"]}
        if shown:
            studies = browser.json("/history/export.json")["studies"]
            own = {game.id for game in browser.person.games}
            assert set(shown) <= {study["game"] for study in studies} <= own
        charted = browser.page("/coach").part("trend").rows()
        assert len(charted) == (len(shown) if len(shown) > 1 else 0)
