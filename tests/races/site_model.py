"""Races: lobbies, who is dealt in, and the places and ratings that follow."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from openskill.models import PlackettLuce

from games.engine import unpack
from games.models import RaceSeat
from tests.model.ledger import Game, Kind, Person, head_to_head, ranks
from tests.model.pages import bare, in_any_order
from tests.model.parts import Part, check, step

RACE = Kind("race", has_help=False)
COUNTDOWN, MILLISECOND = timedelta(seconds=5), timedelta(milliseconds=1)
LONG_ENOUGH_TO_BE_AWAY = timedelta(seconds=45)
LONG_ENOUGH_FOR_A_HOST_TO_BE_AWAY = timedelta(minutes=3)
WAYS = ("win", "win", "win after an undo", "move", "move and resign", "resign", "look")
SEARCH, PROVISIONAL_RACES = timedelta(seconds=5), 10
COMPUTER = Person("Computer")  # a race of the model has one at most
_LATEST = 2
_RATINGS = PlackettLuce(beta=120, tau=8)


class ComputerGame:
    """Its script is an input. How much of it counts is the model's own reckoning."""

    owner, void = COMPUTER, False

    def __init__(self, world, race):
        self.world, self.race = world, race
        script = RaceSeat.objects.get(race=race.id, player=None).script
        self.steps = [
            (race.starts_at + int(at_ms) * MILLISECOND, unpack(board).cards_home)
            for at_ms, _do, _moves, board in map(str.split, script.splitlines())
        ]

    @property
    def home(self):
        closes_at = self.race.games[0].closes_at
        until = closes_at if self.race.is_over else self.world.now
        return [home for at, home in self.steps if at <= until][-1]

    @property
    def won(self):
        return self.home == 52

    @property
    def ended_at(self):
        return min(self.steps[-1][0], self.race.games[0].closes_at)


@dataclass(eq=False, repr=False)
class Race:
    number: int
    id: str
    waiting: list[Person]
    rounds: int | None = None
    minutes: int = 15
    seated: list[Person] = field(default_factory=list)  # from the start: due in the next round
    games: list[Game] = field(default_factory=list)
    has_computer: bool = False
    computer: ComputerGame | None = None
    starts_at: datetime | None = None
    latecomers: int = 0  # left during the countdown, and are listed while they may yet come in
    earlier: list["Race"] = field(default_factory=list)  # those that it is a rematch of

    def __repr__(self):
        return str(self.number)

    @property
    def address(self):
        return f"/api/races/{self.id}"

    @property
    def shown(self):
        return [game for game in self.games if game.owner and not game.owner.banned]

    @property
    def is_over(self):
        return all(game.final for game in self.shown)

    @property
    def is_last(self):
        return len(self.earlier) + 1 == self.rounds

    def places(self):
        """A winner has a place at once, and the rest when all have finished."""
        games = [*self.shown, *filter(None, [self.computer])]
        placed = ranks({game: score(game) for game in games if not game.void})
        return {game: placed.get(game) if game.won or self.is_over else None for game in games}


def score(game):
    return (0, game.ended_at) if game.won else (1, -game.home)


def running_score(series):
    """A point for each racer beaten, then wins, then time. Of two seats, the better counts."""
    points, wins, time = Counter(), Counter(), Counter()
    for race in series:
        places = {game: place for game, place in race.places().items() if place}
        best = {game.owner: game for game in sorted(places, key=places.get, reverse=True)}
        for person, game in best.items():
            points[person] += sum(places[other] > places[game] for other in best.values())
            if game.won:
                wins[person] += 1
                time[person] += (game.ended_at - race.starts_at) // MILLISECOND
    placed = ranks({each: (-points[each], -wins[each], time[each]) for each in points})
    return in_any_order((person.name, rank, points[person]) for person, rank in placed.items())


