"""What a player can say at a Blackjack table."""

from cutcard.core.actions import Takes, declare_verbs

VERBS = declare_verbs(
    bet=Takes.AMOUNT,
    side=Takes.NAME_AND_AMOUNT,
    withdraw=Takes.NOTHING,
    refill=Takes.NOTHING,
    insure=Takes.NOTHING,
    decline=Takes.NOTHING,
    hit=Takes.NOTHING,
    stand=Takes.NOTHING,
    double=Takes.NOTHING,
    split=Takes.NOTHING,
    surrender=Takes.NOTHING,
    rescue=Takes.NOTHING,
)
# These come before the bet, and turn no card.
SIDE_VERBS = ("side", "withdraw")
