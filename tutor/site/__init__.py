"""`tutor export`: the whole tutor as plain files, which run it on Pyodide in the visitor's browser.

The browser imports this package too, so it loads nothing itself.
"""


class ExportError(Exception):
    """The site cannot be written; the message says why and what to try."""
