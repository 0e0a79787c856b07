"""Plays the kinds of game, and makes the clubs, that a release's stored site must hold."""

from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor

WIN = """
from games import solver
from games.engine import format_line
print(format_line(solver.solve(Game.objects.get(id={game!r}).position).line))
"""
HOST = """
from games.models import SiteSettings
SiteSettings(pk=1, name="Test site", announcement="A test of announcing.").save()
"""


def win(site, visitor):
    if visitor.game["autoplay"]:
        visitor.do("autoplay", on=False)
    assert visitor.play(site.shell(WIN.format(game=visitor.game["id"])))["status"] == "won"


def race(site, winner, other):
    """The other's game is left in play. Returns the race's route."""
    path = f"/api/races/{winner.post('/api/races', {'public': True}).json()['id']}"
    other.post(f"{path}/join", {"name": "Test guest"})
    winner.post(f"{path}/start", {})
    for visitor in (winner, other):
        eventually(lambda visitor=visitor: visitor.get(path).json()["game"])
        visitor.game = {"id": visitor.get(path).json()["game"]}
        visitor.state()
    win(site, winner)
    return path


def challenge(site, sender, other):
    """Of the sender's last game. Returns the challenge's route."""
    sent = sender.post("/api/challenges", {"game": sender.game["id"]}).json()["id"]
    other.deal(challenge=sent)
    win(site, other)
    return f"/api/challenges/{sent}"


def race_a_computer(site, visitor):
    """The first round of two is won. Returns the race's route."""
    options = {"computers": [1], "rounds": 2, "title": "Test night"}
    path = f"/api/races/{visitor.post('/api/races', options).json()['id']}"
    visitor.post(f"{path}/start", {})
    visitor.game = {"id": eventually(lambda: visitor.get(path).json()["game"])}
    visitor.state()
    win(site, visitor)
    return path


def tournament(site, maker, other, ends_at):
    """The maker wins a deal, and the other's is left in play. Returns the tournament's route."""
    terms = {"title": "Test cup", "deals": 3, "ends_at": ends_at.isoformat()}
    made = maker.post("/api/tournaments", terms).json()["id"]
    for visitor in (maker, other):
        visitor.deal(tournament=made)
    win(site, maker)
    return f"/api/tournaments/{made}"


def climb(site, visitor):
    """Up two rungs, down again, and up one, with the next in play."""
    for wins in (True, True, False, True):
        visitor.deal(ladder=True)
        win(site, visitor) if wins else visitor.do("resign")
    visitor.deal(ladder=True)


def try_puzzles(site, visitor):
    """One is solved, one missed, and one left open."""
    for choose in ("right_moves", "wrong_move"):
        visitor.deal(puzzle="next")
        while not visitor.game["final"]:
            asking = f"from tests.puzzles import solving; print(solving.{choose}({visitor.game}))"
            visitor.play(site.shell(asking).split()[0])
    visitor.deal(puzzle="next")


def found_club(site, owner, sign_up):
    """With a second member, whose name is not ASCII. Returns the club's page."""
    page = owner.submit("/clubs", name="Test club").headers["location"]
    member = RemoteVisitor(site)
    sign_up(member, "test-José")
    token = site.shell("from games.models import Club; print(Club.objects.get().token)")
    assert member.submit(f"/clubs/join/{token}").headers["location"] == page
    owner.submit("/accounts/profile/", history="show")
    site.shell(HOST)
    return page
