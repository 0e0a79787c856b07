import logging

import pytest

from eightoff_site.ops.logs import OnceAMinute, PlainFormatter


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("GET /accounts/password/reset/key/1-abc/", "GET /accounts/password/reset/key/***/"),
        ("Forbidden: /accounts/invitation/0a1b", "Forbidden: /accounts/invitation/***"),
        ("Service Unavailable: /clubs/join/a-B_1", "Service Unavailable: /clubs/join/***"),
        ("/accounts/login/?next=%2Fclubs%2Fjoin%2Fa-B_1 is", "next=%2Fclubs%2Fjoin%2F*** is"),
        ("Error: /api/races/AbCd-fGh_jK1/join", "Error: /api/races/***/join"),
        ("Error: /challenges/AbCd-fGh_jK1mNoP", "Error: /challenges/***"),
        ('File "/games/races/a_long_module.py"', 'File "/games/races/a_long_module.py"'),
        ("cannot reach redis://:hunter2@cache:6379", "cannot reach redis://:***@cache:6379"),
        ("serving http://127.0.0.1:8000/", "serving http://127.0.0.1:8000/"),
    ],
)
def test_a_log_line_holds_no_secret(message, logged):
    assert PlainFormatter().format(logging.makeLogRecord({"msg": message})).endswith(logged)


def test_a_message_that_repeats_is_logged_once():
    seldom = OnceAMinute()
    records = [logging.makeLogRecord({"msg": text}) for text in ("away", "away", "other")]
    assert [seldom.filter(record) for record in records] == [True, False, True]
