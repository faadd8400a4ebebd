"""The rules as tables, compiled from the variant for the solver, simulator and environment."""
