"""How computers play, apart from any race. tests.benchmarks.computers measures their strength."""

from functools import cache
from itertools import pairwise
from statistics import median

import pytest
from django.utils import timezone

from games import solver
from games.engine import STANDARD, Move, Rules, deal, pack, unpack
from games.models import Deal, Event
from games.play import reserve
from games.play.apply import Step, apply_command, fresh_game
from games.play.messages import Command
from games.play.simple_player import appeal
from games.races.computers.levels import LEVELS
from games.races.computers.playing import play
from games.races.computers.script import RESIGN, UNDO, Script, standing_moves

MEDIUM = sorted(reserve.numbers(STANDARD, "medium"))[:8]


@cache
def best(number, rules=STANDARD):
    return solver.shortest(deal(number, rules))


@cache
def script_of(number, level, rules=STANDARD):
    return play(deal(number, rules), best(number, rules).line, level, f"{number} {level.number}")


def replayed(start, script):
    """The game that the site would store, had a person sent these steps as commands."""
    now, steps = timezone.now(), {}
    game = fresh_game(Deal(board=pack(start), any_card=start.any_card), now)
    for step in script.steps[1:]:
        is_move = step.do not in (UNDO, RESIGN)
        command = Command(None, None, *(("move", Move.parse(step.do)) if is_move else (step.do,)))
        entry = apply_command(game, command, now, lambda _game, cursor: steps[cursor])
        if entry.do in Event.STEPS:
            steps[entry.cursor] = Step(entry.board, entry.moves)
        assert (game.board, game.moves) == (step.board, step.moves)
    return game


@pytest.mark.parametrize("rules", [STANDARD, Rules(4, False), Rules(5, True)])
def test_the_site_would_accept_every_step_under_any_rules(rules):
    number = min(reserve.numbers(rules, "hard"))
    for level in LEVELS.values():
        script = script_of(number, level, rules)
        game = replayed(deal(number, rules), script)
        assert (game.final, game.status) == (True, "won" if script.wins else "lost")
        assert len(standing_moves(script.steps)) == game.cursor
        assert all(now.at_ms < then.at_ms for now, then in pairwise(script.steps))


def test_one_seed_gives_one_game_and_another_gives_another():
    games = [play(deal(MEDIUM[0]), best(MEDIUM[0]).line, LEVELS[2], seed) for seed in "aab"]
    assert games[0] == games[1] == Script.parse(str(games[0])) != games[2]


def test_a_low_level_is_slow_wastes_moves_and_undoes_and_the_top_level_plays_near_par():
    def medians(level):
        scripts = [(script_of(number, level), best(number).moves) for number in MEDIUM]
        wins = [(script.steps, par) for script, par in scripts if script.wins]
        return (
            median(steps[-1].at_ms / 60_000 for steps, _par in wins),
            median(steps[-1].moves - par for steps, par in wins),
            median(sum(step.do == UNDO for step in steps) for steps, _par in wins),
        )

    minutes, waste, undos = medians(LEVELS[1])
    assert minutes > 5 and waste >= 6 and undos >= 1
    minutes, waste, undos = medians(LEVELS[5])
    assert minutes < 2 and waste <= 1


def test_it_takes_longer_to_see_a_mistake_than_to_go_on_undoing_it():
    pauses = {False: [], True: []}
    for number in MEDIUM:
        for now, then in pairwise(script_of(number, LEVELS[1]).steps):
            if then.do == UNDO:
                pauses[now.do == UNDO].append(then.at_ms - now.at_ms)
    assert median(pauses[False]) > 4 * median(pauses[True])


def test_it_pauses_before_a_move_that_is_hard_to_see_and_hurries_through_an_obvious_one():
    ratios = []
    for number in MEDIUM:
        pauses = []
        for now, then in pairwise(script_of(number, LEVELS[3]).steps[1:]):
            if then.do != UNDO:
                position = unpack(now.board)
                led_to = [position.play(move).autoplay()[0] for move in position.legal_moves()]
                looks_best = appeal(unpack(then.board)) == max(map(appeal, led_to))
                pauses.append((looks_best, then.at_ms - now.at_ms))
        hard, easy = (median(ms for best, ms in pauses if best == each) for each in (False, True))
        ratios.append(hard / easy)
    assert median(ratios) > 1.3


def test_one_that_gives_up_resigns_with_some_cards_home():
    script = script_of(MEDIUM[0], LEVELS[1]._replace(gives_up=1))
    game = replayed(deal(MEDIUM[0]), script)
    assert game.ending == "resigned" and 0 < game.position.cards_home < 52
