"""Seeded positions in which one rule decides the answer."""
