"""Weeks of play, voids, bans, logins and deletions, checked against plain arithmetic."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import count
from random import Random

import pytest
from django.contrib.auth import get_user_model

from games.daily import periods, totals
from games.daily.leaderboard import Leaderboard
from games.daily.standings import Standings, past_winners
from games.engine import deal
from games.models import DailyDeal, Deal, Game, Player
from games.moderation import actions
from games.play.erasing import erase_account
from games.play.merging import merge_guest
from tests.daily.contest import DAY, TODAY, ranked_on

FIRST = date(2027, 2, 26)
PAR = 21  # 24 moves then score 87.5


@dataclass
class Attempt:
    game: str
    moves: int
    result: str  # "won", "assisted" or "lost"
    listed: bool
    void: bool = False


@dataclass(eq=False)
class Person:
    id: int
    name: str | None  # None for a guest
    banned: bool = False
    attempts: dict[date, Attempt] = field(default_factory=dict)

    @property
    def player(self):
        return Player.objects.get(pk=self.id)

    def total(self, days, best):
        scores = [
            int((Decimal(100 * PAR) / attempt.moves).quantize(1, ROUND_HALF_UP))
            for day, attempt in self.attempts.items()
            if day in days and attempt.result == "won" and attempt.listed and not attempt.void
        ]
        return sum(sorted(scores)[-best:]), len(scores)


class World:
    """Each step changes the site through its own services, and the model by hand."""

    def __init__(self, seed):
        self.dice, self.numbers, self.seen = Random(seed), count(1), Counter()
        self.admin = actions.Actor(get_user_model().objects.create(username="admin"), "Because.")
        self.people, self.days = [], []
        for _ in range(4):
            self.arrive(as_guest=False)

    def next_day(self):
        self.days.append(FIRST + len(self.days) * DAY)
        dealt = Deal.objects.holding(deal(len(self.days)))
        Deal.objects.filter(pk=dealt.pk).update(par=PAR)
        DailyDeal.objects.create(date=self.days[-1], deal=dealt)
        for person in self.people:
            if self.dice.random() < 0.95:
                self.play(person, dealt)

    def play(self, person, dealt):
        moves, listed = self.dice.choice([21, 21, 24, 30]), person.name is not None
        result = self.dice.choice(["won"] * 12 + ["assisted", "lost"])
        game = Game.objects.create(
            **{"player_id": person.id, "deal": dealt, "moves": moves},
            **ranked_on(self.days[-1]),
            **{"listed": listed, "started": True, "final": True},
            board=dealt.board,
            status="lost" if result == "lost" else "won",
            assisted=result == "assisted",
        )
        person.attempts[self.days[-1]] = Attempt(game.id, moves, result, listed)

    def arrive(self, as_guest=True):
        user = None if as_guest else self.new_user()
        self.people.append(Person(Player.objects.create(user=user).pk, user and user.username))

    def new_user(self):
        return get_user_model().objects.create(username=f"p{next(self.numbers)}")

    def pick(self, condition):
        return self.dice.choice([person for person in self.people if condition(person)] or [None])

    def sign_up(self):
        if guest := self.pick(lambda person: not person.name):
            user = self.new_user()
            merge_guest(guest.id, user)
            guest.name = user.username
            self.list_today(guest)
            self.seen["sign-up"] += 1

    def log_in(self):
        guest = self.pick(lambda person: not person.name)
        account = self.pick(lambda person: person.name and not person.banned)
        if guest and account:
            merge_guest(guest.id, account.player.user)
            self.list_today(guest)
            account.attempts = guest.attempts | account.attempts
            self.people.remove(guest)
            self.seen["merge"] += 1

    def list_today(self, guest):
        """The clock stands where today is the earliest open date."""
        if self.days[-1] in guest.attempts:
            guest.attempts[self.days[-1]].listed = True

    def void(self):
        if person := self.pick(lambda person: person.attempts):
            attempt = self.dice.choice(list(person.attempts.values()))
            self.judge(attempt, void=not attempt.void)

    def restore(self):
        void = [each for person in self.people for each in person.attempts.values() if each.void]
        if void:
            self.judge(self.dice.choice(void), void=False)

    def judge(self, attempt, void):
        (actions.void if void else actions.restore)(Game.objects.get(id=attempt.game), self.admin)
        attempt.void = void
        self.seen["void" if void else "restore"] += 1

    def ban(self):
        person = self.pick(lambda person: person.banned) or self.pick(lambda person: person.name)
        (actions.unban if person.banned else actions.ban)(person.player, self.admin)
        person.banned = not person.banned
        self.seen["ban" if person.banned else "unban"] += 1

    def delete(self):
        if person := self.pick(lambda person: person.name and person not in self.people[:2]):
            erase_account(person.player.user)
            self.people.remove(person)
            self.seen["deletion"] += 1

    def expected(self, period):
        same, best = ("%G%V", 5) if isinstance(period, periods.Week) else ("%Y%m", 20)
        days = {day for day in self.days if day.strftime(same) == period.first.strftime(same)}
        found = {p.id: p.total(days, best) for p in self.people if not p.banned}
        found = {player: total for player, total in found.items() if total[1]}
        self.seen[f"best {best}"] += any(wins > best for _, wins in found.values())
        return sorted(
            (
                1 + sum(other > points for other, _ in found.values()),
                player,
                points,
                min(wins, best),
            )
            for player, (points, wins) in found.items()
        )

    def check(self):
        totals.catch_up()
        names, winners = {person.id: person.name for person in self.people}, defaultdict(list)
        for period in {period for day in self.days for period in periods.holding(day)}:
            standings, expected = Standings(period), self.expected(period)
            assert standings.places(0, 2) + standings.places(2, 99) == expected
            assert standings.count() == len(expected)
            for place in expected[-1:]:
                assert standings.place_of(place[1]) == place
            if period.last < self.days[-1] and expected:
                winners[period] = [names[player] for rank, player, *_ in expected if rank == 1][:3]
        shown = [won for now in periods.holding(self.days[-1]) for won in past_winners(now)]
        assert {won.period: list(map(str, won.names)) for won in shown} == winners
        day = self.dice.choice(self.days)
        tried = [p.attempts[day] for p in self.people if day in p.attempts and not p.banned]
        lost = sum(attempt.result == "lost" and not attempt.void for attempt in tried)
        assert Leaderboard(day).did_not_win() == lost


@pytest.mark.parametrize("seed", [1, 2])
def test_standings_agree_with_the_model(db, clock, seed):
    clock.shift(FIRST - TODAY)
    world = World(seed)
    steps = [World.sign_up, World.log_in, World.void, World.restore, World.ban, World.delete]
    for _ in range(37):
        if len(world.people) < 9:
            world.arrive()
        world.next_day()
        for step in world.dice.choices([*steps, World.check], k=4):
            step(world)
        clock.shift(DAY)
    clock.shift(-DAY)
    world.check()
    every_case = {"sign-up", "merge", "void", "restore", "ban", "unban", "deletion"}
    assert set(+world.seen) == every_case | {"best 5", "best 20"}
