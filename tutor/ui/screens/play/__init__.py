"""Playing against the computer, with the coach."""
