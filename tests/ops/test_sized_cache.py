from datetime import timedelta

from django.core.cache import caches


def test_the_solvers_answers_make_way_by_size_and_the_least_used_goes_first():
    answers, megabyte = caches["hints"], bytes(2**20)
    for number in range(40):
        answers.set(f"review:{number}", megabyte)
        assert answers.get("review:0") == megabyte
    kept = [number for number in range(40) if answers.get(f"review:{number}")]
    assert kept == [0, *range(26, 40)]


def test_an_answer_is_kept_for_an_hour(time_machine):
    time_machine.move_to("2027-03-10", tick=False)
    caches["hints"].set("win", {"line": "1e"})
    time_machine.shift(timedelta(minutes=59))
    assert caches["hints"].get("win") == {"line": "1e"}
    time_machine.shift(timedelta(minutes=1))
    assert caches["hints"].get("win") is None
