"""A model of the whole site. docs/programmer/testing.md says how to run it and add to it."""

import pytest

pytest.register_assert_rewrite("tests.model.playing", "tests.model.stored")
