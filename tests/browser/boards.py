"""Boards for the browser tests, as Freecell Solver text."""

# Column 1 holds 18 cards, the most that play can reach. One cell is free.
LONGEST_COLUMN = """Foundations: H-0 C-0 D-0 S-0
Freecells: 9C 3D 6H TD JC 4H 7C -
: AS 5D AH 8C 2D AC KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
: AD KD QD
: 2H KC 9H 8H
: 2C 6D TH 5C
: 3H 7D JH 4C
: 3C 8D QH TC
: 4D 9D KH 6C
: 5H JD 7H QC
"""

# Two cells are free, so the four spades cannot move to 9S and the three hearts can move to 8H.
RUNS = """Foundations: H-3 C-9 D-9 S-3
Freecells: TC JC QC TD JD QD - -
: 4H KD 8S 7S 6S 5S
: 4S 9S
: KS 7H 6H 5H
: TS 8H
: 9H JS KH
: TH QS
: JH KC QH
:
"""

# Every column runs downwards, so sending cards home wins.
ONLY_SENDING_HOME = """Foundations: H-9 C-9 D-9 S-9
Freecells: - - - - - - - -
: KS QS JS TS
: KH QH JH TH
: KC QC JC TC
: KD QD JD TD
:
:
:
:
"""

# Lifting KS wins, once autoplay has sent the rest home.
ONE_MOVE_TO_WIN = """Foundations: H-K C-K D-K S-8
Freecells: - - - - - - - -
: QS JS TS 9S KS
:
:
:
:
:
:
:
"""

# Moves with autoplay off. After the first, deal 16 has no legal move; after the second, deal 17
# has only pointless ones.
LOSES_DEAL_16 = "6k ah 5f 6e 5a 8g"
DEAD_ENDS_DEAL_17 = "5k 2e 4f e2 5g 1e 32 8h bh ah 6a 7b 8h 74 78 58 58 7h 56"
