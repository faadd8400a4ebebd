"""How a game describes itself, for play and for study."""
