"""Who has a profile, and how much it shows. Each feature checks its own figures there."""

from tests.model.parts import Part, check, logged_in, step


class Profiles(Part):
    milestones = ("a history shown",)

    @step(3, browser=logged_in)
    def show_or_hide_history(self, browser):
        person = browser.person
        person.shows_history = not person.shows_history
        browser.submit("/accounts/profile/", history="show" if person.shows_history else "hide")
        if person.shows_history:
            self.world.reached("a history shown")
        return browser

    @check
    def a_profile_counts_games_won_once_it_shows_history(self, browser):
        """A contest that has not closed is left out, as it would give a result away."""
        now = self.world.now
        for person, page in self.world.profiles(browser):
            shown = [game for game in person.results() if (game.closes_at or now) <= now]
            expected = [sum(game.won for game in shown), len(shown)]
            assert page.tile("Games won") == (expected if shown and person.shows_history else None)

    @check
    def a_banned_account_has_no_profile(self, browser):
        for person in self.world.accounts:
            if person.banned:
                browser.get(f"/players/{person.name}", (404,))
