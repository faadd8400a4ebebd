"""What both games share: cards, shuffling, the Game protocol and errors."""
