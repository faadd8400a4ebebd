"""Reading what people type and save: numbers, text and tables."""
