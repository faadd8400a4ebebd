"""The Blackjack lessons, in order, under the standard rules. None holds its own answer."""

from cutcard.blackjack.teaching.glossary import TERMS
from cutcard.blackjack.teaching.steps import (
    BANKROLL,
    BET,
    add_up,
    as_dealer,
    deal,
    decide,
    pay_out,
    play_round,
    read_chart,
    table,
)
from cutcard.core.voice import chips
from cutcard.spec.lessons import Lesson, Script

# Each round's cards, for a player who follows the coach.
_FIRST_GAME = (
    "9H 8C KD 10S",
    "4S 10D 3H QC 5D 6S",
    "6C 5H 5S KH 9D 8S",
    "AD 9S JC 7H",
    "10H 4C 4D 9C QS",
)


def _values() -> Script:
    yield add_up(
        "In Blackjack you play against the dealer. You both try to get near to a total of 21 "
        "without going over. A number card is worth its number, and suits do not matter.",
        "9H 7C",
    )
    yield add_up("A jack, a queen or a king is worth 10. They are marked J, Q and K.", "KS 4D 5H")


def _aces() -> Script:
    yield add_up(
        f"An ace, marked A, is worth 11 unless that takes you over 21. {TERMS['soft']}", "AS 7D"
    )
    yield add_up(f"When 11 would be too much, the ace is worth 1. {TERMS['hard']}", "AS 7D 9C")


def _hit_or_stand() -> Script:
    yield from play_round(
        f"You get two cards, and see one of the dealer's. {TERMS['hit']} {TERMS['stand']} With 11 "
        "or less, no card can take you over 21.",
        deal(table("5H 9S 3D 8C JD")),
    )
    yield from play_round(
        f"{TERMS['bust']} If you bust, you lose at once. From a hard 17 or more, most cards would "
        "bust you.",
        deal(table("KH 7S 9D 10C")),
    )


def _dealer() -> Script:
    yield as_dealer(
        "When you have finished, the dealer turns up the hidden card and plays. The dealer has no "
        "choice: hit on 16 or less, and stand on 17 or more.",
        "10H 3S",
        "KD 6C",
    )
    yield as_dealer(
        "The dealer follows that rule even when it loses. If the dealer busts, you win.",
        "KH 9S",
        "9D 8C",
    )


def _paying() -> Script:
    yield pay_out(
        "You bet chips before each deal. The higher total wins. If you win, you get your bet back "
        "and as much again. If you lose, the dealer keeps it.",
        "KH 10S QD 9C",
    )
    yield pay_out(f"Equal totals are a push. {TERMS['push']}", "10H 9S 8D 9C")
    yield pay_out(
        f"{TERMS['blackjack']} It wins 3 chips for every 2 that you bet, and you keep your bet.",
        "AH 9S KD 10C",
    )


def _doubling() -> Script:
    yield from play_round(
        f"{TERMS['double']} It is best with 10 or 11, when the dealer shows a lower card: any 10, "
        "J, Q or K then gives you 20 or 21.",
        deal(table("7H 6S 4D 10C 9D 2H")),
    )
    yield from play_round(
        "Do not double a hand that will probably lose, or that may need more than one card.",
        deal(table("2H KS 5D 7C QD")),
    )


def _splitting() -> Script:
    yield from play_round(
        f"{TERMS['split']} Each hand gets a new second card. Two 8s make 16, the worst total, but "
        "an 8 is a fair start.",
        deal(table("8H 7S 8D 10C KD JS")),
    )
    yield from play_round(
        "Do not break up a hand that will probably win as it is.", deal(table("KH 6S QD 10C 3D"))
    )


def _insurance() -> Script:
    yield decide(
        f"When the dealer shows an ace, you are offered insurance. {TERMS['insurance']} It pays 2 "
        "to 1, but wins less than one time in three.",
        deal(table("KH AS QD 7C")),
    )


def _first_game() -> Script:
    game = table(" ".join(_FIRST_GAME))
    for number in range(1, len(_FIRST_GAME) + 1):
        held = chips(BANKROLL + game.scores[0])
        text = f"Round {number} of {len(_FIRST_GAME)}. You have {held} chips, and bet {BET}."
        game = yield from play_round(text, deal(game), is_guided=True)


def _chart() -> Script:
    yield read_chart(
        f"{TERMS['basic strategy']} Find your total at the left, and the dealer's card at the top. "
        "H is hit, S is stand, and T is a 10, J, Q or K.",
        "9H 5S 4D 10C",
        "hard",
        ("12", "13", "14"),
    )
    yield read_chart(
        "A dealer who shows 2 to 6 often busts, so you stand sooner. Against 7 or more, you need a "
        "better total.",
        "10H KS 5D 9C",
        "hard",
        ("15", "16", "17"),
    )
    yield read_chart(
        "Dh means double if you may, and otherwise hit.", "6H 4S 3D 10C", "hard", ("8", "9", "10")
    )


def _more_chart() -> Script:
    yield read_chart(
        "A soft total has a table of its own, since one more card cannot bust it. Ds means double "
        "if you may, and otherwise stand.",
        "AH 9S 7D 10C",
        "soft",
        ("17", "18", "19"),
    )
    yield read_chart(
        "With two cards of one value, read the table of pairs first. P means split.",
        "9H 8S 9D 10C",
        "pair",
        ("8", "9", "T"),
    )


LESSONS = (
    Lesson("values", "What the cards are worth", _values, "Add up the cards. J, Q and K are 10."),
    Lesson("aces", "Aces", _aces, "An ace is 11 if that fits, and otherwise 1."),
    Lesson(
        "hit-or-stand",
        "Hit or stand",
        _hit_or_stand,
        "Never stand on 11 or less. Stand on hard 17 or more.",
    ),
    Lesson("dealer", "How the dealer plays", _dealer, "The dealer hits until 17 or more."),
    Lesson(
        "paying", "Winning and losing", _paying, "The higher total wins, and a blackjack wins more."
    ),
    Lesson("doubling", "Doubling", _doubling, "Double when one more card will probably win."),
    Lesson("splitting", "Splitting", _splitting, "Split 8s and aces, and keep 20 together."),
    Lesson("insurance", "Insurance", _insurance, "In the long run insurance loses, so decline it."),
    Lesson(
        "first-game",
        "Your first game",
        _first_game,
        "A good move can still lose. In the long run, the house wins a little even so.",
    ),
    Lesson(
        "chart",
        "Reading the chart",
        _chart,
        "Your total is the row, and the dealer's card is the column.",
    ),
    Lesson(
        "soft-and-pairs",
        "Soft totals and pairs",
        _more_chart,
        "The whole chart is under Analysis on the page, and in cutcard blackjack chart.",
    ),
)
