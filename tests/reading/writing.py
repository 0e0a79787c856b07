"""Writing a position or a game in each form that the docs show, by a seeded choice."""

import json
from itertools import zip_longest

from games.engine import CELLS, COLUMNS, RANKS, SUITS, Card, format_board, format_line
from games.engine.board_writer import format_rules
from games.engine.legality import moving_cards

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"]
SHORT_SPELLINGS = [
    str,
    lambda card: str(card).lower(),
    lambda card: str(card).replace("T", "10"),
    lambda card: card.label,
    lambda card: card.label + "\ufe0f",
    lambda card: card.label[-1] + card.label[:-1],
    lambda card: chr(0x1F0A1 + 16 * (3 - card.suit) + card.rank - 1 + (card.rank > 11)),
]
SPELLINGS = [
    *SHORT_SPELLINGS,
    lambda card: f"{RANK_NAMES[card.rank - 1]} of {SUIT_NAMES[card.suit]}",
]
LISTS = [
    *(separator.join for separator in (" ", "\t", ",", ", ", ";", " | ")),
    lambda found: " ".join(f'"{word}"' for word in found),
    lambda found: " ".join(f"[{word}]" for word in found),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
SOLVER_START, SOLVER_STEP = "-=-=-=-=-=-=-=-=-=-=-=-\n", "\n\n====================\n"
SOLVER_END = "This game is solveable.\nTotal number of states checked is 40.\n"


def in_columns(position, chance):
    spell = chance.choice(SPELLINGS)
    join = chance.choice(LISTS + ["".join] * (spell in SHORT_SPELLINGS))
    label = chance.choice([": ", "Column {}: ", "{}. ", "{}: ", "", ""])
    empty = "" if label else chance.choice([":", "-", ""])
    lines = [
        label.format(number) + (join(list(map(spell, column))) or empty)
        for number, column in enumerate(position.columns, 1)
    ]
    while (
        (label or empty)
        and chance.random() < 0.5
        and lines
        and not position.columns[len(lines) - 1]
    ):
        lines.pop()
    return _with_the_other_piles(position, lines, spell, chance)


def in_rows(position, chance):
    spell = chance.choice(SHORT_SPELLINGS[:4])
    write = chance.choice(
        [
            lambda row: " ".join(card or "-" for card in row),
            lambda row: " ".join(card.rjust(3) for card in row).rstrip(),
            lambda row: " ".join(card.ljust(3) for card in row).rstrip(),
        ]
    )
    rows = zip_longest(*position.columns)
    lines = [write([spell(card) if card else "" for card in row]) for row in rows]
    return _with_the_other_piles(position, lines, spell, chance)


def _with_the_other_piles(position, columns, spell, chance):
    homes = []
    for suit, rank in enumerate(position.foundations):
        name = ("0" + RANKS)[rank]
        spellings = [f"{SUITS[suit]}-{name}", f"{SUITS[suit]}:{name}"]
        homes.append(chance.choice([*spellings, spell(Card.of(rank, suit)) if rank else ""]))
    cells = [spell(card) if card else "-" for card in position.cells]
    others = [
        " ".join([chance.choice(["Foundations:", "Home:", "Founds:"]), *homes]),
        " ".join([chance.choice(["Freecells:", "FC:", "Cells:", "Reserve:"]), *cells]),
    ]
    chance.shuffle(others)
    above = chance.choice([2, 2, 1, 0])
    return "".join(f"{line}\n" for line in others[:above] + columns + others[above:])


def in_json(position, chance):
    board = {
        "tableau piles": [list(map(SPELLINGS[2], column)) for column in position.columns],
        "cells": [str(card or "") for card in position.cells],
        "foundations": [
            str(Card.of(rank + 1, suit))
            for suit, top in enumerate(position.foundations)
            for rank in range(top)
        ],
    }
    return json.dumps(board, indent=chance.choice([None, 2])) + "\n"


def drawn(position, chance=None):
    """As Freecell Solver draws it."""

    def row(cards):
        return "".join(f"{SPELLINGS[2](card) if card else '':>3} " for card in cards)

    homes = format_board(position).splitlines()[0].removeprefix("Foundations:")
    first, more = position.cells[:4], position.cells[4:]
    lines = [f"{row(first)}       {homes}", "--- " * 4]
    lines += [row(more), "--- " * len(more)] if more else []
    lines += ["", "", " -- " * 8, *map(row, zip_longest(*position.columns)), ""]
    return "\n".join(lines) + "\n"


def parseable(position, chance=None):
    return "".join(format_board(position).splitlines(keepends=True)[:10])


BOARDS = [parseable, in_columns, in_columns, in_columns, in_rows, in_json, drawn]


def rules_of(position):
    return f"# Rules: {format_rules(position)}\n"


def listed(line, chance):
    """A list of moves as a person types it, or as this site copies it."""
    moves = [chance.choice([str, str, lambda move: str(move).upper()])(move) for move in line]
    size = chance.choice([1, 1, 2, 10])
    lead = chance.choice(["", "", "# ", "Moves: ", "{}. ", "{}: ", "{} ", "{}) "])
    join = chance.choice([" ", ", "]).join
    if lead == "Moves: ":
        return f"{lead}{join(moves)}\n"
    firsts = range(0, len(moves), size)
    return "".join(f"{lead.format(n + 1)}{join(moves[n : n + size])}\n" for n in firsts)


def as_a_solution(start, line, chance):
    """With Freecell Solver's boards, its moves, or both."""
    draw = chance.choice([drawn, parseable, None])
    say = chance.choice([_sentence, lambda _before, move: f"Move: {move}"] + [None] * bool(draw))
    if not draw and chance.random() < 0.5:
        return f"{parseable(start)}{SOLVER_START}\n{format_line(line)}\n\n{SOLVER_END}"
    steps = [f"{SOLVER_START}\n{draw(start)}" if draw else parseable(start) + SOLVER_START]
    position = start
    for move in line:
        before, position = position, position.play(move)
        steps.append(f"\n{say(before, move) if say else ''}\n\n{draw(position) if draw else ''}")
    return "".join(step + SOLVER_STEP for step in steps) + SOLVER_END


def _sentence(position, move):
    def name(pile):
        if pile in COLUMNS:
            return f"stack {COLUMNS.index(pile)}"
        return f"freecell {CELLS.index(pile)}" if pile in CELLS else "the foundations"

    count = len(moving_cards(position, move))
    cards = f"{count} cards" if count > 1 else "a card"
    return f"Move {cards} from {name(move.source)} to {name(move.target)}"


def saved(text, chance):
    """With the title, fence, colours, line ends and encoding that a file may have."""
    if chance.random() < 0.2:
        text = f"```text\n{text}```\n"
    if chance.random() < 0.2:
        text = "".join(f"\x1b[31m{line}\x1b[0m\n" for line in text.splitlines())
    text = chance.choice(["", "", "Tuesday at the club\n", "# a good one\n"]) + text
    return text.replace("\n", chance.choice(["\n", "\r\n"])).encode(chance.choice(ENCODINGS))
