"""The goals that only Tikkipokka has, and its reasons for the shared ones."""
