"""The terminal games, for a table in this process or on a server."""
