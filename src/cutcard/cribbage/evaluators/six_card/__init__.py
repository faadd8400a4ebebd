"""Values the six-card game for two, by the engine. Needs and prizes are pone's first."""
