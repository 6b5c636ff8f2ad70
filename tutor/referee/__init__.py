"""Verdicts for people who play with real cards."""
