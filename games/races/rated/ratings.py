"""A player's race rating. It moves against each opponent's as it was when they were paired."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.core import bulk, ratings
from games.core.names import not_banned
from games.core.players import lock_players
from games.core.ratings import NEWCOMER, Meeting, Rating
from games.core.side_writes import on_the_side
from games.models import Game, ListedRacer, Player, Race, RatedRace
from games.races import seats
from games.races.rated import judging
from games.races.snapshot import stage_of

PROVISIONAL_RACES = 10


def enrol(race: Race, game: Game) -> None:
    """For a game that has just been dealt in a rated race."""
    for other in race.seats.exclude(player=game.player_id):
        assert other.rating is not None and other.deviation is not None
        RatedRace.objects.create(
            game=game,
            player_id=game.player_id,
            opponent_rating=other.rating,
            opponent_deviation=other.deviation,
        )


def rating_of(player: Player | None) -> Rating:
    """As it stands after every race that they have finished."""
    if player is None:
        return NEWCOMER
    catch_up(player)
    return ratings.latest(_rows(player))[1]


def counted(player: Player) -> QuerySet[RatedRace]:
    """The races that their rating rests on."""
    return _rows(player).filter(place__gt=0, game__void=False)


@on_the_side()
def catch_up(player: Player) -> None:
    """Rate the player's races that have ended since the last time."""
    waiting = ratings.waiting(_rows(player))
    if not waiting.exists():
        return
    with transaction.atomic():
        lock_players([player.pk])
        judged = [row for row in list(waiting) if _judge(row)]
        rated, rating = ratings.latest(_rows(player))
        for place, row in enumerate(judged, rated + 1):
            rating = ratings.enter(row, place, rating, _meeting(row))[0]
        if judged:
            bulk.update(judged, ["won", *ratings.RESULT])
            _relist(player)


def catch_up_everyone(most: int | None = None) -> None:
    """Someone who walks away from a loss does not keep their old rating by never looking."""
    waiting = RatedRace.objects.filter(not_banned(), place=None, game__final=True)
    for player in Player.objects.filter(pk__in=waiting.values("player"))[:most]:
        catch_up(player)


@transaction.atomic
def recount(player: Player) -> None:
    """Work out the player's ratings afresh, as after a void. No opponent's rating moves again."""
    lock_players([player.pk])
    catch_up(player)
    ratings.recount(_rows(player), _meeting)
    _relist(player)


def hand_over(guest: Player, account: Player) -> None:
    """Give the guest's rated races to the account. A race between the two is no longer rated.

    Call it before their seats are merged.
    """
    shared = guest.race_seats.filter(race__in=account.race_seats.values("race")).values("race")
    both = RatedRace.objects.filter(player__in=[guest, account])
    dropped = both.filter(game__terms__in=shared).delete()[0]
    if _rows(guest).update(player=account) or dropped:
        recount(account)


def withdraw(player: Player) -> None:
    """Their seats are about to go, so the games that were played against them are judged now."""
    theirs = player.race_seats.filter(race__rated=True).values("race")
    against = RatedRace.objects.filter(place=None, game__final=True, game__terms__in=theirs)
    for row in against.exclude(player=player).select_related("game"):
        if _judge(row):
            row.save(update_fields=["won"])
    _rows(player).delete()
    ListedRacer.objects.filter(player=player).delete()


def _judge(row: RatedRace) -> bool:
    """Fill in `won`, if it can be told yet. With an opponent who never came, the row goes."""
    if row.won is not None:
        return True
    race, found = Race.objects.get(id=row.game.terms), seats.read(race=row.game.terms)
    own = next((seat for seat in found if seat.game == row.game_id), None)
    if own is None:  # for as long as they are banned
        return False
    other = judging.opponent_of(own, found)
    if other is None or other.has_cards:
        row.won = judging.wins(own, other, race)
    elif not other.computer and stage_of(race, found, timezone.now()) == "over":
        row.delete()
    return row.won is not None


def _meeting(row: RatedRace) -> Meeting:
    return Meeting(Rating(row.opponent_rating, row.opponent_deviation), won=bool(row.won))


def _relist(player: Player) -> None:
    races = counted(player).count()
    if races < PROVISIONAL_RACES:
        ListedRacer.objects.filter(player=player).delete()
    else:
        rating = round(ratings.latest(_rows(player))[1].points)
        values = {"rating": rating, "races": races}
        ListedRacer.objects.update_or_create(player=player, defaults=values)


def _rows(player: Player) -> QuerySet[RatedRace]:
    return RatedRace.objects.filter(player=player)
