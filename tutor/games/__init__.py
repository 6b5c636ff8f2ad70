"""A folder for each game. Shared code reaches them only through `tutor.registry`."""
