"""People and bots at a game: turn-taking, records, the store and review."""
