"""Cards, moves, errors, events and the protocol that both games meet."""
