"""Settle a dispute at a real table."""
