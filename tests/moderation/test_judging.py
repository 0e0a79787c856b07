"""Who may judge which result, and what the record says of it."""

from itertools import repeat

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.models import Action, Game
from games.play.erasing import erase_account
from tests.harness.reference import LOSSES
from tests.moderation.conftest import GAMES, act, resigned

RECORD = "/admin/games/action/"


def test_a_reviewer_cannot_judge_their_own_result(reviewer, staff, win_daily):
    game = win_daily(reviewer, repeat(0.1))
    page = reviewer.get(f"{GAMES}{game.id}/change/").text
    assert "someone else must judge it" in page and "/void/" not in page and "/clear/" not in page
    for action in ("clear", "void"):
        assert "your own result" in act(reviewer, f"games/game/{game.id}/{action}").text
    act(staff, f"games/game/{game.id}/void")
    assert "your own result" in act(reviewer, f"games/game/{game.id}/restore").text
    game.refresh_from_db()
    assert (game.void, game.flag.cleared, Action.objects.get().admin_name) == (True, False, "staff")


def test_only_a_sole_superuser_judges_their_own_and_the_record_says_so(
    staff, owner, django_user_model
):
    own = f"games/game/{resigned(staff).id}"
    act(staff, f"games/game/{resigned(owner).id}/void")
    assert "only superuser" not in staff.get(RECORD).text
    act(staff, f"{own}/void")
    assert "Their own result, as the site’s only superuser" in staff.get(RECORD).text

    second = django_user_model.objects.create_superuser("second")
    assert "your own result" in act(staff, f"{own}/restore").text
    second.is_active = False
    second.save()
    assert act(staff, f"{own}/restore").status_code == 302


def test_a_loss_is_voided_only_once_it_is_final(owner, reviewer):
    game = owner.play_reference(LOSSES[0])
    assert (game["status"], game["final"]) == ("lost", False)
    assert "/void/" not in reviewer.get(f"{GAMES}{game['id']}/change/").text
    assert "can still undo" in act(reviewer, f"games/game/{game['id']}/void").text
    assert not Game.objects.get().void
    owner.do("resign")
    act(reviewer, f"games/game/{game['id']}/void")
    assert Game.objects.get().void


def test_a_void_that_the_release_put_on_an_open_loss_goes_when_the_loss_is_undone(owner):
    owner.play_reference(LOSSES[0])
    Game.objects.update(void=True, void_reason="Too soon.")
    owner.do("undo")
    assert Game.objects.values_list("void", "void_reason").get() == (False, "")


def test_the_record_names_whose_game_it_was_after_they_have_gone(owner, reviewer):
    game = resigned(owner)
    act(reviewer, f"games/game/{game.id}/void")
    assert "owner’s game" in reviewer.get(RECORD).text
    erase_account(game.player.user)
    assert "owner’s game" in reviewer.get(RECORD).text


def migrate(name=None):
    executor = MigrationExecutor(connection)
    targets = [("games", name)] if name else executor.loader.graph.leaf_nodes()
    executor.migrate(targets)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_the_releases_record_gains_names_and_its_undone_voids_are_lifted(owner, guest, staff):
    games = [resigned(owner), resigned(guest)]
    for game in games:
        act(staff, f"games/game/{game.id}/void")
    Game.objects.filter(id=owner.deal(deal=2)["id"]).update(void=True, void_reason="Undone since.")
    stored = list(Action.objects.order_by("id").values())
    try:
        migrate("0002_cover_void_games")
    finally:
        migrate()
    assert list(Action.objects.order_by("id").values()) == stored
    assert [row["player_name"] for row in stored] == ["owner", str(games[1].player)]
    assert set(Game.objects.filter(void=True)) == set(games)
