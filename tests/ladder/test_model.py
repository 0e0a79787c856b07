"""Rungs and lists, against a model that keeps each climb as a plain list of games."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.contrib.auth import get_user_model
from django.utils import timezone

from games.ladder import attempts, lists
from games.ladder.progress import EVER, NOW, month_of, progress_of
from games.ladder.rungs import Terms
from games.models import Game, Player
from games.moderation import actions
from games.play.erasing import erase_account
from games.play.merging import merge_guest
from tests.ladder.climbing import decide

STEPS = 150


@dataclass(eq=False)
class Played:
    id: str
    rung: int
    climb: list
    ended: datetime | None = None
    won: bool = False
    void: bool = False

    @property
    def counts(self):
        return self.ended and not self.void

    def by(self, moment):
        return self.ended and self.ended <= moment

    @property
    def played_from(self):
        """The rung above its climb's earlier wins, counting back to any loss."""
        so_far = [game for game in self.climb if game.counts and game.ended < self.ended]
        marks = "".join("W" if game.won else "L" for game in sorted(so_far, key=lambda g: g.ended))
        return 1 + len(marks.split("L")[-1])

    @property
    def leads_to(self):
        return self.played_from + 1


@dataclass(eq=False)
class Person:
    player: Player
    games: list = field(default_factory=list)
    banned: bool = False
    logins: list = field(default_factory=list)  # each is when it was, and the guest

    def wins(self, period):
        if period == NOW:
            return self.standing(self.games)
        won = [game for game in self.games if game.counts and game.won]
        return [game for game in won if period in (EVER, month_of(game.ended))]

    def standing(self, games):
        """The wins that no fall from as high has followed, nor a login with a higher climb."""
        before = {game: guest for at, guest in self.logins for game in guest.games if game.by(at)}
        events = [(game.ended, game) for game in games if game.counts and game not in before]
        wins = []
        for at, event in sorted(events + self.logins, key=lambda pair: pair[0]):
            if isinstance(event, Person):
                theirs = event.standing([game for game in event.games if game.by(at)])
                wins = theirs if top_of(theirs) > top_of(wins) else wins
            elif event.won:
                wins = [win for win in wins if win.climb is not event.climb] + [event]
            else:
                wins = [win for win in wins if win.leads_to > event.played_from]
        return wins

    def highest(self, period):
        return top_of(self.wins(period))

    def begin(self, game_id):
        rung = self.highest(NOW)
        tops = [win for win in self.wins(NOW) if win.leads_to == rung]
        top = min(tops, key=lambda win: win.ended, default=None)
        game = Played(game_id, rung, top.climb if top else [])
        game.climb.append(game)
        self.games.append(game)
        return game

    @property
    def waiting(self):
        return [game for game in self.games if not game.ended]


def top_of(wins):
    return max((game.leads_to for game in wins), default=1)


class Site:
    def __init__(self, dice):
        self.dice, self.people, self.names = dice, [], iter(range(10**6))
        self.admin = actions.Actor(get_user_model().objects.create_superuser("admin"), "A test.")

    def arrive(self):
        user = self._new_user() if self.dice.random() < 0.5 else None
        self.people.append(Person(Player.objects.create(user=user)))

    def deal(self, person):
        dealt = attempts.begin(person.player, autoplay=True)
        if person.waiting:
            (game,) = person.waiting
            assert game.id == dealt.id
        else:
            game = person.begin(dealt.id)
        assert Terms.parse(dealt.terms).rung == game.rung
        return game

    def play(self, person):
        game = self.deal(person)
        game.ended, game.won = timezone.now(), self.dice.random() < 0.8
        decide(game.id, won=game.won)

    def judge(self, person):
        if ended := [game for game in person.games if game.ended]:
            game = self.dice.choice(ended[-4:])
            judgement = actions.restore if game.void else actions.void
            judgement(Game.objects.get(id=game.id), self.admin)
            game.void = not game.void
            for waiting in person.waiting:
                person.games.remove(waiting)
                if waiting.rung == person.highest(NOW):  # or else it has become practice
                    person.begin(waiting.id)

    def ban(self, person):
        if person.player.user:
            (actions.unban if person.banned else actions.ban)(person.player, self.admin)
            person.banned = not person.banned

    def log_in(self, guest):
        if guest.player.user:
            return
        account = self.dice.choice([guest, *(each for each in self.people if each.player.user)])
        merge_guest(guest.player.pk, account.player.user or self._new_user())
        account.player.refresh_from_db()
        if account is not guest:
            ours = account.highest(NOW)
            stands = ours >= guest.highest(NOW) and (ours > 1 or account.waiting)
            lower = guest if stands else account
            lower.games = [game for game in lower.games if game.ended]  # none has a move
            account.games += guest.games
            account.logins.append((timezone.now(), guest))
            self.people.remove(guest)

    def leave(self, person):
        if person.player.user:
            erase_account(person.player.user)
            self.people.remove(person)

    def check_rungs(self):
        for person in self.people:
            progress = progress_of(person.player)
            assert (progress.rung, progress.best) == (person.highest(NOW), person.highest(EVER))

    def check_lists(self):
        accounts = [each for each in self.people if each.player.user and not each.banned]
        for period in (NOW, EVER, month_of(timezone.now())):
            rungs = {str(each.player): each.highest(period) for each in accounts}
            expected = {
                (1 + sum(other > rung for other in rungs.values()), name, rung)
                for name, rung in rungs.items()
                if rung > 1
            }
            rows = lists.of_site(period, None).rows
            assert {(row.rank, str(row.name), row.cells[0]) for row in rows} == expected

    def _new_user(self):
        return get_user_model().objects.create_user(f"player{next(self.names)}")


@pytest.mark.parametrize("seed", range(4))
def test_rungs_and_lists_follow_the_model(db, time_machine, seed):
    time_machine.move_to(datetime(2027, 1, 22, tzinfo=UTC), tick=False)
    dice = Random(seed)
    site = Site(dice)
    weights = {
        site.play: 24,
        site.deal: 3,
        site.judge: 7,
        site.log_in: 4,
        site.ban: 1,
        site.leave: 1,
    }
    for _ in range(STEPS):
        while len(site.people) < 4:
            site.arrive()
        time_machine.shift(timedelta(hours=3))
        (step,) = dice.choices(list(weights), list(weights.values()))
        step(dice.choice(site.people))
        site.check_rungs()
        if dice.random() < 0.3:  # so that several changes may come between two looks
            site.check_lists()
    site.check_lists()
