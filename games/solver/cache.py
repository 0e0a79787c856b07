"""Where compiled code is kept between runs. Nothing here loads Numba."""

import contextlib
import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

_KERNEL = Path(__file__).parent / "kernel"
_CPU_SETTINGS = ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")


@cache
def cache_folder() -> Path:
    """A writable folder that belongs to this exact code, so that it never serves stale code."""
    name = f"solver-{_fingerprint()}"
    for parent in _places():
        with contextlib.suppress(OSError):
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
            return parent / name
    return Path(tempfile.mkdtemp(prefix="eightoff-"))


def is_compiled() -> bool:
    """True when the solver can be loaded without compiling anything."""
    try:
        names = _manifest().read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return False
    return bool(names) and all((cache_folder() / name).is_file() for name in names)


def mark_compiled() -> None:
    folder = cache_folder()
    names = [str(path.relative_to(folder)) for path in folder.glob("*/*.nb[ic]")]
    with contextlib.suppress(OSError):
        _manifest().write_text("\n".join(names), encoding="utf-8")


def discard(function: str) -> None:
    for path in cache_folder().glob(f"*/*.{function}-*"):
        with contextlib.suppress(OSError):
            path.unlink()


@cache
def _manifest_name() -> str:
    from llvmlite import binding

    facts = [binding.get_process_triple(), binding.get_host_cpu_name()]
    with contextlib.suppress(RuntimeError):  # as Numba does, where LLVM cannot tell
        facts.append(binding.get_host_cpu_features().flatten())
    facts += [os.environ.get(name, "") for name in _CPU_SETTINGS]
    return f"complete-{_digest(facts)}.txt"


def _manifest() -> Path:
    """Numba keeps each processor's code side by side, so each has its own word that it is whole."""
    return cache_folder() / _manifest_name()


def _places() -> Iterator[Path]:
    yield Path(os.environ.get("EIGHTOFF_CACHE_DIR") or platformdirs.user_cache_dir("eightoff"))
    if data := os.environ.get("EIGHTOFF_DATA_DIR"):
        yield Path(data) / "cache"
    if private := _private_temporary_folder():
        yield private


def _private_temporary_folder() -> Path | None:
    """The same for all of one user's processes. The cache is code, so nobody else may write it."""
    if not hasattr(os, "getuid"):
        return None
    folder = Path(tempfile.gettempdir()) / f"eightoff-{os.getuid()}"
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        if status.st_uid == os.getuid() and not status.st_mode & 0o077:
            return folder
    return None


def _fingerprint() -> str:
    # Numba notices a change only in the file that defines a function, not in what that calls.
    facts = [sys.version, version("numba"), os.environ.get("NUMBA_BOUNDSCHECK", "")]
    for source in sorted(_KERNEL.glob("*.py")):
        facts += [source.name, source.read_text(encoding="utf-8")]
    return _digest(facts)


def _digest(facts: list[str]) -> str:
    return hashlib.sha256("\0".join(facts).encode(errors="replace")).hexdigest()[:16]
