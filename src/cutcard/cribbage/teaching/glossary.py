"""The words of Cribbage, and why each call scores."""

from cutcard.spec.how_to_play import Term

TERMS = {
    "crib": Term("cribs?", "The crib is an extra hand for the dealer, made of cards thrown to it."),
    "starter": Term(
        "starter|with the cut", "The starter, or cut, is a card turned up to count with every hand."
    ),
    "count": Term(
        r"the count|next count|count \d+",
        "The count is the running total of the cards played. It may not pass 31.",
    ),
    "pone": Term("pone", "The pone is a player who is not the dealer."),
    "peg": Term("pegs?|pegged", "To peg is to score. A peg on the board marks your points."),
    "pegging": Term("pegging", "Pegging is scoring as the cards are played, one at a time."),
    "lead": Term(r"leads?(?! \d+ to)", "To lead is to play the first card of a count."),
    "go": Term("(?:says?|the|a) go|go for 1", "A go is when you hold no card that fits within 31."),
    "fifteen": Term("fifteens?", "A fifteen is any cards that add up to 15."),
    "pair": Term("pairs?", "A pair is two cards of the same rank, such as two kings."),
    "run": Term("runs?", "A run is three or more ranks in a row, such as 9, 10, J. Aces are low."),
    "flush": Term("flush", "A flush is a hand whose cards are all of one suit."),
    "nobs": Term("nobs", "His nobs is a jack in a hand that has the same suit as the starter."),
    "heels": Term("heels", "His heels is a jack turned up as the starter. The dealer scores it."),
    "show": Term("the show", "The show is when each hand is turned up and scored, after the play."),
    "ten-card": Term("ten-cards?", "A ten-card is a 10, a jack, a queen or a king."),
    "par": Term("par", "Par is the score that would give you an even chance, as the game stands."),
    "skunk": Term("skunks?|skunked", "A skunk is a win by more than 30 points."),
    "muggins": Term("muggins", "Muggins is taking the points that another player failed to claim."),
}

# By the kind of a combination: what follows its cards.
WHY_CARDS_SCORE = {
    "fifteen": "add up to 15",
    "thirty_one": "add up to 31",
    "pair": "are of one rank",
    "run": "are ranks in a row",
    "flush": "are of one suit",
    "nobs": "is the jack of the starter's suit",
}
# By the kind of an event.
WHY_CALLED = {
    "go": "No card in that hand fits within 31",
    "go_point": "Nobody has a card that fits within 31",
    "last_card": "It is the last card of the play",
    "heels": "The starter is a jack",
    "head_start": "It makes up for not having the first crib",
    "miscount": "The claim is not what the cards score",
    "muggins": "Points that are missed go to the next player",
}
