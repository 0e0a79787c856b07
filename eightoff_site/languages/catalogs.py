"""Compiling the translations. The site does it as it starts, so a host needs no gettext tools."""

import hashlib
from pathlib import Path

import polib

SOURCES = Path(__file__).resolve().parent.parent / "locale"


def compile_into(folder: Path, sources: Path = SOURCES) -> None:
    """Write each .po file's .mo under the folder, unless they are there already."""
    files = sorted(sources.glob("*/LC_MESSAGES/*.po"))
    fingerprint = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    stamp = folder / ".sources"
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    for file in files:
        compiled = folder / file.relative_to(sources).with_suffix(".mo")
        compiled.parent.mkdir(parents=True, exist_ok=True)
        polib.pofile(file).save_as_mofile(str(compiled))
    stamp.write_text(fingerprint)
