import asyncio

from games.daily import socket as leaderboard


def test_a_burst_of_wins_is_one_message_to_each_page_and_pages_take_turns(monkeypatch):
    log = []

    async def pause(seconds):
        log.append(seconds)
        await pass_time(0)

    async def burst():
        for name in ("first", "gone", "second"):
            socket = leaderboard.LeaderboardSocket()
            socket._tasks, socket._greeted, socket._refreshing = tasks, True, False
            socket._open = name != "gone"
            socket.base_send = lambda event, name=name: pass_time(0, log.append(name))
            for _ in range(100):
                socket.nudged()
        await asyncio.gather(*tasks)

    tasks, pass_time = set(), asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", pause)
    monkeypatch.setattr(leaderboard, "_turn", asyncio.Lock())
    asyncio.run(burst())
    turn = leaderboard.TURN_SECONDS
    assert [each for each in log if each != leaderboard.REST_SECONDS] == [
        *("first", turn),
        *("second", turn),
    ]
