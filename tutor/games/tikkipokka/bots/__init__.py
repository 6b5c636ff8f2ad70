"""Tikkipokka for computer players: habits, draw odds, sampled worlds and batched play."""
