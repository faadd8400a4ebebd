"""The best discard or card for a position or a seat."""
