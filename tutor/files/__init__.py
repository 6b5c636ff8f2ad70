"""Stored things: deal and match records, the TOML they are kept in, and links."""
