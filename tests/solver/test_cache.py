"""Each test runs the solver in new processes, as a server's start does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

from games.solver import cache, warm

ROOT = Path(__file__).parents[2]
WARM_WITHOUT_COMPILING = """
from numba.core import event
from games.solver import warm
with event.install_recorder("numba:compile") as compiling:
    warm()
print(len(compiling.buffer) == 0)
"""
IS_COMPILED = "import games.solver; print(games.solver.is_compiled())"
FOLDER = "from games.solver.cache import cache_folder; print(cache_folder())"


def run(code, cwd=ROOT, **environment):
    environment = {**os.environ, **{name: str(value) for name, value in environment.items()}}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=cwd, env=environment, text=True).strip()


@pytest.fixture
def filled(tmp_path):
    warm()
    shutil.copytree(cache.cache_folder(), tmp_path / cache.cache_folder().name)
    return tmp_path


def test_asking_whether_it_is_compiled_loads_nothing_heavy(tmp_path):
    heavy = "; import sys; print({'numba', 'numpy', 'django'} & set(sys.modules))"
    assert run(IS_COMPILED + heavy, EIGHTOFF_CACHE_DIR=tmp_path).split() == ["False", "set()"]


def test_a_filled_cache_is_loaded_and_nothing_is_compiled(filled):
    assert run(IS_COMPILED, EIGHTOFF_CACHE_DIR=filled) == "True"
    assert run(WARM_WITHOUT_COMPILING, EIGHTOFF_CACHE_DIR=filled) == "True"
    assert not list((ROOT / "games").rglob("*.nbi"))


def test_another_copy_of_the_code_shares_the_cache_until_its_kernel_changes(filled):
    copy = filled / "checkout"
    shutil.copytree(ROOT / "games", copy / "games", copy_function=shutil.copy)
    assert run(WARM_WITHOUT_COMPILING, copy, EIGHTOFF_CACHE_DIR=filled) == "True"
    with (copy / "games/solver/kernel/bits.py").open("a") as source:
        source.write("FAR = 254\n")
    assert run(IS_COMPILED, copy, EIGHTOFF_CACHE_DIR=filled) == "False"


def test_a_cache_that_was_moved_to_another_processor_is_not_complete(filled):
    moved = "from llvmlite import binding; binding.get_host_cpu_name = lambda: 'other'; "
    assert run(moved + IS_COMPILED, EIGHTOFF_CACHE_DIR=filled) == "False"
    assert run(IS_COMPILED, EIGHTOFF_CACHE_DIR=filled, NUMBA_CPU_NAME="generic") == "False"


def test_numbas_settings_are_left_as_they_were():
    warm()
    assert str(cache.cache_folder()) != numba.config.CACHE_DIR
    assert "KernelLocator" not in numba.config.CACHE_LOCATOR_CLASSES
    assert numba.config.LOOP_VECTORIZE


def test_a_cache_that_lost_a_file_is_not_complete(filled):
    next(filled.rglob("table.rehash*.nbc")).unlink()
    assert run(IS_COMPILED, EIGHTOFF_CACHE_DIR=filled) == "False"


@pytest.mark.parametrize(("suffix", "left"), [("nbi", b""), ("nbc", b"spoilt")])
def test_a_damaged_cache_is_repaired(filled, suffix, left):
    next(filled.rglob(f"table.rehash*.{suffix}")).write_bytes(left)
    assert run(IS_COMPILED, EIGHTOFF_CACHE_DIR=filled) == "False"
    assert run(WARM_WITHOUT_COMPILING, EIGHTOFF_CACHE_DIR=filled) == "False"
    assert run(WARM_WITHOUT_COMPILING, EIGHTOFF_CACHE_DIR=filled) == "True"


def test_bounds_checking_has_a_cache_of_its_own(tmp_path):
    folders = {run(FOLDER, EIGHTOFF_CACHE_DIR=tmp_path, NUMBA_BOUNDSCHECK=on) for on in (0, 1)}
    assert len(folders) == 2


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["solve", "1"]])
def test_an_unwritable_cache_stops_a_command_with_a_hint(tmp_path, command):
    (tmp_path / "a file").touch()
    settings = {
        "DJANGO_SETTINGS_MODULE": "eightoff_site.settings",
        "EIGHTOFF_DATA_DIR": str(tmp_path),
        "EIGHTOFF_CACHE_DIR": str(tmp_path / "a file"),
    }
    program = [sys.executable, ROOT / "manage.py", *command]
    done = subprocess.run(program, env=os.environ | settings, capture_output=True, text=True)
    assert (done.returncode, "Set EIGHTOFF_CACHE_DIR" in done.stderr) == (1, True)
    assert "Traceback" not in done.stderr
