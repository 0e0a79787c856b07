"""Plays every kind of game on a real server, and keeps its backup and all that players saw."""

import gzip
import json
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.accounts.programs import bearer, make_token
from tests.harness.reference import DEALS, LOSSES, WINS
from tests.harness.site import ROOT, Site
from tests.harness.visitors import PASSWORD, RemoteVisitor
from tests.releases import browser, contests
from tests.releases.moment import program_at

NOW = datetime.now(UTC).replace(hour=12, minute=30, second=0, microsecond=0)
EARLIER = NOW - timedelta(days=40)
PROFILE = "/api/players/test-account"
PREFERENCES = {"theme": "dark", "deck": "four", "felt": "wine", "large_print": True, "steady": True}
PREFERENCES |= {"mark_next": True, "guard_last_cell": False, "hide_clock": True, "lessons": 5}

VOID = """
from games.moderation import actions, queue
queue.screen_all()
actor = actions.Actor(User.objects.create_superuser("test-admin"), "A test of voiding.")
actions.void(Game.objects.get(id={game!r}), actor)
"""


def sign_up(visitor, name):
    visitor.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)


def first_move(visitor):
    return visitor.play(next(iter(visitor.game["legal"])))


def win_daily(site, visitor, day):
    visitor.deal(daily=day.date().isoformat(), autoplay=False)
    return visitor.play(
        site.shell(f"print(Game.objects.get(id={visitor.game['id']!r}).deal.solution)")
    )


def play_earlier(site, guest, account):
    sign_up(account, "test-account")
    for visitor in (guest, account):
        visitor.deal(deal=20)
        first_move(visitor)  # to be abandoned
    guest.deal(daily=EARLIER.date().isoformat())  # to be closed
    win_daily(site, account, EARLIER)
    tournament = contests.tournament(account, guest, EARLIER + timedelta(days=1))
    night = contests.night(account, rounds_won=2)
    return [tournament, night, contests.race(account, guest)]  # all to be over


def play_now(site, guest, account):
    for visitor in (guest, account):
        visitor.post("/api/preferences", PREFERENCES)
        visitor.play_reference(WINS[0])
        visitor.get(f"/api/games/{visitor.game['id']}/review")
        visitor.post(f"/api/games/{visitor.game['id']}/star", {"on": True, "note": "A test note"})
        visitor.play_reference(LOSSES[1])  # stuck, and not final
        visitor.play_reference(LOSSES[2])
        visitor.do("resign")  # stuck, and final
        visitor.deal(deal=3, cells=6, any_card=True)
        first_move(visitor)
        visitor.do("resign")
        visitor.deal(deal=4)
        visitor.do("resign")  # dropped
        visitor.deal(board=DEALS[1]["board"])  # practice, and assisted
        while not visitor.game["final"]:
            visitor.play(visitor.attempt("hint")["hint"]["move"])
        visitor.deal(deal=1, cells=7)  # in play, with a move to undo and one to redo
        visitor.play("1e 2f")
        visitor.do("undo")
    win_daily(site, account, NOW)
    guest.deal(daily=NOW.date().isoformat())
    site.shell(VOID.format(game=account.play_reference(WINS[4])["id"]))


def play_contests(site, guest, account):
    race = contests.race(guest, account)
    account.do("resign")
    account.play_reference(WINS[2])
    challenge = contests.challenge(account, guest)
    for visitor in (guest, account):
        contests.climb(visitor)
        contests.try_puzzles(site, visitor)
    rated = contests.rated_race(account)
    night = contests.night(guest, rounds_won=1)
    tournament = contests.tournament(account, guest, NOW + timedelta(days=7))
    return [race, challenge, rated, night, tournament]


def make_tokens(site, account):
    """One that plays, and a bot's that only reads. Returns whom each acts as."""
    bot = RemoteVisitor(site)
    sign_up(bot, "test-bot")
    bot.submit("/accounts/bot/", password=PASSWORD)
    assert bot.get("/api/me").json()["bot"]
    secrets = make_token(account), make_token(bot, access="read")
    return {each: account.get("/api/me", headers=bearer(each)).json() for each in secrets}


def seen_by(visitor, routes, pages):
    """`pages` gives some words that each must show."""
    export = visitor.get("/history/export.json").json()
    games = [f"/api/games/{game['id']}" for game in export["games"]]
    paths = ["/api/stats", "/api/preferences", "/api/ladder", "/api/coach", *routes, *games]
    pages = {**pages, "/history?only=starred": "A test note"}
    answers = {path: visitor.get(path).json() for path in paths}
    for game in (answers[path]["game"] for path in games):
        if not game["final"]:
            del game["clock_ms"], game["clock_running"]
    export["games"] = [{"id": game["id"], "events": game["events"]} for game in export["games"]]
    answers["/history/export.json"] = export
    # The rest of a profile changes as its races reach their time limits.
    answers[PROFILE] = {"wins": visitor.get(PROFILE).json()["wins"]}
    return {"session": visitor.client.cookies["sessionid"], "answers": answers, "pages": pages}


if __name__ == "__main__":
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder = Path(__file__).parent / version
    folder.mkdir()
    with Site(program=program_at(EARLIER.isoformat()), DATABASE_URL="", REDIS_URL="") as site:
        visitors = RemoteVisitor(site), RemoteVisitor(site)
        routes = play_earlier(site, *visitors)
        site.stop()
        site.program = program_at(NOW.isoformat())
        play_now(site.start(), *visitors)
        routes += play_contests(site, *visitors)
        club = contests.found_club(site, visitors[1], sign_up, NOW + timedelta(days=2))
        tokens = make_tokens(site, visitors[1])
        waiting = browser.left_waiting(site, NOW + timedelta(minutes=30))
        for visitor in visitors:
            contests.do_drills(visitor)
        pages = dict.fromkeys(("/ladder", "/daily/standings"), "/players/test-account")
        pages |= {"/players/test-José": "Test site", "/": "A test of announcing."}
        guest = seen_by(visitors[0], routes, pages | {"/about": "A test of hosting."})
        pages = {f"{club}/settings": "test-José", club: "A test of pinning."}
        account = seen_by(visitors[1], routes, pages | {"/tournaments": "Test weekly"})
        seen = {"at": (NOW + timedelta(hours=1)).isoformat(), "guest": guest, "account": account}
        (folder / "seen.json").write_text(json.dumps(seen | {"tokens": tokens}) + "\n")
        (folder / "browser.json").write_text(json.dumps(waiting) + "\n")
        site.run("backup", site.folder / "backup")
        (folder / "site.sqlite3.gz").write_bytes(
            gzip.compress((site.folder / "backup").read_bytes())
        )
