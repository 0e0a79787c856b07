"""What a game of a puzzle carries with it, so that a move needs no query and no search."""

from __future__ import annotations

from typing import NamedTuple

from games.models import Game, Puzzle
from games.puzzles import wins

PUZZLE = "puzzle"  # the kind of game


class Terms(NamedTuple):
    puzzle: str
    rating: int  # the puzzle's, when the game was dealt
    marks: list[str]  # of every position on a shortest win

    @staticmethod
    def for_puzzle(puzzle: Puzzle) -> Terms:
        return Terms(puzzle.id, round(puzzle.rating), wins.marks_of(puzzle.start, puzzle.wins))

    @staticmethod
    def of(game: Game) -> Terms:
        puzzle, rating, *marks = (game.terms or "").split()
        return Terms(puzzle, int(rating), marks)

    def __str__(self) -> str:
        return " ".join([self.puzzle, str(self.rating), *self.marks])
