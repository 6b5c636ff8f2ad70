"""The rules, move by move."""
