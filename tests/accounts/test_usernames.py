"""Names in any script, and names that only look like another."""

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from eightoff_site.accounts.adapter import AccountAdapter
from eightoff_site.accounts.models import User
from tests.accounts.forms import log_in, name_of, sign_up
from tests.harness.visitors import PASSWORD, Visitor
from tests.moderation.conftest import act, listed

ALIKE = "That looks too much like another player’s username."
TAKEN = "That username is taken."


@pytest.mark.parametrize(
    ("typed", "stored", "at_login"),
    [
        ("Jose\u0301", "José", "JOSÉ"),
        ("Straße", "Straße", "STRASSE"),
        ("Οδυσσέας", "Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Мария_7", "Мария_7", "мария_7"),
        ("İpek", "İpek", "ipek"),
        ("ｋｅｎ", "ken", "Ｋｅｎ"),
        *((name, name, name) for name in ("山田たろう", "민준", "हिन्दी", "محمد1", "น้อง")),
    ],
)
def test_a_name_in_any_script_is_normalised_and_logs_in_in_any_case(guest, typed, stored, at_login):
    sign_up(guest, typed)
    phone = Visitor()
    log_in(phone, at_login)
    assert name_of(guest) == name_of(phone) == stored


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Émile", "éMILE", TAKEN),
        ("owner", "ｏwner", TAKEN),
        ("paco", "расо", ALIKE),  # all Cyrillic
        ("admin", "АDMIN", ALIKE),  # one Cyrillic letter
        ("HOME", "НОМЕ", ALIKE),
        ("José", "Jоsé", ALIKE),
        ("Ian", "lan", ALIKE),
        ("bob", "B0B", ALIKE),
        ("martin", "rnartin", ALIKE),
    ],
)
def test_a_name_that_looks_like_anothers_is_refused(guest, first, second, reason):
    User.objects.create_user(first)
    assert sign_up(guest, second).context["form"].errors == {"username": [reason]}


def test_names_that_a_reader_can_tell_apart_are_both_free(db):
    for name in "Jose", "José", "mia", "mla", "Нина", "Nina":
        assert sign_up(Visitor(), name).status_code == 302


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("second", ["ZOË", "Zоë"])
def test_the_database_refuses_the_second_of_two_at_once(monkeypatch, second):
    User.objects.create_user("Zoë")
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name: name)
    assert TAKEN in sign_up(Visitor(), second).text
    assert User.objects.count() == 1


def test_a_superuser_cannot_be_made_under_a_look_alike(owner):
    with pytest.raises(CommandError, match="looks too much like"):
        call_command("createsuperuser", username="оwner", email="a@b.org", interactive=False)


def test_the_admin_finds_and_renames_in_any_script_and_exports_keep_the_name(guest, staff):
    sign_up(guest, "Мария")
    player = User.objects.named("мария").get().player
    assert listed(staff, "/admin/games/player/", q="МАРИ") == [player]
    rename = f"games/player/{player.pk}/rename"
    assert ALIKE in act(staff, rename, name="stаff").text
    act(staff, rename, name="Zoe\u0308")
    assert log_in(Visitor(), "ZOË").status_code == 302
    assert sign_up(Visitor(), "Мария").status_code == 302
    export = guest.get("/history/export.json?account=Zo%C3%AB")
    assert export["Content-Disposition"].isascii()
    assert "Zoë" in b"".join(export.streaming_content).decode()


@pytest.mark.django_db(transaction=True)
def test_older_accounts_that_look_alike_keep_working():
    before = MigrationExecutor(connection).migrate([("accounts", "0001_initial")])
    for name in "Ian", "lan", "Gast":
        before.apps.get_model("accounts", "User").objects.create(username=name)
    call_command("migrate", "accounts", verbosity=0)
    for account in User.objects.all():
        account.set_password(PASSWORD)
        account.full_clean()
        account.save()
        visitor = Visitor()
        log_in(visitor, account.username.upper())
        assert name_of(visitor) == account.username
    User.objects.named("Ian").delete()
    assert ALIKE in sign_up(Visitor(), "1an").text
