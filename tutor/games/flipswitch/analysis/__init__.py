"""Flip-Switch for `find_deals`, `simulate` and `solve`."""
