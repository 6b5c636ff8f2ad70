"""Tikkipokka for `find_deals`, `simulate` and `solve`."""
