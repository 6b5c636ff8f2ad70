"""The card table, drawn from a seat's view."""
