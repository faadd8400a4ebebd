"""The `cutcard cribbage` commands."""
