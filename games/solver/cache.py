"""Where compiled code is kept between runs. Nothing here loads Numba."""

import contextlib
import hashlib
import os
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

_KERNEL = Path(__file__).parent / "kernel"
_NUMBA_SETTINGS = ("NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")
# Written after compiling, with a line for each file: its name, and a digest of what it holds.
_MANIFEST = "complete.txt"


class UnusableCache(Exception):
    pass


@cache
def cache_folder() -> Path:
    """The folder for this exact code on this processor, so that it never serves stale code."""
    parent = Path(os.environ.get("EIGHTOFF_CACHE_DIR") or platformdirs.user_cache_dir("eightoff"))
    folder = parent / f"solver-{_fingerprint()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UnusableCache(
            f"Cannot keep the compiled solver in {parent} ({error.strerror}). "
            "Set EIGHTOFF_CACHE_DIR to a folder that you can write to."
        ) from None
    return folder


def is_compiled() -> bool:
    """True when the solver can be loaded without compiling anything."""
    recorded = _recorded()
    return bool(recorded) and recorded.items() <= _present().items()


def mark_compiled() -> None:
    lines = [f"{name} {digest}\n" for name, digest in _present().items()]
    with contextlib.suppress(OSError):  # on a full disk, the next start checks again
        (cache_folder() / _MANIFEST).write_text("".join(lines), encoding="utf-8")


def discard_damaged() -> None:
    """Numba compiles what is missing, but fails on a file that a power cut emptied or spoilt."""
    recorded = _recorded()
    for name, digest in _present().items():
        if digest == _digest(b"") or digest != recorded.get(name, digest):
            (cache_folder() / name).unlink(missing_ok=True)


def _recorded() -> dict[str, str]:
    try:
        words = (cache_folder() / _MANIFEST).read_text(encoding="utf-8", errors="replace").split()
    except FileNotFoundError:
        return {}
    return dict(zip(words[::2], words[1::2], strict=False))


def _present() -> dict[str, str]:
    folder, digests = cache_folder(), {}
    for path in folder.glob("*/*.nb[ic]"):
        with contextlib.suppress(FileNotFoundError):  # another process has just discarded it
            digests[str(path.relative_to(folder))] = _digest(path.read_bytes())
    return digests


def _fingerprint() -> str:
    from llvmlite import binding

    facts = [sys.version, version("numba"), *(os.environ.get(name, "") for name in _NUMBA_SETTINGS)]
    facts += [binding.get_process_triple(), binding.get_host_cpu_name()]
    with contextlib.suppress(RuntimeError):  # as Numba does, where LLVM cannot tell
        facts.append(binding.get_host_cpu_features().flatten())
    # Numba notices a change only in the file that defines a function, not in what that calls.
    for source in sorted(_KERNEL.glob("*.py")):
        facts += [source.name, source.read_text(encoding="utf-8")]
    return _digest("\0".join(facts).encode(errors="replace"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
