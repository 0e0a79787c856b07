"""Dailies: the streak, each date's leaderboard, the standings and head-to-head records."""

from datetime import UTC, datetime, time, timedelta
from fractions import Fraction
from math import floor, inf

from games.daily import patterns
from games.models import DailyDeal
from tests.model.ledger import ORDINARY, Kind, head_to_head, ranks
from tests.model.pages import in_any_order
from tests.model.parts import Part, browsers, check, step
from tests.model.playing import WAYS

DAILY = Kind("daily")
DAY = timedelta(days=1)


def opens_at(day):
    return datetime.combine(day, time(), UTC) - timedelta(hours=14)


def closes_at(day):
    return opens_at(day) + timedelta(hours=50)


def points(game):
    return floor(Fraction(100 * game.par, game.moves) + Fraction(1, 2))


class Dailies(Part):
    milestones = (
        *("daily won", "daily lost", "daily ran out of time", "a daily streak of two"),
        *("two attempts at a daily met", "a guest's daily listed", "a daily as practice"),
    )

    def set_up(self):
        self.dates = {}  # by game, ranked or not
        self.started_in = {}  # by game: the browser whose time zone a profile goes by
        self.listed = set()  # ranked, and an account's while the date was open

    @step(14, browser=browsers, days_ago=[0, 0, 0, 0, 0, 1, 3], way=[*WAYS, "win", "win", "win"])
    def play_daily(self, browser, way, days_ago=0):
        day, person = browser.today - days_ago * DAY, browser.person
        self._store_deal(day)
        state = browser.post("/api/games", daily=day.isoformat())["game"]
        waiting = [game for game in person.games if self.dates.get(game) == day and not game.final]
        if waiting:
            game = self.world.find(state)
            assert game in waiting
        elif self._is_open(day) and day not in self._attempts(person):
            game = self.world.record(browser, state, DAILY, closes_at=closes_at(day))
            self.started_in[game] = browser
        else:
            game = self.world.record(browser, state, ORDINARY, practice=True)
            self.world.reached("a daily as practice")
        assert state["ranked"] == (game.kind == DAILY)
        self.dates[game] = day
        if person.is_account and game.kind == DAILY:
            self.listed.add(game)
        self.world.play(browser, game, way)
        if self._streak(self._attempts(person), browser.today)[0] > 1:
            self.world.reached("a daily streak of two")
        return browser

    def on_sign_up(self, person):
        for day, game in self._attempts(person).items():
            if self._is_open(day):
                self.listed.add(game)
                self.world.reached("a guest's daily listed")

    def on_merge(self, guest, account):
        """Where both have an attempt at a date, the account's stands."""
        for day, game in self._attempts(guest).items():
            if day in self._attempts(account):
                game.has_moved |= game.ended_at == game.closes_at  # a closed date stays in history
                game.make_practice()
                self.world.reached("two attempts at a daily met")
        self.on_sign_up(guest)

    @check
    def the_daily_streak_is_the_same_on_every_page(self, browser):
        current, best = self._streak(self._attempts(browser.person), browser.today)
        for page in self._day_page(browser, browser.today), browser.page("/daily/calendar"):
            assert (page.number("#-day streak", 0), page.number("Best: #", 0)) == (current, best)
        if browser.person.results():
            assert browser.page("/stats").tile("Daily streak") == [current, best]

    @check
    def a_profile_shows_the_streak_and_the_wins(self, browser):
        for person, page in self.world.profiles(browser):
            attempts = self._attempts(person)
            wins = {day: game for day, game in attempts.items() if self._scores(game)}
            assert page.tile("Ranked daily wins") == ([len(wins)] if wins else None)
            latest = max(attempts.values(), key=lambda game: game.number, default=None)
            today = self.started_in.get(latest, browser).today
            assert tuple(page.tile("Daily streak") or (0, 0)) == self._streak(attempts, today)

    @check
    def a_profile_shows_the_dailies_head_to_head(self, browser):
        """It counts only results that both can see."""

        def scores(person):
            return {
                day: game.effort if game.won and not game.assisted else (inf,)
                for day, game in self._attempts(person).items()
                if self._scores(game) or (person.shows_history and game.final and not game.void)
            }

        for person, page in self.world.profiles(browser):
            if person is not browser.person:
                mine, theirs = scores(browser.person), scores(person)
                meetings = [(mine[day], theirs[day]) for day in mine.keys() & theirs.keys()]
                assert page.head_to_head("Dailies") == head_to_head(meetings)

    @check
    def a_leaderboard_ranks_the_listed_wins(self, browser):
        """For the browser's today, and for the date that was last played."""
        for day in {browser.today, *list(self.dates.values())[-1:]}:
            page, own = self._day_page(browser, day), self._attempts(browser.person).get(day)
            wins = self._wins(self.world.accounts, day)
            rows, rank = self._rows(wins), None
            if own and own.won and not (own.assisted or own.void):
                rank = 1 + sum(game.effort < own.effort for game in wins)
                if own not in wins:  # a guest sees the rank that they would have
                    rows.append((None, own.moves, own.undos))
            shown = page.part("leaderboard").ranking(2)
            assert in_any_order(row if row[1] else row[1:] for row in shown) == in_any_order(rows)
            assert page.part("standing").number("[Rr]ank # of") == rank

    @check
    def standings_add_up_the_best_days(self, browser):
        for key, (days, best) in self._periods(browser.today).items():
            shown = browser.page(f"/daily/standings/{key}").part("standings").ranking(2)
            assert shown == self._standings(self.world.accounts, days, best)

    @check
    def a_club_ranks_its_members_dailies(self, browser):
        week, _month = self._periods(browser.today).values()
        for members, page in self.world.club_pages(browser):
            ranked = [row for row in page.part("club-daily").ranking(2) if row[1]]
            assert ranked == in_any_order(self._rows(self._wins(members, browser.today)))
            assert page.part("club-standings").ranking(2) == self._standings(members, *week)

    def _attempts(self, person):
        return {self.dates[game]: game for game in person.games_of(DAILY)}

    def _scores(self, game):
        return game in self.listed and game.won and not (game.assisted or game.void)

    def _wins(self, people, day):
        attempts = [self._attempts(person).get(day) for person in people if not person.banned]
        return [game for game in attempts if game and self._scores(game)]

    def _rows(self, wins):
        placed = ranks({game: game.effort for game in wins})
        return [(game.owner.name, rank, game.moves, game.undos) for game, rank in placed.items()]

    def _periods(self, today):
        """This week's dates and this month's, by key, with how many of them count."""
        near = [today + offset * DAY for offset in range(-31, 32)]
        return {
            format(today, key): ([d for d in near if format(d, key) == format(today, key)], best)
            for key, best in (("%G-W%V", 5), ("%Y-%m", 20))
        }

    def _standings(self, people, days, best):
        counted = {}
        for person in people:
            wins = [game for day in days for game in self._wins([person], day)]
            if wins:
                counted[person] = sorted(map(points, wins))[-best:]
        placed = ranks({person: -sum(scores) for person, scores in counted.items()})
        return in_any_order(
            (person.name, placed[person], f"{len(scores)}/{best}", sum(scores))
            for person, scores in counted.items()
        )

    def _streak(self, attempts, today):
        """Now and at its best. Today unplayed, or an attempt in play, does not break it."""
        first = min([today, *attempts])
        marks = unbroken = ""
        for offset in range((max([today, *attempts]) - first).days + 1):
            day = first + offset * DAY
            game = attempts.get(day)
            mark = "W" if game and game.won and not game.void else "L"
            is_undecided = not game.final if game else day >= today
            marks += mark
            unbroken += "" if is_undecided else mark
        current = len(unbroken.split("L")[-1])
        return current, max(current, *map(len, marks.split("L")))

    def _is_open(self, day):
        return opens_at(day) <= self.world.now < closes_at(day)

    def _day_page(self, browser, day):
        self._store_deal(day)
        return browser.page("/daily" if day == browser.today else f"/daily/{day}")

    def _store_deal(self, day):
        """An easy one that is graded already, as searching for a date's deal takes a second."""
        if not DailyDeal.objects.filter(date=day).exists():
            DailyDeal.objects.create(date=day, deal=patterns.store_one(range(15, 19)))
