"""The files in deploy/ agree with the settings and with each other."""

import re

from tests.harness.site import ROOT


def found(pattern, *files):
    text = "".join((ROOT / file).read_text() for file in files)
    return set(re.findall(pattern, text, re.MULTILINE))


DOCUMENTED = found(r"^\| `([A-Z_]+)` \|", "docs/host/hosting.md")


def test_every_setting_is_documented():
    sources = [*ROOT.glob("eightoff_site/**/*.py"), "games/solver/cache.py"]
    assert found(r'"(EIGHTOFF_[A-Z_]+|[A-Z]+_URL)"', *sources) == DOCUMENTED


def test_compose_passes_on_every_setting():
    passed = found(r"^ +([A-Z_]+): ", "deploy/compose.yaml")
    in_the_image = found(r"([A-Z_]+)=", "deploy/Dockerfile")
    assert DOCUMENTED - passed - in_the_image == set()


def test_commands_run_with_the_services_user_folders_and_settings():
    setting = r"(?:^|=)((?:User|Environment|StateDirectory|CacheDirectory)\w*=\S+)"
    service = found(setting, "deploy/eightoff.service")
    assert "EnvironmentFile=-/etc/eightoff.env" in service
    assert found(setting, "deploy/eightoff-manage") == service
