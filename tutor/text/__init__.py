"""Ids and values into sentences, in each language."""

from tutor.text.catalogue import LANGUAGES, say

__all__ = ["LANGUAGES", "say"]
