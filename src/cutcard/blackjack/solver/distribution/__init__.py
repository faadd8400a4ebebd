"""The chance of each net result of a round. docs/trip.md has the method."""
