"""Doing something to a request at each of its database statements in turn."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from django.db import OperationalError, connection


class Point:
    """The place of one statement in a request. A request that is shorter never reaches it."""

    def __init__(self, number):
        self._left = number

    @contextmanager
    def cut(self):
        """From here on nothing more is stored, as when the server or its database dies."""

        def wrapper(execute, sql, *rest):
            # To fail at a read would leave the same rows as to fail at the next write.
            is_write = sql.startswith(("INSERT", "UPDATE", "DELETE"))
            if (self.is_reached and "SAVEPOINT" not in sql) or (is_write and self._is_here()):
                raise OperationalError("The database is gone.")
            return execute(sql, *rest)

        with _before_each_statement(wrapper):
            yield

    @contextmanager
    def overtaken_by(self, request):
        """Another tab's request runs here, as far as the locks that are held let it.

        Yields a list, which has that request's answer once the block has ended.
        """
        running, answers = [], []

        def in_its_own_thread():
            try:
                return request()
            finally:
                connection.close()

        def wrapper(execute, sql, *rest):
            # SQLite has one writer, so nothing can happen in the middle of a transaction.
            is_shut = connection.vendor == "sqlite" and connection.in_atomic_block
            if not is_shut and "SAVEPOINT" not in sql and self._is_here():
                running.append(pool.submit(in_its_own_thread))
                wait(running, 0.05 if connection.in_atomic_block else None)
            return execute(sql, *rest)

        with ThreadPoolExecutor(1) as pool, _before_each_statement(wrapper):
            yield answers
        answers.extend(each.result() for each in running)

    def _is_here(self):
        self._left -= 1
        return self._left == -1

    @property
    def is_reached(self):
        return self._left < 0


@contextmanager
def _before_each_statement(wrapper):
    """Ahead of the site's own wrapper, which takes SQLite's turn to write."""
    connection.execute_wrappers.insert(0, wrapper)
    try:
        yield
    finally:
        connection.execute_wrappers.remove(wrapper)


def every_point():
    """Yields each point with its number, up to the first that lay beyond the request's end."""
    for number in range(1000):
        yield number, (point := Point(number))
        if not point.is_reached:
            assert number > 1, "The request never used the database."
            return
    raise AssertionError("The request does not end.")
