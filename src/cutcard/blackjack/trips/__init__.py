"""A trip to the table, worked out from the distribution of a round. docs/trip.md has the rules."""
