"""Best play in the last holes, where a player who never mixes can be read.

Two small networks, for keeps and for cards, rate each option by what it wins against themselves.
Options are drawn by their ratings, so those that are worth the same are mixed.
"""
