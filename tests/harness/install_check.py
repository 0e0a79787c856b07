"""Installs the project outside the checkout, from a wheel and from git, and plays on each."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.reference import WINS
from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def files_in(environment):
    packages = next(environment.glob("lib/*/site-packages"))
    found = [*packages.glob("eightoff_site/**/*"), *packages.glob("games/**/*")]
    return {path for path in found if path.suffix != ".pyc" and path.is_file()}


def check(environment, source, data):
    pip = [environment / "bin/pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "eightoff")
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    installed = files_in(environment)
    blank = {"EIGHTOFF_DATA_DIR": str(data), "DATABASE_URL": "", "REDIS_URL": ""}
    with Site(program=[environment / "bin/eightoff"], **blank) as site:
        visitor = RemoteVisitor(site)
        for path in ("/", "/rules", "/daily", "/history", "/solve", "/accounts/login/"):
            page = visitor.get(path).raise_for_status()
            for asset in re.findall(r'"(/static/[^"#]+)', page.text):
                visitor.get(asset).raise_for_status()
        german = visitor.get("/language", headers={"Accept-Language": "de"})
        assert "<h1>Sprache</h1>" in german.text
        assert visitor.deal()["winnable"]
        site.wait_for_solver()
        assert visitor.attempt("hint")["hint"]["verdict"] == "winnable"
        assert visitor.play_reference(WINS[0])["status"] == "won"
        assert (site.data / "eightoff.sqlite3").exists()
    assert files_in(environment) == installed, "Serving wrote into the package."
    print(f"Installed and played from {source}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        run(sys.executable, "-m", "venv", folder / "venv")
        check(folder / "venv", next(folder.glob("*.whl")), folder / "wheel")
        check(folder / "venv", f"git+{ROOT.as_uri()}", folder / "git")
