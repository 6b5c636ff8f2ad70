"""What this game adds to the rulebook's pages."""
