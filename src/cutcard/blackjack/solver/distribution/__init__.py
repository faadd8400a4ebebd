"""The chance of each net result of a round. docs/methods/blackjack.md has the method."""
