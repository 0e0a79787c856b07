"""The lessons. A player's progress is stored by place in COURSE, so add new ones at its end."""

from django.utils.translation import gettext_lazy as _

from games.lessons.deals import DEALS
from games.lessons.guided_deal import GuidedDeal
from games.lessons.lesson import Lesson, Trap

LESSONS = (
    Lesson(
        slug="foundations",
        title=_("Send the cards home"),
        task=_(
            "Each suit goes home to its gold foundation in order, from ace to king. "
            "Only spades are left. Tap or drag A♠, then 2♠, then 3♠."
        ),
        moral=_("All 52 cards home is a win. From now on, a card that can go home goes by itself."),
        columns={3: "KS QS 3S", 4: "JS TS 9S AS", 5: "8S 7S 6S", 6: "5S 4S 2S"},
        by_hand=3,
        trap=Trap("3S", "h", _("Start with the lowest card.")),
    ),
    Lesson(
        slug="cells",
        title=_("Park cards in the cells"),
        task=_(
            "Hearts need 9♥ next, but two cards cover it. Each of the eight cells in the "
            "dark tray holds any one card. Park J♥ and Q♠ there."
        ),
        moral=_("A parked card waits in its cell until it can go home, or back to a column."),
        columns={3: "KH QH TH", 5: "TS 9H QS JH", 6: "KS JS"},
        trap=Trap("9H", "h", _("Move the cards that lie on it first.")),
    ),
    Lesson(
        slug="building",
        title=_("Build down in suit"),
        task=_(
            "The cells are full. A card can also go on the next higher card of its own suit. "
            "Find places for 9♥ and 9♣."
        ),
        moral=_("Building costs no cell, so look for it before you park a card."),
        cells="QS JS QH JH QC JC QD JD",
        columns={1: "KS TS", 2: "KD TD", 4: "9D 9S 8H 8C 9C 9H", 6: "KC TC", 7: "KH TH"},
        trap=Trap("9H", "1", _("Red on black works in Klondike and FreeCell, but not here.")),
        offers_deck=True,
    ),
    Lesson(
        slug="kings",
        title=_("Make room for a king"),
        task=_(
            "K♥ is in the way, and there is no higher card to build it on. Only a king may "
            "fill an empty column. Empty one, and move K♥ there."
        ),
        moral=_("An empty column is no spare cell. It helps only when a king needs to move."),
        cells="QS JS QH JH QC JC QD JD",
        columns={
            1: "KS TS",
            2: "KC TC",
            3: "KD TD",
            4: "8D 8S 8C 9H KH",
            5: "TH",
            6: "9D",
            7: "9C",
            8: "9S",
        },
        trap=Trap("TH", "6", _("K♥ is the card to move."), after="63"),
    ),
    Lesson(
        slug="runs",
        title=_("Move a run"),
        task=_(
            "Cards in order in one suit are a run, and move together. "
            "Take 10♠, with the cards on it, to J♠. Win in one move."
        ),
        moral=_("A run counts as one move, however long it is."),
        columns={3: "KH 7S TH TS 9S 8S", 5: "KS QS JS", 6: "QH JH"},
        within=1,
        trap=Trap("8S", "a", _("Take the run by its highest card, 10♠."), legal=True),
    ),
    Lesson(
        slug="limit",
        title=_("Free a cell for a long run"),
        task=_(
            "You can move one card more than you have free cells. J♠ leads a run of four, "
            "and two cells are free. Free a third, then move the run to Q♠."
        ),
        moral=_("Every free cell lets a longer run move. In a game, “Max run” shows how long."),
        cells="JH TH KD QD JD TD",
        columns={3: "9D 9H 7S JS TS 9S 8S", 5: "KS QS", 6: "KH QH"},
        trap=Trap("JS", "5", _("J♥ can leave its cell for Q♥.")),
    ),
    Lesson(
        slug="digging",
        title=_("Dig for a low card"),
        task=_(
            "Nothing goes home until an ace does, and you have three free cells. "
            "Count the cards on each ace, then dig for the one that you can reach."
        ),
        moral=_("Count before you dig. The low card that you reach pays the cells back."),
        cells="6S 7S 8S 9S TS",
        columns={
            2: "4S 2S AS JH 9H 7H 5H",
            4: "KH JS TH 8H 6H 3H 2H",
            6: "KS QH 4H AH QS 5S 3S",
        },
        trap=Trap(
            "5H", "f", _("A♠ lay under four cards, and A♥ under three. Dig for A♥."), legal=True
        ),
    ),
    Lesson(
        slug="last-cell",
        title=_("Keep the last cell free"),
        task=_(
            "One cell is free. Parking 10♠ would send 9♦ home, but what could you move after "
            "that? Look for something better."
        ),
        moral=_("Fill the last cell only when you can see how to get one back."),
        cells="QH JS QS QD JD QC JC",
        columns={3: "KS KD TC 9D TS", 5: "TD 9S 9C 8H TH 9H", 6: "KC KH JH"},
        trap=Trap(
            "TS", "k", _("With the last cell free, 10♥ and 9♥ could move together."), legal=True
        ),
    ),
)

COURSE: tuple[Lesson | GuidedDeal, ...] = (*LESSONS, *DEALS)
