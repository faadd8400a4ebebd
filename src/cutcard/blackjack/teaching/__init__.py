"""Blackjack for someone who has never played: its words, how to play, and the lessons."""