class Races(Part):
    milestones = (
        *("race won", "race lost", "race ran out of time", "a race run to its end"),
        *("a lobby left", "a second lobby joined", "someone away at the start"),
        "someone left during the countdown",
        *("someone came in late", "a rematch", "a round ended by its host"),
        *("a latecomer seated in the next round", "a night's last round", "a race with a computer"),
    )

    def set_up(self):
        self.races = []
        self._joined_at = {}
        self._late = {}  # by person: the race whose cards they have not fetched

    def lobbies(self):
        """Which of them the site has closed as unused is its own affair."""
        for race in self.races:
            if (
                race.waiting
                and self.world.onlooker.get(race.address, (200, 404)).status_code == 404
            ):
                race.waiting.clear()
        return [race for race in self.races if race.waiting]

    def free(self):
        """A player is in one running race at a time."""
        racing = [game.owner for game in self.world.open_games() if game.kind == RACE]
        return [browser for browser in self.world.browsers if browser.person not in racing]

    def waiting(self):
        return [browser for browser in self.world.browsers if self._lobby_of(browser.person)]

    def ready(self):
        lobbies = self.lobbies()
        return [race for race in lobbies if len(self._browsers_in(race)) + race.has_computer >= 2]

    def late(self):
        races = {person: race for person, race in self._late.items() if not race.is_over}
        return [browser for browser in self.world.browsers if browser.person in races]

    def just_run(self):
        over = [race for race in self.races[-1:] if race.shown and race.is_over]
        return [race for race in over if not race.is_last and self._all_are_at_hand(race)]

    def running(self):
        return [race for race in self.races if not race.is_over]

    def with_more_to_come(self):
        return [race for race in self.running() if not race.is_last]

    @step(5, browser=free, friends=[0, 1, 2, 2, 3, 3], rounds=[None, 2], computers=[[], [], [5]])
    def open_race(self, browser, friends, rounds=None, computers=()):
        person, settings = browser.person, {"rounds": rounds, "minutes": 5 if rounds else 15}
        asked = {"difficulty": "easy", "name": person.name, "computers": computers}
        opened = browser.post("/api/races", **asked, **settings)["id"]
        race = next((race for race in self.races if race.id == opened), None)
        if race is None:
            race = Race(len(self.races), opened, [], **settings)
            self.races.append(race)
        else:  # a double tap
            assert person in race.waiting
        race.has_computer = bool(computers)
        self.seat(person, race)
        for friend in [each for each in self.free() if each.person is not person][:friends]:
            self.join_race(friend, race)
        return browser

    @step(3, browser=free, race=lobbies)
    def join_race(self, browser, race):
        browser.post(f"{race.address}/join", name=browser.person.name)
        self.seat(browser.person, race)
        return browser

    @step(1, browser=waiting)
    def leave_race(self, browser):
        race = self._lobby_of(browser.person)
        browser.post(f"{race.address}/leave")
        race.waiting.remove(browser.person)
        self.world.reached("a lobby left")
        return browser

    @step(
        30,
        race=ready,
        last=["races", "races", "is away", "leaves during the countdown"],
        first=WAYS,
        rest=WAYS,
    )
    def start_race(self, race, last, first, rest):
        """`last` is what the last to have joined does, if two others are there to race."""
        here = self._browsers_in(race)
        last = last if len(here) > 2 else "races"
        self.world.wait(LONG_ENOUGH_TO_BE_AWAY)
        if last == "is away":
            here.pop()
            self.world.reached("someone away at the start")
        for browser in here:
            browser.get(race.address)
        states = {browser: browser.get(race.address).json() for browser in here}
        if not any(state["hosts"] for state in states.values()):
            self.world.wait(LONG_ENOUGH_FOR_A_HOST_TO_BE_AWAY)
            states = {browser: browser.get(race.address).json() for browser in here}
        host = next(each for each, state in states.items() if state["hosts"])
        if last == "leaves during the countdown":
            self._late[here.pop().person] = race
            race.latecomers = 1
            self.world.reached("someone left during the countdown")
        host.post(f"{race.address}/start")
        self.world.wait(COUNTDOWN)
        race.starts_at = self.world.now
        race.seated, race.waiting = race.waiting, []
        if race.is_last:
            self.world.reached("a night's last round")
        self.deal_in(here, race)
        if race.latecomers:
            self.world.wait(LONG_ENOUGH_TO_BE_AWAY)
        for browser, game in zip(here, race.games, strict=True):
            self.world.play(browser, game, first if browser is here[0] else rest)

    @step(20, browser=late, way=WAYS)
    def come_in_late(self, browser, way):
        race = self._late.pop(browser.person)
        self.world.play(browser, self._fetch_cards(browser, race), way)
        self.world.reached("someone came in late")
        return browser

    @step(4, browser=free, race=with_more_to_come)
    def wait_for_next_round(self, browser, race):
        person = browser.person
        browser.post(f"{race.address}/join", name=person.name, wait=True)
        if person not in race.seated:
            self.seat(person, None)
            race.seated.append(person)
        return browser

    @step(4, race=running)
    def end_round(self, race):
        """Nothing happens while the host is logged out."""
        if host := self._host_after_all_look(race):
            host.post(f"{race.address}/end")
            for game in race.games:
                game.closes_at = self.world.now
            self.world.wait(timedelta(0))
            self.world.reached("a round ended by its host")

    @step(12, race=just_run)
    def rematch(self, race):
        """The host alone calls it, and it seats everyone who is not in another race."""
        self.world.wait(LONG_ENOUGH_TO_BE_AWAY)
        host, free = self._host_after_all_look(race), [each.person for each in self.free()]
        if host is None or host.person not in free:
            return
        opened = host.post(f"{race.address}/rematch")["id"]
        following = Race(len(self.races), opened, [], race.rounds, race.minutes)
        following.earlier, following.has_computer = [*race.earlier, race], race.has_computer
        self.lobbies()
        carried = [each for each in race.seated if each in free and not self._lobby_of(each)]
        self.races.append(following)
        for person in dict.fromkeys([*carried, host.person]):
            own = self.world.browsers_of(person)[0]
            assert own.get(following.address).json()["role"] == "racing"
            own.post(f"{following.address}/join")
            self.seat(person, following)
        self._late = {person: its for person, its in self._late.items() if its is not race}
        if set(carried) - {game.owner for game in race.games}:
            self.world.reached("a latecomer seated in the next round")
        self.world.reached("a rematch")

    def on_result(self, game):
        if any(game in race.games and race.is_over for race in self.races):
            self.world.reached("a race run to its end")

    def on_merge(self, guest, account):
        """A race stays rather than a lobby, and otherwise the one that was used last."""
        pair = guest, account
        for race in self.races:
            race.seated = [*dict.fromkeys(account if one is guest else one for one in race.seated)]
        self._late = {person: race for person, race in self._late.items() if person not in pair}
        playing = [game for each in pair for game in each.games_of(RACE) if not game.final]
        waiting = sorted(filter(self._lobby_of, pair), key=self._joined_at.get)
        lobby = waiting and self._lobby_of(waiting[-1])
        for person in waiting:
            self._lobby_of(person).waiting.remove(person)
        if playing:
            kept = max(playing, key=lambda game: game.touched_at)
            for game in playing:
                if game.cards != kept.cards:
                    self.world.resign(game)
        elif lobby:
            lobby.waiting.append(account)
            self._joined_at[account] = self._joined_at[waiting[-1]]

    def on_erase(self, person):
        for race in self.races:
            race.seated = [each for each in race.seated if each is not person]
        if race := self._lobby_of(person):
            race.waiting.remove(person)

    @check
    def a_lobby_lists_those_who_are_in_it(self, browser):
        """Through an onlooker, since a look from one of its players would count as attending."""
        for race in self.lobbies():
            shown = [bare(row["name"]) for row in self.world.onlooker.json(race.address)["players"]]
            expected = [*race.waiting, *[COMPUTER] * race.has_computer]
            assert sorted(shown) == sorted(each.name for each in expected if not each.banned)

    @check
    def a_race_places_those_who_were_sent_its_cards(self, browser):
        for race in [race for race in self.races if race.shown][-_LATEST:]:
            places, state = race.places(), self.world.onlooker.json(race.address)
            expected = in_any_order((game.owner.name, place) for game, place in places.items())
            rows = Counter((bare(row["name"]), row["place"]) for row in state["players"])
            assert not Counter(expected) - rows
            others = [place for _name, place in (rows - Counter(expected)).elements()]
            assert others in ([], [None] * race.latecomers * (not race.is_over))
            assert state["status"] == ("over" if race.is_over else "running")
            totals = running_score([*race.earlier, race] if race.is_over else race.earlier)
            rows = [(bare(row["name"]), row["rank"], row["points"]) for row in state["standings"]]
            assert in_any_order(rows) == totals
            if race.is_over:
                page = browser.page(f"/races/{race.id}/results")
                assert page.part("results").ranking() == expected
                if totals and (race.earlier or (race.rounds or 1) > 1):
                    assert page.part("scores").ranking(1) == totals

    @check
    def the_export_holds_the_places(self, browser):
        if games := browser.person.games_of(RACE):
            places = {game: place for race in self.races for game, place in race.places().items()}
            exported = browser.json("/history/export.json")["races"]
            assert {row["game"]: row["place"] for row in exported} == {
                g.id: places[g] for g in games
            }

    @check
    def a_profile_shows_the_races_head_to_head(self, browser):
        """Someone with two seats in a race, after a login, goes by the better."""

        def best(race, person):
            own = [game for game in race.games if game.owner is person]
            return min((score(game) for game in own if game.final and not game.void), default=None)

        for person, page in self.world.profiles(browser):
            if person is not browser.person:
                pairs = [(best(race, browser.person), best(race, person)) for race in self.races]
                assert page.head_to_head("Races") == head_to_head([*filter(all, pairs)])

    def deal_in(self, browsers, race):
        for browser in browsers:
            self._fetch_cards(browser, race)
        if race.has_computer:
            race.computer = ComputerGame(self.world, race)
            self.world.reached("a race with a computer")

    def _fetch_cards(self, browser, race):
        game_id = browser.get(race.address).json()["game"]
        state = browser.get(f"/api/games/{game_id}").json()["game"]
        closes_at = race.starts_at + timedelta(minutes=race.minutes)
        times = {"played_at": race.starts_at, "closes_at": closes_at}
        race.games.append(self.world.record(browser, state, RACE, **times))
        return race.games[-1]

    def _all_are_at_hand(self, race):
        return all(self.world.browsers_of(person) or person.banned for person in race.seated)

    def _host_after_all_look(self, race):
        theirs = [browser for browser in self.world.browsers if browser.person in race.seated]
        for browser in theirs:
            browser.get(race.address)
        return next((each for each in theirs if each.get(race.address).json()["hosts"]), None)

    def seat(self, person, race):
        """A player is in one lobby at a time. With no race, they only leave the one they are in."""
        self.world.tick()
        self._joined_at[person] = self.world.now
        self._late.pop(person, None)
        if (old := self._lobby_of(person)) is not race:
            if old:
                old.waiting.remove(person)
                self.world.reached("a second lobby joined")
            if race:
                race.waiting.append(person)

    def _lobby_of(self, person):
        return next((race for race in self.races if person in race.waiting), None)

    def _browsers_in(self, race):
        """One for each of its players who is logged in anywhere."""
        return [each for person in race.waiting for each in self.world.browsers_of(person)[:1]]


