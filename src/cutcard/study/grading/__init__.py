"""Grading: a table's entries become rounds and decisions, which the rest of study reads."""
