"""Flip-Switch for computer players: habits, sampled worlds and batched play."""
