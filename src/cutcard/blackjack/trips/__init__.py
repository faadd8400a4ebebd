"""A trip to the table, worked out from the distribution of a round.

docs/reference/blackjack-advice.md has the rules.
"""