class Ratings(Part):
    """Race now. Its races are among the other part's, which checks their places."""

    milestones = ("a rated race of two people", "a rated race with a computer")

    def set_up(self):
        self.all = next(part for part in self.world.parts if isinstance(part, Races))
        self._meetings = {}  # by rated game: its race, the opponent's game, and their rating

    def free(self):
        return self.all.free()

    @step(5, browser=free, company=[False, True], way=WAYS)
    def race_now(self, browser, company, way):
        """Two who press it together meet, unless they are far apart. Both then finish."""
        others = [each for each in self.free() if each.person is not browser.person]
        pressing = [browser, *others[:company]]
        before = {each: self._rating(each.person) for each in pressing}
        lobbies = {}
        for each in pressing:
            lobbies[each] = each.post("/api/races/now", name=each.person.name)["id"]
            self.all.seat(each.person, None)
        self.world.wait(SEARCH)
        states = {each: each.get(f"/api/races/{lobbies[each]}").json() for each in pressing}
        self.world.wait(COUNTDOWN)
        for race_id in dict.fromkeys(state["id"] for state in states.values()):
            here = [each for each in pressing if states[each]["id"] == race_id]
            self._run(here, states[here[0]], before, way)
        return browser

    def _run(self, here, state, before, way):
        race = Race(len(self.all.races), state["id"], [], rounds=1, has_computer=len(here) == 1)
        race.starts_at = datetime.fromisoformat(state["starts_at"])
        self.all.races.append(race)
        self.all.deal_in(here, race)
        shown = [row["rating"] for row in state["players"]]
        assert sorted(shown[: len(here)]) == sorted(round(before[each].mu) for each in here)
        if race.computer:
            self._meetings[race.games[0]] = race, race.computer, _RATINGS.rating(shown[1], 30)
            self.world.play(here[0], race.games[0], way)
            self.world.reached("a rated race with a computer")
            return
        for own, other in (0, 1), (1, 0):
            self._meetings[race.games[own]] = race, race.games[other], before[here[other]]
        self.world.play(here[0], race.games[0], way if way.startswith("win") else "move and resign")
        self.world.play(here[1], race.games[1], "resign" if way == "resign" else "win")
        self.world.check(here)  # which judges both, before a void or a ban can bear on it
        self.world.reached("a rated race of two people")

    def on_merge(self, guest, account):
        for game, (_race, other, _rating) in [*self._meetings.items()]:
            if {game.owner, other.owner} == {guest, account}:
                del self._meetings[game]

    @check
    def the_race_rating_is_the_same_on_every_page(self, browser):
        person, page = browser.person, browser.page("/stats")
        rated, rating = self._rated(person), round(self._rating(person).mu)
        assert browser.json("/api/stats")["race_rating"] == rating
        won = [sum(map(self._has_won, rated)), len(rated)]
        assert page.tile("Rated races won") == (won if rated else None)
        if rated:
            assert page.tile("Race rating")[0] == rating
            report = browser.json(f"{self._meetings[rated[-1]][0].address}/rating")
            assert report["rating"] == rating
            assert report["provisional"] == (len(rated) < PROVISIONAL_RACES)

    @check
    def a_profile_shows_the_race_rating(self, browser):
        for person, page in self.world.profiles(browser):
            rating = [round(self._rating(person).mu)] if self._rated(person) else None
            assert page.tile("Race rating") == rating

    def _rated(self, person):
        games = [game for game in person.games if game in self._meetings]
        counted = [game for game in games if game.final and not game.void]
        return sorted(counted, key=lambda game: game.ended_at)

    def _has_won(self, game):
        _race, other, _rating = self._meetings[game]
        has_left = not game.won and game.ended_at < other.ended_at
        return score(game) < score(other) and not has_left

    def _rating(self, person):
        player = _RATINGS.rating(1500, 350)
        for game in self._rated(person):
            other = self._meetings[game][2]
            teams = [[player], [_RATINGS.rating(other.mu, other.sigma)]]
            (player,), _ = _RATINGS.rate(teams, ranks=[1, 2] if self._has_won(game) else [2, 1])
        return player
