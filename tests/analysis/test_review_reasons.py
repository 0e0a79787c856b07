from games.engine import Move, deal, parse_line
from games.models.review import Review
from tests.analysis.conftest import lose, review
from tests.harness.reference import LOSSES

LOSS = LOSSES[1]


def test_each_better_move_has_a_reason_about_a_card_that_is_not_yet_home(owner):
    mistakes = review(owner, lose(owner, LOSS))["mistakes"]

    assert mistakes[-1]["reason"] == {"effect": "digs", "card": "4H", "goal": "4H"}
    for mistake in mistakes:
        line = parse_line(LOSS["moves"])[: mistake["place"] - 1]
        position = deal(2).play_line([*line, *map(Move.parse, mistake["better"])])
        left = [*position.cells, *(card for column in position.columns for card in column)]
        assert mistake["reason"]["goal"] in map(str, left)


def test_a_review_stored_without_reasons_is_given_them_and_otherwise_kept(owner):
    game_id = lose(owner, LOSS)
    whole, row = review(owner, game_id), Review.objects.get()
    found = Review.objects.get().findings
    del row.findings["continuation_reason"]
    for mistake in row.findings["mistakes"]:
        del mistake["reason"]
    row.save()

    assert review(owner, game_id) == whole
    assert Review.objects.get().findings == found


def test_an_imported_game_has_reasons_too(guest):
    found = guest.post("/api/review", {"deal": 1, "moves": "5e"}).json()

    assert found["mistakes"][0]["reason"]["goal"]
    assert found["continuation_reason"]["goal"]
