"""The words of Blackjack."""

from cutcard.spec.how_to_play import Term

# The terminal marks the letter to type, as in `sP)lit`.
TERMS = {
    "hit": Term(r"h\)?its?|hitting", "To hit is to take another card."),
    "stand": Term(r"s\)?tands?|standing", "To stand is to take no more cards."),
    "bust": Term("busts?|busted|busting", "To bust is to go over 21."),
    "soft": Term("soft", "A soft total counts an ace as 11. The ace can drop to 1 if need be."),
    "hard": Term("hard", "A hard total has no ace that counts as 11."),
    "blackjack": Term(
        "(?:a|21,|with|no) blackjack|blackjack pays|natural",
        "A blackjack, or natural, is 21 in the two cards that were dealt.",
    ),
    "push": Term("push|pushes", "A push means that nobody wins, and your bet comes back."),
    "double": Term(
        r"d\)?oubles?(?! exposure)|doubling",
        "To double is to double your bet and take just one more card.",
    ),
    "split": Term(
        r"sp\)?lits?|splitting",
        "To split is to play two cards of one value as two hands, with a bet each.",
    ),
    "surrender": Term(r"sur\)?renders?", "To surrender is to give up the hand and half your bet."),
    "insurance": Term(
        r"insurance|i\)?nsures?", "Insurance is a second bet, that the dealer has 21 in two cards."
    ),
    "rescue": Term(r"r\)?escues?", "To rescue is to take a double back, and lose the first bet."),
    "upcard": Term("upcards?", "The upcard is the dealer's card that is dealt face up."),
    "hole card": Term("hole card", "The hole card is the dealer's second card, often face down."),
    "peek": Term("peeks?", "To peek is to check the dealer's hidden card for 21, before you play."),
    "shoe": Term("shoe", "The shoe is the shuffled cards that are still to be dealt."),
    "cut card": Term(
        "cut card", "The cut card is a marker in the cards that says when to shuffle."
    ),
    "charlie": Term("charlie", "A Charlie is a hand that wins by holding many cards, within 21."),
    "free": Term(
        "free stake|for free", "A free stake is put up by the house, so you cannot lose it."
    ),
    "bankroll": Term("bankroll", "Your bankroll is all the chips that you have."),
    "basic strategy": Term(
        "basic strategy",
        "Basic strategy is a chart of the best move for each total and dealer's card.",
    ),
}
