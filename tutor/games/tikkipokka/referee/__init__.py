"""A trick seen at a real table."""
