"""The guided deals. tests/lessons/test_deals.py holds each claim to the solver."""

from django.utils.translation import gettext_lazy as _

from games.lessons.guided_deal import GuidedDeal, Stage, Temptation

_PAYS_NOTHING = _("That ace is nearer, but no card follows it home, so the cells stay full.")
_NEEDS_NO_COLUMN = _("That king can wait in its cell, and go home from there.")

FIRST_DIG = GuidedDeal(
    slug="first-dig",
    title=_("Plan the first dig"),
    number=15750,
    stages=[
        Stage(
            "3e 3f 3g 3k",
            _(
                "A♥ and A♦ lie under two cards, and A♠ under four. "
                "But 2♠, 3♠ and 4♠ will follow A♠ home."
            ),
            [Temptation("4e", 2, _PAYS_NOTHING), Temptation("2e", 4, _PAYS_NOTHING)],
        ),
        Stage(
            "4b 4d",
            _("That dig took four cells and gave three back. Now you can afford two for A♥."),
        ),
        Stage(
            "74 72",
            _("One cell is left, and two cards cover 2♥. This dig needs no cell at all."),
            [Temptation("7f", 1, _("8♣ has a place on 9♣."))],
        ),
        Stage("1f 17"),
        Stage("d1 8d"),
        Stage("84"),
        Stage("53v2"),
    ],
    moral=_("Choose a dig by what it leaves in the cells, and not by its depth alone."),
)

EMPTY_COLUMN = GuidedDeal(
    slug="empty-column",
    title=_("Know when to empty a column"),
    number=2456,
    stages=[
        Stage("2e", _("Start where one cell sends six spades home.")),
        Stage("6c 6d"),
        Stage("4f 4g 4k"),
        Stage(
            "7a 7k",
            _("Parking 4♥ would empty a column, but no king covers the card that you need."),
            [Temptation("4a", 3, _("That spends a cell on a column that only a king can use."))],
        ),
        Stage(
            "64 56",
            _("Now K♠ covers 5♣, and the cells are full. This is the time to empty a column."),
        ),
        Stage(
            "7k",
            _("Another column is empty, and two kings wait in cells. Must one of them move?"),
            [Temptation("d2", 1, _NEEDS_NO_COLUMN), Temptation("f2", 1, _NEEDS_NO_COLUMN)],
        ),
        Stage("8d 86"),
    ],
    moral=_("Empty a column when a king is in your way."),
)

TEMPTING_BUILDS = GuidedDeal(
    slug="tempting-builds",
    title=_("Tell a good build from a trap"),
    number=612,
    stages=[
        Stage("1e 1f 1g", _("A♣ costs three cells, and 2♣ follows it home.")),
        Stage(
            "4k",
            _("7♦ fits on 8♦, and that costs no cell. But see what lies under 8♦."),
            [Temptation("54", 6, _("That build buries 3♣, the next club to go home."))],
        ),
        Stage(
            "23 73 71",
            _("The cells are full, and you have three builds. Two of them are traps."),
            [
                Temptation("72", 4, _("With no free cell, Q♣ and J♣ cannot move on together.")),
                Temptation("48", 4, _("That build uncovers only 7♥, which cannot go home yet.")),
            ],
        ),
        Stage(
            "a2 6a 67 64",
            _("A good build frees a cell, or a card that you need. Free a cell first."),
        ),
        Stage("6b"),
        Stage("b7 k7 36v3"),
        Stage("8b 8k"),
    ],
    moral=_("Before you build, ask what it frees and what it buries."),
)

DEALS = (FIRST_DIG, EMPTY_COLUMN, TEMPTING_BUILDS)
