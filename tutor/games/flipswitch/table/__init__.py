"""What this game adds to the table."""
