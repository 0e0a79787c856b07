"""Opening the sites that the releases stored."""

import gzip
import json
from pathlib import Path

from tests.harness.site import Site
from tests.releases.moment import program_at

RELEASES = sorted(seen.parent for seen in Path(__file__).parent.glob("*/seen.json"))


def seen_in(release):
    return json.loads((release / "seen.json").read_text())


def unpack(release, folder):
    file = folder / "eightoff.sqlite3"
    file.write_bytes(gzip.decompress((release / "site.sqlite3.gz").read_bytes()))
    return file


def site_of(release, folder):
    """Its data, for this version to serve, an hour after it was written."""
    unpack(release, folder)
    settings = {"EIGHTOFF_DATA_DIR": str(folder), "DATABASE_URL": "", "REDIS_URL": ""}
    return Site(program=program_at(seen_in(release)["at"]), **settings)
