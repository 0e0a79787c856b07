"""What every answer of the solver must satisfy."""

from games.solver import Budget, Verdict
from tests.harness.reference import FOLDER

# Long enough that no test depends on the machine's speed.
AMPLE = Budget(seconds=600)
# Three long columns, which under any_card leave so many wins that no budget proves the shortest.
HARD_BOARD = "pnHasBWQDSLAyFEowV/OhJYPTevbqUmctlCX/uRdZkINMrGKgifxjz//////--------/0000"
UNWINNABLE = [int(number) for number in (FOLDER / "unwinnable.txt").read_text().split()]
PARS = dict(map(int, line.split()) for line in (FOLDER / "par.txt").read_text().splitlines())


def assert_holds_up(position, solution):
    if solution.verdict == Verdict.WINNABLE:
        assert position.play_line(solution.line).won
        assert solution.moves == sum(not move.goes_home for move in solution.line)
    else:
        assert (solution.line, solution.moves, solution.shortest) == ((), None, False)
