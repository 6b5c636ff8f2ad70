"""Computer players: a view in, a move out. Only the expert and the experiments load NumPy."""
