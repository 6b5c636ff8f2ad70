"""What the stylesheets must avoid for a click to stay quick."""

import re

from tutor.widgets import kit

UNNAMED_AFTER_HAS = re.compile(
    r":has\((?:[^()]|\([^()]*\))*\)[^,{]*[ >](?:\*|:(?:first|last|nth)-child[^ ,{]*) *[,{]"
)


def test_what_follows_a_has_names_its_elements():
    """Otherwise Chromium restyles all that lies under any `:has()` whenever the page changes."""
    assert UNNAMED_AFTER_HAS.search(".a:has(> :nth-child(5)) > :first-child { }")
    assert UNNAMED_AFTER_HAS.search(".a:has(+ .b) > * { }")
    assert UNNAMED_AFTER_HAS.findall(kit.styles()) == []
