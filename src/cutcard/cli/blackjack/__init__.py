"""The `cutcard blackjack` commands."""
