"""The score pad, for a phone beside real cards."""
