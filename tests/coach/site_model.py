"""The coach: which games have an accuracy, in what order, and whose drills are whose."""

import json
from collections import defaultdict

from tests.model.parts import Part, browsers, check, step


class Drills(Part):
    milestones = ("a drill from a game", "a drill from a puzzle", "a login that merged drills")

    def set_up(self):
        self.answers = defaultdict(dict)  # each person's, by drill: a list of (when, right)

    @step(3, browser=browsers, right=[True, False])
    def answer_a_drill_twice(self, browser, right):
        drill = browser.get("/api/drills").json()["drill"]
        if not drill:
            return
        answers = self.answers[browser.person].setdefault(drill["key"], [])
        assert drill["showing"] == len(answers)
        if "game" in drill:
            assert drill["game"] in [game.id for game in browser.person.results()]
        for is_first in True, False:
            sent = browser.post(f"/api/drills/{drill['key']}", showing=len(answers), right=right)
            assert sent == {"graded": is_first}
        answers.append((self.world.now, right))
        self.world.reached("a drill from a game" if "game" in drill else "a drill from a puzzle")

    def on_merge(self, guest, account):
        kept = self.answers[account]
        for key, answers in self.answers.pop(guest, {}).items():
            kept[key] = max(kept.get(key, answers), answers, key=lambda each: each[-1][0])
            self.world.reached("a login that merged drills")

    @check
    def every_answer_is_counted_once(self, browser):
        known = self.answers[browser.person].values()
        expected = [(len(answers), sum(right for _, right in answers)) for answers in known]
        has_export = known or browser.person.games
        drills = browser.json("/history/export.json").get("drills", []) if has_export else []
        assert sorted((each["showings"], each["right"]) for each in drills) == sorted(expected)
        assert browser.json("/api/coach")["drills_due"] == browser.json("/api/drills")["due"]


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
            # Afresh, since another check may have read it before the games were studied.
            studies = json.loads(browser.get("/history/export.json").getvalue())["studies"]
            own = {game.id for game in browser.person.games}
            assert set(shown) <= {study["game"] for study in studies} <= own
        charted = browser.page("/coach").part("trend").rows()
        assert len(charted) == (len(shown) if len(shown) > 1 else 0)
