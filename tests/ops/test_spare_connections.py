"""A server's requests hand their SQLite connections on."""

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from eightoff_site import environment
from eightoff_site.ops.sqlite import base


@pytest.fixture
def connect(tmp_path, monkeypatch, django_db_blocker):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(base, "_spares", [])
    monkeypatch.setattr(base, "_most_spares", 1)

    def connect():
        wrapper = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
        wrapper.connect()
        return wrapper, wrapper.connection

    with django_db_blocker.unblock():
        yield connect


def test_a_closed_connection_serves_the_next_request_and_no_other(connect):
    first, used = connect()
    first.close()
    assert connect()[1] is used
    assert connect()[1] is not used


def test_one_that_failed_or_is_in_a_transaction_is_not_used_again(connect):
    failed, used = connect()
    with pytest.raises(OperationalError):
        failed.cursor().execute("SELECT * FROM nowhere")
    failed.close()
    writing, next_used = connect()
    assert next_used is not used
    writing.cursor().execute("BEGIN IMMEDIATE")
    writing.close()
    assert connect()[1] is not next_used
